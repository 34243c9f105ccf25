import io
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from game import Game
from game.cli import main
from tests.support import DEAD_ENDS
from tools.samples import WIN, on_the_way


def test_deal(capsys):
    main(["deal", "Indian", "#7"])
    assert capsys.readouterr().out == f"{Game('indian', 7).position}\n"


def test_replay_reads_a_file_as_windows_saves_it(tmp_path, capsys):
    (tmp_path / "win.txt").write_text(WIN.replace(" ", "\r\n"), encoding="utf-8-sig")
    main(["replay", str(tmp_path / "win.txt")])
    assert capsys.readouterr().out.endswith("stock:\nstatus: won\n")


def test_replay_reads_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(DEAD_ENDS[0].encode())))
    main(["replay", "-"])
    assert capsys.readouterr().out.endswith("status: lost\n")


def test_solve_prints_the_whole_winning_record(capsys):
    start = on_the_way(170).record
    main(["solve", *start.split()])
    verdict, record = capsys.readouterr().out.splitlines()
    assert (verdict, Game.from_record(record).status) == ("winnable", "won")
    assert record.startswith(start)


def test_solve_proves_a_loss(capsys):
    main(["solve", *DEAD_ENDS[0].split(), "--seconds", "5"])
    assert capsys.readouterr().out == "lost\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal klondike 1", "klondike"),
        ("deal lucas 0", "deal number"),
        ("deal lucas", "NUMBER"),
        ("replay no-such-file", "no-such-file"),
        ("solve lucas 1 9-99", "9-99"),
        ("solve lucas 1 --seconds nan", "seconds"),
        ("serve --port 70000", "port"),
        ("shuffle", "shuffle"),
    ],
)
def test_bad_input_exits_2_with_one_line(arguments, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert cause in error


def test_export_writes_the_site(tmp_path):
    main(["export", str(tmp_path / "out")])
    assert {"index.html", "service-worker.js"} <= {f.name for f in (tmp_path / "out").iterdir()}


def test_serve_prints_an_address_that_answers():
    command = [Path(sys.executable).with_name("forty-thieves"), "serve", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            with urlopen(address) as page:
                assert b'id="board"' in page.read()
        finally:
            server.terminate()

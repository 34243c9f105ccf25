"""`serve` and `export`."""

import errno
import subprocess
import sys
from pathlib import Path
from unittest.mock import MagicMock
from urllib.request import urlopen

import pytest

from game.cli import exporting, main
from game.cli.addressing import site_address
from game.cli.exporting import read_site
from game.server import SiteServer, built_site


def export(folder, *options):
    main(["export", str(folder), *options])
    return read_site(folder)


def refusal(folder, capsys, *options):
    """The one line of an export that is refused and changes nothing."""
    before = read_site(folder)
    capsys.readouterr()
    with pytest.raises(SystemExit, match="2"):
        export(folder, *options)
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), read_site(folder) == before) == ("", 1, True)
    return error


def test_serve_prints_an_address_that_answers():
    program = Path(sys.executable).with_name("forty-thieves")
    command = [program, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            with urlopen(address) as page:
                assert b'id="board"' in page.read()
        finally:
            server.terminate()


@pytest.mark.parametrize(("options", "port"), [([], 8040), (["serve"], 8040), (["--port", "9"], 9)])
def test_the_port_is_the_same_every_day(options, port, monkeypatch, capsys):
    server = MagicMock(side_effect=lambda site, port: MagicMock(server_port=port))
    monkeypatch.setattr("game.server.SiteServer", server)
    monkeypatch.setattr("game.cli.site.SiteServer", server)
    main([*options, "--no-browser"])
    assert capsys.readouterr() == (f"http://127.0.0.1:{port}/\n", "")


def test_if_it_is_taken_the_next_free_one_comes_with_a_warning(monkeypatch, capsys):
    def server(site, port):
        if port < 8042:
            raise OSError(errno.EADDRINUSE, "Address already in use")
        return MagicMock(server_port=port)

    monkeypatch.setattr("game.server.SiteServer", server)
    main(["--no-browser"])
    address, warning = capsys.readouterr()
    assert (address, warning.count("\n")) == ("http://127.0.0.1:8042/\n", 1)
    assert "port 8040 is taken" in warning


def test_two_servers_cannot_share_a_port():
    with SiteServer(built_site(), 0) as first, pytest.raises(OSError, match="in use"):
        SiteServer(built_site(), first.server_port)


def test_export_writes_the_site(tmp_path):
    written = export(tmp_path / "out")
    del written[exporting.RECORD]
    assert written == read_site(built_site())


@pytest.mark.parametrize("name", ["index.html", "icon.svg", "app"])
def test_export_touches_nothing_if_it_would_overwrite_a_file(name, tmp_path, capsys):
    (tmp_path / name).write_text("mine")
    assert name in refusal(tmp_path, capsys)


@pytest.mark.parametrize("name", ["index.html", "service-worker.js", "preview.jpg", "sitemap.xml"])
def test_an_export_is_replaced_unless_its_owner_has_changed_it(name, tmp_path, capsys):
    first = export(tmp_path, "--url", "https://example.org/a")
    assert export(tmp_path, "--url", "https://example.org/b") != first
    with (tmp_path / name).open("ab") as file:
        file.write(b"\n")
    assert f"overwrite {tmp_path / name}." in refusal(tmp_path, capsys, "--url", "https://a.org")
    assert export(tmp_path, "--url", "https://example.org/a", "--force") == first


def test_a_folder_with_no_record_of_an_export_needs_force_only_once(tmp_path, capsys):
    export(tmp_path, "--url", "https://example.org/a")
    (tmp_path / exporting.RECORD).unlink()
    assert "--force" in refusal(tmp_path, capsys)
    export(tmp_path, "--url", "https://example.org/c", "--force")
    assert "sitemap.xml" in export(tmp_path, "--url", "https://example.org/b")


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://example.org", "https://example.org/"),
        (" HTTPS://Example.org:8443/Thieves// ", "https://example.org:8443/Thieves/"),
        ("https://example.org/thieves/index.html", "https://example.org/thieves/"),
        ('https://пример.рф/я "a&b"', "https://xn--e1afmkfd.xn--p1ai/%D1%8F%20%22a%26b%22/"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, address):
    assert site_address(typed) == address == site_address(address)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("example.org/thieves", "not a whole address"),
        ("", "not a whole address"),
        ('https://a"b.org', "not a whole address"),
        ("https://example.org:port", "port"),
        ("https://example.org/#deal=1", "must name a folder"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(typed, cause, tmp_path, capsys):
    assert cause in refusal(tmp_path, capsys, "--url", typed)

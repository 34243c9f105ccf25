"""`hint`, `demo` and `review` on the command line."""

import json

from game import Game, Move
from game.cli import main
from game.engine.starts import Start
from game.solver.sight import played
from tests.support import unseen
from tools.samples import CASUAL_GAMES, LOST_WINNABLE_GAMES, on_the_way


def printed(capsys, *arguments):
    main(arguments)
    return capsys.readouterr().out


def test_a_hint_gives_a_turn_its_words_and_the_chance(capsys):
    answer = json.loads(printed(capsys, "hint", "forty-thieves", "1", "--json", "s"))
    game = Game.from_record(" ".join(["forty-thieves 1 s", *answer["moves"]]))
    assert len(game.position.stock) == 62
    plain = printed(capsys, "hint", "forty-thieves", "1", "s")
    assert answer["text"] in plain
    assert f"{answer['chance']:.0%}" in plain


def test_a_demo_from_a_board_ends_with_its_whole_record_on_one_line(tmp_path, capsys):
    board = Game.from_start(Start.at(unseen(on_the_way(160).position)))
    (tmp_path / "board.txt").write_text(board.record)
    *_, last = printed(capsys, "demo", "--from", str(tmp_path / "board.txt")).splitlines()
    game = Game.from_record(last)
    assert game.start == board.start
    assert game.status != "playing"


def test_a_review_lists_mistakes_whose_lines_start_at_their_place(capsys):
    words = CASUAL_GAMES[4].split()[:58]
    answer = json.loads(printed(capsys, "review", "--json", *words))
    assert (len(answer["chances"]), len(answer["losses"])) == (57, 56)
    assert answer["accuracy"] is None  # less than half the stock was turned
    worst = answer["mistakes"][0]
    assert worst["played"] == words[2 + worst["at"] :][: len(worst["played"])]
    assert Game.from_record(" ".join([*words[: 2 + worst["at"]], *worst["better"]]))
    assert worst["loss"] == answer["losses"][worst["at"]] >= 0.05
    assert worst["habit"] == "empty-column"
    assert worst["shown"] == worst["better"][: len(worst["shown"])] == ["s"]
    assert worst["text"].startswith("You could have kept column 9 free")


def test_a_lost_games_review_has_its_second_chance_and_its_stranded_card(tmp_path, capsys):
    game = Game.from_record(next(each for each in LOST_WINNABLE_GAMES if " 1041 " in each))
    late = Game.from_start(Start.at(game.positions[139]))
    for move in game.moves[139:]:
        late.play(move)
    (path := tmp_path / "late.txt").write_text(late.record)
    answer = json.loads(printed(capsys, "review", "--json", "--from", str(path)))
    found = answer["second_chance"]
    assert (found["at"], found["proved"]) == (2, True)
    assert played(late.positions[2], map(Move.parse, found["line"])).is_won
    assert answer["text"].startswith("You lost it at move 3")
    assert answer["stranded"] in {str(card) for card in late.position.waste}

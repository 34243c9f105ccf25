from datetime import date

import pytest

from game import Game, Move
from game.engine.assist.autoplay import AutoPlay, auto_moves
from game.player.dealer import first_deal, next_deal
from game.player.links import link_to, read_link
from game.player.statistics import counted, listed, solved_days, tally
from game.player.storage.saves import Save
from game.solver.catalogue import Grade, winnable_deals
from tests.support import DEAD_ENDS, Storage, play, visit
from tools.samples import FINISH_AT, WINNING_MOVES, on_the_way

WINNABLE = "#deal=218"


def score(player):
    found = tally(counted(player.shelf.saves().values(), "forty-thieves"))
    return found.played, found.won, found.lost


def test_a_gesture_and_its_auto_play_are_one_undo_step():
    player = visit(Storage(), "#deal=1")
    play(player, "s " * 7, autoplay="aces")
    session = player.session
    assert session.game.record.endswith("s w-f")
    session.undo()
    assert session.game.cursor == 6
    session.redo()
    assert session.game.cursor == 8


def test_aces_that_leave_at_the_deal_cannot_be_undone_and_start_no_game():
    number = next(n for n in range(1, 99) if auto_moves(Game("maria", n).position, AutoPlay.ACES))
    session = visit(Storage(), f"#game=maria&deal={number}").session
    assert session.position.cards_home
    assert not session.can_undo
    assert not session.save.counted


def test_a_game_is_won_once_auto_finish_is_offered_and_counts_once():
    storage = Storage()
    player = visit(storage, WINNABLE)
    assert score(player) == (0, 0, 0)
    play(player, WINNING_MOVES[: FINISH_AT - 1])
    assert score(player) == (1, 0, 0)
    play(player, WINNING_MOVES[FINISH_AT - 1 : FINISH_AT])
    assert (score(player), player.session.game.status) == ((1, 1, 0), "playing")
    player = visit(storage)
    player.restart()
    play(player, WINNING_MOVES)
    player.new_game()
    assert score(player) == (1, 1, 0)


def test_only_new_game_loses_a_game_and_the_latest_result_stands():
    _, number, *moves = DEAD_ENDS[0].split()
    storage = Storage({"forty-thieves:setting:autoplay": "off"})
    player = visit(storage, f"#deal={number}")
    play(player, moves)
    first = player.session.id
    player.deal_number("forty-thieves", 5)
    player.choose("lucas")
    player.deal_of_the_day(date(2026, 3, 8))
    player.open_game(first)
    assert score(player) == (1, 0, 0)
    player.new_game()
    assert score(player) == (1, 0, 1)
    player.bring_back()
    player.save()
    assert (player.session.id, score(player)) == (first, (1, 0, 0))


def test_somebody_elses_game_counts_for_nothing():
    player = visit(Storage(), "#" + link_to(on_the_way(100), "position"))
    play(player, WINNING_MOVES[100:])
    assert (player.session.game.status, score(player)) == ("won", (0, 0, 0))


def test_a_restart_can_be_taken_back_even_after_new_moves():
    player = visit(Storage(), "#deal=1")
    play(player, "s s s")
    player.restart()
    play(player, "8-4")
    player.bring_back()
    assert player.session.game.record == "forty-thieves 1 s s s"


def test_a_link_sets_the_game_aside_and_later_resumes_its_own():
    storage = Storage()
    play(visit(storage, "#deal=1"), "s")
    play(visit(storage, "#deal=2"), "s s")
    assert visit(storage, "#DEAL=1&lang=ru").session.game.record == "forty-thieves 1 s"
    assert len(listed(visit(storage).shelf.saves())) == 2


def test_embeds_keep_their_games_apart():
    storage = Storage()
    play(visit(storage, "#deal=1"), "s")
    play(visit(storage, "#deal=1&moves=8-4", embed=True), "s s")
    play(visit(storage, "#deal=2", embed=True), "s s s")
    assert visit(storage).session.game.record == "forty-thieves 1 s"
    posted = visit(storage, "#deal=1&moves=8-4", embed=True)
    assert posted.session.game.record == "forty-thieves 1 8-4 s s"
    posted.restart()
    assert posted.session.game.record == "forty-thieves 1 8-4"


def test_a_won_deal_of_the_day_is_marked():
    player = visit(Storage(), WINNABLE)
    player.session.save.day = "2026-03-08"
    play(player, WINNING_MOVES)
    assert solved_days(player.shelf.saves().values()) == {"2026-03-08"}


def test_streaks_and_best_time_come_from_clean_wins():
    def game(result, seconds=900, **more):
        return Save("maria", "1", "dealt", 0, counted=True, result=result, seconds=seconds, **more)

    games = [game("won"), game("won", 700, undone=True), game("won", 5, assisted=True)]
    found = tally([*games, game("won"), game("lost"), game("won"), game("")])
    assert found == (7, 1, 4, 1, 3, 700, 1, 3)


def test_the_first_deal_is_easy_and_has_no_free_ace():
    session = visit(Storage()).session
    assert session.game.deal == first_deal("forty-thieves")
    assert winnable_deals("forty-thieves")[session.game.deal] is Grade.EASY
    assert session.position.cards_home == 0


def test_no_deal_repeats_until_its_grade_is_used_up():
    hard = [number for number, grade in winnable_deals("maria").items() if grade is Grade.HARD]
    saves = []
    for _ in range(2 * len(hard)):
        saves.append(Save("maria", str(next_deal("maria", "hard", saves)), "dealt", 0))
    assert sorted(int(save.deal) for save in saves[: len(hard)]) == hard
    assert sorted(int(save.deal) for save in saves[len(hard) :]) == hard


def test_a_laid_line_waits_for_redo():
    session = visit(Storage(), "#deal=1").session
    session.lay_ahead([Move.parse("s"), Move.parse("8-4")])
    session.redo()
    assert session.game.record == "forty-thieves 1 s"


@pytest.mark.parametrize(
    ("address", "record", "problem"),
    [
        ("#deal=1&moves=s.s.8-4&at=1&what=ever", "forty-thieves 1 s", ""),
        ("#deal=1&moves=s.1-2.s", "forty-thieves 1 s", "“1-2”"),
        ("#deal=1&moves=s.8-", "forty-thieves 1 s", "“8-”"),
        ("#deal=1&moves=s&at=9", "forty-thieves 1 s", "“at”"),
        ("#game=maria&deal=x", None, "“x”"),
        ("#game=spider", None, "“spider”"),
        ("#moves=s", None, "deal number"),
    ],
)
def test_a_link_opens_as_far_as_it_is_valid(address, record, problem):
    link = read_link(address)
    assert (link.game and link.game.record) == record
    assert problem in link.problem
    assert bool(problem) == bool(link.problem)

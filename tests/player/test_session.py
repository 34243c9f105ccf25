from datetime import date

import pytest

from game import Game, Move
from game.engine.assist.autoplay import AutoPlay, auto_moves
from game.engine.assist.finish import finish_search, finishing_moves
from game.engine.moves import TURN
from game.engine.rules import CLASSIC, GAMES
from game.engine.starts import Start
from game.engine.switch import Switch
from game.features.ending.outcome import win_news
from game.features.notes.commands import next_noted, noted_move
from game.page.playback import Playback
from game.player import clock
from game.player.dealer import first_deal, next_deal
from game.player.news import Happening
from game.player.session import Session
from game.player.statistics import DayMark, counted, day_marks, day_streak, tally
from game.player.storage.format import Origin, Result, Save
from game.solver.catalogue import Grade, winnable_deals
from tests.support import (
    Storage,
    begin,
    line_of,
    lines_of,
    play,
    shown,
    tangled_finish,
    visit,
)
from tools.samples import FINISH_AT, WINNING_MOVES

WINNABLE = "#deal=218"


def score(player):
    player.save()
    found = tally(counted(player.shelf.saves().values(), "forty-thieves"))
    return found.played, found.won + found.assisted, found.lost


def lay_the_win_ahead(session):
    rest = map(Move.parse, WINNING_MOVES[session.cursor :])
    session.go_to(session.node, session.suggest(session.node, rest))


def test_a_gesture_and_its_auto_play_are_one_undo_step():
    player = visit(Storage(), "#deal=1")
    play(player, "s " * 7, autoplay="aces")
    session = player.session
    assert shown(player).endswith("s w-f")
    assert noted_move(session).word == "s"
    session.undo()
    assert session.cursor == 6
    session.redo()
    assert session.cursor == 8


def test_aces_that_leave_at_the_deal_are_no_moves_and_start_no_game():
    number = next(n for n in range(1, 99) if auto_moves(Game("maria", n).position, AutoPlay.ACES))
    session = visit(Storage(), f"#game=maria&deal={number}").session
    assert session.position.cards_home
    assert session.moves_made(session.cursor) == 0
    assert not session.can_undo
    assert not session.save.counted


def test_a_game_is_won_once_auto_finish_is_offered_and_counts_once():
    storage = Storage()
    player = visit(storage, WINNABLE)
    assert score(player) == (0, 0, 0)
    play(player, WINNING_MOVES[: FINISH_AT - 1])
    assert score(player) == (1, 0, 0)
    play(player, WINNING_MOVES[FINISH_AT - 1 : FINISH_AT])
    assert (score(player), player.session.position.is_won) == ((1, 1, 0), False)
    won = player.session.save
    player = visit(storage)
    player.restart()
    play(player, WINNING_MOVES)
    player.session.mark_coached()
    now = player.session.save._replace(lines="", coached=False)
    assert now.shared_part == won._replace(lines="").shared_part
    player.new_game()
    assert score(player) == (1, 1, 0)


def test_leaving_a_game_only_sets_it_aside_and_giving_it_up_is_a_loss_until_it_is_won():
    play(player := visit(Storage(), "#deal=1"), "s")
    first = player.session.id
    begin(player, "forty-thieves", 5)
    player.choose(GAMES["lucas"])
    player.deal_of_the_day(date(2026, 3, 8))
    player.open_game(first)
    assert score(player) == (1, 0, 0)
    news = player.new_game()
    assert (news.happening, score(player)) == (Happening.GIVEN_UP, (1, 0, 1))
    player.go_back(news.way_back)
    assert (player.session.id, score(player)) == (first, (1, 0, 1))
    assert not player.session.save.gave_up.is_on


def test_a_loss_stands_through_looking_and_taking_up():
    play(player := visit(Storage(), "#deal=1"), "s s")
    lost = player.session.id
    player.new_game()
    before = player.shelf.get(lost).shared_part
    player.open_game(lost)
    player.session.undo()
    player.restart()
    player.choose(GAMES["lucas"])
    player.go_back(player.way_back)
    assert (player.session.id, player.session.save.shared_part) == (lost, before)
    player.session.take_up()
    assert player.session.save.result is Result.LOST


def test_somebody_elses_game_counts_for_nothing():
    player = visit(Storage(), f"{WINNABLE}&moves={'.'.join(WINNING_MOVES[:100])}")
    play(player, WINNING_MOVES[100:])
    assert (player.session.position.is_won, score(player)) == (True, (0, 0, 0))


def test_no_number_of_restarts_loses_a_line():
    player = visit(Storage(), WINNABLE)
    play(player, WINNING_MOVES[:31])
    player.restart()
    play(player, "s")
    player.restart()
    assert lines_of(player.session.save) == {" ".join(WINNING_MOVES[:31]), "s"}
    player.take_line(max(player.session.ends, key=lambda end: end.depth))
    assert line_of(player.session.node).split() == WINNING_MOVES[:31]


def test_an_offer_undoes_what_its_notice_reports():
    play(player := visit(Storage(), "#game=lucas&deal=1"), "s s")
    player.restart()
    player.choose(GAMES["maria"])
    play(player, "s")
    news = player.choose(GAMES["lucas"])
    assert (player.session.save.game, news.happening) == ("lucas", Happening.SET_ASIDE)
    player.go_back(news.way_back)
    assert player.session.save.game == "maria"


def test_a_second_new_game_keeps_the_way_back_to_the_one_played():
    play(player := visit(Storage(), "#deal=1"), "s")
    player.new_game()
    news = player.new_game()
    player.go_back(news.way_back)
    assert (shown(player), score(player)) == ("forty-thieves 1 s", (1, 0, 1))


def test_choosing_a_solitaire_finds_its_unfinished_game_behind_a_finished_one():
    play(player := visit(Storage(), "#game=maria&deal=1"), "s")
    finished = player.session.id
    player.new_game()
    play(player, "s s")
    unfinished = player.session.id
    player.open_game(finished)
    player.choose(GAMES["lucas"])
    player.choose(GAMES["maria"])
    assert player.session.id == unfinished


def test_the_solvers_line_goes_on_when_played_by_hand_and_spares_the_players_own():
    play(player := visit(Storage(), WINNABLE), "s s s s")
    player.restart()
    lay_the_win_ahead(player.session)
    play(player, WINNING_MOVES[:FINISH_AT], autoplay="off")
    assert lines_of(player.session.save) == {"s s s s", " ".join(WINNING_MOVES)}
    assert (player.session.can_redo, score(player)) == (True, (1, 1, 0))


def test_auto_play_does_not_lead_off_the_line_ahead():
    session = visit(Storage(), "#deal=1").session
    session.go_to(session.node, session.suggest(session.node, map(Move.parse, ["8-4", "s", "8-f"])))
    session.play([Move.parse("8-4")], AutoPlay.ACES)
    session.play([Move.parse("s")], AutoPlay.ACES)
    assert (line_of(session.node), len(session.ends)) == ("8-4 s 8-f", 1)


def test_stepping_through_the_solvers_line_wins_nothing():
    play(player := visit(Storage(), WINNABLE), WINNING_MOVES[:2])
    session = player.session
    lay_the_win_ahead(session)
    session.seek(FINISH_AT)
    session.play(finishing_moves(session.position), AutoPlay.OFF)
    assert (session.position.is_won, score(player)) == (True, (1, 0, 0))


def test_the_clock_waits_for_a_move_and_stops_out_of_sight(monkeypatch):
    seconds = [0]
    monkeypatch.setattr(clock, "monotonic", lambda: seconds[0])
    storage = Storage()
    play(player := visit(storage, "#deal=1"), "s")
    seconds[0] += 60
    player.session.watch(False)
    player.save()
    seconds[0] += 1000
    player = visit(storage)
    seconds[0] += 1000
    play(player, "s")
    seconds[0] += 5
    play(player, "s")
    assert player.session.save.seconds == 65


def result(won=False, lost=False, seconds=900, **more):
    return Save(
        "maria",
        Origin.DEALT,
        "1",
        counted=True,
        won=won,
        gave_up=Switch(lost),
        seconds=seconds,
        **more,
    )


def test_streaks_and_best_time_come_from_clean_wins():
    games = [
        result(True),
        result(True, seconds=700, undone=True),
        result(True, seconds=5, assisted=True),
    ]
    found = tally([*games, result(True), result(lost=True), result(True), result()])
    assert found == (7, 1, 4, 1, 3, 700, 1, 3)
    assert found.win_rate == 5 / 6


@pytest.mark.parametrize(
    ("before", "seconds", "expected"),
    [
        ([result(lost=True)], 900, "Your first win in this solitaire!"),
        ([result(True, assisted=True)], 900, "Your first win without help!"),
        ([result(True)], 800, "Your best time yet! 2 wins in a row."),
        ([result(True), result(lost=True)], 950, ""),
    ],
)
def test_a_win_tells_of_what_is_new(before, seconds, expected):
    win = result(True, seconds=seconds, order=1)
    assert win_news(win, [*before, win]) == expected


def test_the_calendar_tells_days_apart_and_counts_the_streak():
    days = [
        result(day="2026-03-05"),
        result(True, day="2026-03-06", assisted=True),
        result(True, day="2026-03-07", reset=10**6),
        result(lost=True, day="2026-03-07"),
    ]
    marks = day_marks(days)
    assert list(marks.values()) == [DayMark.PLAYED, DayMark.WON_WITH_HELP, DayMark.WON]
    assert [day_streak(marks, date(2026, 3, day), DayMark.WON_WITH_HELP) for day in (7, 8, 9)] == [
        2,
        2,
        0,
    ]


def test_the_first_deal_is_easy_and_has_no_free_ace():
    session = visit(Storage()).session
    assert session.save.start.deal == first_deal(CLASSIC)
    assert winnable_deals("forty-thieves")[first_deal(CLASSIC)] is Grade.EASY
    assert session.position.cards_home == 0


def test_no_deal_repeats_even_when_its_grade_is_used_up():
    hard = [number for number, grade in winnable_deals("maria").items() if grade is Grade.HARD]
    saves = []
    for _ in range(2 * len(hard)):
        saves.append(Save("maria", Origin.DEALT, str(next_deal(GAMES["maria"], "hard", saves))))
    assert sorted(int(save.deal) for save in saves[: len(hard)]) == hard
    assert len({save.deal for save in saves}) == len(saves)


def test_a_playback_shows_all_but_the_last_move_and_auto_finish_swallows_input():
    playback, seen = Playback(["a", "b", "c"], 3, is_finish=True), []
    while playback.node:
        seen.append((playback.node, playback.swallows_input))
        playback.step()
    assert (seen, playback.swallows_input) == ([("a", True), ("b", True)], False)
    assert not Playback(["a", "b"], 2).swallows_input


def test_a_win_counts_when_a_long_search_for_auto_finish_ends():
    tangles = (tangled_finish(seed) for seed in range(1000))
    offered = next(position for position in tangles if not finish_search(position).is_over)
    before = offered._replace(waste=offered.waste[:-1], stock=offered.waste[-1:])
    session = Session.dealt(Start.at(before), Origin.BOARD, None)
    session.play([TURN], AutoPlay.OFF)
    assert not session.save.won
    finish_search(session.position).run_to_the_end()
    session.claim_result()
    assert session.save.won


def test_the_next_note_is_found_ahead_and_then_from_the_start():
    play(player := visit(Storage(), "#deal=1"), "s s s s")
    session = player.session
    for depth in 1, 3:
        session.annotate(session.line[depth], "!", [])
    found = []
    for depth in range(5):
        session.seek(depth)
        found.append(next_noted(session).depth)
    assert found == [1, 3, 3, 1, 1]


def test_a_second_new_game_still_offers_to_take_the_loss_back():
    play(player := visit(Storage(), "#deal=1"), "s")
    assert player.new_game() == player.new_game()

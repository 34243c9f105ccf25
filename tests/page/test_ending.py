"""The result card, the proof of loss that brings it, and the second chance."""

import pytest

from game import Game
from game.engine.moves import HOME
from game.engine.starts import Start
from game.parts.assessments import assessment_of
from game.player import clock
from game.solver.verdict import SecondChance
from game.worker.reports import Report
from tests.page.support import TO_THE_WIN, Page, by_hand, classic_tally, playing, settle
from tools.driver import link
from tools.samples import CASUAL_GAMES, LOST_WINNABLE_GAMES

BY_DEAL = {game.split()[1]: game for game in LOST_WINNABLE_GAMES}
# Deal 1073 is won until move 132, and ends in a dead end.
LOST, LAST_WIN = Game.from_record(BY_DEAL["1073"]), 131
# Deal 1077 is lost by move 178, when every card is known.
SLIP = Game.from_record(BY_DEAL["1077"])


def card(page):
    return " ".join(page.text("#result").split())


def card_actions(page):
    return [button["data-action"] for button in page.in_reach().select("#result .buttons button")]


def answer_until(page, job):
    """Answer the worker's questions up to the first of this job, or all of them."""
    page.wait()
    while page.asked and not page.asked.job.endswith(job):
        page.answer()
    return bool(page.asked)


def is_searching(page):
    return bool(page.asked) and page.asked.job.endswith("second_chance")


def finds_nothing(page):
    page.asked = None
    page.loop.hear(Report(done=True))


def lost(page=None):
    page = playing(LOST.start.deal, LOST.moves, page)
    assert answer_until(page, "second_chance")
    return page


def searched(page):
    assert answer_until(page, "second_chance")
    page.answer()
    return page


def page_at(position):
    page = by_hand(link(Game.from_start(Start.at(position))))
    page.wait()
    return page


def is_proved_lost(page):
    page.wait()
    if page.asked and page.asked.job.endswith("is_lost"):
        page.answer()
    return "No win is left" in card(page)


def proved_lost(page=None):
    game = Game.from_record(CASUAL_GAMES[0])
    last = next(at for at, position in enumerate(game.positions) if not position.stock)
    page = playing(game.start.deal, game.moves[:last], page)
    assert is_proved_lost(page)
    return page


def test_a_dead_end_has_a_card_that_names_and_marks_what_blocked_it():
    page = lost()
    position = page.scene.node.position
    assert card(page).startswith(f"A dead end {position.cards_home} of 104")
    assert [spot.pile for spot in page.scene.stranded] == ["waste"]
    assert str(position.waste[page.scene.stranded[0].depth]) == "2C"
    assert "The 2♣ is buried in the waste." in page.heard
    assert (card_actions(page)[0], len(card_actions(page))) == ("second-chance", 3)
    assert (classic_tally(page).lost, page.save.has_had_help) == (1, False)


@pytest.mark.thorough
def test_the_card_has_the_usual_result_the_computers_and_the_accuracy():
    page = lost(playing(218, TO_THE_WIN))
    settle(page)
    accuracy = assessment_of(page.player.store, page.state.session.id, page.save).accuracy
    figures = [figure.text for figure in page.in_reach().select("#result-figures b")]
    assert figures[1:] == ["104", "104", str(accuracy)]
    assert "yours to win" in card(page)
    assert str(LAST_WIN + 1) not in card(page)  # that would be a solver's answer for nothing


def test_a_refusal_leaves_the_card_and_undo_takes_it_away_until_redo():
    page = lost()
    page.loop.act(lambda state: state.tell("No place."))
    assert (page.says, "second-chance" in card_actions(page)) == ("No place.", True)
    page.loop.press("seek", "100")
    assert (card(page), page.scene.stranded) == ("", [])
    page.loop.press("seek", "999")
    page.wait()
    assert "A dead end" in card(page)


def test_a_closed_card_leaves_a_message_that_leads_back_to_it():
    page = lost()
    page.press("close-result")
    assert (card(page), page.says, is_searching(page)) == ("", "A dead end.", False)
    page.press("show-result")
    assert ("A dead end" in card(page), page.says) == (True, "")


def test_a_second_chance_is_won_step_by_step_after_a_reload_and_replaces_the_loss():
    page = searched(lost())
    page.press("second-chance")
    assert page.state.node.position == LOST.positions[LAST_WIN]
    assert page.says.startswith(f"You lost it at move {LAST_WIN + 1} (")
    assert (page.says.endswith("This counts as help."), card(page)) == (True, "")
    page = page.reloaded()
    page.player.settings["autoplay"] = "safe"
    page.press("solve")
    assert (page.says, page.asked) == ("Yes, this game can still be won.", None)
    page.press("next-move")
    while page.scene.plan:
        page.loop.press("follow")
        page.wait()
    assert "with help" in card(page)
    assert (classic_tally(page).lost, classic_tally(page).assisted) == (0, 1)


def test_the_button_works_during_the_search_and_goes_on_until_the_player_moves():
    def report(at, progress):
        page.loop.hear(Report(SecondChance(at, tuple(LOST.moves[at:])), progress))

    page = lost()
    page.press("second-chance")
    assert (page.says, page.save.assisted) == ("Thinking…", False)
    report(40, 0.1)
    assert (page.state.node.depth, "still looking" in page.says) == (40, True)
    report(80, 0.2)
    assert page.state.node.depth == 80
    page.play("s")
    assert (page.state.node.depth, page.says, is_searching(page)) == (81, "", False)


def test_a_second_loss_gets_a_second_chance_that_is_no_earlier():
    page = searched(lost())
    page.press("second-chance")
    page.play(LOST.moves[LAST_WIN : LAST_WIN + 1])
    page.loop.press("seek", "999")
    page = page.reloaded()
    assert answer_until(page, "second_chance")
    finds_nothing(page)
    page.press("second-chance")
    assert page.state.node.depth == LAST_WIN


def test_where_no_win_is_found_the_card_says_so_and_offers_the_next_deal():
    page = lost()
    finds_nothing(page)
    assert ("found no way to win" in card(page), card_actions(page)[0]) == (True, "again")


def test_a_failed_search_is_not_taken_for_one_that_found_nothing():
    page = lost()
    page.answer(fails=True)
    assert "no way to win" not in card(page)
    page.press("second-chance", "ask-again")
    page.answer()
    assert page.state.node.depth == LAST_WIN


@pytest.mark.thorough
def test_a_game_given_up_is_assessed_and_news_message_leads_to_its_card():
    page = playing(LOST.start.deal, LOST.moves[:LAST_WIN])
    id = page.state.session.id
    page.press("new")
    settle(page)
    assert assessment_of(page.player.store, id, page.player.shelf.get(id))
    page.press("show-result")
    searched(page)
    assert card(page).startswith("You gave this game up")
    assert "yours to win" not in card(page)  # that would be a solver's answer for nothing
    page.press("second-chance")
    assert (page.says.startswith("The win is still there"), card(page)) == (True, "")


@pytest.mark.parametrize("change", ["deleted", "pruned"])
def test_a_game_that_is_deleted_or_has_lost_its_moves_has_no_card(change):
    page = playing(1, "s s s")
    id = page.state.session.id
    page.press("new")
    if change == "deleted":
        page.player.delete(id)
    else:
        page.player.autosave.amend(id, lambda save: save.without_moves)
    page.go("#deal=1")
    assert (page.state.session.id, card(page), bool(page.says)) == (id, "", True)


def test_an_embed_only_offers_the_card_of_a_loss():
    page = Page(address=link(LOST, "&embed=1"))
    page.wait()
    assert (card(page), page.says, page.asked) == ("", "A dead end.", None)


def test_a_won_game_asks_for_no_search():
    page = playing(218, TO_THE_WIN)
    page.press("finish")
    page.wait()
    assert ("You won!" in card(page), card_actions(page)[0]) == (True, "again")
    page.loop.press("hint")
    jobs = set()
    while page.asked:
        jobs.add(page.asked.job.rpartition(".")[2])
        finds_nothing(page)
    assert jobs == {"computers_result", "review"}


def test_a_loss_is_proved_when_the_last_card_shows_and_is_no_help():
    page = proved_lost()
    assert (page.scene.status, page.save.result, page.save.has_had_help) == (
        "playing",
        "lost",
        False,
    )
    page.press("undo")
    assert (card(page), is_searching(page)) == ("", False)


def test_a_card_that_was_closed_stays_closed_while_the_player_plays_on():
    page = proved_lost()
    page.press("close-result")
    page.gesture(next(iter(page.state.node.position.legal_moves())))
    assert (card(page), page.says) == ("", "No win is left.")


def test_a_fatal_move_is_told_only_after_a_few_idle_gestures():
    page = page_at(SLIP.positions[177])
    page.gesture(SLIP.moves[177])
    for _ in range(3):
        assert not is_proved_lost(page)
        page.gesture(next(m for m in page.state.node.position.legal_moves() if m.target != HOME))
    assert is_proved_lost(page)


def test_stepping_through_somebodys_game_gives_nothing_away():
    game = Game.from_record(CASUAL_GAMES[0])
    at = next(index for index, position in enumerate(game.positions) if not position.stock)
    page = Page(address=link(game, f"&at={at}"))
    page.wait()
    assert (page.asked, card(page)) == (None, "")


def test_a_game_proved_lost_gives_way_to_todays_deal_the_next_day(days):
    page = proved_lost()
    days(1)
    (page := page.reloaded()).wait()
    assert page.save.day == clock.today().isoformat(), page.says

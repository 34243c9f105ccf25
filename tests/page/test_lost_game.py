"""A game that is proved lost says so, once."""

from game import Game
from game.engine.moves import HOME
from game.engine.starts import Start
from game.parts.puzzles import start_of
from game.player import clock
from game.worker.reports import Task
from tests.page.support import (
    Page,
    by_hand,
    playing,
    settle,
)
from tools.driver import link
from tools.samples import CASUAL_GAMES

TOLD = "can no longer be won"


def page_at(position):
    page = by_hand(link(Game.from_start(Start.at(position))))
    page.wait()
    return page


def proofs(page):
    """Answer the worker's questions, and count those that try for a proof."""
    count = 0
    page.wait()
    while page.asked:
        count += page.asked.task is Task.IS_LOST
        page.answer()
    return count


def before_the_last_card():
    game = Game.from_record(CASUAL_GAMES[0])
    return next(p for p in reversed(game.positions) if p.stock)


def any_move(page):
    page.gesture(next(iter(page.state.node.position.legal_moves())))


def test_the_loss_is_told_when_the_last_card_shows_and_is_no_help():
    page = page_at(before_the_last_card())
    assert proofs(page) == 0
    page.play("s")
    assert (proofs(page), TOLD in page.says, page.scene.status) == (1, True, "playing")
    assert {"review-game", "close-message"} <= {b.action for b in page.scene.message.buttons}
    assert not any((page.save.assisted, page.save.coached, page.save.result))
    page.press("undo")
    assert TOLD not in page.says


def test_after_play_on_it_is_not_told_again():
    page = page_at(before_the_last_card())
    page.play("s")
    proofs(page)
    page.press("close-message")
    any_move(page)
    assert (proofs(page), TOLD in page.says) == (0, False)


def test_a_fatal_move_is_told_only_after_a_few_idle_gestures():
    page = page_at(start_of("150").position)
    proofs(page)
    page.play("10-f")
    for _ in range(4):
        proofs(page)
        assert TOLD not in page.says
        page.gesture(next(m for m in page.state.node.position.legal_moves() if m.target != HOME))
    assert (proofs(page), TOLD in page.says) == (1, True)


def test_stepping_through_somebodys_game_gives_nothing_away():
    game = Game.from_record(CASUAL_GAMES[0])
    at = next(index for index, position in enumerate(game.positions) if not position.stock)
    page = Page(address=link(game, f"&at={at}"))
    assert proofs(page) == 0


def proved_lost():
    game = Game.from_record(CASUAL_GAMES[0])
    last = next(at for at, position in enumerate(game.positions) if not position.stock)
    settle(page := playing(game.start.deal, game.moves[:last]))
    assert "no longer be won" in page.says
    return page


def test_a_proved_loss_is_told_once():
    page = proved_lost()
    page.press("close-message")
    settle(page := page.reloaded())
    assert "no longer be won" not in page.says


def test_a_game_proved_lost_gives_way_to_todays_deal_the_next_day(days):
    page = proved_lost()
    days(1)
    settle(page := page.reloaded())
    assert page.save.day == clock.today().isoformat(), page.says


def test_a_loss_that_was_told_is_not_told_again_on_the_next_visit():
    page = proved_lost()
    page.press("close-message")
    settle(page := Page(page.storage))
    assert "no longer be won" not in page.says


def test_play_on_in_one_deal_does_not_silence_the_loss_of_another():
    settle(page := playing(1, "s " * 64))
    page.press("close-message", "new")
    settle(playing(2, "s " * 64, page))
    assert page.state.cannot_be_won
    assert "no longer be won" in page.says

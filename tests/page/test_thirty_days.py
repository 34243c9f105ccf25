"""A player who grows more careful comes back every day for a month."""

from datetime import date
from random import Random

import pytest

from game.engine.moves import TURN
from game.features.train.choosing import ROUND
from game.player import clock
from game.solver.coach.fair import plan
from game.solver.sight import as_seen
from tests.page.support import Page, settle


def play_todays_deal(page, haste, dice):
    """The player plays as the computer does, but in haste turns the stock without a look."""
    if page.save.day != str(clock.today()):
        page.press("today-or-calendar")
    while not page.save.result:
        position = page.state.session.position
        is_hasty = position.stock and dice.random() < haste
        if not (moves := (TURN,) if is_hasty else plan(as_seen(position)).moves):
            break
        page.gesture(*moves)
        page.wait()
    page.loop.press("new")
    settle(page)


def train_a_round(page, haste, dice):
    """Gives the tasks' names, each with the length of its answer."""
    page.press("menu", "train")
    tasks = {}
    for _ in range(ROUND):
        settle(page)
        task, answer = page.state.activity.task, page.state.activity.study.answer
        tasks[task.name] = len(answer)
        page.play(task.missed if dice.random() < haste else answer)
        settle(page)
        if "train-next" not in dict(page.buttons()):
            page.press("train-answer")
        page.press("train-next")
    return tasks


@pytest.mark.thorough
def test_each_day_has_a_short_round_and_the_month_shows_what_got_better(days):
    days((date(2026, 9, 1) - clock.today()).days - 1)
    page, dice, met = Page(), Random(1), []
    page.player.settings["autoplay"] = "off"
    for day in range(30):
        days(1)
        page, haste = page.reloaded(), 0.4 * (1 - day / 30) ** 2
        page.wait()
        if day % 2 == 0:
            play_todays_deal(page, haste, dice)
        tasks = train_a_round(page, haste + 0.1, dice)
        assert len(tasks) == ROUND
        assert sum(tasks.values()) <= 40  # moves, at seven or eight seconds each
        met += tasks
        summary = page.text("#train-better li")
        page.press("close")
    own = [name for name in met if ":" in name]
    assert len(own) > len(set(own))  # mistakes came back
    assert "Your own mistakes put right" in summary
    page.press("menu", "daily")
    assert page.text("#goal b") == "The month’s medal is yours!"
    page.press("close", "menu", "statistics")
    settle(page)
    assert page.text("#trend").startswith("Your accuracy has risen")

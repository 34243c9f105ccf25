"""A round of the trainer in a real browser."""

from playwright.sync_api import expect

from game import Game
from game.features.train.puzzles import puzzles


def test_a_round_judges_each_move_survives_a_reload_and_gives_the_game_back(visit):
    table = visit("#deal=1")
    own, title = table.piles(), table.frame.locator("#deal-number")
    table.press("menu", "train")
    for place in range(5):
        expect(table.frame.locator("#train-steps [data-mark]")).to_have_count(place)
        puzzle = puzzles()[title.inner_text().removeprefix("Puzzle ")]
        if place == 2:
            table.play(Game.from_start(puzzle.start), [puzzle.natural])
            expect(table.notice).to_have_attribute("data-verdict", "wrong")
            table.reload()
        table.play(Game.from_start(puzzle.start), puzzle.answer)
        expect(table.notice).to_have_attribute("data-verdict", "right")
        table.press("train-next")
    expect(table.frame.locator("#train [data-mark='✓']")).to_have_count(4)
    table.press("close")
    assert table.piles() == own
    expect(table.button("new")).to_be_visible()
    expect(table.button("train-leave")).to_be_hidden()

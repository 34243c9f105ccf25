"""Moves come first: assessments are a cache, and Make room frees only what is needed."""

import json

from game.engine.switch import Switch
from game.page import commands
from game.page.state import Sheet
from game.parts import assessments
from game.parts.assessments import Assessor, assessment_of
from game.parts.progress import finished_games
from game.player.storage.store import PREFIX
from tests.page.support import TO_THE_WIN, Page, playing, settle
from tests.support import Storage


def veteran(games, lines="s s s"):
    """Storage that holds so many lost games of version 2, and an unfinished one on the table."""
    storage = playing(1, "s").storage
    for number in range(games):
        save = {"version": 2, "game": "forty-thieves", "origin": "dealt", "deal": str(number + 9)}
        save |= {"lines": lines, "touched": True, "counted": True, "gave_up": 1}
        storage[f"{PREFIX}game:old-{number}"] = json.dumps(save | {"order": number + 1})
    return storage


class Figures(Sheet):
    """A screen that shows the last five games."""

    def __init__(self):
        super().__init__("about")
        self.assessor = Assessor()

    def keep_up(self, state):
        self.assessor.keep_up(state, finished_games(state.player.shelf.saves(), 5))

    def questions(self, state):
        return self.assessor.questions


def showing_figures(storage):
    page = Page(storage)
    page.loop.run(lambda state: setattr(state, "sheet", Figures()))
    return page


def assessed(page):
    saves = page.player.shelf.saves()
    return sorted(id for id in saves if assessment_of(page.player.store, id, saves[id]))


def games_in(storage):
    return {key: text for key, text in storage.items() if ":game:" in key}


def pruned(storage):
    return sum(save.pruned for save in Page(Storage(storage)).player.shelf.saves().values())


def test_no_game_is_assessed_until_a_screen_shows_it_and_no_save_is_rewritten():
    before = games_in(storage := veteran(8))
    settle(idle := Page(storage))
    assert assessed(idle) == []
    settle(page := showing_figures(storage))
    assert assessed(Page(storage)) == [f"old-{n}" for n in range(3, 8)]
    assert (games_in(storage), page.says) == (before, "")


def test_with_storage_full_assessing_warns_of_nothing():
    settle(Page(storage := veteran(3)))
    storage.room = storage.used
    settle(page := showing_figures(storage))
    assert (len(assessed(page)), page.says) == (3, "")


def test_assessments_give_way_to_a_move():
    settle(page := showing_figures(storage := veteran(3)))
    storage.room = storage.used
    page.press("close")
    page.play("s")
    assert (page.player.shelf.is_saving, assessed(Page(storage))) == (True, [])


def test_a_game_that_fails_is_passed_over():
    (page := showing_figures(veteran(3))).answer(fails=True)
    settle(page)
    assert assessed(page) == ["old-0", "old-1"]


def test_only_one_tab_assesses_and_not_a_hidden_one():
    first = showing_figures(storage := veteran(3))
    second = showing_figures(storage)
    first.loop.run(lambda state: commands.notice_write(state, "cache:assessing"))
    assert (bool(first.asked), bool(second.asked)) == (False, True)
    second.loop.run(lambda state: commands.set_hidden(state, True))
    assert not second.asked


def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(assessments, "KEPT", 2)
    settle(page := showing_figures(veteran(4)))
    assert len(assessed(page)) == 2


def test_the_judged_line_is_the_farthest_until_it_is_settled_and_then_stays():
    page = playing(218, TO_THE_WIN[:40])
    page.press("restart")
    session = page.state.session
    assert assessments.judged_line(session).depth == 40
    assessments.settle_judged_line(session)
    page.play(TO_THE_WIN)
    assessments.settle_judged_line(session)
    assert assessments.judged_line(session).depth == 40


def test_an_assessment_is_dropped_once_its_game_has_been_played_on():
    settle(page := showing_figures(veteran(1)))
    page.loop.press("history")
    page.loop.press("open", "old-0")
    page.play("s s s s")
    assert assessed(page) == []


def test_make_room_frees_what_is_needed_and_another_tab_does_not_take_it_back():
    storage = veteran(300, " ".join(map(str, TO_THE_WIN)))
    page, other = Page(storage), Page(storage)
    storage.room = storage.used
    for id, save in finished_games(other.player.shelf.saves(), 300):
        other.player.shelf.put(id, save._replace(reset=1, deleted=Switch(2), aliases="a" * 40))
    page.play("s s s s s s s s")
    page.press("make-room")
    assert page.player.shelf.is_saving
    assert 10 < (count := pruned(storage)) < 60
    other.play("s")
    assert pruned(storage) == count


def test_a_mistake_past_the_end_of_its_game_is_not_kept():
    save = playing(1, "s").save._replace(assessment=f"0 5 {'0' * 16} 80 99999:patience:170")
    assert assessment_of(Page().player.store, "odd", save).mistakes == ()


def test_make_room_is_not_offered_where_it_could_free_nothing():
    page = playing(1, "s")
    page.storage.room = page.storage.used
    page.press("new")
    assert [button.action for button in page.scene.message.buttons] == ["export"]


def test_make_room_drops_and_says_nothing_if_room_has_appeared_meanwhile():
    page = Page(storage := veteran(3))
    storage.room = storage.used
    page.play("s")
    storage.room = float("inf")
    page.press("make-room")
    assert (pruned(storage), page.says) == (0, "")

"""Two tabs and an embed, used at random through every button that they show."""

import json
import random
from importlib import import_module

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from game import Game
from game.engine.starts import Start
from game.features import FEATURES
from game.page import commands
from game.page.hand import apply, gestures
from game.page.state import COMMANDS, Kind
from game.player import clock
from game.player.places import Spot, named_piles
from game.player.storage.format import Result
from game.worker import jobs
from tests.page.support import BROWSERS_OWN, Page, document
from tests.support import DEAD_ENDS, Storage, lines_of, unseen
from tools.driver import link
from tools.samples import FINISH_AT, on_the_way

NEARLY_WON = Game.from_start(Start.at(on_the_way(FINISH_AT - 2).position))
ADDRESSES = [
    "#deal=1",
    "#deal=1&moves=s.s.8-4&at=1",
    "#game=indian&deal=3",
    "#puzzle=1",
    "#puzzle=patience",
    "#deal=x",
    link(NEARLY_WON),
    link(Game.from_record(DEAD_ENDS[0])),
    link(Game.from_start(Start.at(unseen(Game("forty-thieves", 5).position)))),
]
POST = "#deal=1&moves=s.8-4.8-f&at=1&embed=1"
TEXTS = ["", "2", "102, 218", "maria 5 s", "KS 10H", "{a note}"]
# After these a result or a mark may differ. Every other command only looks.
MAY_DECIDE = {
    *("new", "again", "take-up", "bring-back", "finish", "follow", "answer-play", "key"),
    *("shuffle", "carry-on", "editor-play"),
}
pages, picks = st.sampled_from([0, 0, 0, 1, 2]), st.integers(0, 999)


class Visits(RuleBasedStateMachine):
    time = 1_790_000_000_000

    def __init__(self):
        super().__init__()
        random.seed(1)
        self.storage = Storage()
        newcomer = Page(self.storage, early=("continue-tutorial", "0"))
        self.pages = [newcomer, Page(self.storage), Page(self.storage, POST)]
        self.owed = {}  # every line that was played, by game
        self.has_closed_the_warning = [False] * 3
        self.replies = {}

    def saves(self, index):
        return self.pages[index].player.shelf.saves()

    def looking(self, index, act):
        def results():
            return {id: (s.result, s.ended) for id, s in self.saves(index).items() if s.result}

        before, is_saving = results(), self.pages[index].player.shelf.is_saving
        act()
        assert results() == before or not is_saving

    @rule(index=pages, choices=st.lists(picks, min_size=1, max_size=4))
    def press(self, index, choices):
        page = self.pages[index]
        for pick in choices:
            buttons = page.buttons()
            actions = sorted({action for action, _ in buttons})
            action = actions[pick % len(actions)]
            values = [value for name, value in buttons if name == action]
            self.press_this(index, action, values[pick // len(actions) % len(values)])

    @rule(index=pages, action=st.sampled_from(["hint", "solve", "review", "undo", "close-message"]))
    def press_a_common_button_twice(self, index, action):
        for _ in range(2 * (not self.pages[index].state.sheet)):
            self.press_this(index, action, "")

    def press_this(self, index, action, value):
        page = self.pages[index]
        self.has_closed_the_warning[index] |= action == "close-message"
        if action == "make-room":
            self.owed.clear()
        if action in MAY_DECIDE:
            page.loop.press(action, value)
        else:
            self.looking(index, lambda: page.loop.press(action, value))

    @rule(index=pages, pick=picks, text=st.sampled_from(TEXTS))
    def fill_a_field(self, index, pick, text):
        page = self.pages[index]
        fields = page.in_reach().select(
            "dialog :is([type=radio], [type=checkbox], option, textarea, #typed-deal)"
        )
        if fields := [field for field in fields if not field.has_attr("readonly")]:
            field = fields[pick % len(fields)]
            name = (
                field.parent["id"] if field.name == "option" else field.get("name") or field["id"]
            )
            page.enter(name, field.get("value", text))

    @rule(index=pages, choices=st.lists(picks, min_size=1, max_size=4))
    def move(self, index, choices):
        page = self.pages[index]
        for pick in choices:
            legal = list(page.state.node.position.legal_moves())
            if legal and not page.state.sheet:
                page.gesture(legal[pick % len(legal)].showing(None))

    @rule(index=pages, pick=picks)
    def tap(self, index, pick):
        page = self.pages[index]
        piles = list(named_piles(page.state.node.position))
        pile, cards, _ = piles[pick % len(piles)]
        if not page.state.sheet:
            page.loop.act(
                lambda state: apply(state, gestures(state).tap(Spot(pile, len(cards) - 1)))
            )

    @rule(index=st.sampled_from([0, 1]), address=st.sampled_from(ADDRESSES))
    def follow_a_link(self, index, address):
        self.looking(index, lambda: self.pages[index].go(address))

    @rule(index=pages, fails=st.sampled_from([False, False, True]))
    def the_worker_ends_its_question(self, index, fails):
        page = self.pages[index]
        if page.asked:
            is_long = page.asked.task in ("prove", "demo") or len(page.asked.moves) > 100
            self.looking(index, lambda: page.answer(fails or is_long))

    @rule(index=pages, hours=st.sampled_from([0, 0, 1, 25]))
    def time_passes(self, index, hours):
        Visits.time += hours * 3_600_000
        self.pages[index].wait()
        self.pages[index].loop.tick()

    @rule(index=pages, is_hidden=st.booleans())
    def the_tab_is_hidden_or_shown(self, index, is_hidden):
        self.pages[index].loop.run(lambda state: commands.set_hidden(state, is_hidden))

    @rule(index=pages)
    def hear_of_another_tab(self, index):
        self.pages[index].loop.run(lambda state: commands.notice_write(state, "setting:theme"))

    @rule(index=pages)
    def reload(self, index):
        if self.pages[index].player.shelf.is_saving:
            self.looking(index, lambda: self.pages.__setitem__(index, self.pages[index].reloaded()))

    @rule(spare=st.sampled_from([0, float("inf"), float("inf")]))
    def storage_fills_or_empties(self, spare):
        self.storage.room = self.storage.used + spare

    @invariant()
    def a_wait_ends(self):
        """Whatever waits has a question with the worker, and the worker's client ends each."""
        for page in self.pages:
            state = page.state
            questions = [q for concern in state.concerns for q in concern.questions(state)]
            open_ones = [q for q in questions if not (q in state.answers and state.answers[q].done)]
            assert page.asked == next(iter(open_ones), None)
            assert page.asked or not page.says.endswith("…")

    @invariant()
    def a_warning_about_storage_is_never_hidden(self):
        for index, page in enumerate(self.pages):
            is_saving = page.player.shelf.is_saving
            self.has_closed_the_warning[index] &= not is_saving
            assert is_saving or self.has_closed_the_warning[index] or "not being saved" in page.says
            assert page.scene.contents["html"]["data-unsaved"] is not is_saving

    @invariant()
    def a_message_is_about_the_position_shown(self):
        for page in self.pages:
            scene, message = page.scene, page.scene.message
            if message and message.kind is Kind.REPLY:
                first_shown_at = self.replies.setdefault(
                    id(page.state.reply), (page.state.reply, scene.node)
                )
                assert first_shown_at[1] is scene.node
            if message and message.kind in (Kind.NEWS, Kind.NOTE) and not page.state.closed:
                assert scene.status != "lost"
                assert page.save.result is not Result.LOST
            if "dead end" in page.says:
                assert scene.status == "lost"
            if scene.plan:
                assert scene.node.position.refusal(scene.plan[0]) is None
            json.dumps(scene.contents)

    @invariant()
    def the_clock_runs_only_in_play(self):
        for page in self.pages:
            state = page.state
            if (
                state.is_hidden
                or state.sheet
                or state.activity.study
                or page.scene.status != "playing"
            ):
                assert not state.session.clock.is_running

    @invariant()
    def no_move_is_lost(self):
        kept = {}
        for index, page in enumerate(self.pages):
            assert page.player.store.troubles == []
            for id, save in self.saves(index).items():
                kept.setdefault(id, set()).update(f"{line} " for line in lines_of(save))
                if save.touched:
                    self.owed.setdefault(id, set()).update(lines_of(save))
        for id, lines in self.owed.items():
            assert all(any(k.startswith(f"{line} ".lstrip()) for k in kept[id]) for line in lines)


def test_the_page_can_be_trusted(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: Visits.time)
    monkeypatch.setattr(jobs, "QUESTION_BUDGET", 500)
    monkeypatch.setattr(jobs, "BUDGET", 500)
    run_state_machine_as_test(Visits, settings=settings(max_examples=25, stateful_step_count=50))


def test_every_button_of_the_markup_has_a_command():
    for name in FEATURES:
        import_module(f"game.features.{name}.commands")
    actions = {element["data-action"] for element in document().select("[data-action]")}
    assert actions - BROWSERS_OWN <= COMMANDS.keys()

"""In the loop a command changes the state, the game is saved, and the scene is drawn."""

from collections.abc import Callable, Iterator
from datetime import date
from itertools import islice
from time import monotonic
from typing import Any, Protocol

from game.engine.assist.dead_end import dead_end_search
from game.engine.assist.finish import finish_search
from game.engine.assist.search import Search
from game.engine.history import status_so_far
from game.page.commands import claim_of, keep_address, tell_of_link
from game.page.consultant import Consultant, Worker
from game.page.contents import Contents
from game.page.playback import Playback
from game.page.scene import Scene, clock_contents, scene
from game.page.state import Activity, Sheet, State
from game.page.tab import Tab
from game.player import clock
from game.player.session import Session
from game.player.sharing.links import Link
from game.player.storage.format import Result
from game.player.storage.store import Storage
from game.player.summaries import game_title
from game.worker.reports import Report

Change = Callable[[State], object]

_SLICE_SECONDS = 0.02
_AFTER_START_MS = 300  # the table becomes playable before any chore is begun
_IDLE_MS = 30_000  # often enough to notice midnight


class Browser(Worker, Protocol):
    tab_storage: Storage

    def read_fields(self, sheet: Sheet) -> dict[str, str]: ...

    def restyle(self, state: State) -> None:
        """Apply the settings, and switch to the language that they give."""

    def draw(self, scene: Scene, state: State) -> None: ...

    def fill(self, contents: Contents) -> None: ...

    def wake(self, milliseconds: float) -> None:
        """Call `tick` after so long, in place of any earlier such call."""


class Loop:
    scene: Scene

    def __init__(self, state: State, browser: Browser, link: Link, tab_game: str = "") -> None:
        self.state, self._browser = state, browser
        self._consultant = Consultant(browser, state.answers)
        self._tab = Tab(browser.tab_storage, state.player.shelf.prefix)
        self._day: date | None = None
        self._claim = claim_of(state, link)
        state.news = state.player.arrive(Link() if self._claim else link, tab_game)
        state.came_by_link = bool(self._claim or (link.rules and tab_game != state.session.id))
        self._looks = self._present_looks()
        keep_address(state, link, is_claimed=bool(self._claim))

    def start(self, link: Link, action: str = "", value: str = "") -> None:
        """Draw the first scene. `action` carries on what the player did before Python started."""

        def begin(state: State) -> None:
            self._tab.restore(state)
            if action:
                state.run(action, value)
            state.run(*self._claim) if self._claim else tell_of_link(state, link)
            state.chores["shelf"] = self._read_shelf()

        self.run(begin)
        self.state.came_by_link = False
        self._browser.wake(_AFTER_START_MS)

    def press(self, action: str, value: str = "") -> None:
        self.act(lambda state: state.run(action, value))

    def act(self, change: Change) -> None:
        """Run what the player asked for. It ends the playback, and the reply to their last act."""
        state, reply = self.state, self.state.reply

        def acted(state: State) -> None:
            state.session.clock.keep_awake()
            if state.is_recovering:
                state.is_recovering, state.chores["shelf"] = False, self._read_shelf()
            change(state)
            if state.reply is reply:
                state.reply = None

        is_swallowed, state.playback = state.playback.swallows_input, Playback()
        self.run(_look if is_swallowed else acted)

    def hear(self, report: Report[Any]) -> None:
        """Take a report. Mere progress is drawn only for a dialog or an activity that waits."""
        state = self.state
        watched = [q for c in (state.sheet, state.activity) if c for q in c.questions(state)]
        known = state.report(self._consultant.asked) if self._consultant.asked else report
        if report.done or report.value != known.value or self._consultant.asked in watched:
            self.run(lambda state: self._consultant.hear(report))

    def skip_playback(self) -> bool:
        """Skip to the end of an animation. True if the tap that did so should do nothing else."""
        is_swallowed = self.state.playback.swallows_input
        if self.state.playback.node:
            self.state.playback = Playback()
            self.run(_look)
        return is_swallowed

    def run(self, change: Change) -> None:
        """Apply a change, save and draw. This is the only way in which the state changes."""
        state, sheet = self.state, self.state.sheet
        session, result, activity = state.session, state.session.save.result, state.activity
        node, reply, news, playback = state.node, state.reply, state.news, state.playback
        if sheet:
            sheet.fields |= self._browser.read_fields(sheet)
        change(state)
        if sheet and state.sheet is not sheet:
            sheet.keep_typing(state)
        self._follow_the_game(session, activity)
        session_now, activity_now = state.session, state.activity
        self._settle()
        self._follow_the_game(session_now, activity_now)
        if session.save.result not in (result, Result.UNFINISHED):
            state.just_ended = session.id
        is_restyled, is_moved = self._restyle(), state.node is not node
        # What the command has not itself just made is about the position before it.
        if is_moved or is_restyled:
            state.held = None
            state.reply = None if state.reply is reply else state.reply
        if is_moved:
            state.closed.clear()
            state.news = None if state.news is news else state.news
            state.playback = Playback() if state.playback is playback else state.playback
        self._consultant.consult(
            [q for concern in state.concerns for q in concern.questions(state)]
        )
        self._tab.remember(state)
        self._draw()

    def tick(self) -> None:
        """Go on with whatever takes time: a playback, a search, a chore, the clock."""
        state = self.state
        if state.playback.node:
            self.run(lambda state: state.playback.step())
        elif search := next((s for s in _searches(state) if not s.is_over), None):
            search.run_a_slice()
            self.run(lambda state: state.session.claim_result()) if search.answer else self._sleep()
        elif state.chores:
            self.run(_do_chores)
        elif clock.today() != self._day:
            self.run(_look)
        else:
            self._browser.fill(clock_contents(state.shown_session))
            self._sleep()

    def _follow_the_game(self, before: Session, activity: Activity) -> None:
        """If another game has been laid, announce it and end what was being done in the old one."""
        state = self.state
        if state.session is not before:
            state.said.insert(0, game_title(state.session.save))
            state.knows_of_full_storage &= state.player.is_guest
            if state.activity is activity:
                state.rest()

    def _settle(self) -> None:
        state = self.state
        state.player.save()  # first, since it may take in another tab's moves
        for concern in state.concerns:
            concern.keep_up(state)
        for due in () if state.is_recovering else state.features.declared("due"):
            if action := due(state):
                state.run(action)
        is_over = status_so_far(state.session.position) != "playing"
        state.session.watch(not (state.is_hidden or state.sheet or state.activity.study or is_over))
        state.player.save()
        state.knows_of_full_storage &= not state.player.shelf.is_saving

    def _present_looks(self) -> object:
        return dict(self.state.player.settings.chosen), self.state.has_chosen_language

    def _restyle(self) -> bool:
        before, self._looks = self._looks, self._present_looks()
        if before != self._looks:
            self._browser.restyle(self.state)
        return before != self._looks

    def _draw(self) -> None:
        state = self.state
        self.scene, self._day = scene(state), clock.today()
        self._browser.draw(self.scene, state)
        state.said, state.download, state.playback.followers = [], None, []
        self._sleep()

    def _sleep(self) -> None:
        state, stopwatch = self.state, self.state.session.clock
        if state.playback.node:
            self._browser.wake(state.playback.step_ms)
        elif state.chores or not all(search.is_over for search in _searches(state)):
            self._browser.wake(0)
        elif stopwatch.is_running:
            self._browser.wake(max(100, 1000 - stopwatch.seconds % 1 * 1000))
        else:
            self._browser.wake(_IDLE_MS)

    def _read_shelf(self) -> Iterator[object]:
        """Read the saves ahead between inputs, as there may be thousands; then start companions."""
        yield from self.state.player.shelf.read_ahead()
        for actions in self.state.features.declared("COMPANIONS"):
            for action in actions:
                self.state.run(action)


def _look(state: State) -> None:
    """This command changes nothing, so the loop only draws."""


def _searches(state: State) -> tuple[Search[Any], ...]:
    return finish_search(state.node.position), dead_end_search(state.node.position)


def _do_chores(state: State) -> None:
    name, until = next(reversed(state.chores)), monotonic() + _SLICE_SECONDS
    while monotonic() < until:
        if not list(islice(state.chores[name], 1)):
            del state.chores[name]
            return

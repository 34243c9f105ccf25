"""The one loop: a command changes the game, the game is saved, and the page is drawn from it."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

from game.engine.assist.dead_end import dead_end_search
from game.engine.assist.finish import finish_search
from game.engine.assist.search import Search
from game.engine.cards import Card
from game.engine.history import status_so_far
from game.engine.lines import Node
from game.engine.moves import Move
from game.player.places import moved_cards
from game.player.playback import Playback
from game.player.player import Player
from game.player.session import Session
from game.web.browser.dom import Timer, boot, document
from game.web.view.notices import Kind, Notices
from game.web.view.scene import Scene
from game.web.view.table import Table

_Result = TypeVar("_Result")


class Study(Protocol):
    """A screen that shows and plays places of the game without moving the session or its clock."""

    @property
    def node(self) -> Node: ...

    def play(self, moves: Sequence[Move]) -> None: ...

    def step(self, direction: int) -> None: ...


class Loop:
    def __init__(self, player: Player, table: Table, notices: Notices) -> None:
        self._player, self._table, self._notices = player, table, notices
        self.study: Study | None = None  # another game ends it
        self.scene: Scene | None = None
        self._views: list[Callable[[Scene], None]] = []
        self._playback, self._timer = Playback(), Timer(self._step)
        self._search_timer = Timer(self._search_on)
        self._followers: list[Card] = []
        self._is_restyled = True
        self._id = ""

    @property
    def session(self) -> Session:
        return self._player.session

    @property
    def node(self) -> Node:
        """The place that the player's next gesture starts from."""
        return self.study.node if self.study else self.session.node

    def watch(self, view: Callable[[Scene], None]) -> None:
        """Give every scene to a view, once the cards lie. No view may rely on another."""
        self._views.append(view)
        if self.scene:
            view(self.scene._replace(moved=True, switched=True, restyled=True))

    def change(self, command: Callable[[], _Result]) -> _Result:
        """The only way to change the game, the settings or the study."""
        before, self._playback = self.session, Playback()
        result = command()
        if self.session is not before:
            self.study = None
        self.session.watch(not (document.hidden or self.study))
        self._player.save()
        self._draw()
        return result

    def animate(self, played: Sequence[Node], by_hand: int, is_finish: bool = False) -> None:
        """Within a command: show several moves one by one, and let auto-play's follow a single."""
        if by_hand > 1:
            self._playback = Playback(played, is_finish)
        else:
            moves = (node.move for node in played[1:])
            self._followers = moved_cards((node.position for node in played), moves)

    def begin_study(self, study: Study) -> None:
        """Within a command, like the next."""
        self.study = study

    def end_study(self) -> None:
        self.study = None

    def restyle(self) -> None:
        """Within a command: have everything written afresh, in the present language."""
        self._is_restyled = True

    def skip_playback(self) -> bool:
        """Show where the moves end. True if that uses the input up."""
        swallows = self._playback.swallows_input
        if self._playback.node:
            self._playback = Playback()
            self._draw()
        return swallows

    def remember(self) -> None:
        """Tell the boot script which save to paint when this tab or this address is next opened."""
        self._id = self.session.id
        boot.remember(self._id, self._player.shelf.key(self._id))

    def _step(self) -> None:
        self._playback.step()
        self._draw()

    def _draw(self) -> None:
        last, scene = self.scene, self._compose()
        self.scene, session = scene, scene.session
        if not last or last.session.root.position != session.root.position:
            self._table.lay(scene.node.position)
        elif scene.restyled:
            self._table.forget()
        followers, self._followers = self._followers, []
        self._table.render(scene.node.position, followers)
        if scene.moved:
            self._notices.clear(Kind.PASSING, Kind.NEWS, Kind.CONSENT)
        if scene.restyled:
            self._notices.draw()
        if session.id != self._id:
            self.remember()
        for view in self._views:
            view(scene)
        self._timer.stop()
        if self._playback.node:
            self._timer.start(self._playback.step_ms)
        elif not all(search.is_over for search in _searches(scene.node)):
            self._search_timer.start(0)

    def _search_on(self) -> None:
        """A long search for Auto-finish or a dead end runs in slices, between inputs."""
        search = next((search for search in _searches(self.node) if not search.is_over), None)
        if search and not self._playback.node:
            search.run_a_slice()
            if search.answer:
                self.change(self.session.claim_win)
            else:
                self._search_timer.start(0)

    def _compose(self) -> Scene:
        last, session, passing = self.scene, self.session, self._playback.node
        node = passing or self.node
        restyled, self._is_restyled = self._is_restyled, False
        return Scene(
            session,
            node,
            status="playing" if passing else status_so_far(node.position),
            can_finish=not (passing or self.study) and bool(finish_search(node.position).answer),
            in_study=self.study is not None,
            moved=not last or last.node is not node,
            switched=not last or last.session is not session,
            restyled=restyled,
        )


def _searches(node: Node) -> tuple[Search[Any], ...]:
    return finish_search(node.position), dead_end_search(node.position)

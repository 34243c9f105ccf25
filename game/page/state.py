"""All that the page knows. A command changes it, and the scene is derived from it."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from game.engine.history import status_so_far
from game.engine.lines import Node
from game.engine.moves import Move
from game.page.contents import Contents
from game.page.input.gestures import Held
from game.page.playback import Playback
from game.player.news import News
from game.player.places import Spot
from game.player.player import Player
from game.player.session import Session

if TYPE_CHECKING:  # the page imports these only once it has a question
    from game.worker.reports import Question, Report

_Sheet = TypeVar("_Sheet", bound="Sheet")


class Kind(StrEnum):
    """The kinds of message, in the order in which they come first."""

    WARNING = "warning"  # the player's data is in danger
    REPLY = "reply"  # to what the player has just done
    ACTIVITY = "activity"  # a hint, a puzzle's verdict, an answer
    STANDING = "standing"  # how the game stands
    NEWS = "news"  # another game or line has been laid
    NOTE = "note"  # on the move


class Button(NamedTuple):
    label: str
    action: str
    value: str = ""


class Message(NamedTuple):
    text: str
    buttons: tuple[Button, ...] = ()
    kind: Kind = Kind.ACTIVITY
    names_columns: bool = False  # so the table numbers them
    progress: float | None = None  # of the search that the player waits for


class Concern:
    """Anything that a feature keeps in the state. While it is there, it is shown and served."""

    def contents(self, state: "State") -> Contents:
        return {}

    def message(self, state: "State") -> Message | None:
        return None

    def questions(self, state: "State") -> "list[Question]":
        """What it wants from the worker, the most urgent first."""
        return []

    def keep_up(self, state: "State") -> None:
        """Called after every command, to act on an answer or to end."""


class Study(Protocol):
    """Shows and plays positions of a game without moving the player's session or its clock."""

    @property
    def session(self) -> Session: ...

    @property
    def node(self) -> Node: ...

    def play(self, moves: Sequence[Move]) -> None: ...

    def step(self, direction: int) -> None: ...


class Activity(Concern):
    """What the player is doing at the table. This base is plain playing. Another game ends it."""

    study: Study | None = None
    ends_with_its_message = False

    def plan(self, state: "State") -> Sequence[Move]:
        """The moves to draw on the table."""
        return ()

    def prompt(self, state: "State") -> Move | None:
        """The move that the player is asked to make. Its card is lit, and one tap plays it."""
        return None

    def stranded(self, state: "State") -> Sequence[Spot]:
        """The cards to mark as those that can never get home."""
        return ()

    def bookmark(self) -> tuple[str, str] | None:
        """The action and value that bring it back after a reload."""
        return None


class Sheet(Concern):
    """An open dialog. Its inputs' values are in `fields`, by name or id."""

    remark = ""  # its line of result or complaint
    unfolded: Sequence[str] = ()  # the ids of the folds that are open at first
    focus = "[data-focus]"  # what has the keyboard at first

    def __init__(self, dialog: str, **fields: str) -> None:
        self.dialog = dialog
        self.fields = {name.replace("_", "-"): value for name, value in fields.items()}

    def changed(self, state: "State", field: str) -> None:
        """Called when the player has chosen or typed a value."""
        self.remark = ""

    def keep_typing(self, state: "State") -> None:
        """Called when the dialog is closed in any way, or the page is hidden."""


class Download(NamedTuple):
    name: str
    kind: str
    text: str


Command = Callable[["State", str], None]
COMMANDS: dict[str, Command] = {}


def action(*names: str) -> Callable[[Command], Command]:
    """Make a function the command of these `data-action`s. It is given the button's value."""

    def register(command: Command) -> Command:
        COMMANDS.update(dict.fromkeys(names, command))
        return command

    return register


class Features(Protocol):
    def offer(self, action: str) -> bool: ...

    def load(self, action: str) -> None: ...

    def companions(self) -> list[str]: ...


class State:
    def __init__(self, player: Player, features: Features, page_address: Callable[[], str]) -> None:
        self.player, self._features, self.page_address = player, features, page_address
        self.activity = Activity()
        self.sheet: Sheet | None = None
        self.companions: list[Concern] = []  # they last as long as the page
        self.answers: dict[Question, Report] = {}  # the consultant writes these
        self.chores: dict[str, Iterator[object]] = {}  # long work, run in slices between inputs
        # These belong to one position, and the loop drops them when another is shown.
        self.held: Held | None = None
        self.reply: Message | None = None
        self.news: News | None = None
        self.closed: set[str] = set()  # the texts of messages
        self.playback = Playback()
        # These last until the next scene.
        self.said: list[str] = []  # to a screen reader
        self.download: Download | None = None
        # These are facts about this visit.
        self.is_hidden = False
        self.has_failed = False  # our own code has, and the player has not yet closed the warning
        self.knows_of_full_storage = False
        self.has_chosen_language = False  # since the last link, whose `lang` that ends
        self.has_ended_a_game = False
        self.game_in_address = ""
        self.links_followed = 0
        self.game_just_won = ""

    @property
    def session(self) -> Session:
        return self.player.session

    @property
    def node(self) -> Node:
        """The position that the player's next gesture starts from."""
        return self.activity.study.node if self.activity.study else self.session.node

    @property
    def shown_session(self) -> Session:
        return self.activity.study.session if self.activity.study else self.session

    @property
    def cannot_be_won(self) -> bool:
        """From the position on the table, as far as is known."""
        return bool(self.session.losses_behind) or status_so_far(self.session.position) == "lost"

    @property
    def concerns(self) -> list[Concern]:
        """The most urgent first."""
        return [*filter(None, [self.sheet]), self.activity, *self.companions]

    def can(self, action: str) -> bool:
        """False if the action's feature has been taken out of the game."""
        return action in COMMANDS or self._features.offer(action)

    def run(self, action: str, value: str = "") -> None:
        if action not in COMMANDS:
            self._features.load(action)
        if action in COMMANDS:
            COMMANDS[action](self, value)

    def summon_companions(self) -> None:
        for action in self._features.companions():
            self.run(action)

    def sheet_of(self, kind: type[_Sheet]) -> _Sheet:
        """For a button of that sheet, which cannot be pressed unless it is open."""
        assert isinstance(self.sheet, kind)
        return self.sheet

    def rest(self) -> None:
        """Leave the activity, with its arrows, its message and its questions."""
        self.activity = Activity()

    def tell(self, text: str, *buttons: Button) -> None:
        """Reply to what the player has just done."""
        self.reply = Message(text, buttons, Kind.REPLY)
        self.said.append(text)

    def lay(self, news: News | None) -> None:
        """Show the table after one of `Player`'s methods, and tell what that did."""
        self.sheet, self.news = None, news

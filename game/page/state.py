"""The state is all that the page knows. A command changes it, and the scene is derived from it."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, Protocol, TypeVar

from game.engine.lines import Node
from game.engine.moves import Move
from game.page.contents import Contents
from game.page.input.gestures import Held
from game.page.offers import Occasion
from game.page.playback import Playback
from game.player.news import News
from game.player.places import Spot
from game.player.player import Player
from game.player.session import Session
from game.player.storage.format import Save
from game.player.text.language import _
from game.worker.reports import NO_REPORT, Question, Report, Value

_Sheet = TypeVar("_Sheet", bound="Sheet")


class Kind(StrEnum):
    """A message's kind decides which is shown: one that is listed earlier comes first."""

    WARNING = "warning"  # the player's data is in danger
    REPLY = "reply"  # to what the player has just done
    ACTIVITY = "activity"  # a hint, a puzzle's verdict, an answer
    STATUS = "status"  # how the game stands
    NEWS = "news"  # another game or line has been laid
    NOTE = "note"  # on the move; several are shown as one
    ASIDE = "aside"  # for when nothing else is to be said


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
    verdict: str = ""  # on a try: right, going or wrong
    topic: str = ""  # tells a concern's messages apart, where their buttons do not


class Concern:
    """A concern is a feature's part of the state. It can fill the page and question the worker."""

    def contents(self, state: "State") -> Contents:
        return {}

    def message(self, state: "State") -> Message | None:
        return None

    def questions(self, state: "State") -> list[Question[Any]]:
        """List what the concern wants from the worker, the most urgent first."""
        return []

    def keep_up(self, state: "State") -> None:
        """The loop calls this after every command, so that it can act on an answer or end."""

    def stranded(self, state: "State") -> Sequence[Spot]:
        """Give the cards to mark as those that can never get home."""
        return ()


class Study(Protocol):
    """A study shows and plays positions without moving the player's own game or its clock."""

    @property
    def session(self) -> Session: ...

    @property
    def node(self) -> Node: ...

    def play(self, moves: Sequence[Move]) -> None: ...

    def step(self, direction: int) -> None: ...


class Activity(Concern):
    """An activity is the page's mode, such as a hint. This base is play; a new game ends any."""

    study: Study | None = None
    ends_with_its_message = False

    def plan(self, state: "State") -> Sequence[Move]:
        """Give the moves to draw as arrows on the table."""
        return ()

    def prompt(self, state: "State") -> Move | None:
        """Give the move that the player is asked to make. Its card is lit; one tap plays it."""
        return None

    def lit(self, state: "State") -> Spot | None:
        """Give the one card to point at, with no move drawn."""
        return None

    def bookmark(self) -> tuple[str, str] | None:
        """Give the action and value that bring the activity back after a reload."""
        return None


class Sheet(Concern):
    """A sheet is an open dialog. Its inputs' values are in `fields`, by name or id."""

    remark = ""  # its line of result or complaint
    unfolded: Sequence[str] = ()  # the ids of the folds that are open at first
    focus = "[data-focus]"  # what has the keyboard at first

    def __init__(self, dialog: str, **fields: str) -> None:
        self.dialog = dialog
        self.fields = {name.replace("_", "-"): value for name, value in fields.items()}

    def changed(self, state: "State", field: str) -> None:
        """Take note that the player has chosen or typed a field's value."""
        self.remark = ""

    def keep_typing(self, state: "State") -> None:
        """Store what was typed. This is called when the dialog closes or the page is hidden."""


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
    def begins_with(self, action: str) -> bool: ...

    def load(self, action: str) -> None: ...

    def declared(self, name: str) -> list[Any]: ...


class State:
    def __init__(self, player: Player, features: Features, page_address: Callable[[], str]) -> None:
        self.player, self.features, self.page_address = player, features, page_address
        self.activity = Activity()
        self.sheet: Sheet | None = None
        self.companions: dict[str, Concern] = {}  # by their features' names
        self.answers: dict[Question[Any], Report[Any]] = {}  # the consultant writes these
        self.chores: dict[str, Iterator[object]] = {}  # long work, run in slices between inputs
        # These belong to one position, and the loop drops them when another is shown.
        self.held: Held | None = None
        self.reply: Message | None = None
        self.news: News | None = None
        self.closed: set[tuple[str, ...]] = set()  # the identities of messages
        self.playback = Playback()
        # These last until the next scene.
        self.said: list[str] = []  # to a screen reader
        self.download: Download | None = None
        # These are facts about this visit.
        self.is_hidden = False
        self.has_failed = False  # our own code has, and the player has not yet closed the warning
        self.is_recovering = False  # from that failure, so no feature runs by itself
        self.knows_of_full_storage = False
        self.has_chosen_language = False  # since the last link, whose `lang` that ends
        self.game_in_address = ""
        self.links_followed = 0
        self.came_by_link = False  # until the first scene: the address named a game
        self.just_ended = ""  # the id of the last game that was won or lost in this tab

    @property
    def session(self) -> Session:
        return self.player.session

    @property
    def node(self) -> Node:
        """This is the position that the player's next gesture starts from."""
        return self.activity.study.node if self.activity.study else self.session.node

    @property
    def shown_session(self) -> Session:
        return self.activity.study.session if self.activity.study else self.session

    @property
    def cannot_be_won(self) -> bool:
        """Whether the position of the player's own game is known to be lost."""
        return self.session.cannot_be_won

    @property
    def concerns(self) -> list[Concern]:
        """These are all the concerns that are present, the most urgent first."""
        return [*filter(None, [self.sheet]), self.activity, *self.companions.values()]

    @property
    def is_at_rest(self) -> bool:
        """Whether the player is just playing."""
        return type(self.activity) is Activity

    def report(self, question: Question[Value]) -> Report[Value]:
        """Give the worker's latest report on a question, which is blank before the first."""
        return self.answers.get(question, NO_REPORT)

    def can(self, action: str) -> bool:
        """Whether anything answers an action. Its feature may have been taken out of the game."""
        return action in COMMANDS or self.features.begins_with(action)

    def run(self, action: str, value: str = "") -> None:
        """Run an action's command. One that nothing answers raises KeyError."""
        if action not in COMMANDS:
            self.features.load(action)
        COMMANDS[action](self, value)

    def offered(self, occasion: Occasion, id: str = "", save: Save | None = None) -> list[Button]:
        """List the features' buttons for an occasion, by default about the game on the table."""
        return [
            Button(offer.label and _(offer.label), offer.action, id or self.session.id)
            for offers in self.features.declared("OFFERS")
            for offer in offers
            if offer.occasion is occasion and offer.suits(save or self.session.save)
        ]

    def sheet_of(self, kind: type[_Sheet]) -> _Sheet:
        """Give the open sheet to a command of its own, which cannot run unless it is open."""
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
        """Close any dialog or study to show the table, with the news of what was laid on it."""
        self.sheet, self.news = None, news
        if self.activity.study:  # it would hide the table that was asked for
            self.rest()

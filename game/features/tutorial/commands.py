"""The tutorial once Python runs: in a newcomer's own game, or replayed on a copy."""

from collections.abc import Sequence

from game.engine.assist.autoplay import AutoPlay
from game.engine.lines import Node
from game.engine.moves import Move
from game.engine.rules import GAMES
from game.features.tutorial import GUIDED_GAME
from game.features.tutorial.steps import Opening, opening
from game.page.contents import Contents
from game.page.state import Activity, Button, Message, State, action
from game.player.session import Session
from game.player.storage.format import Origin
from game.player.text.language import _

_LONGEST_SLIP = 3  # gestures; whoever makes more of their own has chosen to play alone


class Tutorial(Activity):
    """The tutorial reads its step off the game, so undo and redo keep to it."""

    def __init__(self, lesson: Opening) -> None:
        self.lesson = lesson

    def keep_up(self, state: State) -> None:
        session, step = state.session, self.lesson.step_reached(state.node)
        own_moves = session.step_at(session.cursor) - session.step_at(self.lesson.line[step].depth)
        is_done = step == len(self.lesson.moves)
        is_left = own_moves > (0 if is_done else _LONGEST_SLIP) or bool(session.save.result)
        _remember(state, None if is_done or is_left else session.id)
        if is_left:
            state.rest()

    def prompt(self, state: State) -> Move | None:
        return self.lesson.move_at(state.node)

    def message(self, state: State) -> Message:
        step = self.lesson.step_reached(state.node)
        if self.prompt(state):
            return self.lesson.message(step)
        if step == len(self.lesson.moves):
            return self._farewell(state)
        go_back = Button(_("Go back"), "rejoin-tutorial")
        return Message(_("That was not the lit card. Go back to the lesson?"), (go_back,))

    def _farewell(self, state: State) -> Message:
        text = {
            AutoPlay.SAFE: _("Now play on by yourself. Safe cards will go up on their own."),
            AutoPlay.ACES: _("Now play on by yourself. Aces will go up on their own."),
            AutoPlay.OFF: _("Now play on by yourself."),
        }[state.player.settings.autoplay]
        return Message(text + " " + _("Undo is allowed."), (Button(_("Rules"), "rules"),))


class Replay(Tutorial):
    """A replay is its own study: it plays only the lit card, on a copy that is never stored."""

    def __init__(self, state: State, lesson: Opening, step: int) -> None:
        super().__init__(lesson)
        self.study, self._state = self, state
        self.session = Session.dealt(lesson.start, Origin.MOVES, None)
        for move in lesson.moves[:step]:
            self.play([move])

    @property
    def node(self) -> Node:
        return self.session.node

    def play(self, moves: Sequence[Move]) -> None:
        if list(moves) == [self.lesson.move_at(self.node)]:
            self.session.play(moves, AutoPlay.OFF)
        elif self.lesson.move_at(self.node):
            self._state.tell(_("In this lesson only the lit card can be played."), _way_out())

    def step(self, direction: int) -> None:
        self.session.redo() if direction > 0 else self.session.undo()

    def keep_up(self, state: State) -> None:
        """Nothing ends a replay but its buttons, or another game."""

    def contents(self, state: State) -> Contents:
        return {"html": {"data-study": False}}  # the table looks as it does in play

    def _farewell(self, state: State) -> Message:
        return Message(_("Now you know the rules. Your own game is waiting."), (_way_out(),))

    def bookmark(self) -> tuple[str, str]:
        return "tutorial", str(self.lesson.step_reached(self.node))


def _way_out() -> Button:
    return Button(_("Back to the game"), "skip-tutorial")


def _remember(state: State, id: str | None) -> None:
    if state.player.store.get(GUIDED_GAME) != id:
        state.player.store.put(GUIDED_GAME, id)


def _lesson_on_the_table(state: State) -> Opening | None:
    save = state.session.save
    lesson = opening(save.rules)
    is_its_game = lesson and save.start == lesson.start and save.is_own and not save.result
    return lesson if is_its_game else None


@action("continue-tutorial")
def _continue(state: State, early: str) -> None:
    """Go on guiding. The boot script gives a game's id and a number of steps, which are played."""
    game, _space, steps = early.partition(" ")
    made = int(steps or 0)
    if made and (begun := opening(GAMES[game])) and state.session.save.start != begun.start:
        state.lay(state.player.begin(begun.start))  # another game was on the table
    if lesson := _lesson_on_the_table(state):
        while lesson.step_reached(state.node) < made and (move := lesson.move_at(state.node)):
            state.session.play([move], AutoPlay.OFF)
        state.activity = Tutorial(lesson)
    else:
        _remember(state, None)


@action("rejoin-tutorial")
def _rejoin(state: State, value: str) -> None:
    if isinstance(tutorial := state.activity, Tutorial):
        step = tutorial.lesson.step_reached(state.node)
        state.session.seek(tutorial.lesson.line[step].depth)


@action("skip-tutorial")
def _skip(state: State, early: str) -> None:
    if early:
        _continue(state, early)
    state.player.settings["welcome"] = "hidden"
    _remember(state, None)
    state.rest()


@action("tutorial")
def _replay(state: State, step: str) -> None:
    """Teach the solitaire on the table: in the game itself if that is its untouched first deal."""
    state.sheet = None
    if (lesson := _lesson_on_the_table(state)) and not state.session.save.touched:
        state.activity = Tutorial(lesson)
    elif lesson := opening(state.session.save.rules):
        state.activity = Replay(state, lesson, int(step or 0))

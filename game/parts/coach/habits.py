"""Each habit has a name and a piece of advice, as a player reads them."""

from game.engine.text import translatable
from game.player.text.language import _
from game.solver.coach.habits import Habit

_WORDS = {
    Habit.EMPTY_COLUMN: (
        translatable("Spending an empty column"),
        translatable("Fill an empty column only when you see how to get it back."),
    ),
    Habit.LOW_CARDS: (
        translatable("Burying a low card"),
        translatable("Do not build over a card that a foundation will soon need."),
    ),
    Habit.BLOCKED_SUIT: (
        translatable("Blocking a suit"),
        translatable("Before you build, look for a lower card of the same suit underneath."),
    ),
    Habit.BURIED_WASTE: (
        translatable("Leaving a card in the waste"),
        translatable("Play the waste’s card while it is on top: it may never come up again."),
    ),
    Habit.PATIENCE: (
        translatable("Hurrying the stock"),
        translatable("Before you turn, see if a move or two makes room for the waste’s card."),
    ),
    Habit.WRONG_TWIN: (
        translatable("Playing the wrong twin"),
        translatable("When two like cards want one place, play the one that uncovers more."),
    ),
    Habit.EARLY_HOME: (
        translatable("Going home too soon"),
        translatable("Keep a card on the table while a lower one may need to go on it."),
    ),
}


def habit_name(habit: Habit) -> str:
    return _(_WORDS[habit][0])


def habit_advice(habit: Habit) -> str:
    """Say what to do differently next time."""
    return _(_WORDS[habit][1])

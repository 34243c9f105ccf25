"""The kinds of field that a save has, and the rules by which two copies of one are merged.

A rule is given a field's name and both saves. All but `local` give the same value in any order
and however often they are applied.
"""

from typing import Any

_WIN_FACTS = ("ended", "seconds", "undone", "assisted")


def higher(name: str, mine: Any, theirs: Any) -> Any:
    """For a flag, that is "either"."""
    return max(getattr(mine, name), getattr(theirs, name))


def lower(name: str, mine: Any, theirs: Any) -> Any:
    return min(getattr(mine, name), getattr(theirs, name))


def all_words(name: str, mine: Any, theirs: Any) -> str:
    return with_words(getattr(mine, name), getattr(theirs, name))


def of_a_played_copy(name: str, mine: Any, theirs: Any) -> Any:
    """The higher, but a copy that was only dealt gives way: dealing a game is not playing it."""
    return max((save.touched, getattr(save, name)) for save in (mine, theirs))[1]


def of_the_first_win(name: str, mine: Any, theirs: Any) -> Any:
    """A win keeps the time and marks that it was won with. Without one, the higher stands."""
    if wins := [save for save in (mine, theirs) if save.won]:
        return getattr(min(wins, key=lambda win: [getattr(win, n) for n in _WIN_FACTS]), name)
    return higher(name, mine, theirs)


def of_the_farther_line(name: str, mine: Any, theirs: Any) -> Any:
    """For a text that begins with how far its line got."""
    return farther(getattr(mine, name), getattr(theirs, name))


def farther(one: str, other: str) -> str:
    """Compares word by word. Of two numbers, the one with more digits is the higher."""
    return max(one, other, key=lambda text: [(len(word), word) for word in text.split(" ")])


def local(name: str, mine: Any, theirs: Any) -> Any:
    return getattr(mine, name)


def in_the_tree(name: str, mine: Any, theirs: Any) -> Any:
    """Mine for now: `merge` joins the two trees once the other fields are done."""
    return getattr(mine, name)


def with_words(words: str, more: str) -> str:
    return " ".join(sorted({*words.split(), *more.split()}))

"""Puzzles and lessons."""

from game.page.state import State
from game.player.sharing.links import Link

ACTIONS = ("puzzles", "puzzle", "lesson", "theme-puzzle", "solving", "next-puzzle", "lesson-done")


def due(state: State) -> str:
    return "solving" if state.is_at_rest and state.session.save.puzzle else ""


def claim(link: Link) -> tuple[str, str] | None:
    name = "" if link.has_moves else link.fields.get("puzzle", "")
    if not name:
        return None
    from game.parts.puzzles import start_of

    # A puzzle of a later release still opens, by the board that its link carries.
    start = start_of(name)
    return ("puzzle", name) if link.start in (None, start) else None

"""A game is known by its deal, so a second save of one deal cannot be written.

A new save's id is a digest of its identity, and so is the same in every tab and on every device.
Earlier releases gave random ids, and could store one deal twice. Those saves keep their ids.
"""

from collections.abc import Mapping
from datetime import date, timedelta
from random import getrandbits

from game.player.storage.digest import digest
from game.player.storage.format import Origin, Save
from game.solver.catalogue import daily_deals

# The list of the days' deals begins here. Ids are made from it, so it never changes.
_FIRST_DAY = date(2026, 1, 1)


def identity(save: Save) -> tuple[object, ...]:
    """Give what two copies of one game have in common, and no other game has."""
    if save.origin is Origin.PUZZLE:
        return save.origin.value, save.puzzle
    if save.origin is Origin.MOVES:
        return save.origin.value, save.game, save.deal, save.board, save.link
    # When the list of days starts again, a deal's next day is a game of its own.
    lap = save.day and (date.fromisoformat(save.day) - _FIRST_DAY).days // len(daily_deals())
    return save.game, save.deal, save.board, lap or 0


def natural_id(save: Save) -> str:
    """Give the id under which a game is first stored."""
    return digest(" ".join(map(str, identity(save))))


def random_name() -> str:
    return f"{getrandbits(64):016x}"


def ids_by_identity(saves: Mapping[str, Save]) -> dict[tuple[object, ...], str]:
    """Give the id of each game. Of twins it is the live one, the won one, or the last played."""
    return {identity(saves[id]): id for id in sorted(saves, key=lambda id: rank(saves[id]))}


def rank(save: Save) -> tuple[int, ...]:
    return not save.is_deleted, save.won, save.touched, save.order


def day_of_deal(number: int, today: date) -> date | None:
    """Give the last day on which a deal of the classic game was the deal of the day."""
    deals = daily_deals()
    if number not in deals:
        return None
    first = _FIRST_DAY + timedelta(deals.index(number))
    return today - timedelta((today - first).days % len(deals)) if first <= today else None

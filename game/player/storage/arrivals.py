"""Games that come from another device, in a backup or a link, only ever add."""

from collections.abc import Mapping

from game.player.storage.fields import with_words
from game.player.storage.format import Save
from game.player.storage.identity import identity, ids_by_identity, rank
from game.player.storage.merging import merge


def places_for(mine: Mapping[str, Save], theirs: Mapping[str, Save]) -> dict[str, str]:
    """Give each arriving game the id that it has here: that of its deal's game, or else its own.

    Twins, which an earlier release stored side by side, stay apart, each known by its old id.
    """
    by_name = {name: id for id, save in mine.items() for name in save.aliases.split()}
    by_name |= {id: id for id in mine}
    places = {
        id: by_name[name]
        for id, save in theirs.items()
        for name in (*save.aliases.split(), id)
        if name in by_name and (name == id or identity(mine[by_name[name]]) == identity(save))
    }
    taken = {place for id, place in places.items() if not theirs[id].is_deleted}
    by_identity = ids_by_identity(mine)
    for id in sorted(theirs.keys() - places.keys(), key=lambda id: (rank(theirs[id]), id))[::-1]:
        place = by_identity.get(identity(theirs[id]), id)
        places[id] = id if place in taken else place
        taken.add(places[id])
    return places


def received(own_id: str, mine: Save | None, their_id: str, theirs: Save) -> Save:
    """Give the union of two copies, without their deleting and resetting. Raises Damaged."""
    if mine is None or (mine.is_only_looked_at and not mine.is_deleted):
        theirs = theirs._replace(deleted_elsewhere=theirs.deleted if theirs.is_deleted else 0)
    else:
        if mine.deleted == mine.deleted_elsewhere and not theirs.is_deleted:
            mine = mine.restored
        marks = "deleted", "deleted_at", "deleted_elsewhere", "reset"
        theirs = theirs._replace(**{name: getattr(mine, name) for name in marks})
    if their_id != own_id:
        theirs = theirs._replace(aliases=with_words(theirs.aliases, their_id))
    if mine is None:
        return theirs
    # The first copy's table stays, and a game that was won over there opens as won.
    return merge(theirs, mine) if theirs.won and not mine.won else merge(mine, theirs)

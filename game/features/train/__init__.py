"""The trainer sets rounds of five tasks: the player's own mistakes, lessons and puzzles."""

from game.player.sharing.links import Link

ACTIONS = ("train", "puzzle", "lesson", "train-resume")
COMPANIONS = ("train-watch",)


def claim(link: Link) -> tuple[str, str] | None:
    name = "" if link.has_moves else link.fields.get("puzzle", "")
    if not name:
        return None
    from game.features.train.tasks import set_task  # most visits never need it

    # A puzzle of a later release still opens, by the board that its link carries.
    task = set_task(name)
    return ("puzzle", name) if link.start in (None, task and task.session.save.start) else None

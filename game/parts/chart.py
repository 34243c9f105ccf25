"""A bar for each game, oldest first."""

from collections.abc import Sequence

from game.page.contents import tag
from game.player.storage.format import Save


def chart(values: Sequence[tuple[Save, int]], top: int) -> dict[str, object]:
    """The contents of a `.chart`. `top` is even, as half of it is marked too."""
    bars = [
        tag("i", style=f"--share:{value / top:.3f}", title=str(value), data_result=save.result)
        for save, value in values
    ]
    return {
        "children": bars,
        "hidden": not bars,
        "aria-label": ", ".join(str(value) for _save, value in values),
        "data-top": top,
        "data-half": top // 2,
    }

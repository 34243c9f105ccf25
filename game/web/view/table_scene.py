"""Lays a scene's cards, and marks those that are held or advised."""

from typing import TYPE_CHECKING

from game.engine.moves import HOME
from game.page.scene import Scene
from game.player.places import source_spot, target_spot
from game.web.view.table import Table

if TYPE_CHECKING:
    from game.web.view.plan import PlanDrawing


class TableScene:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._last: Scene | None = None
        self._is_stale = False
        self._arrows: PlanDrawing | None = None

    def forget(self) -> None:
        """Have every card written afresh, in the present language."""
        self._is_stale = True

    def draw(self, scene: Scene) -> bool:
        """True if the cards have changed."""
        table, last, position = self._table, self._last, scene.node.position
        if not last or last.session.root.position != scene.session.root.position:
            table.lay(position, is_fresh=position.stock == scene.session.root.position.stock)
        elif self._is_stale:
            table.forget()
        is_moved = self._is_stale or not last or last.node is not scene.node
        if is_moved:
            table.render(position, scene.followers)
        marks = {}
        if held := scene.held:
            marks = {table.part_at(target_spot(position, move)): "place" for move in held.places}
            marks |= dict.fromkeys(table.parts_from(source_spot(position, held.to(HOME))), "held")
        table.mark("data-choice", marks)
        for mark, spot in ("data-prompt", source_spot), ("data-prompt-place", target_spot):
            asked = scene.prompt and table.part_at(spot(position, scene.prompt))
            table.mark(mark, {asked: ""} if asked else {})
        table.mark("data-lit", {table.part_at(scene.lit): ""} if scene.lit else {})
        table.mark("data-stranded", dict.fromkeys(map(table.part_at, scene.stranded), ""))
        if scene.plan != (last.plan if last else ()) or (scene.plan and is_moved):
            from game.web.view.plan import PlanDrawing  # most visits never need it

            self._arrows = self._arrows or PlanDrawing(table)
            self._arrows.show(scene.plan)
        self._last, self._is_stale = scene, False
        return is_moved

"""Saves of earlier versions become today's. tests/data/ has a frozen sample of each."""

from typing import Any

from game.engine.lines import Node
from game.player.storage.format import Damaged, Origin, Save, save_from_data, version_of
from game.player.storage.lines_text import graft_lines, write_lines

_UNCHANGED = (
    *("game", "deal", "origin", "winnable", "day", "link", "seconds"),
    *("counted", "undone", "assisted", "home", "ended"),
)
_FIELDS = {*_UNCHANGED, "version", "table", "updated", "line", "earlier", "replaced", "result"}
_DROPPED = ("reviewed", "cost", "migrated", "assessed", "told_lost")
_PICTURE = str.maketrans("_.", "01")


def read_save(data: object) -> Save:
    """A save of any version. Raises Damaged or TooNew."""
    if not isinstance(data, dict):
        raise Damaged
    version = version_of(data)
    if version == 1:
        data = from_version_1(data)
    # Version 3 only added fields to version 2.
    return save_from_data(from_version_3(data) if version <= 3 else data)


def from_version_3(old: dict[str, Any]) -> dict[str, Any]:
    new = {name: value for name, value in old.items() if name not in _DROPPED}
    if old.get("day") and old.get("counted"):  # a streak that was stored stands
        new["on_its_day"] = True
    if old.get("coached") and isinstance(assessment := old.get("assessment"), str):
        new["judged"] = " ".join(assessment.split()[:3])
    return new


def from_version_1(old: dict[str, Any]) -> dict[str, Any]:
    if old.keys() != _FIELDS or old["result"] not in ("", "won", "lost"):
        raise Damaged
    new = {name: old[name] for name in _UNCHANGED} | {
        "won": old["result"] == "won",
        "gave_up": int(old["result"] == "lost"),
        "played": old["ended"] or old["updated"],
        "order": old["ended"] or old["updated"],
    }
    if (line := old["line"]) is None:
        if not old["result"]:
            raise Damaged
        return new | {"pruned": True, "touched": True}
    is_own = old["origin"] != Origin.MOVES
    lines, index, dealt = _flagged(line, is_own), 0, line["stops"][0]
    if old["earlier"] is not None:
        root = Node()
        [end] = graft_lines(root, lines).ends
        graft_lines(root, _flagged(old["earlier"], is_own))
        lines, _notes, ends = write_lines(root)
        index, dealt = ends.index(end.farthest_end()), min(dealt, old["earlier"]["stops"][0])
    return new | {
        "lines": lines,
        "line": index,
        "cursor": line["cursor"],
        "table": str(old["table"]).rpartition(".")[0].translate(_PICTURE),
        "dealt": dealt,
        "touched": bool(old["counted"] or old["result"] or old["earlier"] or line["stops"][1:]),
    }


def _flagged(line: object, is_own: bool) -> str:
    match line:
        case {"moves": str(moves), "stops": [int(), *_] as stops, "cursor": int()}:
            words = moves.split()
            if set(map(type, stops)) == {int} and stops[-1] == len(words) and "|" not in moves:
                halts, other = set(stops), "" if is_own else "~"
                flagged = (w + ("" if n in halts else "+") + other for n, w in enumerate(words, 1))
                return " ".join(flagged)
    raise Damaged

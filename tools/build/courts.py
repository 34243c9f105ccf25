"""Court figures: the upper part of Adrian Kennard's drawings, without indices or frame."""

from pathlib import Path
from xml.etree import ElementTree

from game.engine.cards import SUITS

_DRAWINGS = "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color"
_SVG = "http://www.w3.org/2000/svg"
_HREF = "{http://www.w3.org/1999/xlink}href"
_BUST = "-82.4 -130.4 164.8 200"
_SOFTER = {"#FC4": "#f0c04e", "red": "#c4142a", "#44F": "#27488f"}


def figures(root: Path) -> dict[str, bytes]:
    """SVG files by name."""
    ElementTree.register_namespace("", _SVG)
    names = [f"{rank}{suit}.svg" for rank in "JQK" for suit in SUITS]
    return {name: _bust(root / _DRAWINGS / name) for name in names}


def figure_styles(folder: str, names: list[str]) -> str:
    """Once they are all stored they are loaded unseen, so that none is parsed during a move."""
    urls = {name[:2]: f"url({folder}/{name})" for name in names}
    own = "".join(f'[data-card="{card}"]{{--figure:{url}}}' for card, url in urls.items())
    return f"{own}[data-offline] #icons{{background-image:{','.join(urls.values())}}}"


def _bust(drawing: Path) -> bytes:
    figure = f"#{drawing.stem[::-1]}"  # its layers are #SQ1 to #SQ6 in QS.svg
    bust = ElementTree.Element(f"{{{_SVG}}}svg", viewBox=_BUST)
    for part in ElementTree.parse(drawing).getroot():
        is_shape = part.tag.endswith("symbol") and not part.attrib["id"].startswith("V")
        if is_shape or part.get(_HREF, "")[:-1] == figure:
            bust.append(part)
    for part in bust.iter():
        for paint in {"fill", "stroke"} & part.attrib.keys():
            part.set(paint, _SOFTER.get(part.attrib[paint], part.attrib[paint]))
    return bytes(ElementTree.tostring(bust))

"""Drawing chances as a curve. The picture is 1 by 1, and the style sheet stretches it."""

from collections.abc import Iterable

from game.web.browser.dom import Element


def draw_curve(path: Element, points: Iterable[tuple[float, float]], filled: bool = False) -> None:
    corners = [(round(x, 4), round(1 - y, 3)) for x, y in points]
    if filled and corners:
        corners = [(0, 1), *corners, (corners[-1][0], 1)]
    path.setAttribute("points", " ".join(f"{x},{y}" for x, y in corners))

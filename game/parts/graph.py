"""A graph draws chances as a curve. Its picture is 1 by 1, and the style sheet stretches it."""

from collections.abc import Iterable


def curve_points(points: Iterable[tuple[float, float]], filled: bool = False) -> str:
    """Write the `points` of an SVG polyline, or if `filled`, of the polygon under it."""
    corners = [(round(x, 4), round(1 - y, 3)) for x, y in points]
    if filled and corners:
        corners = [(0, 1), *corners, (corners[-1][0], 1)]
    return " ".join(f"{x},{y}" for x, y in corners)

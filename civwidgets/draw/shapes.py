"""A scene is a list of shapes. The canvas and the SVG painter both draw it, and clicks are
tested against the same geometry. Shapes are hashable, so a painter can compare two scenes."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

Point = tuple[float, float]


class Style(NamedTuple):
    fill: str = ""
    stroke: str = ""
    width: float = 0
    dash: tuple[float, ...] = ()


class Polygon(NamedTuple):
    style: Style
    points: tuple[Point, ...]


class Line(NamedTuple):
    """Painted with round joins and round caps."""

    style: Style
    points: tuple[Point, ...]


class Circle(NamedTuple):
    style: Style
    x: float
    y: float
    radius: float


class Icon(NamedTuple):
    """A Font Awesome icon, centred, that fits a square of side `size`."""

    style: Style
    x: float
    y: float
    size: float
    name: str


class Text(NamedTuple):
    """Centred on its point. Its style's `width` is the size of the type."""

    style: Style
    x: float
    y: float
    text: str
    bold: bool = False


Shape = Polygon | Line | Circle | Icon | Text
_ORDER = {Line: 0, Polygon: 1, Circle: 2, Icon: 3, Text: 4}


class Layers:
    """Collects shapes. Within a layer they are sorted by kind and style, so that a painter
    can draw each run in one call: shapes of one kind must not overlap there."""

    def __init__(self) -> None:
        self._shapes: list[tuple[int, Shape]] = []

    def add(self, layer: int, *shapes: Shape) -> None:
        self._shapes += [(layer, shape) for shape in shapes]

    def sorted(self) -> tuple[Shape, ...]:
        self._shapes.sort(key=lambda item: (item[0], _ORDER[type(item[1])], item[1].style))
        return tuple([shape for _, shape in self._shapes])


class Scene(NamedTuple):
    """`ground` seldom changes, so a painter may keep it. `centres` locates each cell.

    `detail` has, for every cell, what shows over the pieces only from close by. It and `outline`
    are relative to a cell's centre. The scene is clear outside the map, and names no cell.
    """

    width: float
    height: float
    ground: tuple[Shape, ...]
    pieces: tuple[Shape, ...]
    centres: Mapping[str, Point]
    radius: float  # of a cell, to its corners
    outline: tuple[Point, ...] = ()  # a cell's corners
    detail: Mapping[str, tuple[Shape, ...]] = {}

    def cell_at(self, x: float, y: float) -> str | None:
        distances = ((math.dist((x, y), centre), name) for name, centre in self.centres.items())
        distance, name = min(distances, default=(math.inf, ""))
        return name if distance <= self.radius else None


@cache
def _rounded(width: float, height: float, radius: float) -> list[Point]:
    corners = enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)])
    return [
        (
            across * (width / 2 - radius) + radius * math.cos(angle),
            down * (height / 2 - radius) + radius * math.sin(angle),
        )
        for quarter, (across, down) in corners
        for angle in [(quarter + part / 4) * math.pi / 2 for part in range(5)]
    ]


def box(style: Style, x: float, y: float, width: float, height: float, radius: float) -> Polygon:
    """A rounded rectangle, centred."""
    return Polygon(style, tuple([(x + dx, y + dy) for dx, dy in _rounded(width, height, radius)]))


def disc(point: Point, radius: float, style: Style, icon: str, ink: str) -> list[Shape]:
    """A round token with an icon."""
    return [Circle(style, *point, radius), Icon(Style(ink), *point, radius * 1.25, icon)]


def arrow(style: Style, start: Point, end: Point, gap: float) -> list[Shape]:
    """A slightly bent arrow that stops `gap` short of its end, so that two opposite ones part."""
    (x0, y0), (x1, y1) = start, end
    length = math.dist(start, end)
    if not length:
        return []
    ux, uy = (x1 - x0) / length, (y1 - y0) / length
    size, bend = 3.2 * style.width, min(length / 9, 30)
    x1, y1 = x1 - ux * gap, y1 - uy * gap
    bx, by = x1 - ux * size, y1 - uy * size
    curve = [
        (x0 + (bx - x0) * t + uy * lift, y0 + (by - y0) * t - ux * lift)
        for t in [step / 10 for step in range(11)]
        for lift in [bend * math.sin(math.pi * t) ** 2]
    ]
    wing = size * 0.6
    head = [(x1, y1), (bx + uy * wing, by - ux * wing), (bx - uy * wing, by + ux * wing)]
    return [Line(style, tuple(curve)), Polygon(Style(style.stroke), tuple(head))]

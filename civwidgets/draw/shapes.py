"""A scene is a list of shapes. The canvas and the SVG painter both draw it, and clicks are
tested against the same geometry. Shapes are hashable, so a painter can compare two scenes."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cache, lru_cache
from operator import itemgetter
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
Sprite = tuple[Shape, ...]  # shapes about the origin, the lowest first
_Ranked = tuple[tuple[int, int, str, Style], Shape]


def moved(shape: Shape, point: Point) -> Shape:
    """The shape with its origin at this point, to a tenth of a unit, which keeps it short."""
    dx, dy = point
    if isinstance(shape, Polygon | Line):
        points = [(round(x + dx, 1), round(y + dy, 1)) for x, y in shape.points]
        return type(shape)(shape.style, tuple(points))
    return shape._replace(x=round(shape.x + dx, 1), y=round(shape.y + dy, 1))


@lru_cache(maxsize=4096)
def _placed(layer: int, sprite: Sprite, point: Point) -> tuple[_Ranked, ...]:
    return tuple(
        ((layer, depth, type(shape).__name__, shape.style), moved(shape, point))
        for depth, shape in enumerate(sprite)
    )


class Layers:
    """Collects sprites. Those on one layer are interleaved, so that a painter can draw all
    their like shapes in one call: they must not overlap each other."""

    def __init__(self) -> None:
        self._shapes: list[_Ranked] = []

    def add(self, layer: int, sprite: Sprite, point: Point = (0, 0)) -> None:
        """Put a sprite's origin at this point."""
        self._shapes += _placed(layer, sprite, point)

    def include(self, other: Layers) -> None:
        """Add all that another has collected."""
        self._shapes += other._shapes

    def sorted(self) -> tuple[Shape, ...]:
        """All the shapes, in the order to paint them."""
        self._shapes.sort(key=itemgetter(0))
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
    detail: Mapping[str, Sprite] = {}
    dark: frozenset[str] = frozenset()  # the cells with no terrain yet, whose names need light ink

    def cell_at(self, x: float, y: float) -> str | None:
        """The name of the cell under a point, if there is one."""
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
        for angle in [(quarter + part / 3) * math.pi / 2 for part in range(4)]
    ]


def box(style: Style, x: float, y: float, width: float, height: float, radius: float) -> Polygon:
    """A rounded rectangle, centred."""
    return Polygon(style, tuple([(x + dx, y + dy) for dx, dy in _rounded(width, height, radius)]))


def scaled(points: tuple[Point, ...], factor: float) -> tuple[Point, ...]:
    """Points about the origin, so many times as far from it."""
    return tuple((x * factor, y * factor) for x, y in points)


def arrow(style: Style, start: Point, end: Point, gap: float) -> Sprite:
    """A straight arrow that keeps `gap` clear of both its ends."""
    length = math.dist(start, end)
    if not length:
        return ()
    ux, uy = (end[0] - start[0]) / length, (end[1] - start[1]) / length

    def along(distance: float, aside: float = 0) -> Point:
        return start[0] + ux * distance + uy * aside, start[1] + uy * distance - ux * aside

    tip, wing = length - gap, 1.7 * style.width
    neck = tip - 3 * style.width
    head = along(tip), along(neck, wing), along(neck, -wing)
    return Line(style, (along(gap), along(neck))), Polygon(Style(style.stroke), head)

"""The hexes of a map, where each one lies, and the borders between them."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache

from civwidgets.core.engine.grid import Area, cells
from civwidgets.dawn.model.components import SLOTS
from civwidgets.dawn.model.hexmap import WATER, HexMap
from civwidgets.draw.motifs import coast, land
from civwidgets.draw.pieces import label, shifted
from civwidgets.draw.shapes import (
    Circle,
    Layers,
    Line,
    Point,
    Polygon,
    Scene,
    Sprite,
    Style,
    scaled,
)
from civwidgets.draw.theme import INK

from .look import TERRAIN

RADIUS = 30
# Clockwise from the top, so that side n, from corner n to the next, faces a map's step n.
HEXAGON: tuple[Point, ...] = ((0, -30), (26, -15), (26, 15), (0, 30), (-26, 15), (-26, -15))
_WIDTH, _PITCH, _MARGIN = 52, 45, 6
_BORDER, _INSET = 3.4, 0.06  # its width, and how far its corners lie inside, as a part of a side
_OPEN = (Polygon(Style("#ffffff0d", "#ffffff2e", 1), scaled(HEXAGON, 0.94)),)
_NUMBERS = {
    number: shifted(
        (Circle(Style("#ffffffd9"), 0, 0, 6.2), label(str(number), 11, INK)), (0, -20.5)
    )
    for number in range(1, SLOTS + 1)
}


def _centres(board: HexMap, shown: Area) -> tuple[Mapping[str, Point], float, float]:
    places = {board.names[cell]: board.places[cell] for cell in cells(shown)}
    points = {n: ((x + y % 2 / 2) * _WIDTH, y * _PITCH) for n, (x, y) in places.items()}
    xs, ys = zip(*points.values(), strict=True) if points else ((0, 400), (0, 300))
    left, top = min(xs) - _WIDTH / 2 - _MARGIN, min(ys) - RADIUS - _MARGIN
    centres = {name: (x - left, y - top) for name, (x, y) in points.items()}
    return centres, max(xs) - left + _WIDTH / 2 + _MARGIN, max(ys) - top + RADIUS + _MARGIN


@lru_cache(maxsize=16)
def terrain(board: HexMap, open_ground: Area = 0) -> Scene:
    """The map with no pieces. `open_ground` is drawn as faint hexes where tiles may yet go."""
    centres, width, height = _centres(board, board.spaces | open_ground)
    layers = Layers()
    detail: dict[str, Sprite] = dict.fromkeys(centres, ())
    for name, point in centres.items():
        cell = board.index[name]
        found = board.prints.get(cell)
        if found is None:
            layers.add(0, _OPEN, point)
            continue
        if board.edge >> cell & 1:
            layers.add(1, coast(HEXAGON), point)
        ground, motif = land(found.terrain, TERRAIN[found.terrain], name, HEXAGON)
        layers.add(2, ground, point)
        layers.add(3, motif, point)
        detail[name] = () if found.terrain == WATER else _NUMBERS[board.difficulty(cell)]
    dark = frozenset(board.named(open_ground & ~board.spaces))
    return Scene(width, height, layers.sorted(), (), centres, RADIUS, HEXAGON, detail, dark)


@cache
def territory(colour: str, joined: tuple[bool, ...]) -> tuple[Sprite, tuple[Sprite, ...]]:
    """The tint of a seat's space, and a line for each side that is not `joined` to its land.

    The lines lie just inside, so that two seats' borders can run side by side.
    """

    def corner(number: int, other_side: int, beyond: int) -> Point:
        """Where the border goes on into the next space, it crosses the side that they share."""
        x, y = HEXAGON[number % 6]
        to_x, to_y = HEXAGON[beyond % 6] if joined[other_side % 6] else (0, 0)
        return x + (to_x - x) * _INSET, y + (to_y - y) * _INSET

    style = Style("", colour, _BORDER)
    border = tuple(
        (Line(style, (corner(n, n - 1, n - 1), corner(n + 1, n + 1, n + 2))),)
        for n in range(6)
        if not joined[n]
    )
    return (Polygon(Style(colour + "38"), HEXAGON),), border

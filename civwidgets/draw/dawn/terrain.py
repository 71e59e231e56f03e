"""The hexes of a map, and where each one lies."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache

from civwidgets.core.engine.grid import Area, cells
from civwidgets.dawn.model.hexmap import DIFFICULTY, WATER, HexMap
from civwidgets.draw.shapes import Icon, Layers, Point, Polygon, Scene, Shape, Style, Text
from civwidgets.draw.theme import MUTED, PAPER

from .look import TERRAIN

RADIUS = 30
_WIDTH, _PITCH, _MARGIN = RADIUS * math.sqrt(3), RADIUS * 1.5, 6
_CORNERS = [(math.sin(n * math.pi / 3), -math.cos(n * math.pi / 3)) for n in range(6)]


def hexagon(centre: Point, radius: float = RADIUS - 1.8) -> tuple[Point, ...]:
    """The corners, clockwise from the top. By default it fits just inside a space."""
    return tuple((centre[0] + radius * x, centre[1] + radius * y) for x, y in _CORNERS)


def _centres(board: HexMap, shown: Area) -> tuple[Mapping[str, Point], float, float]:
    places = {board.names[cell]: board.places[cell] for cell in cells(shown)}
    points = {n: ((x + y % 2 / 2) * _WIDTH, y * _PITCH) for n, (x, y) in places.items()}
    xs, ys = zip(*points.values(), strict=True) if points else ((0, 400), (0, 300))
    left, top = min(xs) - _WIDTH / 2 - _MARGIN, min(ys) - RADIUS - _MARGIN
    centres = {name: (x - left, y - top) for name, (x, y) in points.items()}
    return centres, max(xs) - left + _WIDTH / 2 + _MARGIN, max(ys) - top + RADIUS + _MARGIN


@lru_cache(maxsize=16)
def terrain(board: HexMap, open_ground: Area = 0, labelled: bool = True) -> Scene:
    """The map with no pieces. `open_ground` is drawn as faint hexes where tiles may yet go."""
    centres, width, height = _centres(board, board.spaces | open_ground)
    layers = Layers()
    detail: dict[str, tuple[Shape, ...]] = dict.fromkeys(centres, ())
    for name, (x, y) in centres.items():
        found = board.prints.get(board.index[name])
        if found is None:
            layers.add(0, Polygon(Style("#8899a61f", "#8899a644", 1), hexagon((x, y), RADIUS - 1)))
            continue
        look = TERRAIN[found.terrain]
        layers.add(1, Polygon(Style(look.colour, PAPER, 1.6), hexagon((x, y), RADIUS)))
        layers.add(1, Icon(Style(look.ink), x, y - 1, 19, look.icon))
        if labelled and found.terrain != WATER:
            detail[name] = (
                Text(Style(MUTED, width=12), 0, -19, str(DIFFICULTY[found.terrain]), True),
            )
    return Scene(
        width, height, layers.sorted(), (), centres, RADIUS, hexagon((0, 0), RADIUS), detail
    )

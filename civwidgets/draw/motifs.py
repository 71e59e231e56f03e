"""Terrain as it is drawn: trees, peaks, hills, dunes, waves and tufts of grass.

A cell's name picks one of a few variants, so a map looks the same every time.
"""

from __future__ import annotations

import math
from functools import cache
from random import Random
from zlib import crc32

from .pieces import shifted
from .shapes import Line, Point, Polygon, Sprite, Style, scaled
from .theme import SHALLOWS, Look, paler

_VARIANTS = 12
_SNOW = Style("#fbfaf7")


def coast(outline: tuple[Point, ...]) -> Sprite:
    """The rim of shallow sea that goes under a cell at the edge of the map."""
    return (Polygon(Style(SHALLOWS, SHALLOWS, 10), outline),)


def land(terrain: str, look: Look, name: str, outline: tuple[Point, ...]) -> tuple[Sprite, Sprite]:
    """The ground of the cell with this name, and the motif that stands on it."""
    return _land(terrain, look, crc32(name.encode()) % _VARIANTS, outline)


@cache
def _land(
    terrain: str, look: Look, variant: int, outline: tuple[Point, ...]
) -> tuple[Sprite, Sprite]:
    fill = paler(look.colour, 0.06) if variant % 2 else look.colour
    ground = Polygon(Style(fill, paler(look.colour, 0.3), 0.8), outline)
    motif = _motif(terrain, look.ink, Random(variant))
    # A square has its yields along the bottom.
    return (ground,), shifted(motif, (0, -3 if len(outline) == 4 else 0))


def _motif(terrain: str, ink: str, rng: Random) -> Sprite:
    side = rng.choice((-1, 1))

    def near(*spots: Point) -> list[Point]:
        return [(side * x + rng.randint(-2, 2), y + rng.randint(-1, 1)) for x, y in spots]

    match terrain:
        case "forest":
            spots = near((0, -7), (-11, 0), (11, 0), (0, 7))
            parts = [_tree(ink, rng.randint(9, 11)) for _ in spots]
        case "mountain" | "natural wonder":
            spots = near((9, 2), (-4, 2))
            parts = [_peak(ink, 11), _peak(ink, rng.randint(15, 17))]
        case "hills":
            spots = near((7, 3), (-6, 10))
            parts = [_hill(paler(ink, 0.15), 12), _hill(ink, 14)]
        case "desert":
            spots = near((-6, -6), (5, 7))
            parts = [_wave(ink, 20, 2.4)] * 2
        case "water":
            spots = near((-7, -6), (6, 7))
            parts = [_wave(ink, 14, 1.5)] * 2
        case _:
            spots = near((-11, -3), (10, -6), (1, 10))
            parts = [_tuft(ink)] * 3
    return tuple(s for part, spot in zip(parts, spots, strict=True) for s in shifted(part, spot))


def _tree(ink: str, size: float) -> Sprite:
    top, half = (0, -size), round(size * 0.6)
    return (
        Polygon(Style(ink), (top, (half, half), (-half, half))),
        Polygon(Style("#2e6f43"), (top, (half, half), (0, half))),
    )


def _peak(ink: str, size: float) -> Sprite:
    top, left, ridge, right = (0, -1), (-0.92, 0.6), (0.15, 0.6), (0.92, 0.6)
    snow = top, (0.28, -0.52), (0.1, -0.42), (-0.05, -0.58), (-0.3, -0.48)
    return (
        Polygon(Style(paler(ink, 0.24)), scaled((top, right, left), size)),
        Polygon(Style(ink), scaled((top, right, ridge), size)),
        Polygon(_SNOW, scaled(snow, size)),
    )


def _hill(colour: str, size: float) -> Sprite:
    steps = (-1, -0.75, -0.52, -0.3, -0.1, 0.1, 0.3, 0.52, 0.75, 1)
    return (Polygon(Style(colour), scaled(tuple((x, 0.75 * (x * x - 1)) for x in steps), size)),)


def _wave(ink: str, length: float, height: float) -> Sprite:
    points = [(length * (n / 10 - 0.5), -height * math.sin(n * math.pi / 5)) for n in range(11)]
    return (Line(Style("", ink, 1.6), tuple(points)),)


def _tuft(ink: str) -> Sprite:
    return (Line(Style("", ink, 1.6), ((-3, -3), (0, 0), (0, -5), (0, 0), (3, -3))),)

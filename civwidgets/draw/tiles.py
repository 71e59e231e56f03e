"""Map tiles on their own. Like spaces share one sprite, which keeps a sheet of tiles small."""

from __future__ import annotations

from collections.abc import Sequence

from .pieces import shifted
from .shapes import Point, Scene, Shape, Sprite, Style, Text
from .svg import svg
from .theme import PAPER, SHALLOWS

_COLUMNS, _GAP, _CAPTION = 4, 10, 30


def lone_space(scene: Scene, mark: Sprite = ()) -> Sprite:
    """All that a map of one space shows but its coast, about that space's centre.

    A `mark` goes over its pieces and under its labels.
    """
    ((name, (x, y)),) = scene.centres.items()
    land = (shape for shape in scene.ground if shape.style.fill != SHALLOWS)
    return *shifted((*land, *scene.pieces), (-x, -y)), *mark, *scene.detail[name]


def sheet(tiles: Sequence[tuple[str, Scene]]) -> str:
    """As SVG, rows of tiles with a caption under each. Their spaces are their scenes' `detail`."""
    width = max(scene.width for _, scene in tiles) + _GAP
    height = max(scene.height for _, scene in tiles) + _CAPTION
    centres: dict[str, Point] = {}
    detail: dict[str, Sprite] = {}
    shapes: list[Shape] = []
    captions: list[Shape] = []
    for number, (caption, scene) in enumerate(tiles):
        row, column = divmod(number, _COLUMNS)
        middle, top = (column + 0.5) * width, row * height + _GAP
        left = middle - scene.width / 2
        for name, (x, y) in scene.centres.items():
            centres[f"{number} {name}"] = left + x, top + y
            detail[f"{number} {name}"] = scene.detail[name]
        shapes += shifted(scene.pieces, (left, top))
        captions.append(Text(Style(PAPER, width=16), middle, top + scene.height + 8, caption, True))
    size = width * min(len(tiles), _COLUMNS), height * (row + 1) + _GAP
    return svg(Scene(*size, (), (*shapes, *captions), centres, 0, detail=detail))

"""Which obstacles bar the shortest ways to a square."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.classic.model.square_map import SquareMap
from civwidgets.core.engine.grid import Area, Cell, cells


def barred_by(
    board: SquareMap, start: Area, layers: Sequence[Area], among: Area
) -> dict[tuple[Cell, ...], Area]:
    """Squares of `among`, grouped by the first obstacles on their shortest ways from `start`.

    `layers` has, for each step of a walk, the squares from which that step can be taken.
    """
    rings, near = [start], start  # by distance, with nothing in the way
    for _ in layers:
        rings.append(board.beside(near) & ~near)
        near |= rings[-1]
    found: dict[Cell, tuple[Cell, ...]] = {}
    for far in range(1, len(layers)):
        for obstacle in cells(board.beside(layers[far - 1]) & rings[far] & ~layers[far]):
            behind = 1 << obstacle
            for ring in rings[far + 1 :]:
                behind = board.beside(behind) & ring
                for cell in cells(behind & among):
                    found[cell] = (*found.get(cell, ()), obstacle)
    areas: dict[tuple[Cell, ...], Area] = {}
    for cell, obstacles in found.items():
        areas[obstacles] = areas.get(obstacles, 0) | 1 << cell
    return areas

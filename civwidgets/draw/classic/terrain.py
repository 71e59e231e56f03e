"""The squares of a map, where each one lies, and the borders round cities' outskirts."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache

from civwidgets.classic.content.tiles import SIDE
from civwidgets.classic.model.square_map import SquareMap
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.draw.motifs import coast, land
from civwidgets.draw.shapes import Icon, Layers, Line, Point, Scene, Sprite, Style, box

from . import look
from .pieces import yield_row

SIZE = 50
SQUARE: tuple[Point, ...] = ((-25, -25), (25, -25), (25, 25), (-25, 25))
_MARGIN = 6
_FACE_DOWN = (
    box(Style("#3a506b", "#48607d", 1.2), 0, 0, SIDE * SIZE - 5, SIDE * SIZE - 5, 9),
    Icon(Style("#506784"), 0, 0, 66, look.UNEXPLORED),
)


def _sideways(board: SquareMap) -> bool:
    """A tall map is drawn turned a quarter, since screens are wide."""
    return board.height >= 1.5 * board.width


def is_vast(board: SquareMap) -> bool:
    """Whether its squares come out so small that borders and figures need help to stand out."""
    return max(board.width, board.height) > 20


def centre(board: SquareMap, row: float, column: float) -> Point:
    """Where a square is drawn, on a map that may be turned on its side."""
    if _sideways(board):
        row, column = board.width - 1 - column, row
    return _MARGIN + (column + 0.5) * SIZE, _MARGIN + (row + 0.5) * SIZE


@lru_cache(maxsize=16)
def centres_by_cell(board: SquareMap) -> Mapping[Cell, Point]:
    """Where each square is drawn, face up or down."""
    return {cell: centre(board, *board.place_of(cell)) for cell in cells(board.spaces)}


@lru_cache(maxsize=16)
def terrain(board: SquareMap) -> Scene:
    """The map with no pieces, and the printed yields as its detail."""
    at, layers = centres_by_cell(board), Layers()
    centres = {board.names[cell]: point for cell, point in at.items()}
    detail: dict[str, Sprite] = dict.fromkeys(centres, ())
    for cell in cells(board.revealed & ~board.inside(board.revealed)):
        layers.add(0, coast(SQUARE), at[cell])
    for cell, printed in board.prints.items():
        name = board.names[cell]
        ground, motif = land(printed.terrain, look.TERRAIN[printed.terrain], name, SQUARE)
        layers.add(2, ground, at[cell])
        layers.add(3, motif, at[cell])
        detail[name] = yield_row(board.icons[cell]._replace(resource=None))
    for corner in board.face_down:
        row, column = board.place_of(corner)
        layers.add(1, _FACE_DOWN, centre(board, row + (SIDE - 1) / 2, column + (SIDE - 1) / 2))
    across, down = (board.height, board.width) if _sideways(board) else (board.width, board.height)
    width, height = across * SIZE + 2 * _MARGIN, down * SIZE + 2 * _MARGIN
    dark = frozenset(board.named(board.hidden))
    return Scene(width, height, layers.sorted(), (), centres, SIZE / 2**0.5, SQUARE, detail, dark)


@cache
def outskirts(
    colour: str, width: float, height: float, thickness: float
) -> tuple[Sprite, tuple[Sprite, ...]]:
    """The tint of a city's land, and its border as four lines, each a corner and a side."""
    tint = box(Style(colour + "14"), 0, 0, width - thickness, height - thickness, 7)
    ring, step = (*tint.points, tint.points[0]), len(tint.points) // 4
    style = Style("", colour, thickness)
    return (tint,), tuple((Line(style, ring[n * step : (n + 1) * step + 1]),) for n in range(4))

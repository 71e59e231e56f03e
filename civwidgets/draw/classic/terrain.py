"""The squares of a map, with their printed icons."""

from __future__ import annotations

from functools import lru_cache

from civwidgets.classic.content.tiles import SIDE
from civwidgets.classic.model.components import Icons
from civwidgets.classic.model.square_map import SquareMap
from civwidgets.core.engine.grid import cell_name, cells
from civwidgets.draw.shapes import (
    Circle,
    Icon,
    Layers,
    Point,
    Polygon,
    Scene,
    Shape,
    Style,
    Text,
    box,
)
from civwidgets.draw.theme import PAPER

from . import look

SIZE = 50
_EDGE = 5
_LABEL = Style("#7d8590", width=17)  # shows on both themes


def _sideways(board: SquareMap) -> bool:
    """A tall map is drawn turned a quarter, since screens are wide."""
    return board.height >= 1.5 * board.width


def _margin(board: SquareMap) -> int:
    """It holds the rows' and columns' names."""
    return 36 if is_vast(board) else 24


def centre(board: SquareMap, row: float, column: float) -> Point:
    """Where a square is drawn, on a map that may be turned on its side."""
    if _sideways(board):
        row, column = board.width - 1 - column, row
    return _margin(board) + (column + 0.5) * SIZE, _EDGE + (row + 0.5) * SIZE


def square(point: Point) -> tuple[Point, ...]:
    """The corners of a mark on the square with this centre."""
    return box(Style(), *point, SIZE - 4, SIZE - 4, 6).points


def yield_icons(icons: Icons, x: float, y: float, width: float) -> list[Shape]:
    """A row of small icons, one for each point, centred on (x, y)."""
    shown = [each for name, each in look.YIELDS.items() for _ in range(_points(icons, name))]
    gap = min(13, width / max(len(shown), 1))
    left = x - gap * (len(shown) - 1) / 2
    return [Icon(Style(e.colour), left + n * gap, y, 13, e.icon) for n, e in enumerate(shown)]


def resource_badge(resource: str, x: float, y: float) -> list[Shape]:
    """In the top right corner of the square at (x, y)."""
    icon, colour, _ = look.RESOURCES.get(resource, look.ANY_RESOURCE)
    return [
        Circle(Style(PAPER, "#00000033", 1), x + 13, y - 13, 10.5),
        Icon(Style(colour), x + 13, y - 13, 14, icon),
    ]


def is_vast(board: SquareMap) -> bool:
    """Whether its squares come out so small that the pieces need help to stand out."""
    return max(board.width, board.height) > 20


def _paler(colour: str, share: float) -> str:
    """Mixed with this much white."""
    return "#" + bytes(round(n + (255 - n) * share) for n in bytes.fromhex(colour[1:])).hex()


def _points(icons: Icons, name: str) -> int:
    number: int = getattr(icons, name)
    return min(number, 1) if name == "combat" else number


@lru_cache(maxsize=16)
def terrain(board: SquareMap) -> Scene:
    """What is printed on the map, with the names of its rows and columns."""
    centres = {
        board.names[cell]: centre(board, *board.place_of(cell)) for cell in cells(board.spaces)
    }
    layers, half, fade = Layers(), SIZE / 2, 0.3 if is_vast(board) else 0
    for cell, printed in board.prints.items():
        x, y = centres[board.names[cell]]
        land, icons = look.TERRAIN[printed.terrain], board.icons[cell]
        corners = [
            (x + dx * half, y + dy * half) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        layers.add(0, Polygon(Style(_paler(land.colour, fade), "#ffffff99", 1), tuple(corners)))
        layers.add(0, Icon(Style(_paler(land.ink, fade * 1.3)), x, y - 5, 22, land.icon))
        layers.add(1, *yield_icons(icons, x, y + 16, SIZE - 8))
        if icons.resource:
            layers.add(1, *resource_badge(icons.resource, x, y))
    for corner in board.face_down:
        row, column = board.place_of(corner)
        x, y = centre(board, row + (SIDE - 1) / 2, column + (SIDE - 1) / 2)
        layers.add(0, box(Style("#4a5568"), x, y, SIDE * SIZE - 4, SIDE * SIZE - 4, 9))
        layers.add(0, Icon(Style("#6b778c"), x, y, 70, look.UNEXPLORED))
    outline = ((-half, -half), (half, -half), (half, half), (-half, half))
    turned = _sideways(board)
    across, down = (board.height, board.width) if turned else (board.width, board.height)
    margin = _margin(board)
    width, height = margin + across * SIZE + _EDGE, _EDGE + down * SIZE + margin
    numbers = {str(row + 1): centre(board, row, 0) for row in range(board.height)}
    letters = {cell_name(n, 0)[:-1]: centre(board, 0, n) for n in range(board.width)}
    left, bottom = (letters, numbers) if turned else (numbers, letters)
    ink = _LABEL._replace(width=27) if is_vast(board) else _LABEL
    layers.add(0, *(Text(ink, margin / 2, y, name) for name, (_, y) in left.items()))
    layers.add(0, *(Text(ink, x, height - margin / 2, name) for name, (x, _) in bottom.items()))
    return Scene(
        width,
        height,
        layers.sorted(),
        (),
        centres,
        half * 2**0.5,
        outline,
        dict.fromkeys(centres, ()),
    )

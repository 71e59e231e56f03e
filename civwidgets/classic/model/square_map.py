"""The squares of the map and what is printed on them. A board never changes."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from functools import cache, lru_cache
from typing import NamedTuple

from civwidgets.classic.content.tiles import SIDE
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import Area, Cell, Grid, area_of, cell_name

from .components import Icons

EVERYWHERE: Area = -1  # every bit is set
WATER = "water"
TERRAINS = {
    "grassland": Icons(),
    "forest": Icons(production=2),
    "mountain": Icons(production=1),
    "desert": Icons(trade=1),
    WATER: Icons(trade=1),
}

_NUMBERS = 5  # the first fields of `Icons`

TERRAIN = Rule(
    "map.terrain",
    "Terrain and icons",
    "A forest shows 2 production, a mountain 1 production, a desert or water 1 trade, and "
    "grassland nothing. Some squares add a resource, a coin, or the 1 culture of a natural wonder.",
)
FACE_DOWN = Rule(
    "map.face-down",
    "Face-down tiles",
    "Until a tile is discovered, nothing can enter, cross or affect its squares.",
)


class Print(NamedTuple):
    """`feature` is a resource, "natural wonder" or "coin"."""

    terrain: str
    feature: str | None = None


@cache
def _icons(printed: Print, icons: Icons) -> Icons:
    """`icons` are those of its terrain."""
    if printed.feature == "natural wonder":
        return icons._replace(culture=icons.culture + 1)
    if printed.feature == "coin":
        return icons._replace(coins=1)
    return icons._replace(resource=printed.feature)


class SquareMap(Grid):
    """Each row is followed by one unused bit, so that shifting an area never wraps round."""

    def __init__(self, height: int, width: int) -> None:
        self.height, self.width, self.stride = height, width, width + 1
        places = [(row, column) for row in range(height) for column in range(width)]
        super().__init__({self.at(row, column): cell_name(column, row) for row, column in places})

        # By square, those of the frame that are one orthogonal step from it.
        self.sides = {
            cell: (2 << cell | 1 << cell >> 1 | 1 << cell + self.stride | 1 << cell >> self.stride)
            & self.frame
            for cell in self.names
        }
        self.blank = self  # the board of its size with nothing on it, from which it grew
        self.yields: Mapping[str, Icons] = TERRAINS
        self.prints: dict[Cell, Print] = {}
        self.icons: dict[Cell, Icons] = {}
        self.terrain: dict[str, Area] = dict.fromkeys(TERRAINS, 0)
        self.face_down: tuple[Cell, ...] = ()  # each tile's top-left square
        self.spaces = self.revealed = self.hidden = self.water = self.coins = 0
        self.showing = (0,) * _NUMBERS  # by icon, the squares printed with it
        self.amounts: tuple[dict[int, Area], ...] = ({},) * _NUMBERS  # those, by how many
        self.resources = 0  # the squares printed with one
        self.features = 0  # those with a resource, a coin or a natural wonder
        self.frontier = 0  # the squares beside a face-down one

    def at(self, row: int, column: int) -> Cell:
        """The square in this row and column, counted from 0."""
        return row * self.stride + column

    def place_of(self, cell: Cell) -> tuple[int, int]:
        """Its row and column, from 0."""
        return divmod(cell, self.stride)

    def tile(self, corner: Cell) -> Area:
        """The sixteen squares of the tile with this top-left one."""
        return sum(((1 << SIDE) - 1) << corner + row * self.stride for row in range(SIDE))

    def reprinted(
        self, prints: Mapping[Cell, Print], face_down: tuple[Cell, ...] | None = None
    ) -> SquareMap:
        """This board with these squares revealed or changed."""
        new, area = copy(self), area_of(prints)
        new.prints = {**self.prints, **prints}
        new.icons = self.icons | {
            c: _icons(it, self.yields[it.terrain]) for c, it in prints.items()
        }
        new.terrain = {name: old & ~area for name, old in self.terrain.items()}
        new.coins = self.coins & ~area | area_of(c for c in prints if new.icons[c].coins)
        new.features = self.features & ~area | area_of(c for c in prints if prints[c].feature)
        new.resources = self.resources & ~area | area_of(c for c in prints if new.icons[c].resource)
        for cell, printed in prints.items():
            new.terrain[printed.terrain] |= 1 << cell
        corners = self.face_down if face_down is None else face_down
        new.face_down = tuple(corner for corner in corners if corner not in new.prints)
        new.hidden = sum(map(self.tile, new.face_down))
        new.revealed, new.water = self.revealed | area, new.terrain[WATER]
        new.spaces = new.revealed | new.hidden
        new.amounts = tuple({n: was & ~area for n, was in old.items()} for old in self.amounts)
        for cell in prints:
            for squares, amount in zip(new.amounts, new.icons[cell], strict=False):
                if amount:
                    assert isinstance(amount, int)
                    squares[amount] = squares.get(amount, 0) | 1 << cell
        new.showing = tuple(sum(squares.values()) for squares in new.amounts)
        new.frontier = new.beside(new.hidden)
        return new

    def yielding(self, yields: Mapping[str, Icons]) -> SquareMap:
        """This board where each terrain shows these icons, as a box's numbers have them."""
        return self if yields == self.yields else _yielding(self, tuple(yields.items()))

    def beside(self, area: Area) -> Area:
        """The squares one orthogonal step from any of these."""
        return (area << 1 | area >> 1 | area << self.stride | area >> self.stride) & self.spaces

    def block(self, area: Area) -> Area:
        """These squares and the eight around each."""
        row = (area | area << 1 | area >> 1) & self.frame
        return (row | row << self.stride | row >> self.stride) & self.spaces

    def around(self, cell: Cell) -> Area:
        """The up to eight squares that touch this one."""
        return self.block(1 << cell) & ~(1 << cell)

    def inside(self, area: Area) -> Area:
        """The squares of an area whose eight neighbours are in it too."""
        row = area & area << 1 & area >> 1
        return row & row << self.stride & row >> self.stride

    def within(self, start: Area, steps: int, over: Area) -> Area:
        """These squares, and those up to so many orthogonal steps away by way of `over`."""
        stride, over = self.stride, over & self.spaces
        for _ in range(steps):
            start |= (start << 1 | start >> 1 | start << stride | start >> stride) & over
        return start

    def way(self, origin: Cell, to: Cell, over: Area) -> list[Cell]:
        """A shortest one by way of `over`, with both its ends. There must be one."""
        nearer = [1 << to]
        while not nearer[-1] & self.sides[origin]:
            nearer.append(self.within(nearer[-1], 1, over))
        path = [origin]
        for area in reversed(nearer):
            path.append((self.sides[path[-1]] & area).bit_length() - 1)
        return path

    def describe(self, cell: Cell) -> str:
        return self.prints[cell].terrain if cell in self.prints else "face down"


@lru_cache(maxsize=64)  # most positions of a save share one map
def _yielding(board: SquareMap, yields: tuple[tuple[str, Icons], ...]) -> SquareMap:
    new = copy(board)
    new.yields = dict(yields)
    return new.reprinted(board.prints)


@lru_cache(maxsize=64)
def blank(height: int, width: int) -> SquareMap:
    """Boards of one size grow from the same blank, and so share their names and moves."""
    return SquareMap(height, width)


@lru_cache(maxsize=4096)
def moves_onto(blank: SquareMap, area: Area, *prefix: str) -> tuple[Action, ...]:
    """The `actions` on any board that grew from this one. The same come up turn after turn."""
    return tuple(blank.actions(prefix, area))


def everywhere_if(condition: object) -> Area:
    """For a reason that rules out every square or none."""
    return EVERYWHERE if condition else 0

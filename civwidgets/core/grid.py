"""A map's cells as bits of an integer, so that a rule can speak of a whole area at once."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, NewType

from .actions import Action, Words, act

if TYPE_CHECKING:
    Cell = int  # the number of a bit
    Area = int  # a set of cells
else:  # distinct types at run time, so that a save can write them as names
    Cell = NewType("Cell", int)
    Area = NewType("Area", int)


def cells(area: Area) -> list[Cell]:
    """The cells of an area, in reading order."""
    found = []
    while area:
        cell = area.bit_length() - 1
        found.append(cell)
        area ^= 1 << cell
    found.reverse()
    return found


def area_of(members: Iterable[Cell]) -> Area:
    area = 0
    for cell in members:
        area |= 1 << cell
    return area


def cell_name(column: int, row: int) -> str:
    """`a1` for column 0, row 0; after column `z` comes `aa`."""
    first, last = divmod(column, 26)
    return f"{chr(96 + first) if first else ''}{chr(97 + last)}{row + 1}"


class Grid(ABC):
    """`names` and `index` cover the whole frame; `spaces` is the part that the map fills."""

    spaces: Area

    def __init__(self, names: dict[Cell, str]) -> None:
        self.names = names
        self.index = {name: cell for cell, name in names.items()}
        self.frame = area_of(names)
        self._moves: dict[Words, dict[Cell, Action]] = {}

    def named(self, area: Area) -> tuple[str, ...]:
        return tuple([self.names[cell] for cell in cells(area)])

    def actions(self, prefix: Words, area: Area) -> list[Action]:
        """The action `prefix + cell` for each cell, made once and then shared."""
        moves = self._moves.get(prefix)
        if moves is None:
            moves = self._moves[prefix] = {}
        found = []
        while area:  # `cells`, written out: much of a game's time is spent here
            cell = area.bit_length() - 1
            area ^= 1 << cell
            if cell not in moves:
                moves[cell] = act(*prefix, self.names[cell])
            found.append(moves[cell])
        found.reverse()
        return found

    @abstractmethod
    def describe(self, cell: Cell) -> str:
        """The cell's terrain in a few words, for a refusal."""

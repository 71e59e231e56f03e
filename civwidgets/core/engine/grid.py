"""A map's cells as bits of an integer, so that a rule can speak of a whole area at once."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import lru_cache
from itertools import compress
from typing import TYPE_CHECKING, NewType

from .actions import DONE, Action, Words, act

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
    """The area that these cells make up."""
    area = 0
    for cell in members:
        area |= 1 << cell
    return area


def cell_name(column: int, row: int) -> str:
    """`a1` for column 0, row 0; after column `z` comes `aa`."""
    first, last = divmod(column, 26)
    return f"{chr(96 + first) if first else ''}{chr(97 + last)}{row + 1}"


_FLAGS = bytes.maketrans(b"01", b"\0\1")
_FEW = 28  # up to this many cells, it is quicker to visit them than to scan the map


class _Moves:
    """One prefix's actions, listed by cell. Those in the area `made` are there so far."""

    __slots__ = ("by_cell", "made")

    def __init__(self, frame: Area) -> None:
        self.by_cell = [DONE] * frame.bit_length()
        self.made = 0


@lru_cache(maxsize=32)
def _moves_on(names: tuple[tuple[Cell, str], ...]) -> dict[Words, _Moves]:
    """Maps with the same frame share their actions."""
    return {}


@lru_cache(maxsize=32)
def _bits_up_to(size: int) -> tuple[Area, ...]:
    return tuple(1 << cell for cell in range(size))


class Grid(ABC):
    """`names` and `index` cover the whole frame; `spaces` is the part that the map fills."""

    spaces: Area

    def __init__(self, names: dict[Cell, str]) -> None:
        self.names = names
        self.index = {name: cell for cell, name in names.items()}
        self.frame = area_of(names)
        self._bits = _bits_up_to(self.frame.bit_length())
        self._moves = _moves_on(tuple(names.items()))

    def named(self, area: Area) -> tuple[str, ...]:
        """The names of an area's cells, in reading order."""
        return tuple([self.names[cell] for cell in cells(area)])

    def actions(self, prefix: Words, area: Area) -> list[Action]:
        """The action `prefix + cell` for each cell, made once and then shared."""
        if not area:
            return []
        moves = self._moves.get(prefix)
        if moves is None:
            moves = self._moves[prefix] = _Moves(self.frame)
        if area & moves.made != area:
            for cell in cells(area & ~moves.made):
                moves.by_cell[cell] = act(*prefix, self.names[cell])
            moves.made |= area
        if area.bit_count() <= _FEW:
            by_cell, bits, found = moves.by_cell, self._bits, []
            while area:  # as in `cells`, but this is the engine's busiest loop
                cell = area.bit_length() - 1
                found.append(by_cell[cell])
                area ^= bits[cell]
            found.reverse()
            return found
        flags = bin(area)[:1:-1].encode().translate(_FLAGS)  # a byte for each cell, lowest first
        return [*compress(moves.by_cell, flags)]

    @abstractmethod
    def describe(self, cell: Cell) -> str:
        """The cell's terrain in a few words, for a refusal."""

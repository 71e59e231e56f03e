"""The shape of a map tile, and what a pack says about its tiles."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from .hexmap import Axial

# The rulebook's core is the strip. Games saved in format 1 were built round the block.
CoreShape = Literal["strip", "block"]

# A centre with its six neighbours and a tail of three. Side B is the mirror image.
_SHAPES = {
    side: [(q + n, r) for r, (q, length) in enumerate(rows, -1) for n in range(length)]
    for side, rows in {"a": [(-2, 4), (-2, 4), (-1, 2)], "b": [(0, 4), (-1, 4), (-1, 2)]}.items()
}

# For each shape and side, the centre and turns of each core tile, in the order drawn. The
# middle of the core is near 0,0.
CORES: dict[CoreShape, dict[str, tuple[tuple[Axial, int], ...]]] = {
    "strip": {
        "a": (((-4, 2), 1), ((-1, -1), 4), ((0, 2), 1), ((3, -1), 4)),
        "b": (((-3, 0), 2), ((-3, 3), 5), ((1, 0), 2), ((1, 3), 5)),
    },
    "block": {
        "a": (((0, -1), 0), ((4, -1), 0), ((-3, 1), 3), ((1, 1), 3)),
        "b": (((1, -1), 0), ((-3, -1), 0), ((2, 1), 3), ((-2, 1), 3)),
    },
}


def shape(letter: str, turns: int) -> list[Axial]:
    """The places of side "a" or "b" around its centre, after turns of 60 degrees clockwise."""
    places = _SHAPES[letter]
    for _ in range(turns):
        places = [(-r, q + r) for q, r in places]
    return places


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class TileSet:
    """A box's map tiles. A tile goes by its number, such as "4", and a side by "4a" or "4b"."""

    sides: Mapping[str, str]  # three rows of spaces each, written as in a text map
    with_capital: tuple[str, ...]
    with_natural_wonder: tuple[str, ...]
    with_city_state: tuple[str, ...]
    plain: tuple[str, ...]
    first_game: Sequence[tuple[str, Axial, int, int]]  # side, centre, turns, fewest players
    first_game_seats: Mapping[int, tuple[str, ...]]  # by the number of players
    two_player_swaps: Mapping[str, str]

    def turned(self, side: str, turns: int) -> dict[Axial, str]:
        """A side's spaces, as words of a text map, at the places of its `shape`."""
        spaces = self.sides[side].replace("/", "").split()
        return dict(zip(shape(side[-1], turns), spaces, strict=True))

    @cached_property
    def sites(self) -> dict[str, dict[str, str]]:
        """For "n" and "c": each natural wonder or city-state, and the tile that it is on.

        The two on the sides of one tile are also the two sides of one token.
        """
        return {
            letter: {
                name: side[:-1]
                for side, text in self.sides.items()
                for name in re.findall(rf"{letter.upper()}=(\S+)", text)
            }
            for letter in "nc"
        }

"""Map tiles. Each is written as four rows of a text map, with its arrow pointing up."""

from __future__ import annotations

from typing import NamedTuple

SIDE = 4
ARROWS = ("up", "right", "down", "left")


class Seating(NamedTuple):
    """The standard map for some number of players.

    A tile's place is the row and column of its top-left square.
    """

    homes: tuple[tuple[int, int, str], ...]  # in seat order, each with its arrow
    places: tuple[tuple[int, int], ...]  # of all the tiles


def turned(face: str, arrow: str) -> dict[tuple[int, int], str]:
    """A tile's squares by row and column, once its arrow points that way."""
    rows = [row.split() for row in face.split("/")]
    for _ in range(ARROWS.index(arrow)):
        rows = [list(column) for column in zip(*rows[::-1], strict=True)]
    return {(r, c): word for r, row in enumerate(rows) for c, word in enumerate(row)}

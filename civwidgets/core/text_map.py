"""What the games' text maps have in common: their lines, their size and their capitals."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from .errors import CivError
from .grid import Cell
from .names import count, plain

MAX_SIDE = 40  # rows, and columns; the largest real map is about 28 wide
MAX_LENGTH = 100_000


def read_lines(text: str) -> dict[int, str]:
    """The lines that say something, by number, in lower case and without their comments."""
    if len(text) > MAX_LENGTH:
        raise CivError(f"The map is longer than {MAX_LENGTH:,} characters.")
    lines = (plain(line).partition("#")[0].rstrip() for line in text.splitlines())
    return {number: line for number, line in enumerate(lines, 1) if line}


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except CivError as error:
        raise CivError(f"Line {number} of the map: {error}") from None


def check_size(rows: int, columns: int) -> None:
    if max(rows, columns) > MAX_SIDE:
        raise CivError(f"A map may have at most {MAX_SIDE} rows and {MAX_SIDE} columns.")


def seat_capitals(marked: Mapping[Cell, int | None], players: int) -> dict[Cell, int]:
    """The capitals that name no seat go to the seats that have none, in order."""
    given = [seat for seat in marked.values() if seat is not None]
    if len(given) != len(set(given)):
        raise CivError("The map gives one seat two capitals.")
    lacking = [seat for seat in range(players) if seat not in given]
    free = [cell for cell, seat in marked.items() if seat is None]
    if len(free) < len(lacking):
        usable = count(players - len(lacking) + len(free), "capital")
        raise CivError(f"The map has {usable} for {players} players. Mark each with @, as in G@.")
    return dict(zip(free, lacking, strict=False))

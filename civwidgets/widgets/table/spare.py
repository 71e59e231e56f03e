"""Lays a save out as the page keeps its spare copy, so that a move changes little of it."""

from __future__ import annotations

import re
from hashlib import blake2s
from zlib import crc32

_LONG = 1000  # characters; such a line holds a position
_AFTER_COMMA = re.compile("(?<=,)")
_COMMAS_A_PIECE = 24  # on average


class Spare:
    """A save has a line for each move. A long line is given as the names of its pieces."""

    def __init__(self) -> None:
        self._cut: dict[str, list[tuple[str, str]]] = {}  # the last save's long lines

    def parts(self, text: str) -> dict[str, object]:
        """The page's two tables for this save."""
        lines = text.split("\n")
        self._cut = cut = {it: self._cut.get(it) or _pieces(it) for it in lines if len(it) > _LONG}
        rows = [[name for name, _ in cut[line]] if line in cut else line for line in lines]
        return {
            "spare": {str(number): row for number, row in enumerate(rows)},
            "spare_pieces": {name: piece for pieces in cut.values() for name, piece in pieces},
        }


def _pieces(line: str) -> list[tuple[str, str]]:
    """The text nearby decides where each ends, so a change in one leaves the others alike."""
    pieces, last = [""], ""
    for field in _AFTER_COMMA.split(line):
        pieces[-1] += field
        if crc32((last + field).encode()) % _COMMAS_A_PIECE == 0:
            pieces.append("")
        last = field
    return [(blake2s(piece.encode(), digest_size=6).hexdigest(), piece) for piece in pieces]

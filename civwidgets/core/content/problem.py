"""What makes a position impossible."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self


class Problem(str):
    """A sentence for the user, with the names of the `cells` that it is about."""

    __slots__ = ("cells",)
    cells: tuple[str, ...]

    def __new__(cls, text: str, cells: Iterable[str] = ()) -> Self:
        self = super().__new__(cls, text)
        self.cells = tuple(cells)
        return self

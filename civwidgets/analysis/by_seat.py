"""A figure for each player, to be looked up by seat or by name."""

from __future__ import annotations

from typing import TypeVar

from civwidgets.core.engine.state import Seat
from civwidgets.core.history.position import Named
from civwidgets.core.text.names import whole_number

T = TypeVar("T")


class BySeat(Named[T]):
    """Its keys are the players' names, in seat order."""

    def __getitem__(self, key: Seat | str) -> T:
        if not isinstance(key, str):
            key = list(self)[whole_number(key, "A seat", 0, len(self) - 1)]
        return super().__getitem__(str(key))

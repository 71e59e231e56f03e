"""Naming players as the viewer would: "You" and "your" for their own side."""

from __future__ import annotations

from typing import NamedTuple

from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.state import State


class Voice(NamedTuple):
    """A position, and the seat that it is told to."""

    state: State
    viewer: Seat

    def who(self, seat: Seat | None) -> str:
        """To begin a sentence. What no player does, a barbarian does."""
        if seat is None:
            return "A barbarian"
        return "You" if seat == self.viewer else self.state.name(seat)

    def whose(self, seat: Seat | None) -> str:
        """Such as "your" or "Egypt's", and "a" for what is nobody's."""
        if seat is None:
            return "a"
        return "your" if seat == self.viewer else f"{self.state.name(seat)}'s"

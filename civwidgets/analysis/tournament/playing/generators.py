"""Python's and numpy's own generators, which many bots use in place of their `rng`."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Any

import numpy as np

from civwidgets.core.engine.state import Seat


class Generators:
    """Each seat finds them seeded for it, and as it left them, whatever its rival does to them."""

    def __init__(self, seeds: Sequence[int]) -> None:
        self._seeds = seeds
        self._holder: Seat | None = None
        self._states: dict[Seat | None, tuple[Any, Any]] = {}

    def hand_to(self, seat: Seat | None) -> None:
        """With None, they go back to how they were before the game."""
        if seat == self._holder:
            return
        self._states[self._holder] = random.getstate(), np.random.get_state()
        self._holder = seat
        if seat in self._states:
            random.setstate(self._states[seat][0])
            np.random.set_state(self._states[seat][1])
        elif seat is not None:
            random.seed(self._seeds[seat])
            np.random.seed(self._seeds[seat])

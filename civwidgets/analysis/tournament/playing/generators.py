"""Python's and numpy's own generators, which many bots use in place of their `rng`."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Any

import numpy as np

from civwidgets.core.engine.state import Seat

_NUMPY: Any = np.random  # swapping its generator is much quicker than copying that one's state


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
        self._states[self._holder] = random.getstate(), _NUMPY.get_bit_generator()
        self._holder = seat
        if seat in self._states:
            random.setstate(self._states[seat][0])
            _NUMPY.set_bit_generator(self._states[seat][1])
        elif seat is not None:
            random.seed(self._seeds[seat])
            _NUMPY.set_bit_generator(np.random.MT19937(self._seeds[seat]))

"""What bots would share by being in one process: `random`, `numpy.random` and where prints go."""

from __future__ import annotations

import io
import random
import sys
from collections.abc import Sequence
from typing import Any

import numpy as np

from civwidgets.core.engine.state import Seat

_NUMPY: Any = np.random  # swapping its generator is much quicker than copying that one's state


class _Nowhere(io.BytesIO):
    def write(self, data: Any) -> int:
        return len(data)

    def fileno(self) -> int:
        return 2  # which a child process has also sent nowhere

    def close(self) -> None:
        """A library may keep the stream that it first saw, and print to it in later games."""


def _unread() -> io.TextIOWrapper:
    """It takes any text, which the default encoding on Windows does not."""
    return io.TextIOWrapper(_Nowhere(), "utf-8", "replace")


class Commons:
    """Each seat finds them new, and then as it left them, whatever its rival does to them."""

    def __init__(self, seeds: Sequence[int]) -> None:
        self._seeds = seeds
        self._holder: Seat | None = None
        self._left: dict[Seat | None, tuple[Any, ...]] = {}

    def hand_to(self, seat: Seat | None) -> None:
        """With None, they go back to how they were before the game."""
        if seat == self._holder:
            return
        held = random.getstate(), _NUMPY.get_bit_generator(), sys.stdout, sys.stderr
        self._left[self._holder], self._holder = held, seat
        if seat in self._left:
            state, generator, sys.stdout, sys.stderr = self._left[seat]
            random.setstate(state)
            _NUMPY.set_bit_generator(generator)
        elif seat is not None:
            sys.stdout, sys.stderr = _unread(), _unread()
            random.seed(self._seeds[seat])
            _NUMPY.set_bit_generator(np.random.MT19937(self._seeds[seat]))

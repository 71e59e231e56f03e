"""How far careful play with hidden hands may lie from the deals, which are played face up.

A wrong guess or a missed play costs a few points, so it can turn only a deal that is close. The
numbers below were fitted on the calibration battles of `tests/benchmarks/odds`.
"""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from civwidgets.analysis.simulation.rates import wilson


class _Doubt(NamedTuple):
    points: int  # a deal is close if so many would change its winner
    turned: float  # the share of the close deals that real play might give to the other side


_SMALL_BATTLE = 8  # units in hand
_SMALL, _LARGE, _BY_THUMB = _Doubt(1, 0.5), _Doubt(3, 0.4), _Doubt(3, 0.65)
_PRESUMED_CLOSE = 2  # deals added to those retried, as a few cannot show that none is close


class Tally:
    """Who won the deals of a battle with `size` units in hand, and how many were close."""

    def __init__(self, size: int, by_thumb: bool, sampled: bool) -> None:
        """`by_thumb` says that the first turns are too many to search."""
        self._doubt = _BY_THUMB if by_thumb else _SMALL if size <= _SMALL_BATTLE else _LARGE
        self._sampled = sampled
        self.close_points = self._doubt.points
        self._won, self._retried, self._close = Counter[bool](), Counter[bool](), Counter[bool]()

    def add(self, won: bool) -> None:
        """Count a deal, by whether the attacker won."""
        self._won[won] += 1

    def add_retry(self, won: bool, turned: bool) -> None:
        """Count a deal that was played again with `close_points` taken from its winner."""
        self._retried[won] += 1
        self._close[won] += turned

    @property
    def win(self) -> float:
        """The attacker's share of the deals."""
        return self._won[True] / self._won.total()

    @property
    def samples(self) -> int:
        """0 if there is only one way to deal the battle."""
        return self._won.total() if self._sampled else 0

    def interval(self) -> tuple[float, float]:
        """The sampling's, with room on each side for the close deals that could go that way."""
        win, rate = self.win, wilson(self._won[True], self._won.total())
        if not self._sampled:
            return (0.0, 1.0) if self._close.total() else (win, win)
        low = rate.low - win * self._in_doubt(True)
        high = rate.high + (1 - win) * self._in_doubt(False)
        return max(0.0, low), min(1.0, high)

    def _in_doubt(self, won: bool) -> float:
        if not self._retried.total():
            return 0.0
        close = (self._close[won] + _PRESUMED_CLOSE) / (self._retried[won] + _PRESUMED_CLOSE)
        return self._doubt.turned * close

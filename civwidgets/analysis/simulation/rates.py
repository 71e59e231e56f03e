"""Win rates, with how sure they are."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from statistics import NormalDist
from typing import Any, NamedTuple

from civwidgets.core.errors import UnknownNameError
from civwidgets.core.text import html
from civwidgets.core.text.names import find, join, quote

Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    """`wins` of `games`. The true rate lies from `low` to `high`, with 95% confidence."""

    wins: int
    games: int
    rate: float
    low: float
    high: float

    def __repr__(self) -> str:
        return f"{self.wins} of {self.games}, {self.rate:.0%} ({self.low:.0%} to {self.high:.0%})"


def wilson(wins: int, games: int) -> Rate:
    """Wilson's score interval, which holds up with few games and at rates near 0 or 1."""
    room = games + Z**2
    middle = (wins + Z**2 / 2) / room
    reach = Z * math.sqrt(wins * (games - wins) / games + Z**2 / 4) / room
    low, high = middle - reach if wins else 0.0, middle + reach if wins < games else 1.0
    return Rate(wins, games, wins / games, low, high)


class Rates(Mapping[Any, Rate]):
    """A `Rate` for each bot, seat or civilization that has played."""

    def __init__(self, by: str, rates: Iterable[tuple[Any, Rate]]) -> None:
        self._by, self._rates = by, dict(rates)

    def __getitem__(self, key: Any) -> Rate:
        if self._by != "seat":
            return find(key, self._rates, self._by)
        if not isinstance(key, Real) or key not in self._rates:
            raise UnknownNameError(f"There is no seat {quote(key)}. Choose {join(self, 'or')}.")
        return self._rates[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._rates)

    def __len__(self) -> int:
        return len(self._rates)

    def _labels(self) -> list[str]:
        return [f"seat {key}" if self._by == "seat" else key for key in self]

    def __repr__(self) -> str:
        labels = self._labels()
        width = max(map(len, labels), default=0)
        rows = zip(labels, self.values(), strict=True)
        return "\n".join(f"{label:{width}}  {rate}" for label, rate in rows)

    def _repr_html_(self) -> str:
        rows = (
            (key, r.wins, r.games, f"{r.rate:.0%}", f"{r.low:.0%} to {r.high:.0%}")
            for key, r in self.items()
        )
        return html.table(rows, [self._by, "wins", "games", "win rate", "95% interval"])


def labels_of(rates: Rates) -> list[str]:
    """Each row's name in a table or a plot."""
    return rates._labels()  # noqa: SLF001

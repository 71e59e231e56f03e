"""Each seat's chance to win, by weights that were learned from games between bots.

A seat's score is a weighted sum of its features, and the chances are the softmax of the scores.
Each feature has a weight for the opening, the middle and the end, and between those they blend.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from math import exp, fsum
from pathlib import Path
from typing import Generic

from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import S

Features = Mapping[str, float]


def blend(lateness: float) -> tuple[float, float, float]:
    """How much the opening's, the middle's and the end's weights count."""
    past_middle = 2 * min(1.0, max(0.0, lateness)) - 1
    return max(0.0, -past_middle), 1 - abs(past_middle), max(0.0, past_middle)


def softmax(scores: Sequence[float]) -> tuple[float, ...]:
    """Shares that add up to 1, in the ratio of the scores' exponentials."""
    top = max(scores)
    sizes = [exp(score - top) for score in scores]
    total = fsum(sizes)
    return tuple(size / total for size in sizes)


class WinModel(Generic[S]):
    """It reads any seat's view, or a whole state.

    More of a feature is never worse. No weight may be negative, so that a habit which merely goes
    with winning cannot make a gain look like a loss. `lateness` runs from 0 to 1, and is worked
    out from all the seats' features. Features that grow together cannot be told apart by a fit,
    so `least` may give the weights below which it does not go, for each stage.
    """

    def __init__(
        self,
        path: Path,
        features: Callable[[S, Seat], Features],
        lateness: Callable[[Sequence[Features]], float],
        least: Mapping[str, Sequence[float]] | None = None,
    ) -> None:
        self.path, self.features, self.lateness = path, features, lateness
        self.least = least or {}

    @cached_property
    def weights(self) -> dict[str, list[float]]:
        """By feature, for the opening, the middle and the end."""
        weights: dict[str, list[float]] = json.loads(self.path.read_text(encoding="utf-8"))
        return weights

    def weights_at(self, lateness: float) -> dict[str, float]:
        """By feature, at one stage of the game."""
        early, middle, late = blend(lateness)
        return {name: early * a + middle * b + late * c for name, (a, b, c) in self.weights.items()}

    def all_features(self, state: S) -> Sequence[Features]:
        """By seat. A game may work them out together."""
        return [self.features(state, seat) for seat in state.seats]

    def scores(self, state: S) -> list[float]:
        """Each seat's score. A lead of 1 is about 73% in a game for two."""
        seats = self.all_features(state)
        weights = self.weights_at(self.lateness(seats))
        return [fsum([weights.get(name, 0) * n for name, n in seat.items()]) for seat in seats]

    def chances(self, state: S) -> tuple[float, ...]:
        """By seat. Those who share a win share its chance, and in setup all are equal."""
        winners = state.result.winners if state.result else ()
        if winners:
            return tuple(1 / len(winners) if seat in winners else 0.0 for seat in state.seats)
        return softmax(self.scores(state) if state.round else [0.0] * len(state.seats))

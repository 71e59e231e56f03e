"""Fits a win model's weights to games, by temporal differences.

Who won a game says little about its early positions. So after a first fit to the outcomes, each
position is fitted to a blend of the chances that followed it, which has much less luck in it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from civwidgets.bots.search.chances import WinModel, blend

from .games import Example

Array = NDArray[np.float64]

_REFITS = 3
_KEPT_A_ROUND = 0.8  # the share of a target that comes from beyond the next round
# Penalties, against a loss that is summed over games: for size, and for change between stages.
_SHRINK, _SMOOTH = 0.5, 2.0


class _Table:
    """A row for each seat in each position, and a column for each feature at each stage."""

    def __init__(self, model: WinModel[Any], examples: Sequence[Example]) -> None:
        positions = [position for example in examples for position in example.positions]
        rows = [seat for position in positions for seat in position.seats]
        self.names = sorted({name for seat in rows for name in seat})
        self.sizes = np.array([len(position.seats) for position in positions])
        self.starts = np.cumsum(self.sizes) - self.sizes
        values = np.array([[seat.get(name, 0) for name in self.names] for seat in rows], float)
        # Only differences between the seats matter.
        values -= self._for_each_seat(np.add.reduceat(values, self.starts) / self.sizes[:, None])
        self.spreads = np.maximum(values.std(axis=0), 1e-9)
        self.values = values / self.spreads
        least = np.array([model.least.get(name, (0, 0, 0)) for name in self.names])
        self.least = least * self.spreads[:, None]
        stages = np.array([blend(model.lateness(position.seats)) for position in positions])
        self.stages = self._for_each_seat(stages)
        self.games = len(examples)

    def _for_each_seat(self, by_position: Array) -> Array:
        return np.repeat(by_position, self.sizes, axis=0)

    def chances(self, weights: Array) -> Array:
        scores = ((self.values @ weights) * self.stages).sum(axis=1)
        sizes = np.exp(scores - self._for_each_seat(np.maximum.reduceat(scores, self.starts)))
        chances: Array = sizes / self._for_each_seat(np.add.reduceat(sizes, self.starts))
        return chances

    def fit(self, targets: Array, start: Array) -> Array:
        per_game = self.games / len(self.sizes)

        def loss(flat: Array) -> tuple[float, Array]:
            weights = flat.reshape(start.shape)
            chances, steps = self.chances(weights), np.diff(weights, axis=1)
            value = -per_game * targets @ np.log(chances + 1e-12)
            value += _SHRINK * (weights**2).sum() + _SMOOTH * (steps**2).sum()
            slope = per_game * self.values.T @ ((chances - targets)[:, None] * self.stages)
            slope += 2 * _SHRINK * weights
            slope[:, 1:] += 2 * _SMOOTH * steps
            slope[:, :-1] -= 2 * _SMOOTH * steps
            return float(value), slope.ravel()

        bounds = [(least, None) for least in self.least.ravel()]
        found = minimize(loss, start.ravel(), jac=True, bounds=bounds, tol=1e-7)
        weights: Array = found.x.reshape(start.shape)
        return weights


def _targets(examples: Sequence[Example], chances: Array | None) -> Array:
    """For each row, the outcome, or with `chances` a blend of those that came later."""
    targets, row = list[Array](), 0
    for positions, outcome in examples:
        rows = len(positions) * len(outcome)
        target = np.tile(outcome, (len(positions), 1))
        if chances is not None:
            later = chances[row : row + rows].reshape(target.shape)
            kept = _KEPT_A_ROUND ** (positions[-1].round / len(positions))
            for at in reversed(range(len(positions) - 1)):
                target[at] = kept * target[at + 1] + (1 - kept) * later[at + 1]
        targets.append(target.ravel())
        row += rows
    return np.concatenate(targets)


def fit(model: WinModel[Any], examples: Sequence[Example]) -> dict[str, list[float]]:
    """The weights, as the model's file holds them."""
    table, outcomes = _Table(model, examples), _targets(examples, None)
    weights = table.fit(outcomes, np.zeros((len(table.names), 3)))
    for _ in range(_REFITS):
        weights = table.fit(_targets(examples, table.chances(weights)), weights)
    weights = weights * _sharpness(table, weights, outcomes) / table.spreads[:, None]
    return {
        name: [float(f"{weight:.4g}") for weight in row]
        for name, row in zip(table.names, weights, strict=True)
    }


def _sharpness(table: _Table, weights: Array, outcomes: Array) -> Array:
    """A factor for each stage, so that the chances come true as often as they say."""

    def loss(factors: Array) -> float:
        return float(-outcomes @ np.log(table.chances(weights * factors) + 1e-12) / len(outcomes))

    factors: Array = minimize(loss, np.ones(3), bounds=[(0.1, 5)] * 3).x
    return factors

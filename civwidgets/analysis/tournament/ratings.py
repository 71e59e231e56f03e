"""Ratings on the Elo scale, by the Bradley-Terry model, with intervals that allow for the deals."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from civwidgets.analysis.simulation.rates import Z

Numbers = NDArray[np.float64]

AVERAGE = 1500
_ELO = 400 / math.log(10)  # points for each unit of log odds
_SPREAD = 600 / _ELO  # of ratings before any game; it keeps a bot that wins everything finite
_DOUBT = 2  # deals' worth of belief that all of a bot's games on a deal go the same way
_CLOSE = 1e-6


class Score(NamedTuple):
    """One game."""

    deal: int
    first: int
    second: int
    points: float  # the first bot's: 1, 0.5 or 0


class Rating(NamedTuple):
    """The true rating lies from `low` to `high`, with 95% confidence."""

    rating: float
    low: float
    high: float


def points_between(bots: int, scores: Sequence[Score]) -> Numbers:
    """What the bot of each row has scored against that of each column."""
    points = np.zeros((bots, bots))
    for _, first, second, won in scores:
        points[first, second] += won
        points[second, first] += 1 - won
    return points


def rate(bots: int, scores: Sequence[Score]) -> list[Rating]:
    """Each bot's most likely rating, and the range that fits the games nearly as well."""
    model = _Model(points_between(bots, scores))
    best = model.fit(np.zeros(bots))
    ratings = []
    for bot, inflation in enumerate(_inflations(best, scores)):
        ends = (model.furthest(best, bot, side, inflation * Z**2 / 2) for side in (-1, 1))
        ratings.append(Rating(*(AVERAGE + _ELO * float(it) for it in (best[bot], *ends))))
    return ratings


def _chances(leads: Numbers) -> Numbers:
    chances: Numbers = (1 + np.tanh(leads / 2)) / 2
    return chances


class _Model:
    """Strengths are log odds, and add up to 0."""

    def __init__(self, points: Numbers) -> None:
        self._points, self._games = points, points + points.T

    def _misfit(self, strengths: Numbers) -> float:
        """Minus the log of how likely they are."""
        surprise = np.logaddexp(0, strengths - strengths[:, None])
        return float((self._points * surprise).sum() + strengths @ strengths / (2 * _SPREAD**2))

    def _slope_and_curve(self, strengths: Numbers) -> tuple[Numbers, Numbers]:
        chances = _chances(strengths[:, None] - strengths)
        slope = (self._games * chances - self._points).sum(1) + strengths / _SPREAD**2
        weights = self._games * chances * chances.T
        return slope, np.diag(weights.sum(1) + 1 / _SPREAD**2) - weights

    def _against_average(self, bot: int) -> Numbers:
        direction = np.full(len(self._points), -1 / len(self._points))
        direction[bot] += 1
        return direction

    def fit(self, strengths: Numbers, held: int | None = None) -> Numbers:
        """The best strengths, by Newton's method. That of the `held` bot stays as it is."""
        while True:
            slope, curve = self._slope_and_curve(strengths)
            step = np.linalg.solve(curve, slope)
            if held is not None:
                pull = np.linalg.solve(curve, self._against_average(held))
                step -= pull * step[held] / pull[held]
            if slope @ step < _CLOSE**2:
                return strengths
            misfit = self._misfit(strengths)
            while self._misfit(strengths - step) > misfit:
                step /= 2
            strengths = strengths - step
            if misfit - self._misfit(strengths) < _CLOSE:
                return strengths

    def furthest(self, best: Numbers, bot: int, side: int, allowance: float) -> float:
        """How far up or down the bot can be moved, with the others refitted, for so much misfit."""
        target = self._misfit(best) + allowance
        direction = self._against_average(bot)
        pull = np.linalg.solve(self._slope_and_curve(best)[1], direction)
        strengths = best + side * pull * math.sqrt(2 * allowance / pull[bot])
        while True:
            strengths = self.fit(strengths, bot)
            excess = self._misfit(strengths) - target
            if abs(excess) < 1e-3 * allowance:
                return float(strengths[bot])
            slope, curve = self._slope_and_curve(strengths)
            pull = np.linalg.solve(curve, direction)
            strengths = strengths - pull * excess / (slope @ pull)


def _inflations(strengths: Numbers, scores: Sequence[Score]) -> Numbers:
    """How much more each bot's score varies than if its games had nothing to do with each other.

    A deal that suits a bot gives it all its games there, and one that favours a seat gives it half.
    So its luck is added up deal by deal. While the deals are few, the worst is assumed.
    """
    if not scores:
        return np.ones(len(strengths))
    deal, first, second = np.array([score[:3] for score in scores]).T
    deal = np.unique(deal, return_inverse=True)[1]
    chance = _chances(strengths[first] - strengths[second])
    surplus = np.array([score.points for score in scores]) - chance
    luck, variance, games = np.zeros((3, len(strengths), deal.max() + 1))
    for bot, sign in (first, 1), (second, -1):
        np.add.at(luck, (bot, deal), sign * surplus)
        np.add.at(variance, (bot, deal), chance * (1 - chance))
        np.add.at(games, (bot, deal), 1)
    worst = games.max(1).clip(1)
    doubt = _DOUBT * worst / 4  # the variance of so many deals between equals
    found = ((luck**2).sum(1) + doubt * worst) / (variance.sum(1) + doubt)
    # It is an estimate: the rating uses up one deal's worth, and Student's t does the rest.
    found *= 1 + (1 + (Z**2 + 1) / 2) / (np.count_nonzero(games, axis=1) + _DOUBT)
    capped: Numbers = np.minimum(found, worst)
    return capped

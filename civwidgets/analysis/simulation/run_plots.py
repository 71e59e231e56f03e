"""A simulation's plots."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from civwidgets.core.errors import CivError
from civwidgets.core.extras import need
from civwidgets.core.text.names import quote

from .rates import Rates, labels_of

_MOST_BARS = 30


def axes(ax: Any, height: float) -> Any:
    """The user's Axes, or a new one so many inches high."""
    pyplot = need("matplotlib.pyplot", "matplotlib", "plot()")
    if ax is None:
        ax = pyplot.subplots(figsize=(6.4, height), layout="constrained")[1]
    elif not isinstance(ax, pyplot.Axes):
        raise CivError(f"ax must be one matplotlib Axes, not {quote(ax)}.")
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def rates(found: Rates, even: float, ax: Any) -> Any:
    """A dot and an interval for each, against the rate that equals would have."""
    ax = axes(ax, 1.1 + 0.35 * len(found))
    _, games, rate, low, high = np.array(list(found.values())).T
    rows = range(len(found))
    ax.axvline(100 * even, color="grey", linestyle="--", linewidth=1)
    spans = [100 * (rate - low), 100 * (high - rate)]
    ax.errorbar(100 * rate, rows, xerr=spans, fmt="o", capsize=4, clip_on=False)
    labels = [f"{label} (n={n:.0f})" for label, n in zip(labels_of(found), games, strict=True)]
    ax.set_yticks(rows, labels, parse_math=False)
    ax.set(xlim=(0, 100), ylim=(len(found) - 0.5, -0.5))
    ax.set_xlabel("games won (%), with 95% intervals; the dashed line is an even share")
    return ax


def lengths(games: Sequence[tuple[str, int]], ax: Any) -> Any:
    """`games` holds how each ended, and in which round."""
    ax = axes(ax, 3)
    kinds = sorted({kind for kind, _ in games})
    first, last = min(n for _, n in games), max(n for _, n in games)
    width = (last - first) // _MOST_BARS + 1
    edges = np.arange(first, last + width + 1, width) - 0.5
    stacks = [[rounds for kind, rounds in games if kind == each] for each in kinds]
    ax.hist(stacks, edges, stacked=True, label=kinds, rwidth=0.9)
    ax.locator_params(integer=True, min_n_ticks=1)
    ax.set(xlabel="rounds played", ylabel="games")
    ax.legend(title="ending", frameon=False)
    return ax

"""A tournament's plots."""

from __future__ import annotations

from typing import Any

import numpy as np

from civwidgets.analysis.simulation.run_plots import axes
from civwidgets.core.text.names import shorten

from .ratings import AVERAGE
from .tables import CrossTable, Standings

_LONGEST_LABEL = 30
_MOST_WITH_FIGURES = 12  # bots; with more, the squares are too small


def ratings(standings: Standings, ax: Any) -> Any:
    """A dot and an interval for each bot, the best at the top."""
    ax = axes(ax, 1.1 + 0.25 * len(standings))
    rating, low, high = np.array([(it.rating, it.low, it.high) for it in standings]).T
    rows = range(len(standings))
    ax.axvline(AVERAGE, color="grey", linestyle="--", linewidth=1)
    ax.errorbar(rating, rows, xerr=[rating - low, high - rating], fmt="o", capsize=3)
    ax.set_yticks(rows, [shorten(it.bot, _LONGEST_LABEL) for it in standings], parse_math=False)
    ax.set(ylim=(len(rows) - 0.5, -0.5), xlabel="rating, with 95% intervals; dashed: the average")
    return ax


def cross_table(table: CrossTable, ax: Any) -> Any:
    """A square for each pair, coloured by the row's share of the points."""
    shares = 100 * np.array([row[1:] for row in table], dtype=float)
    names, rows = [shorten(row[0], _LONGEST_LABEL) for row in table], range(len(table))
    ax = axes(ax, 2.5 + 0.15 * len(table) + 0.07 * max(map(len, names)))  # names stand upright
    squares = ax.pcolormesh(rows, rows, shares, cmap="RdBu", vmin=0, vmax=100)
    ax.set(facecolor="darkgrey", ylim=(len(rows) - 0.5, -0.5))
    ax.set_xticks(rows, names, parse_math=False, rotation=90)
    ax.set_yticks(rows, names, parse_math=False)
    if len(table) <= _MOST_WITH_FIGURES:
        for (row, column), share in np.ndenumerate(shares):
            if not np.isnan(share):
                ink = "white" if abs(share - 50) > 30 else "black"
                ax.text(column, row, f"{share:.0f}", color=ink, size=8, ha="center", va="center")
    ax.figure.colorbar(squares, ax=ax, label="the row's points (%)")
    return ax

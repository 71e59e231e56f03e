"""Keeps the chances of plans in step with the forecast."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.bots.search.strategy import Line, searcher
from civwidgets.core.game import View

from .words.story import narrator

_LEEWAY = 1.35  # the most by which the best line's odds may differ from the forecast's, as a factor
FORESEEN = 0.03  # a line this near to certain has seen the end of the game


def _odds(chance: float) -> float:
    return max(chance, 1e-9) / max(1 - chance, 1e-9)


def centred(view: View, lines: Sequence[Line]) -> list[Line]:
    """The same lines, with all their odds scaled alike so that the best is near the forecast.

    A search ranks lines well, but is too hopeful of them all. The learned chance is calibrated,
    though it cannot read a fight that is under way.
    """
    state, best = view.engine.node.state, max(line.chance for line in lines)
    if not FORESEEN < best < 1 - FORESEEN or narrator(view.name).is_unsettled(state):
        return list(lines)
    excess = _odds(best) / _odds(searcher(view.name).WINS.chances(state)[view.seat])
    factor = min(_LEEWAY, max(1 / _LEEWAY, excess)) / excess
    return [line._replace(chance=1 - 1 / (1 + factor * _odds(line.chance))) for line in lines]

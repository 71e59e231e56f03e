"""The shape of what an expansion adds to the greedy bot: tables of worths, in about one trade."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from civwidgets.bots.classic.managing import Steward
from civwidgets.classic.model.state import Play
from civwidgets.core.engine.actions import Action

Use = Callable[[Steward, Play], float]
Aim = Callable[[Steward, Play, str], float]
Answer = Callable[[Steward, Any, Action], float]  # given the decision


class Cases(NamedTuple):
    """Nothing worth 0 or less is done, unless the rules leave no choice."""

    uses: Mapping[str, Use]  # by card, for an ability with no target
    aims: Mapping[str, Aim]  # by card, for its next target
    decisions: Mapping[type, Answer]
    verbs: Mapping[str, Callable[[Steward, Action], float]]  # those added to a phase

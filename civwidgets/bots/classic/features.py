"""What the win chance in the 2010 game is learned from."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from civwidgets.bots.search.chances import Features, WinModel
from civwidgets.classic.model.state import State
from civwidgets.core.engine.state import Seat

from .judging.evaluation import EVALUATION
from .judging.goals import progress


def features(state: State, seat: Seat) -> Features:
    """More of each is better."""
    found = progress(state, seat)
    return {**EVALUATION.by_term(state, seat), "progress": max(found.values())}


def lateness(seats: Sequence[Features]) -> float:
    """By how near the leader is to a victory."""
    return max(seat["progress"] for seat in seats)


WINS = WinModel(Path(__file__).with_name("weights.json"), features, lateness)

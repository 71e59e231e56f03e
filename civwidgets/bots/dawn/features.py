"""What the win chance in A New Dawn is learned from."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from civwidgets.bots.search.chances import Features, WinModel
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.state import State

from .evaluation import EVALUATION


def features(state: State, seat: Seat) -> Features:
    """More of each is better."""
    found = EVALUATION.by_term(state, seat)
    found["to move"] = 1 if state.turn == seat else 0
    return found


def lateness(seats: Sequence[Features]) -> float:
    """By the work that the leader has left."""
    return 1 + max(seat["progress on agendas"] for seat in seats) / 150


WINS = WinModel(Path(__file__).with_name("weights.json"), features, lateness)

"""What the win chance in A New Dawn is learned from."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum
from pathlib import Path

from civwidgets.bots.search.chances import Features, WinModel
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.state import State

from .judging.standings import standings
from .judging.worths import lateness
from .planning.endings import with_endings
from .planning.turns import first_way


def all_features(state: State) -> Sequence[Features]:
    """By seat. A turn that is under way is first played out, so what is left of it counts."""
    if state.result or not state.round:
        return standings(state)
    ends = [(odds, standings(end.state)) for odds, end in first_way(state).outcomes]
    if len(ends) == 1:
        return ends[0][1]
    return [
        {name: fsum([odds * end[seat][name] for odds, end in ends]) for name in found}
        for seat, found in enumerate(ends[0][1])
    ]


def features(state: State, seat: Seat) -> Features:
    """More of each is better."""
    return all_features(state)[seat]


class _Wins(WinModel[State]):
    def all_features(self, state: State) -> Sequence[Features]:
        return all_features(state)

    def chances(self, state: State) -> tuple[float, ...]:
        learned = super().chances(state)
        return learned if state.result or not state.round else with_endings(state, learned)


WINS = _Wins(Path(__file__).with_name("weights.json"), features, lateness)

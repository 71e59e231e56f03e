"""All the threats to a seat in the 2010 game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.classic.model.state import State
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.state import Seat

from .attacks import Raider, battle_in_hand
from .timing import is_last_turn, is_over
from .victories import victories


def threats(rules: Ruleset[State], state: State, seat: Seat) -> Iterator[Threat]:
    """`state` has backs for what the seat has not seen."""
    yield from battle_in_hand(state, seat)
    for rival in state.rivals(seat):
        raider = Raider(state, seat, rival)
        if not state.learning:
            yield from victories(state, raider)
        has_moved = is_over(state, rival, "move")
        if not (has_moved and is_last_turn(state)):
            yield from (replace(threat, next_turn=has_moved) for threat in raider.threats())

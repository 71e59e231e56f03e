"""All the threats to a seat in A New Dawn."""

from __future__ import annotations

from collections.abc import Iterator

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.state import State

from .attacks import attacks
from .barbarians import raids
from .victories import victories


def threats(rules: Ruleset[State], state: State, seat: Seat) -> Iterator[Threat]:
    """From each rival's next turn, and from the next event on the dial."""
    for rival in state.rivals(seat):
        yield from victories(state, seat, rival)
        yield from attacks(state, seat, rival)
    yield from raids(state, seat)

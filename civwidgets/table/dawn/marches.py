"""The barbarians' move in a sentence, with each one that did not simply take a step."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from civwidgets.core.engine.events import Event
from civwidgets.core.text.names import join
from civwidgets.dawn.events.contest import DirectionRolled
from civwidgets.dawn.events.pieces import BarbarianMoved, DrivenBack


def march(rolled: DirectionRolled, later: Sequence[Event]) -> str:
    """What came of this die, by the events that follow it."""
    own = takewhile(lambda it: not isinstance(it, DirectionRolled), later)
    trips = [it for it in own if isinstance(it, BarbarianMoved) and not isinstance(it, DrivenBack)]
    if rolled.letter:
        way = next(filter(None, map(_detour, trips)), f"went {rolled.direction}")
        return f"Barbarian {rolled.letter} shared a space, so it moved again: it {way}"
    odd = "; ".join(f"{it.letter} {way}" for it in trips if (way := _detour(it)))
    if odd:
        return f"The barbarians headed {rolled.direction}, but {odd}"
    return f"The barbarians moved {rolled.direction}"


def _detour(trip: BarbarianMoved) -> str:
    start, *water, end = trip.path
    if end == start:
        return f"found no way on from {start}"
    deeds = [f"turned round at {trip.turned_at}"] if trip.turned_at else []
    deeds.append(f"crossed water to {end}" if water else f"went to {end}")
    return join(deeds) if trip.turned_at or water else ""

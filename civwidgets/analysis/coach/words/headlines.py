"""The few events of a stretch of play that a player would mention."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from civwidgets.core.engine.events import Event, Fought, Gained, Lost, Placed, Removed
from civwidgets.core.engine.state import Seat

_TOLD = 3
_MAJOR = 3  # a weight from which a rival's doing is told too
_MINOR = 2  # below which an event is not told beside a major one
_PIECES = {"city": 5, "wonder": 4}
# By the start of the id of an event's rule.
_TOPICS = {
    "victory.": 6,
    "wonders.control": 4,
    "conquest.token": 2.5,
    "research.choose": 2.5,
    "science.upgrade": 2.5,
    "coins.": 2.5,
    "culture.track": 2.5,
}


def _weight(event: Event) -> float:
    topic = max([size for it, size in _TOPICS.items() if event.rule.id.startswith(it)], default=0)
    if isinstance(event, Fought):
        return 0 if None in (event.attacker, event.defender) else 3
    if isinstance(event, Placed | Removed):
        built_wonder = isinstance(event, Placed) and event.rule.id.startswith("wonders.")
        return max(topic, _PIECES.get("wonder" if built_wonder else event.piece, 1.5))
    if event.cover or isinstance(event, Lost):  # each is told again by another event
        return 0
    return topic or (1 if isinstance(event, Gained) else 0)


def _sentence(event: Event, state: Any) -> str:
    """The log's own, unless that leans on the line before it."""
    if isinstance(event, Fought) and event.attacker is not None and event.defender is not None:
        attacker, defender = state.name(event.attacker), state.name(event.defender)
        if event.attacker_won:
            return f"{attacker} beats {defender} on {event.space}."
        return f"{defender} holds {event.space} against {attacker}."
    if isinstance(event, Removed) and event.seat is None and event.owner is not None:
        return f"{state.name(event.owner)} loses its {event.piece} on {event.space}."
    first, *_ = event.sentence(state).split(". Cost")
    return first if first.endswith(".") else f"{first}."


def headlines(events: Sequence[tuple[Event, Any]], seat: Seat) -> list[str]:
    """In the order of play. Each event comes with the state after its move."""
    taken = {it.space for it, _ in events if isinstance(it, Placed) and it.piece == "city"}
    events = [it for it in events if not (isinstance(it[0], Fought) and it[0].space in taken)]
    weighed = [
        (_weight(event) + (0.1 if event.seat == seat else 0), number)
        for number, (event, _) in enumerate(events)
        if _weight(event) >= _MAJOR or (_weight(event) and event.seat == seat)
    ]
    if any(weight >= _MAJOR for weight, _ in weighed):
        weighed = [it for it in weighed if it[0] >= _MINOR]
    told: dict[str, int] = {}
    for _, number in sorted(weighed, reverse=True):
        sentence = _sentence(*events[number])
        if len(told) < _TOLD and sentence[0].isupper() and not sentence.startswith("It "):
            told.setdefault(sentence, number)
    return sorted(told, key=told.__getitem__)

"""What has happened since a seat last chose, as data for a page to animate."""

from __future__ import annotations

from collections.abc import Mapping, Set
from dataclasses import fields, is_dataclass
from typing import Any, TypedDict

from civwidgets.core.content.cards import Card
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.events import Event
from civwidgets.core.game import View
from civwidgets.core.text.log import Entry

from .source import Source

_WORDING = ("says", "cover")  # an event's fields that are no facts about it


class Line(TypedDict):
    """A line of the log. One that is only a remark has no `event`."""

    text: str
    rule: str
    seat: int | None
    spaces: list[str]
    die: int | None
    event: dict[str, Any] | None


def recent(view: View, most: int = 0) -> tuple[list[Entry], list[Entry]]:
    """The entries from the seat's last move on, and those just before, up to `most` in all.

    Both are oldest first. For a seat that has not moved lately, the first go back two rounds.
    """
    fresh: list[Entry] = []
    older: list[Entry] = []
    into, at = fresh, view.engine.past
    rounds = 0
    while True:
        if at.parent is None or (into is older and len(fresh) + len(older) >= most):
            return fresh, older  # setup is left to the full log
        into[:0] = at.news
        if at.parent.round != at.round:
            rounds += 1
        if at.seat == view.seat or rounds > 1:
            into = older
        at = at.parent


def rivals_lines(view: View) -> list[Entry]:
    """What others have done since the seat's last move, to be traced on the map."""
    fresh, _ = recent(view)
    return [entry for entry in fresh if entry.seat != view.seat]


def events_part(source: Source) -> list[Line]:
    """Oldest first, beginning with what the seat's own last move did."""
    fresh, _ = recent(source.view)
    return [
        Line(
            text=entry.text,
            rule=entry.rule,
            seat=entry.seat,
            spaces=list(entry.spaces),
            die=entry.die,
            event=event_data(entry.event) if entry.event else None,
        )
        for entry in fresh
    ]


def event_data(event: Event) -> dict[str, Any]:
    """Any event's fields, with whom it `hurts`, and its `kinds`: its class, and then its bases."""
    facts = {f.name: getattr(event, f.name) for f in fields(event) if f.name not in _WORDING}
    kinds = [kind.__name__ for kind in type(event).__mro__ if issubclass(kind, Event)]
    return {**_plain(facts), "kinds": kinds[:-1], "hurts": list(event.hurts)}


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Rule | Card):
        return value.id
    if isinstance(value, Event):
        return event_data(value)
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    return [_plain(item) for item in (sorted(value) if isinstance(value, Set) else value)]

"""The log's events as a few short lines, in the viewer's terms."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from civwidgets.classic.model import events
from civwidgets.classic.model.state import State
from civwidgets.core.engine.events import Event
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.log import Entry
from civwidgets.core.text.names import capitalized, join
from civwidgets.table.controls import Headline

from .deeds import HURT, ROUTINE, Deed, Reader, is_no_loss

_MOST_NAMED = 3  # things in one line, unless they hurt


def headlines(state: State, viewer: Seat, entries: Sequence[Entry]) -> list[Headline]:
    """Whatever hurts the viewer is among them, in the log's own words if there are no better."""
    reader = Reader(state, viewer, [entry.event for entry in entries if entry.event])
    lines: dict[tuple[str, str, str, bool], list[tuple[Deed, Event]]] = {}
    for entry in entries:
        event = entry.event
        if event is None or reader.is_told_again(event):
            continue
        deed = reader.deed(event)
        hurts = viewer in event.hurts and not is_no_loss(event)
        if deed:
            who = deed.by or reader.who(event.seat)
            key = capitalized(who), deed.verb, deed.tail, hurts or deed.hurts
        elif hurts:
            deed, key = Deed("", "", HURT), (entry.text.removesuffix("."), "", "", True)
        else:
            continue
        lines.setdefault(key, []).append((deed, event))
    return [_line(*key, deeds) for key, deeds in lines.items()]


def _line(
    who: str, verb: str, tail: str, hurts: bool, deeds: Sequence[tuple[Deed, Event]]
) -> Headline:
    heaviest = max((deed for deed, _ in deeds), key=lambda deed: deed.weight)
    named = Counter(deed.thing for deed, _ in deeds if deed.thing)
    counted = heaviest.weight != ROUTINE
    things = [f"{it} ×{n}" if counted and n > 1 else it for it, n in named.items()]
    if len(things) > _MOST_NAMED and not hurts:
        things[_MOST_NAMED - 1 :] = [f"{len(things) - _MOST_NAMED + 1} more"]
    text = " ".join(filter(None, [who, verb, join(things) if things else ""]))
    text += tail if tail.startswith(",") else f" {tail}".rstrip()
    spaces = tuple(dict.fromkeys(space for _, event in deeds for space in event.spaces))
    first = deeds[0][1]
    seat = first.attacker if isinstance(first, events.BattleEnded) else first.seat
    return Headline(text, HURT if hurts else heaviest.icon, heaviest.weight, hurts, spaces, seat)

"""The log's events as a few short lines, in the viewer's terms."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city.yields import coins
from civwidgets.core.engine.events import Event
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.sums import Sum
from civwidgets.core.text.log import Entry
from civwidgets.core.text.names import capitalized, count, join
from civwidgets.table.controls import Headline

from .deeds import BEFALLING, HURT, ROUTINE, Deed, Reader, is_no_loss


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
    seats = {capitalized(reader.who(seat)): seat for seat in state.seats}
    return [_line(*key, deeds, seats.get(key[0])) for key, deeds in lines.items()]


def _line(
    who: str,
    verb: str,
    tail: str,
    hurts: bool,
    deeds: Sequence[tuple[Deed, Event]],
    seat: Seat | None,
) -> Headline:
    heaviest = max((deed for deed, _ in deeds), key=lambda deed: deed.weight)
    named = Counter(deed.thing for deed, _ in deeds if deed.thing)
    counted = heaviest.weight != ROUTINE
    things = [f"{it} ×{n}" if counted and n > 1 else it for it, n in named.items()]
    text = " ".join(filter(None, [who, verb, join(things) if things else ""]))
    text += tail if tail.startswith(",") else f" {tail}".rstrip()
    spaces = tuple(dict.fromkeys(space for _, event in deeds for space in event.spaces))
    picture = HURT if hurts else heaviest.icon
    said, befell = text[len(who) + 1 :], verb in BEFALLING
    return Headline(text, picture, heaviest.weight, hurts, spaces, seat, said, befell=befell)


def lost_coins(state: State, viewer: Seat, before: Mapping[Seat, Sum]) -> Iterator[Headline]:
    """A coin goes unlogged when a scout leaves it, it is blockaded, or its card is given up."""
    for seat, had in before.items():
        if seat == viewer or seat not in state.seats or (has := coins(state, seat)) >= had:
            continue
        left = dict(has.terms)
        gone = join(source for source, number in had.terms if left.get(source, 0) < number)
        deed = f"is down to {count(int(has), 'coin')}, with less from {gone}"
        yield Headline(f"{state.name(seat)} {deed}", "coins", seat=seat, deed=deed)

"""Which note is due. It follows from the game so far, so nothing else need be kept."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from civwidgets.core.game import View
from civwidgets.core.history.seen import from_start
from civwidgets.core.text.log import Entry

from .advice import adviser
from .script import Note, script


class Told(NamedTuple):
    """A note, and the spaces that it was about."""

    note: Note
    spaces: Sequence[str] = ()


def next_note(view: View, told: Sequence[Told]) -> Told | None:
    """For a choice of the view's seat, after the notes that it was `told` at its earlier ones."""
    known = {it.note for it in told}
    moves = from_start(view.engine.past)[1:]  # the first is the making of the position
    lines = [(move.round, entry) for move in reversed(moves) for entry in move.news]
    lines = [(round, entry) for round, entry in lines if _is_about(entry, view.seat)]
    this_round = view.engine.past.round
    for note in script(view.name).notes:
        if note in known:
            continue
        if (spaces := _is_needed(note, view)) is not None:
            return Told(note, spaces)
        # A note on an event would mislead once that is long past, so it waits for the next.
        cited = [it for round, it in lines if _cites(it, note, view.seat) and round >= this_round - 1]
        if cited:
            return Told(note, [*dict.fromkeys(name for it in cited for name in it.spaces[-1:])])
    return None


def _is_needed(note: Note, view: View) -> Sequence[str] | None:
    """The spaces to light, if the choice at hand calls for this note."""
    decision, start = view.engine.node.decision, tuple(note.can.split())
    if decision is None or not (note.asked or note.can or note.when):
        return None
    if note.asked and decision.id not in note.asked:
        return None
    if not any(move.words[: len(start)] == start for move in view.legal_actions()):
        return None
    return adviser(view.name).MOMENTS[note.when](view) if note.when else ()


def _is_about(entry: Entry, seat: int) -> bool:
    return entry.seat in (None, seat) or (entry.event is not None and seat in entry.event.hurts)


def _cites(entry: Entry, note: Note, seat: int) -> bool:
    if note.by == "rival" and entry.seat in (None, seat):
        return False
    if note.event and type(entry.event).__name__ != note.event:
        return False
    return entry.rule in note.rules

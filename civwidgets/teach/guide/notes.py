"""Which note and terms are due. They follow from the game so far, so nothing is kept."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from civwidgets.core.game import View
from civwidgets.core.history.seen import from_start
from civwidgets.core.text.log import Entry

from .advice import adviser
from .script import Note, Term, script

_MOST_TERMS = 3  # at one choice


class Told(NamedTuple):
    """A note, and the spaces that it was about."""

    note: Note
    spaces: Sequence[str] = ()


def next_note(view: View, told: Sequence[Told]) -> Told | None:
    """For a choice of the view's seat, after the notes that it was `told` at its earlier ones."""
    known = {it.note for it in told}
    moves = from_start(view.engine.past)[1:]  # the first is the making of the position
    # A note on an event would puzzle once that is long past, so it then waits for the next.
    recent = (move for move in moves if move.round >= view.engine.past.round - 1)
    lines = [entry for move in recent for entry in move.news if _is_about(entry, view.seat)]
    if adviser(view.name).is_absorbed(view):
        lines = []
    for note in script(view.name).notes:
        if note in known:
            continue
        if (spaces := _is_needed(note, view)) is not None:
            return Told(note, spaces)
        if cited := [entry for entry in lines if _cites(entry, note, view.seat)]:
            return Told(note, [*dict.fromkeys(name for it in cited for name in it.spaces[-1:])])
    return None


def new_terms(view: View, said: str, known: Collection[str]) -> tuple[Term, ...]:
    """Those met by now, in the game or in what the guide has just `said`, but the `known` names."""
    terms = [it for it in script(view.name).terms if it.name not in known]
    cited = {entry.rule for move in from_start(view.engine.past)[1:] for entry in move.news}
    used = [term for term in terms if any(word in said.lower() for word in term.words)]
    met = [
        term
        for term in terms
        if cited.intersection(term.rules)
        or (term.when and adviser(view.name).MOMENTS[term.when](view) is not None)
    ]
    return tuple(dict.fromkeys([*used, *met]))[:_MOST_TERMS]


def _comes_before(note: Note) -> bool:
    return bool(note.asked or note.can or note.when)


def _is_needed(note: Note, view: View) -> Sequence[str] | None:
    """The spaces to light, if the choice at hand calls for this note."""
    decision, start = view.engine.node.decision, tuple(note.can.split())
    if decision is None or not _comes_before(note):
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
    if note.by == "you" and entry.seat != seat:
        return False
    fits = type(entry.event).__name__ == note.event if note.event else not _comes_before(note)
    return fits and entry.rule in note.rules

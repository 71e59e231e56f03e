"""Which lines of the log are news to a seat, or to a screen."""

from __future__ import annotations

from itertools import dropwhile, takewhile
from typing import NamedTuple

from civwidgets.core import registry
from civwidgets.core.engine.actions import DONE, PASS
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import View
from civwidgets.core.history.seen import Past
from civwidgets.core.text.log import Entry

from .source import Source


class Absence(NamedTuple):
    """The last stretch of play in which a seat at most answered, and what happened in it."""

    entries: list[Entry]  # oldest first
    moves_back: int  # to the position just after the seat's own last choice before it
    played_on: bool  # whether the seat has made a move of its own since the stretch


class _Move(NamedTuple):
    past: Past
    own: bool  # whether it is in a run of moves that the seat began by its own choice


def _chose(seat: Seat, move: Past) -> bool:
    reported = move.move.split()[0] in ("roll", "draw")
    return move.seat == seat and not (move.forced or reported or move.move in (DONE, PASS))


def _author(move: Past) -> Seat | None:
    """Who made it. What follows a pass is the doing of whoever's move was let through."""
    while move.move == PASS and move.parent:
        move = move.parent
    return move.seat


def _recent(view: View) -> list[Past]:
    """The moves of two rounds at most, oldest first. Setup is left to the full log."""
    moves, at = [], view.engine.past
    now = at.round  # an edit may have turned it back
    while at.parent and now - 2 < at.round <= now:
        moves.append(at)
        at = at.parent
    return moves[::-1]


def _latest_first(view: View, seat: Seat) -> list[_Move]:
    """Neither an answer to a rival nor the end of an idle phase begins a run of the seat's own."""
    answers = registry.parts(view.name).table.answers
    moves, own = [], False
    for past in _recent(view):
        begins = _chose(seat, past) and past.move.split()[0] not in answers
        own = _author(past) == seat and (own or begins)
        moves.append(_Move(past, own))
    return moves[::-1]


def absence(view: View, seat: Seat) -> Absence:
    """It stays the same while the seat plays on, and goes back two rounds at most."""
    entries: list[Entry] = []
    moves_back, away, played_on = 0, False, False
    for past, own in _latest_first(view, seat):
        entries[:0] = [entry for entry in past.news if not own or entry.seat != seat]
        if own and _chose(seat, past):
            if away:
                break
            played_on = True
        away |= _author(past) != seat
        moves_back += 1
    return Absence(entries, moves_back, played_on)


def own_deeds(view: View, seat: Seat) -> list[list[Entry]]:
    """What the seat did in its latest run of choices and in ending it, latest move first."""
    from_the_run = dropwhile(lambda it: not it.own, _latest_first(view, seat))
    run = takewhile(lambda it: it.own, from_the_run)
    moves = ([entry for entry in it.past.news if entry.seat == seat] for it in run)
    return [entries for entries in moves if entries]


def recent_lines(view: View, seat: Seat) -> list[Entry]:
    """All that is about the seat, whoever's move it came of. The oldest comes first."""
    return [entry for past in _recent(view) for entry in past.news if entry.seat == seat]


def moves_since(source: Source, position: int | None) -> list[Past]:
    """Those after the position of this number, oldest first. There are none after a jump."""
    if position is None or position not in source.line:
        return []
    moves, at = [], source.view.engine.past
    for _ in range(source.line.index(position)):
        assert at.parent is not None
        moves.append(at)
        at = at.parent
    return moves[::-1]

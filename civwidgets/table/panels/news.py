"""Which lines of the log are news to a seat, or to a screen."""

from __future__ import annotations

from typing import NamedTuple

from civwidgets.core.engine.actions import DONE, PASS
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import View
from civwidgets.core.history.seen import Past
from civwidgets.core.text.log import Entry

from .source import Source


class Absence(NamedTuple):
    """The last stretch of play in which a seat chose nothing, and what others did in it."""

    entries: list[Entry]  # oldest first
    moves_back: int  # to the position just after the seat's own last choice before it


def _chose(seat: Seat, move: Past) -> bool:
    reported = move.move.split()[0] in ("roll", "draw")
    return move.seat == seat and not (move.forced or reported or move.move in (DONE, PASS))


def absence(view: View, seat: Seat) -> Absence:
    """It stays the same while the seat plays on, and goes back two rounds at most."""
    entries: list[Entry] = []
    at, moves_back, away = view.engine.past, 0, False
    now = at.round  # an edit may have turned it back
    while at.parent and now - 2 < at.round <= now:  # setup is left to the full log
        own = at.seat == seat
        entries[:0] = [entry for entry in at.news if not own or entry.seat != seat]
        if away and _chose(seat, at):
            break
        away |= not own
        at, moves_back = at.parent, moves_back + 1
    return Absence(entries, moves_back)


def own_deeds(view: View, seat: Seat) -> list[Entry]:
    """What the seat did in its latest run of choices and in any passes since, oldest first."""
    entries: list[Entry] = []
    at, chose = view.engine.past, False
    now = at.round
    while at.parent and now - 2 < at.round <= now and not (chose and at.seat != seat):
        if at.seat == seat:
            entries[:0] = [entry for entry in at.news if entry.seat == seat]
            chose |= _chose(seat, at)
        at = at.parent
    return entries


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

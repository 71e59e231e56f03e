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


def _author(move: Past) -> Seat | None:
    """Who made it. What follows a pass is the doing of whoever's move was let through."""
    while move.move == PASS and move.parent:
        move = move.parent
    return move.seat


def absence(view: View, seat: Seat) -> Absence:
    """It stays the same while the seat plays on, and goes back two rounds at most."""
    entries: list[Entry] = []
    at, moves_back, away = view.engine.past, 0, False
    now = at.round  # an edit may have turned it back
    while at.parent and now - 2 < at.round <= now:  # setup is left to the full log
        own = _author(at) == seat
        entries[:0] = [entry for entry in at.news if not own or entry.seat != seat]
        if away and _chose(seat, at):
            break
        away |= not own
        at, moves_back = at.parent, moves_back + 1
    return Absence(entries, moves_back)


def own_deeds(view: View, seat: Seat) -> list[list[Entry]]:
    """What the seat did in its latest run of choices and in ending it, latest move first."""
    moves: list[list[Entry]] = []
    at, chose = view.engine.past, False
    now = at.round
    while at.parent and now - 2 < at.round <= now and not (chose and _author(at) != seat):
        if _author(at) == seat:
            moves.append([entry for entry in at.news if entry.seat == seat])
            chose |= _chose(seat, at)
        at = at.parent
    return [entries for entries in moves if entries]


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

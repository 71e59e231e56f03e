"""Each seat's standing in the bots' points from turn to turn, and where it swung."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import fsum
from typing import Any, NamedTuple

from civwidgets.bots.search.strategy import searcher
from civwidgets.core.engine.actions import DONE, PASS
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.seen import Past
from civwidgets.core.text.names import join

from .judging.course import Course

_MOVES_TOLD = 4
_TERMS_TOLD = 2
_LEAST_SWING = 0.5


class TurningPoint(NamedTuple):
    """A stretch of play, from `ply` to `end`, in which a `seat` gained `swing` on its rivals."""

    ply: int
    end: int
    round: int
    seat: Seat
    swing: float
    text: str

    def __repr__(self) -> str:
        return f"Move {self.ply}: {self.text}"


class Mark(NamedTuple):
    """A position at which the standings are taken, with each seat's terms."""

    ply: int
    round: int
    terms: list[dict[str, float]]

    def lead(self, seat: Seat) -> float:
        """Over the average rival."""
        totals = [fsum(terms.values()) for terms in self.terms]
        return totals[seat] - (fsum(totals) - totals[seat]) / (len(totals) - 1)


def marks_of(course: Course) -> list[Mark]:
    """There are none until setup is over."""
    standing, marks = searcher(course.name).standing, []
    for ply in _plies(course.states):
        state = course.states[ply]
        marks.append(Mark(ply, state.round, [standing(state, each) for each in state.seats]))
    return marks


def turning_points(
    course: Course, names: Sequence[str], marks: Sequence[Mark], most: int
) -> tuple[TurningPoint, ...]:
    """The greatest swings from one mark to the next, in the order of play."""
    found = [_swing(course.path, names, *pair) for pair in pairwise(marks)]
    greatest = sorted([it for it in found if it.swing >= _LEAST_SWING], key=lambda it: -it.swing)
    return tuple(sorted(greatest[:most]))


def _plies(states: Sequence[Any]) -> list[int]:
    """Where a turn begins, and the last position. In between, a standing would count costs that
    are paid without the gains that are to come."""
    plies, before = [], None
    for ply, state in enumerate(states):
        # Where a turn has phases, all the seats share it.
        turn = state.round, None if hasattr(state, "phase") else state.turn
        if state.round and (turn != before or ply == len(states) - 1):
            plies.append(ply)
        before = turn
    return plies


def _swing(path: Sequence[Past], names: Sequence[str], before: Mark, after: Mark) -> TurningPoint:
    seats = range(len(names))
    seat = max(seats, key=lambda each: after.lead(each) - before.lead(each))
    swing = after.lead(seat) - before.lead(seat)
    changes = {
        name: fsum(
            (after.terms[s][name] - before.terms[s][name]) * (1 if s == seat else -1 / seats[-1])
            for s in seats
        )
        for name in after.terms[seat]
    }
    terms = sorted([n for n in changes if changes[n] > 0], key=lambda n: -changes[n])[:_TERMS_TOLD]
    was_ahead, is_ahead = (all(m.lead(seat) >= m.lead(s) for s in seats) for m in (before, after))
    deed = "takes the lead, gaining" if is_ahead and not was_ahead else "gains"
    text = f"{names[seat]} {deed} {swing:.0f} on {join(terms)}."
    nodes = path[before.ply + 1 : after.ply + 1]
    return TurningPoint(
        before.ply, after.ply, before.round, seat, swing, text + _told(nodes, names, seat)
    )


def _told(nodes: Sequence[Past], names: Sequence[str], seat: Seat) -> str:
    """The seat's moves in a stretch, or if it was not its turn, the mover's."""
    made = [node for node in nodes if node.move not in (DONE, PASS)]
    if any(node.seat is None for node in made):
        return " The position was edited."
    if not made:
        return ""
    who = seat if any(node.seat == seat for node in made) else made[0].seat or 0
    moves = [n.move for n in made if n.seat == who]
    more = f" and {len(moves) - _MOVES_TOLD} more" if len(moves) > _MOVES_TOLD else ""
    return f" {names[who]} played {', '.join(moves[:_MOVES_TOLD])}{more}."

"""Each seat's standing in the bots' points from turn to turn, and where it swung."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import fsum
from statistics import fmean
from typing import NamedTuple

from civwidgets.bots.search.strategy import searcher
from civwidgets.core.engine.state import Seat

from .judging.course import Course
from .plans import estimate
from .words.grammar import a_chance
from .words.headlines import headlines

_LEAST_SWING = 0.5
_LEAST_RISE = 0.02  # in a chance to win
_LONG, _MOSTLY = 6, 0.7  # the rounds that a game must last, and the share that a shortfall must
_SHORTFALLS = 2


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
    for ply in course.turn_starts:
        state = course.states[ply]
        marks.append(Mark(ply, state.round, [standing(state, each) for each in state.seats]))
    return marks


def turning_points(
    course: Course, marks: Sequence[Mark], wins: Sequence[Sequence[float]], most: int
) -> tuple[TurningPoint, ...]:
    """The greatest swings from one mark to the next, in the order of play.

    `wins` has the seats' chances at each mark.
    """
    found = [(_swing(*pair), number) for number, pair in enumerate(pairwise(marks))]
    found = sorted([it for it in found if it[0].swing >= _LEAST_SWING], key=lambda it: -it[0].swing)
    return tuple(
        point._replace(text=_told(course, point, wins[number], wins[number + 1]))
        for point, number in sorted(found[:most])
    )


def shortfalls(marks: Sequence[Mark], seat: Seat, round_word: str) -> tuple[str, ...]:
    """What the seat had under half as much of as its average rival, in round after round.

    The sentences are said to the seat.
    """
    rounds = list({mark.round: mark.terms for mark in marks}.values())
    if len(rounds) < _LONG:
        return ()
    found = []
    for term in rounds[0][seat]:
        gaps = []
        for terms in rounds:
            own = terms[seat][term]
            usual = fmean(it[term] for rival, it in enumerate(terms) if rival != seat)
            if 0 <= own < usual / 2:
                gaps.append(usual - own)
        if len(gaps) >= _MOSTLY * len(rounds) and "victory" not in term:
            when = f"{len(gaps)} of {len(rounds)} {round_word}s"
            text = f"You lagged far behind in {term}, in {when}."
            found.append((fsum(gaps), text))
    return tuple(text for _, text in sorted(found, reverse=True)[:_SHORTFALLS])


def _swing(before: Mark, after: Mark) -> TurningPoint:
    swings = [after.lead(seat) - before.lead(seat) for seat in range(len(before.terms))]
    seat = swings.index(max(swings))
    return TurningPoint(before.ply, after.ply, before.round, seat, swings[seat], "")


def _told(
    course: Course, point: TurningPoint, before: Sequence[float], after: Sequence[float]
) -> str:
    """Whose chance rose, which need not be the seat that gained in points, and what happened."""
    seat, rises = point.seat, [new - old for old, new in zip(before, after, strict=True)]
    if rises[seat] < _LEAST_RISE <= max(rises):
        seat = rises.index(max(rises))
    last, plies = course.states[point.end], range(point.ply + 1, point.end + 1)
    name, old, new = last.name(seat), estimate(before[seat]), estimate(after[seat])
    if last.result and seat in last.result.winners:
        lead = f"{name} had {a_chance(min(0.999, before[seat]))} chance going in."
    elif rises[seat] < _LEAST_RISE:
        lead = f"{name} gains ground, but its chance to win hardly moves, at {new}."
    else:
        lead = f"{name}'s chance to win rises from {old} to {new}."
    if any(course.path[ply].seat is None for ply in plies):
        return f"{lead} The position was edited."
    events = [
        (entry.event, course.states[ply])
        for ply in plies
        for entry in course.path[ply].news
        if entry.event
    ]
    return " ".join([lead, *headlines(events, seat)])

"""Splits a seat's play into runs: moves that it could plan together, as it learned nothing."""

from __future__ import annotations

from typing import NamedTuple

from civwidgets.core.engine.actions import PASS, Action
from civwidgets.core.engine.state import Seat

from .course import Course


class Run(NamedTuple):
    """A seat's `moves`, and the ply at which each was made."""

    seat: Seat
    round: int
    plies: tuple[int, ...]
    moves: tuple[Action, ...]

    @property
    def end(self) -> int:
        """The ply after its last move."""
        return self.plies[-1] + 1


def runs(course: Course, seat: Seat) -> list[Run]:
    """In the order of play. Setup is left out, and so are forced moves at the start of a run."""
    found: list[Run] = []
    going_on = False
    for ply, made in enumerate(course.path[1:]):
        before, after = course.states[ply], course.states[ply + 1]
        if course.chooser(ply) == seat and before.round:
            move = Action(made.move)
            if going_on:
                run = found[-1]
                found[-1] = run._replace(plies=(*run.plies, ply), moves=(*run.moves, move))
            elif not made.forced:
                found.append(Run(seat, before.round, (ply,), (move,)))
                going_on = True
        elif made.move != PASS:
            going_on = False
        if after.draws != before.draws or after.round != before.round:
            going_on = False
    return found

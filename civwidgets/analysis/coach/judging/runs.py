"""Splits a seat's play into runs: moves that it could plan together, as it learned nothing."""

from __future__ import annotations

from typing import Any, NamedTuple

from civwidgets.analysis.coach.words.replay import stage
from civwidgets.core.engine.actions import PASS, Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance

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


def runs(course: Course, seat: Seat, start: int = 0) -> list[Run]:
    """From the ply `start` on. Setup is left out, and so are forced moves that would begin one."""
    found: list[Run] = []
    going_on = False
    for ply in range(start, len(course.path) - 1):
        state, made = course.states[ply], course.path[ply + 1]
        if course.chooser(ply) == seat and state.round and not _plays_barbarians(state, seat):
            move = Action(made.move)
            if going_on:
                run = found[-1]
                found[-1] = run._replace(plies=(*run.plies, ply), moves=(*run.moves, move))
            elif not made.forced:
                found.append(Run(seat, state.round, (ply,), (move,)))
                going_on = True
        going_on = going_on and not _brings_news(course, ply, seat)
    return found


def _plays_barbarians(state: Any, seat: Seat) -> bool:
    """In a rival's battle, in a game that has them. That is no part of the seat's own turn."""
    battle = getattr(state, "battle", None)
    return battle is not None and any(it.barbarian and it.seat == seat for it in battle.sides)


def _brings_news(course: Course, ply: int, seat: Seat) -> bool:
    """Whether the move at this ply brought a die, a draw, an edit, a rival's choice or a phase."""
    before, after, made = course.states[ply], course.states[ply + 1], course.path[ply + 1]
    foreign = course.chooser(ply) != seat and made.move != PASS
    return foreign or after.draws != before.draws or stage(after) != stage(before)


def is_finished(course: Course, run: Run) -> bool:
    """Whether no more moves can be added to it."""
    last = course.states[-1]
    if any(_brings_news(course, ply, run.seat) for ply in range(run.end - 1, len(course.path) - 1)):
        return True
    if last.result or isinstance(last.steps[-1], Chance):
        return True
    return last.steps[-1].seat != run.seat and not last.steps[-1].response

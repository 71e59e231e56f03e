"""Weighs one run of moves against the best that its seat could have done."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from civwidgets.analysis.coach.plans import moves_of
from civwidgets.analysis.coach.words.replay import replay
from civwidgets.analysis.coach.words.story import Story, alike
from civwidgets.bots.search.strategy import Budget, Line, Opening, searcher
from civwidgets.core.game import View

from .course import Course
from .runs import Run

# Shares of the top level's budget for a turn.
FIRST_LOOKS = 0.4  # for all the runs of a turn together
_SECOND_LOOK = 0.3  # for one run

_CANDIDATES = 5
_SUSPECT = 1.5  # points behind the best line


class Weighed(NamedTuple):
    """A run's own line, and a better one if there was any."""

    run: Run
    played: Line
    better: Line | None = None

    @property
    def loss(self) -> float:
        """In the chance to win."""
        return self.better.chance - self.played.chance if self.better else 0.0


def _budget(view: View, share: float) -> Budget:
    return Budget(share * searcher(view.name).LEVELS[-1].positions)


def first_look(course: Course, run: Run, share: float, also: Sequence[Opening] = ()) -> Weighed:
    """Beside the search's candidates, and any openings that are `also` to be tried."""
    view = course.view(run.plies[0], run.seat)
    search = searcher(view.name)
    candidates = [(move,) for move in search.candidates(view, Random(0)) if (move,) != run.moves]
    others = [*also, *candidates[:_CANDIDATES]]
    played, *lines = search.lines(
        view, [run.moves, *others], _budget(view, share if others else 0), 0
    )
    for line in sorted(lines, key=lambda line: -line.value):
        if line.value - played.value < _SUSPECT:
            break
        if _departs(view, run, line):
            return Weighed(run, played, line)
    return Weighed(run, played)


def second_look(course: Course, suspect: Weighed) -> Weighed:
    """The best of several noisy values is too high, so the two lines meet again on new deals."""
    run, view = suspect.run, course.view(suspect.run.plies[0], suspect.run.seat)
    assert suspect.better
    opening = [move for _, move in replay(view, moves_of(suspect.better)).steps]
    budget = _budget(view, _SECOND_LOOK)
    played, better = searcher(view.name).lines(view, [run.moves, opening], budget, 1)
    holds = better.chance > played.chance and _departs(view, run, better)
    return Weighed(run, played, better if holds else None)


def parting(run: Run, line: Line) -> int | None:
    """How many of the run's moves the line shares before it makes another, if it ever does."""
    pairs = zip(run.moves, moves_of(line), strict=False)
    return next((number for number, (own, other) in enumerate(pairs) if own != other), None)


def _departs(view: View, run: Run, line: Line) -> bool:
    """Whether the line does something else. If not, any gap between the two is noise."""
    if parting(run, line) is None:
        return False
    return not alike(Story(view, run.moves), Story(view, moves_of(line)))

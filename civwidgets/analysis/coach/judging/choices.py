"""Weighs one run of moves against the best that its seat could have done."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from statistics import harmonic_mean
from typing import NamedTuple

from civwidgets.analysis.coach.centring import centred
from civwidgets.analysis.coach.defences import best_defence
from civwidgets.analysis.coach.plans import moves_of
from civwidgets.analysis.coach.words import dangers
from civwidgets.analysis.coach.words.blame import has_plain_fault, is_decisive
from civwidgets.analysis.coach.words.story import Story, alike, narrator
from civwidgets.analysis.forecast.threats import Threat, threats
from civwidgets.bots.search.strategy import Budget, Line, Opening, searcher
from civwidgets.core.engine.actions import Action
from civwidgets.core.game import View

from .course import Course
from .runs import Run
from .settling import expected

# Shares of the top level's budget for a turn.
FIRST_LOOKS = 0.4  # for all the runs of a turn together
_SECOND_LOOK = 0.25  # for one run

_CANDIDATES = 5
_DEFENCES = 100  # that are tried in all the runs of a turn together
_FEWEST_DEFENCES = 30  # in one run
_SUSPECT = 1.5  # points behind the best line
_LEAST_LOSS = 0.001  # in the chance to win


class Standing(NamedTuple):
    """The worst threat that a run left, and moves that would have answered it."""

    threat: Threat
    defence: Story | None


class Weighed(NamedTuple):
    """A run's own line, and a better one if there was any."""

    run: Run
    played: Line
    better: Line | None = None
    standing: Standing | None = None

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
    others, own = [*also, *candidates[:_CANDIDATES]], Story(view, run.moves)
    standing = _standing(view, own, max(_FEWEST_DEFENCES, round(_DEFENCES * share / FIRST_LOOKS)))
    if standing and standing.defence and standing.defence.moves not in others:
        others.append(standing.defence.moves)
    budget = _budget(view, share if others else 0)
    played, *lines = centred(view, search.lines(view, [run.moves, *others], budget, 0))
    for line in sorted(lines, key=lambda line: -line.value):
        if other := _departure(view, run, own, line):
            if line.value - played.value >= _SUSPECT or has_plain_fault(own, other):
                return Weighed(run, played, line, standing)
            break
    return Weighed(run, played, None, standing)


def _standing(view: View, own: Story, tries: int) -> Standing | None:
    if own.may_win:
        return None
    left = [it for it in dangers.pressing(threats(view)) if not dangers.lessens(own, it)]
    if not left:
        return None
    defence = best_defence(view, left, tries)
    answered = [it for it in left if defence and dangers.lessens(defence, it)]
    if answered and (answered[0].kind == "game" or left[0].kind != "game"):
        return Standing(answered[0], defence)
    return Standing(left[0], None)


def second_look(course: Course, suspect: Weighed) -> Weighed:
    """The best of several noisy values is too high, so the two lines meet again on new deals.

    The search is also apt to overrate a plan of its own. So unless the game is at stake, its gap is
    averaged with the fall in the learned chance. If the moves have no plain fault, the average is
    a harmonic one, which is small unless the two agree.
    """
    run, view = suspect.run, course.view(suspect.run.plies[0], suspect.run.seat)
    assert suspect.better
    own, other = Story(view, run.moves), Story(view, moves_of(suspect.better))
    decisive, plain = is_decisive(own, other, threats(view)), has_plain_fault(own, other)
    fall = _fall(course, run, other.moves[0])
    sound = suspect._replace(better=None)
    if not (fall or plain or decisive):
        return sound
    budget = _budget(view, _SECOND_LOOK)
    lines = searcher(view.name).lines(view, [run.moves, other.moves], budget, 1)
    played, better = lines if decisive else centred(view, lines)
    loss = gap = better.chance - played.chance
    if not decisive:
        mean = (gap + fall) / 2 if plain else min(gap, harmonic_mean([max(0, gap), fall]))
        loss = min(better.chance, mean)
    if loss < _LEAST_LOSS or not _departure(view, run, own, better):
        return sound
    return suspect._replace(played=played._replace(chance=better.chance - loss), better=better)


def _fall(course: Course, run: Run, instead: Action) -> float:
    """By how much the run lowers the learned chance, on average over any dice."""
    first, last = (course.view(ply, run.seat) for ply in (run.plies[0], run.plies[-1]))
    state = first.engine.node.state
    if narrator(course.name).is_unsettled(state):  # which the learned chance cannot read
        before = expected(course, first, instead)
    else:
        before = searcher(course.name).WINS.chances(state)[run.seat]
    return max(0.0, before - expected(course, last, run.moves[-1]))


def parting(run: Run, line: Line) -> int | None:
    """How many of the run's moves the line shares before it makes another, if it ever does."""
    pairs = zip(run.moves, moves_of(line), strict=False)
    return next((number for number, (own, other) in enumerate(pairs) if own != other), None)


def _departure(view: View, run: Run, own: Story, line: Line) -> Story | None:
    """The line's story, if it does something else. If not, any gap between the two is noise."""
    if parting(run, line) is None:
        return None
    other = Story(view, moves_of(line))
    return None if alike(own, other) else other

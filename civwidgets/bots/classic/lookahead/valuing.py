"""What the ends of lines are worth, in points. A turn is about 15.

The learned chance says who is ahead. Between lines that differ little, a plan's own measure of its
pace is the finer judge. So the best line gets the learned chance, and the rest fall short by both.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from math import exp, fsum, log
from typing import NamedTuple

from civwidgets.bots.classic.features import WINS
from civwidgets.bots.classic.plans.stance import Stance
from civwidgets.classic.model.components import PHASES
from civwidgets.classic.model.state import State

from .pace import pace
from .playing import Trial, log_odds

Terms = dict[str, float]

POINTS = 15  # for a lead of 1 in the learned scores
_LEARNED, _PACE = 0.45, 0.9  # how much each measure counts in the gap between two lines
_RIVALS_PACE = 0.6  # less, as a rival's plan is a guess
_FORESIGHT = 0.3  # how far one deal's best line moves the chance, as much of it is luck
_WON, _EACH_PHASE_SOONER = 100, 2
_RIVALS, _STANDING, _RISK = "rivals' progress", "standing", "risk"


class _Appraisal(NamedTuple):
    odds: float  # the logarithm of the learned odds
    terms: Terms


def _appraise(trial: Trial, state: State) -> _Appraisal:
    seat = trial.seat
    seats = [WINS.features(state, each) for each in state.seats]
    lateness = WINS.lateness(seats)
    weights = WINS.weights_at(lateness)
    learned = [{name: weights.get(name, 0) * n for name, n in each.items()} for each in seats]
    scores = [fsum(each.values()) for each in learned]
    field = scores[seat] - log_odds(scores, seat)  # in which the leader counts most

    def paced(each: int) -> Terms:
        return pace(Stance(state, each, trial.plans[each]), trial.coins[each])

    terms: Terms = defaultdict(float)
    for name, score in learned[seat].items():
        terms[name] += _LEARNED * POINTS * score
    for name, points in paced(seat).items():
        terms[name] += _PACE * points
    theirs = [share * fsum(paced(it).values()) for it, share in trial.rivals.items()]
    terms[_RIVALS] = -_LEARNED * POINTS * field - _PACE * _RIVALS_PACE * fsum(theirs)
    return _Appraisal(scores[seat] - field, terms)


def _result(trial: Trial, state: State) -> Terms:
    winners = state.result.winners if state.result else ()
    if not winners or (trial.seat in winners and len(winners) > 1):
        return {"victory": 0}
    phase = PHASES.index(state.phase) if state.phase in PHASES else 0
    early = (trial.last_turn + 1 - state.round) * len(PHASES) - phase
    points = _WON + _EACH_PHASE_SOONER * early
    return {"victory": points if trial.seat in winners else -points}


def value_all(trial: Trial, ends: Sequence[State]) -> list[Terms]:
    """The terms of lines that were played in one deal."""
    open = {n: _appraise(trial, end) for n, end in enumerate(ends) if not end.result}
    if not open:
        return [_result(trial, end) for end in ends]
    best = max(open.values(), key=lambda each: fsum(each.terms.values()))
    odds = max(-5, min(5, trial.odds + _FORESIGHT * (best.odds - trial.odds)))
    found = []
    for n, end in enumerate(ends):
        if n in open:
            gaps = {name: it - best.terms[name] for name, it in open[n].terms.items()}
            found.append({**gaps, _STANDING: POINTS * odds})
        else:
            found.append(_result(trial, end))
    return found


def chance_of(points: float) -> float:
    """The chance to win that so many points stand for."""
    return 1 / (1 + exp(max(-30, min(30, -points / POINTS))))


def mean_points(deals: Sequence[Terms]) -> float:
    """Of one line over several deals. It is the chances that are averaged."""
    sums = [fsum(terms.values()) for terms in deals]
    return POINTS * log(fsum(map(chance_of, sums)) / fsum([chance_of(-it) for it in sums]))


def mean_terms(deals: Sequence[Terms]) -> Terms:
    """They add up to the `mean_points`."""
    names = dict.fromkeys(name for terms in deals for name in terms)
    means = {name: fsum([terms.get(name, 0) for terms in deals]) / len(deals) for name in names}
    return {**means, _RISK: mean_points(deals) - fsum(means.values())}

"""What the ends of lines are worth, in points. A turn is about 15.

The learned chance says who is ahead. Between lines that differ little, a plan's own measure of its
pace is the finer judge. So the best line gets the learned chance, and the rest fall short by both.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import exp, fsum, log, log1p

from civwidgets.bots.classic.features import WINS
from civwidgets.bots.classic.plans.stance import Plan, Stance, sound_plans
from civwidgets.classic.model.components import PHASES
from civwidgets.classic.model.state import State

from .pace import pace
from .playing import Ending, Trial, log_odds

Terms = dict[str, float]
Judge = Callable[[Trial, Sequence[State], Sequence[Terms]], list[Terms]]  # given the learned terms

POINTS = 15  # for a lead of 1 in the learned scores
_LEARNED, _PACE = 0.45, 0.9  # how much each measure counts in the bot's own choices
_RIVALS_PACE = 0.6  # less, as a rival's plan is a guess
# In advice to others: how much the learned measure counts, the gap in pace past which more
# counts ever less, and what a line loses for serving another victory than the bot's.
_LEARNED_IN_ADVICE, _WIDE_GAP, _OTHER_PLAN = 0.8, 3.5, 1.5
_FORESIGHT = 0.3  # how far one deal's best line moves the chance, as much of it is luck
_WON, _EACH_PHASE_SOONER = 100, 2
# What a win loses for each move on the way, and for a draw. Together they stay below a phase.
_EACH_MOVE, _MOST_FOR_MOVES, _A_DRAW = 0.05, 0.9, 1.0
_RIVALS, _STANDING, _RISK = "rivals' progress", "standing", "risk"


def _total(terms: Terms) -> float:
    return fsum(terms.values())


def _weighed(*parts: tuple[float, Terms]) -> Terms:
    """The sum of several sets of terms, each times its weight."""
    found: Terms = defaultdict(float)
    for weight, terms in parts:
        for name, points in terms.items():
            found[name] += weight * points
    return found


def _learned(trial: Trial, state: State) -> Terms:
    """They add up to the learned odds, in points."""
    seats = [WINS.features(state, each) for each in state.seats]
    weights = WINS.weights_at(WINS.lateness(seats))
    learned = [{name: weights.get(name, 0) * n for name, n in each.items()} for each in seats]
    scores = [_total(each) for each in learned]
    field = scores[trial.seat] - log_odds(scores, trial.seat)  # in which the leader counts most
    return _weighed((POINTS, {**learned[trial.seat], _RIVALS: -field}))


def _paces(trial: Trial, state: State, plans: Sequence[Plan]) -> list[Terms]:
    """By each of these plans for the seat, less the rivals' pace by their own."""

    def paced(seat: int, plan: Plan) -> Terms:
        return pace(Stance(state, seat, plan), trial.coins[seat])

    theirs = [share * _total(paced(it, trial.plans[it])) for it, share in trial.rivals.items()]
    return [{**paced(trial.seat, plan), _RIVALS: -_RIVALS_PACE * fsum(theirs)} for plan in plans]


def for_own_plan(trial: Trial, ends: Sequence[State], learned: Sequence[Terms]) -> list[Terms]:
    """The bot holds its own moves to the victory that it has chosen."""
    paces = [_paces(trial, end, [trial.plans[trial.seat]])[0] for end in ends]
    return [_weighed((_LEARNED, a), (_PACE, b)) for a, b in zip(learned, paces, strict=True)]


def for_any_plan(trial: Trial, ends: Sequence[State], learned: Sequence[Terms]) -> list[Terms]:
    """A player's line is held to the victory that it serves best, and pace has less of a say."""
    own = trial.plans[trial.seat]
    plans = list(dict.fromkeys([own, *sound_plans(trial.start, trial.seat)]))
    paces = [_paces(trial, end, plans) for end in ends]
    bests = [max(by_line, key=_total) for by_line in zip(*paces, strict=True)]
    found = []
    for terms, by_plan in zip(learned, paces, strict=True):
        gaps = [_weighed((1, it), (-1, best)) for it, best in zip(by_plan, bests, strict=True)]
        for other in gaps[1:]:
            other["change of plan"] = -_OTHER_PLAN
        gap = max(gaps, key=_total)
        size = -_total(gap) / _WIDE_GAP
        share = log1p(size) / size if size else 1
        found.append(_weighed((_LEARNED_IN_ADVICE, terms), (share, gap)))
    return found


def _result(trial: Trial, state: State) -> Terms:
    winners = state.result.winners if state.result else ()
    if not winners or (trial.seat in winners and len(winners) > 1):
        return {"victory": 0}
    phase = PHASES.index(state.phase) if state.phase in PHASES else 0
    early = (trial.last_turn + 1 - state.round) * len(PHASES) - phase
    points = _WON + _EACH_PHASE_SOONER * early
    return {"victory": points if trial.seat in winners else -points}


def value_all(trial: Trial, ends: Sequence[State], judge: Judge) -> list[Terms]:
    """The terms of lines that were played in one deal."""
    found = {n: _result(trial, end) for n, end in enumerate(ends) if end.result}
    if open := {n: end for n, end in enumerate(ends) if not end.result}:
        learned = [_learned(trial, end) for end in open.values()]
        judged = judge(trial, list(open.values()), learned)
        best, foreseen = max(zip(judged, learned, strict=True), key=lambda pair: _total(pair[0]))
        # A line that wins has all its luck counted, so one that nearly does must have it too.
        foresight = 1 if any(_total(terms) > 0 for terms in found.values()) else _FORESIGHT
        odds = trial.odds + foresight * (_total(foreseen) / POINTS - trial.odds)
        standing = {_STANDING: POINTS * max(-5, min(5, odds))}
        for n, terms in zip(open, judged, strict=True):
            found[n] = _weighed((1, terms), (-1, best), (1, standing))
    return [found[n] for n in range(len(ends))]


def with_detours(terms: Terms, ending: Ending) -> Terms:
    """Of two lines that win in one phase, a player should be shown the plainer first."""
    if terms.get("victory", 0) <= 0 or not ending.state.result:
        return terms
    detours = min(_MOST_FOR_MOVES, _EACH_MOVE * ending.own_moves)
    if ending.by_chance:
        detours += _A_DRAW
    return {**terms, "victory": terms["victory"] - detours}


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

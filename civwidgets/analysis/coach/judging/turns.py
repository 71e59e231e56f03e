"""Puts a turn's weighed runs together, and into words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import dropwhile
from math import fsum
from typing import NamedTuple

from civwidgets.analysis.coach.centring import FORESEEN
from civwidgets.analysis.coach.plans import Plan, moves_of, plan_of
from civwidgets.analysis.coach.words import advice, dangers
from civwidgets.analysis.coach.words.blame import Blame, blame, recap
from civwidgets.analysis.coach.words.grammar import about, clauses
from civwidgets.analysis.coach.words.story import Story
from civwidgets.analysis.forecast.threats import Threat, threats
from civwidgets.analysis.odds.chances import percent
from civwidgets.bots.search.strategy import Line, searcher
from civwidgets.core.engine.actions import PASS
from civwidgets.core.engine.events import Fought, Removed
from civwidgets.core.text.names import join

from .choices import Weighed, parting
from .course import Course
from .runs import Run
from .verdicts import GRADES, Turn, when

_ALSO_TOLD = 0.3  # of the costliest run's loss
_MOST_TOLD = 3  # runs
_UNEXPLAINED = GRADES["mistake"] - 0.005  # the most that a turn loses if no reason can be given


class _Told(NamedTuple):
    ply: int
    played: Plan
    better: Plan | None
    blame: Blame


def turn_of(course: Course, weighed: Sequence[Weighed]) -> Turn:
    """It dwells on the costliest run or, in a sound turn, on the longest."""
    worst, *rest = sorted(weighed, key=lambda it: (-it.loss, -len(it.run.moves)))
    told, run = _tell(course, worst), worst.run
    loss = fsum(it.loss for it in weighed)
    if not told.blame.explained:
        loss = min(loss, _UNEXPLAINED)
        if told.better:
            chance = max(told.played.chance, told.better.chance - loss)
            told = told._replace(played=replace(told.played, chance=chance))
    lesser = [it for it in rest if it.better and it.loss >= _ALSO_TOLD * worst.loss]
    more = [
        _tell(course, it).blame for it in sorted(lesser[: _MOST_TOLD - 1], key=lambda it: it.run)
    ]
    text = f"You {told.blame.done}. {told.blame.wrong}".rstrip()
    if more:
        slips = dict.fromkeys(it.chiefly for it in more)
        text += "".join(f" You also {slip}." for slip in slips)
    text += _standing_threat(course, weighed, text)
    best = max([it.better.chance for it in weighed if it.better], default=worst.played.chance)
    name = course.states[told.ply].name(run.seat)
    turn = Turn(
        seat=run.seat,
        round=run.round,
        ply=told.ply,
        end=run.end,
        title=join(dict.fromkeys(it.title for it in [told.blame, *more][:2])),
        text=about(name, text),
        _to_seat=text,
        _when=when(course.rules.round_word, run.round, name),
        best=best,
        chance=max(0.0, best - loss),
        played=told.played,
        better=told.better,
        rule=told.blame.rule,
    )
    return _from_the_chart(course, turn, weighed[0].run)


def _from_the_chart(course: Course, turn: Turn, first: Run) -> Turn:
    """The same losses, counted down from the chance that the seat had as its turn began.

    That is no guide after an edit, or where the search has seen the end of the game.
    """
    start = course.starts_of(turn.seat).get(turn.round, first.plies[0])
    edited = any(it.seat is None for it in course.path[start + 1 : turn.ply + 1])
    known = course.view(start, turn.seat).engine.node.state
    best = searcher(course.name).WINS.chances(known)[turn.seat]
    better, played, chance = turn.better, turn.played, best - turn.loss
    if edited or chance < 0:
        return turn
    if better is None:
        return replace(turn, best=best, chance=chance, played=replace(played, chance=chance))
    if better.chance > 1 - FORESEEN or played.chance < FORESEEN:
        return turn
    shift = best - better.chance
    better, played = (replace(it, chance=max(0.0, it.chance + shift)) for it in (better, played))
    return replace(turn, best=best, chance=chance, better=better, played=played)


def _standing_threat(course: Course, weighed: Sequence[Weighed], said: str) -> str:
    """Of the worst that outlasted the turn or came about, unless it is already `said`."""
    found = [
        (it.standing, came)
        for it in weighed
        if it.standing
        and ((came := _came_true(course, it.run, it.standing.threat)) or it is weighed[-1])
    ]
    if not found:
        return ""
    (threat, defence), came = max(
        found, key=lambda it: (round(dangers.weight(it[0].threat)), it[1], bool(it[0].defence))
    )
    if threat.what in said:
        return ""
    outcome = ", and it came about" if came else ""
    answer = "No move was found that stops it."
    if defence:
        deeds, fight = clauses(defence.account.deeds), defence.account.fight
        gamble = f", with {advice.odds(fight)}" if fight and fight.chance < 1 else ""
        answer = f"A defence was to {deeds}{gamble}."
        if f"better to {deeds}" in said:
            answer = "The better plan was a defence against that."
    odds = f" ({percent(threat.chance)})" if threat.chance < 1 else ""
    return f" You faced {threat.what}{odds}{outcome}. {answer}"


def _from_the_parting(course: Course, run: Run, better: Line) -> tuple[int, Line]:
    """How many moves the line shares with the run, and the rest of it.

    It was found in a made-up deal, so it may pass where the seat was never asked. If it still
    cannot go on from the real position, it is told from its start.
    """
    shared = parting(run, better) or 0
    legal = course.view(run.plies[shared], run.seat).legal_actions()
    rest = tuple(dropwhile(lambda it: it[1] == PASS and PASS not in legal, better.moves[shared:]))
    return (shared, better._replace(moves=rest)) if rest and rest[0][1] in legal else (0, better)


def _tell(course: Course, weighed: Weighed) -> _Told:
    """From where the better line parts from the run, but for the words, which take in all of it."""
    run, better = weighed.run, weighed.better
    shared, rest = _from_the_parting(course, run, better) if better else (0, None)
    ply, whole = run.plies[shared], course.view(run.plies[0], run.seat)
    view = course.view(ply, run.seat)
    made = zip(run.plies[shared:], run.moves[shared:], strict=True)
    steps = tuple((course.view(at, run.seat).engine.node.state, move) for at, move in made)
    lines = [weighed.played._replace(moves=steps)]
    if rest:
        lines.insert(0, rest)
    stories = [Story(view, moves_of(line), brief=True) for line in lines]
    before = threats(view) if better else ()
    plans = []
    for n, (line, own) in enumerate(zip(lines, stories, strict=True)):
        words = advice.words(own, stories[:n], stories[n + 1 :], before)
        plans.append(plan_of(line, lines, own, *words))
    if not better:
        return _Told(ply, plans[0], None, recap(stories[0]))
    own, other = Story(whole, run.moves), Story(whole, moves_of(better))
    fault = blame(
        own, other, threats(whole) if shared else before, partial(_came_true, course, run)
    )
    return _Told(ply, plans[1], plans[0], fault)


def _came_true(course: Course, run: Run, threat: Threat) -> bool:
    """Whether a threat was carried out by the end of the next round."""
    for ply in range(run.end, len(course.path)):
        state = course.states[ply]
        if threat.kind == "game" and state.result:
            return threat.rival in state.result.winners
        for event in [entry.event for entry in course.path[ply].news]:
            struck = isinstance(event, Fought | Removed) and event.space == threat.target
            if struck and event and event.seat == threat.rival and run.seat in event.hurts:
                return True
        if state.round > run.round + 1:
            break
    return False

"""Trying a move on a dealt copy of the view, to learn what it would teach or destroy.

A trial knows only what the viewer does, and stops before any draw.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from civwidgets.classic.content.words import noun
from civwidgets.classic.model import events
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.abilities.using import Acting, Target
from civwidgets.classic.rules.turn.research import NOTHING
from civwidgets.core.engine.actions import DONE, PASS, Action, act
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.events import Event
from civwidgets.core.engine.runner import advance, carry_out
from civwidgets.core.engine.steps import Chance, Decision
from civwidgets.core.game import View
from civwidgets.core.text.names import join

_NO_RESEARCH = act("research", NOTHING)
_MOST_NAMED = 3  # possible losses in one sentence
_MOST_STEPS = 4  # of the viewer's further choices that are looked through
# What follows one of these is not the move's doing. A battle's odds are shown in their own way.
_HORIZON = (events.Attacked, events.BattleEnded, events.TurnBegan)


class _Outcome(NamedTuple):
    state: State
    events: list[Event]
    choices: Sequence[Action]  # if the move leads straight to a further question for the viewer


class _Loss(NamedTuple):
    deed: str  # such as "destroy"
    what: str  # such as "your Temple on k5"
    square: str
    cause: str = ""


def _dealt(view: View) -> State:
    state: State = view.engine.rules.deal(view.engine.node.state.copy(), Random(0))
    return state


def _try(view: View, before: State, move: Action) -> _Outcome:
    """Nobody responds, and no rival researches."""
    rules, dice = view.engine.rules, Dice(0, ask=True)
    state, legal = advance(rules, before, move, dice)
    while legal:
        if PASS in legal:
            legal = carry_out(rules, state, PASS, dice)
        elif _NO_RESEARCH in legal and state.steps[-1].seat != view.seat:
            legal = carry_out(rules, state, _NO_RESEARCH, dice)
        else:
            break
    told: list[Event] = []
    for entry in state.news:
        if isinstance(entry.event, _HORIZON):
            return _Outcome(state, told, ())
        if entry.event:
            told.append(entry.event)
    asked = legal and state.steps[-1].seat == view.seat
    follows = asked and not isinstance(state.steps[-1], Acting | Chance)
    return _Outcome(state, told, legal if follows else ())


def teaches(view: View, move: Action) -> bool:
    """Whether the viewer would learn the tech that the move names."""
    outcome = _try(view, _dealt(view), move)
    while outcome.choices and isinstance(outcome.state.steps[-1], Target):
        outcome = _try(view, outcome.state, outcome.choices[0])
    lessons = (it for it in outcome.events if isinstance(it, events.Learned))
    return any((it.seat, it.what) == (view.seat, move.words[-1]) for it in lessons)


def warning(view: View, move: Action) -> str | None:
    """What of the viewer's own the move would cost, whatever they chose next."""
    decision: Decision[State] | None = view.engine.node.decision
    aiming = isinstance(decision, Target)
    if move in (DONE, PASS) and not aiming:
        return None
    state = _dealt(view)
    # They were asked when they named those squares, or when no harmless target was left.
    agreed = decision.play.targets if isinstance(decision, Target) else ()

    def costs(move: Action) -> list[list[_Loss]]:
        return _sure_losses(view, state, move, agreed, _MOST_STEPS)

    ways = costs(move)
    if not ways or (aiming and all(map(costs, view.legal_actions()))):
        return None
    cause = ways[0][0].cause
    who = state.title(cause) if cause else "This"
    if len(ways) == 1:
        return f"{who} would {_deeds(ways[0])}."
    return f"Whatever you chose next, {who if cause else 'this'} would {_either(ways)}."


def _deeds(losses: Sequence[_Loss]) -> str:
    by_deed = {it.deed: [each.what for each in losses if each.deed == it.deed] for it in losses}
    return join(f"{deed} {join(whats)}" for deed, whats in by_deed.items())


def _either(ways: Sequence[Sequence[_Loss]]) -> str:
    if len(ways) > _MOST_NAMED:
        return f"{ways[0][0].deed} something of yours, such as {ways[0][0].what}"
    return f"{ways[0][0].deed} {join(dict.fromkeys(way[0].what for way in ways), 'or')}"


def _sure_losses(
    view: View, before: State, move: Action, agreed: Sequence[str], steps: int
) -> list[list[_Loss]]:
    """The losses of each way of going on, or nothing if there is a harmless way."""
    outcome = _try(view, before, move)
    losses = [it for told in outcome.events for it in _losses(before, view.seat, told)]
    if losses := [it for it in losses if it.square not in agreed]:
        return [losses]
    ways: list[list[_Loss]] = []
    for choice in outcome.choices if steps else ():
        found = _sure_losses(view, outcome.state, choice, agreed, steps - 1)
        if not found:
            return []
        ways += [way for way in found if way not in ways]
    return ways


def _losses(before: State, seat: int, told: Event) -> Iterator[_Loss]:
    """A scout that builds a city, or a figure that is disbanded, is given up and not lost."""
    box, index, player = before.box, before.map.index, before.players[seat]

    def loss(deed: str, piece: str, square: str, cause: str = "") -> _Loss:
        return _Loss(deed, f"your {noun(box, piece)} on {square}", square, cause)

    if told.seat != seat:
        return
    if isinstance(told, events.Destroyed):
        if told.owner == seat:
            yield loss("destroy", told.piece, told.space, told.cause)
        for square, piece in told.with_it:
            if piece in box.figures:
                own = any(figure.kind == piece for figure in player.on(index[square]))
            else:
                own = before.owner(index[square]) == seat
            if own:
                yield loss("destroy", piece, square, told.cause)
    elif isinstance(told, events.Built) and told.replaced and told.replaced in box.sites:
        deed = "unseat" if told.replaced in box.great_people else "replace"
        yield loss(deed, told.replaced, told.space)
    elif isinstance(told, events.WonderChanged) and seat in told.hurts:
        yield loss("end the ability of", told.wonder, told.at[0])

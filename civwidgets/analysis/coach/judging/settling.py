"""What a move is worth on average, over the dice and draws that it could have."""

from __future__ import annotations

from random import Random
from statistics import fmean
from typing import Any

from civwidgets.analysis.coach.words.story import Fight, narrator
from civwidgets.bots.search.planner import UNROLLED
from civwidgets.bots.search.strategy import searcher
from civwidgets.core import registry
from civwidgets.core.engine.actions import PASS, Action
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import advance
from civwidgets.core.engine.state import BaseState
from civwidgets.core.engine.steps import DIE, Chance, Roll
from civwidgets.core.game import View
from civwidgets.core.history.tree import EDIT, Node

from .course import Course

_DEALS = 12  # for a battle that rests on draws


class _EveryThrow(Dice):
    """As `number` counts up, the first two dice fall in every way that they can."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self._faces = [DIE[number // len(DIE) % len(DIE)], DIE[number % len(DIE)]]

    def resolve(self, state: BaseState, step: Chance[Any]) -> str | None:
        if isinstance(step, Roll) and self._faces:
            return self._faces.pop()
        return super().resolve(state, step)


def fight_after(view: View, move: Action) -> Fight | None:
    """The attack that the move makes, if nobody responds."""
    rules = view.engine.rules
    state, legal = advance(rules, view.engine.dealt(Random(0)).state, move, UNROLLED)
    while PASS in legal and state.steps[-1].response:
        state, legal = advance(rules, state, PASS, UNROLLED)
    return narrator(view.name).fight_in(rules.hide(state, view.seat))


def expected(course: Course, view: View, move: Action) -> float:
    """The chance to win of the view's seat, once the move and any fight or raid are settled."""
    fight = fight_after(view, move)
    tries = len(DIE) if fight is None else len(DIE) ** 2 if fight.exact else _DEALS
    return fmean(_settled(course, view, move, number) for number in range(tries))


def _settled(course: Course, view: View, move: Action, number: int) -> float:
    """With one deal and one set of dice. Greedy bots make the choices."""
    rules, rng, dice = course.rules, Random(number), _EveryThrow(number)
    greedy, unsettled = registry.parts(course.name).greedy, narrator(course.name).is_unsettled
    state, legal = advance(rules, view.engine.dealt(rng).state, move, dice)
    while unsettled(state):
        mover = course.view_at(Node(None, None, EDIT, (), state, legal), state.steps[-1].seat)
        state, legal = advance(rules, state, Action(greedy(mover, legal, rng)), dice)
    return searcher(course.name).WINS.chances(rules.hide(state, view.seat))[view.seat]

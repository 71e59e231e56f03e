"""Looks ahead to the end of a turn, for any game. It rolls no dice: chance goes by its odds."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import fsum
from random import Random
from typing import Any, Generic, NamedTuple

from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.offers import STOP, Offer
from civwidgets.core.engine.playout import Playout
from civwidgets.core.engine.state import BaseState, Seat
from civwidgets.core.engine.steps import Chance, Decision, S

# Positions for one plan: past the first number only first choices are followed, and past the
# second nothing optional. They are counts and not times, so that choices can be repeated.
_NARROW, _ENOUGH = 12, 24
_EQUAL = 1e-9


class Prospect(NamedTuple):
    """The expected `value` of some `moves`. Through chance they follow the first outcome."""

    value: float
    moves: tuple[Action, ...] = ()


class Horizon(Decision[Any]):
    """Put on the stack of steps where looking ahead is to stop."""

    always_asked = True

    def prompt(self, state: Any) -> str:
        return "look no further"

    def offers(self, state: Any) -> Sequence[Offer]:
        return [STOP]

    def apply(self, state: Any, action: Action) -> None:
        """Its only move is `done`."""

    def actions(self, state: Any) -> list[Action]:
        return [DONE]


class _Unrolled(Dice):
    def resolve(self, state: BaseState, step: Chance[Any]) -> None:
        return None


UNROLLED = _Unrolled(0)


class Planner(ABC, Generic[S]):
    """A narrow search for one decision of one seat. A game says what is worth trying."""

    def __init__(self, rules: Ruleset[S], seat: Seat) -> None:
        self.rules, self.seat = rules, seat
        self._positions = 0

    @abstractmethod
    def evaluate(self, state: S) -> float:
        """What a position is worth to the planner's seat."""

    def stops_at(self, step: Decision[S]) -> bool:
        """Whether a line ends at this decision."""
        return type(step) is Horizon

    @abstractmethod
    def shortlist(self, state: S, legal: Sequence[Action], width: int) -> Sequence[Action]:
        """About `width` moves for whoever is to move, the likeliest first, or none to stop."""

    @abstractmethod
    def outcomes(self, state: S) -> Sequence[tuple[float, S]]:
        """What can follow the chance step that is waiting: new states, with their odds."""

    def plan(self, state: S, move: Action, widths: Sequence[int] = ()) -> Prospect:
        """The best line that starts with `move`. `widths` are for the decisions that follow."""
        self._positions = 0
        return self._after(Playout(self.rules, state, UNROLLED), move, widths)

    def _after(self, playout: Playout[S], move: Action, widths: Sequence[int]) -> Prospect:
        """This and `_best` use their playout up."""
        self._positions += 1
        playout.play(move)
        rest = self._best(playout, widths)
        return Prospect(rest.value, (move, *rest.moves))

    def _best(self, playout: Playout[S], widths: Sequence[int]) -> Prospect:
        state, step = playout.state, playout.decision
        if step is None or self.stops_at(step):
            return Prospect(self.evaluate(state))
        if isinstance(step, Chance):
            branches = [
                (odds, self._best(self._resumed(after), widths))
                for odds, after in self.outcomes(state)
                if odds
            ]
            return Prospect(
                fsum([odds * plan.value for odds, plan in branches]), branches[0][1].moves
            )
        if self._positions >= _ENOUGH and DONE in playout.legal:
            return self._after(playout, DONE, ())
        wide = widths and step.seat == self.seat and self._positions < _NARROW
        moves = self.shortlist(state, playout.legal, widths[0] if wide else 1)
        if not moves:
            return Prospect(self.evaluate(state))
        *others, last = moves if wide else moves[:1]
        plans = [self._after(playout.copy(), move, widths[1:]) for move in others]
        plans.append(self._after(playout, last, widths[1:]))
        return max(plans, key=lambda plan: plan.value)

    def _resumed(self, state: S) -> Playout[S]:
        playout = Playout(self.rules, state, UNROLLED)
        playout.resume()
        return playout


def best_move(plans: Sequence[Prospect], rng: Random) -> Action:
    """The first move of the best plan. Lots are drawn among equals, but stopping comes first."""
    top = max(plan.value for plan in plans)
    moves = [plan.moves[0] for plan in plans if plan.value >= top - _EQUAL]
    return DONE if DONE in moves else rng.choice(moves)

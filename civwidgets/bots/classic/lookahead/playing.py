"""Plays on from an opening in one deal, with every seat following its own plan."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from copy import copy
from math import log
from random import Random
from typing import Any, NamedTuple

from civwidgets.bots.classic.features import WINS
from civwidgets.bots.classic.plans.policy import first_thought
from civwidgets.bots.classic.plans.stance import Plan, choose_plan
from civwidgets.bots.search.chances import softmax
from civwidgets.bots.search.strategy import Budget, Opening
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city.yields import coins
from civwidgets.classic.rules.map.movement import Discover
from civwidgets.classic.rules.map.paths import travel_speed
from civwidgets.classic.rules.military.loot import Loot
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.chance import Dice, pick
from civwidgets.core.engine.playout import Playout
from civwidgets.core.engine.state import BaseState, Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.game import View

Moves = tuple[tuple[State, Action], ...]

_LONGEST = 1500  # moves played on


class _SteadyDice(Dice):
    """What one seat draws does not shift another's draws, and a tile lies where it lies."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._drawn: Counter[str] = Counter()

    def resolve(self, state: BaseState, step: Chance[Any]) -> str:
        possible = step.outcomes(state)
        if isinstance(step, Discover) and isinstance(state, State):
            corner = next(it for it in state.map.face_down if state.map.tile(it) >> step.to & 1)
            outcome = min(possible, key=lambda tile: pick(self.seed, tile, corner, 1 << 30))
        else:
            stream = f"{step.stream}/{step.seat}"
            self._drawn[stream] += 1
            outcome = possible[pick(self.seed, stream, self._drawn[stream], len(possible))]
        self.outcomes += ((step.stream, outcome),)
        return outcome


class Deal:
    """One guess at all that is unseen. It remembers what far-off rivals did in it."""

    def __init__(self, view: View, rng: Random) -> None:
        game, self.rules = view.sample(rng), view.engine.rules
        self.state: State = game.engine.node.state
        self.seed = game.seed
        self.replies: dict[tuple[Seat, int, str, int], Action] = {}

    def playout(self) -> Playout[State]:
        """A fresh one, from the position as dealt."""
        return Playout(self.rules, self.state, _SteadyDice(self.seed))


class Ending(NamedTuple):
    """The seat's first `moves`, and the `state` at which looking ahead stopped."""

    moves: Moves
    state: State
    own_moves: int  # all that the seat made
    by_chance: bool  # whether a draw came on the way


def log_odds(scores: Sequence[float], seat: Seat) -> float:
    """The logarithm of the seat's odds of winning, by the learned scores."""
    rivals = [*scores[:seat], *scores[seat + 1 :]]
    return scores[seat] - max(rivals) + log(max(softmax(rivals)))


def _in_touch(state: State, seat: Seat, rival: Seat) -> bool:
    """Whether an army of either is near enough to the other to change its plans."""
    for one, other in (seat, rival), (rival, seat):
        own, theirs = state.players[one], state.players[other]
        near = state.map.within(own.armies, 2 * travel_speed(own), state.map.spaces)
        if near & (theirs.centres | theirs.occupied):
            return True
    return False


class Trial:
    """Looks to the end of this turn and so many `more`, or in a battle only to the battle's end."""

    def __init__(self, view: View, more: int) -> None:
        self.seat = view.seat
        self.start: State = view.engine.node.state
        self.plans: list[Plan] = [choose_plan(self.start, seat) for seat in self.start.seats]
        self.coins = [int(coins(self.start, seat)) for seat in self.start.seats]
        rivals = self.start.rivals(self.seat)
        scores = WINS.scores(self.start) if self.start.round else [0.0] * len(self.plans)
        self.odds = log_odds(scores, self.seat)
        shares = zip(rivals, softmax([scores[rival] for rival in rivals]), strict=True)
        self.rivals = {rival: share for rival, share in shares if share > 0.2}  # who matter
        self.last_turn = max(1, self.start.round) + more

    def with_plan(self, plan: Plan) -> Trial:
        """The same trial, in which the seat follows this plan."""
        other = copy(self)
        other.plans = [plan if seat == self.seat else it for seat, it in enumerate(self.plans)]
        return other

    def is_lost(self, ending: Ending) -> bool:
        """Whether only rivals have won there."""
        result = ending.state.result
        return bool(result and result.winners and self.seat not in result.winners)

    def _is_over(self, state: State) -> bool:
        if state.result or state.round > self.last_turn:
            return True
        return bool(self.start.battle) and not state.battle and type(state.steps[-1]) is not Loot

    def play(self, deal: Deal, opening: Opening, budget: Budget, told: bool = False) -> Ending:
        """The seat's moves are kept only if they are to be `told`."""
        playout = deal.playout()
        state, waiting, moves = playout.state, list(opening), list[tuple[State, Action]]()
        part, nth, afar = (self.seat, -1, ""), 0, False
        own_moves, by_chance = 0, False
        for _ in range(_LONGEST):
            seat, legal = state.steps[-1].seat, playout.legal
            if seat == self.seat:
                waiting = waiting if waiting and waiting[0] in legal else []
                move = legal[legal.index(waiting.pop(0))] if waiting else self._think(state, legal)
                own_moves += 1
                if told and not by_chance and state.round == self.start.round:
                    moves.append((state.copy(), move))
            elif state.battle or len(legal) == 1:
                move = self._think(state, legal)
            else:
                if part != (seat, state.round, state.phase):
                    part, nth = (seat, state.round, state.phase), 0
                    afar = not _in_touch(state, self.seat, seat)
                nth += 1
                # A rival who is far off does the same in each line, which saves time and noise.
                known = deal.replies.get((*part, nth)) if afar else None
                afar = afar and (known is None or known in legal)
                move = known if afar and known else self._think(state, legal)
                if afar:
                    deal.replies[*part, nth] = move
            budget.count()
            playout.play(move)
            by_chance = by_chance or bool(playout.dice.outcomes)
            if self._is_over(state):
                break
        for _ in state.seats:  # weighing up a seat takes as long as a move
            budget.count()
        return Ending(tuple(moves), state, own_moves, by_chance)

    def _think(self, state: State, legal: Sequence[Action]) -> Action:
        return first_thought(state, legal, self.plans[state.steps[-1].seat])

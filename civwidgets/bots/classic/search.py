"""The search bot of the 2010 game.

It chooses a victory to play for, and has a first thought for every decision. It tries that against
a few other moves, by playing on to the end of the next turn while the rivals follow their own
plans. All the moves meet the same deals, so that luck cancels out.
"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any

from civwidgets.bots.search.strategy import Budget, Level, Line, Opening
from civwidgets.classic.model.state import State
from civwidgets.classic.options import ADDITIONS, EXPANSIONS
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.map.movement import Move
from civwidgets.classic.rules.military.loot import Loot
from civwidgets.classic.rules.turn.research import Research
from civwidgets.classic.rules.turn.setup import PlaceCapital
from civwidgets.classic.rules.turn.start import StartTurn
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import View

from .features import WINS as WINS
from .ideas import IDEAS as IDEAS
from .judging.evaluation import EVALUATION
from .judging.goals import MILITARY, TECH
from .lookahead.candidates import second_thoughts, usual_moves
from .lookahead.dealing import dealing_move
from .lookahead.lasting import with_lasting_losses
from .lookahead.playing import Deal, Ending, Moves, Trial
from .lookahead.valuing import (
    Terms,
    chance_of,
    for_any_plan,
    for_own_plan,
    mean_points,
    mean_terms,
    value_all,
    with_detours,
)
from .plans.policy import first_thought
from .plans.stance import Plan, Stance, choose_plan, sound_plans

LEVELS: Sequence[Level] = (Level(0, 1), Level(0, 0.5), Level(0, 0.1), Level(200), Level(1150))

# The share of a turn's budget for one decision. There are several of most kinds in a turn.
_SHARES: dict[type, float] = {
    PlaceCapital: 0.8,
    StartTurn: 0.1,
    ManageCities: 0.24,
    Move: 0.11,
    Research: 0.2,
    Loot: 0.1,
}
_SIEGE_SHARE = 0.25
_MOST = 7  # moves tried for one decision
_MOST_DEALS = 24
_FEWEST = 36  # positions: fewer would not do for two lines
# The points by which a move must beat the first thought on one deal. Battles bring more luck.
_TRUST, _TRUST_IN_WAR = 2.5, 4.0
_A_TURN = 13  # about the positions in one seat's turn
_A_SECOND = 1500  # about the positions in one
_GENTLE = Plan(TECH, defends=False, raids=False, attacks=False)


def _positions(budget: Budget) -> float:
    return budget.amount * _A_SECOND if budget.timed else budget.amount


def _candidates(view: View, deal: Deal, plan: Plan) -> list[Action]:
    state, legal = view.engine.node.state, view.legal_actions()
    first = dealing_move(view) or first_thought(state, legal, plan)
    in_a_phase = type(state.steps[-1]) in (ManageCities, Move, StartTurn)
    usual = usual_moves(deal, plan) if in_a_phase else [first]
    others = second_thoughts(Stance(state, view.seat, plan), legal, usual)
    return list(dict.fromkeys([first, *others]))[:_MOST]


def candidates(view: View, rng: Random) -> Sequence[Action]:
    """The few moves worth trying, with the bot's first thought first."""
    plan = choose_plan(view.engine.node.state, view.seat)
    return _candidates(view, Deal(view, rng), plan)


def _share(state: State, first: Action) -> float:
    if state.battle:
        return _SIEGE_SHARE if state.battle.target in ("city", "capital") else 0
    step = type(state.steps[-1])
    if step is ManageCities and first.verb in ("use", "play", "advance"):
        return 0  # the cities' actions are tried once this is done
    return _SHARES.get(step, 0) * (0.5 if first == DONE else 1)


def decide(view: View, budget: Budget, rng: Random) -> Moves:
    """The best candidate, after as many deals as this decision's share of the budget allows."""
    state = view.engine.node.state
    plan = choose_plan(state, view.seat)
    first = first_thought(state, view.legal_actions(), plan)
    if first.verb != "use" and (move := dealing_move(view)):
        return ((state, move),)
    budget = budget.part(_share(state, first))
    if _positions(budget) < _FEWEST:
        return ((state, first),)
    trial, deal = Trial(view, 1), Deal(view, rng)
    trust = _TRUST_IN_WAR if plan.goal == MILITARY else _TRUST
    found: dict[Action, list[Terms]] = {move: [] for move in _candidates(view, deal, plan)}

    def merit(move: Action) -> float:
        return mean_points(found[move]) + (trust / len(found[move]) if move == first else 0)

    moves = list(found)
    while len(moves) > 1:
        began, ends = budget.used, list[State]()
        for move in moves:
            if found[move] or len(ends) < 2 or not budget.spent:
                ends.append(trial.play(deal, [move], budget).state)
        moves = moves[: len(ends)]
        for move, terms in zip(moves, value_all(trial, ends, for_own_plan), strict=True):
            found[move].append(terms)
        moves.sort(key=merit, reverse=True)
        kept = max(2, (len(moves) + 1) // 2)
        dear = budget.used + (budget.used - began) * kept / len(moves) / 2 > budget.amount
        if dear or len(found[moves[0]]) == _MOST_DEALS:
            break
        moves, deal = moves[:kept], Deal(view, rng)
    return ((state, moves[0]),)


class _Attempt:
    """Plays on from one opening, deal after deal.

    A loss may be the fault of the bot's plan, and not of the opening. So the seat's other sound
    plans are each tried once against a loss, and one that avoids it is kept.
    """

    def __init__(self, trial: Trial, opening: Opening, other_plans: Sequence[Plan]) -> None:
        self._trial, self._opening, self._untried = trial, opening, list(other_plans)

    def play(self, deal: Deal, budget: Budget, told: bool) -> Ending:
        ending = self._trial.play(deal, self._opening, budget, told)
        while self._trial.is_lost(ending) and self._untried:
            trial = self._trial.with_plan(self._untried.pop(0))
            if not trial.is_lost(other := trial.play(deal, self._opening, budget, told)):
                self._trial, ending = trial, other
        return ending


def lines(view: View, openings: Sequence[Opening], budget: Budget, seed: int) -> list[Line]:
    """For each opening, its first line of play, with its terms averaged over the same deals."""
    a_turn = _A_TURN * len(view.engine.node.state.players)
    far = _positions(budget) >= 4 * a_turn * len(openings)
    trial, rng = Trial(view, 1 if far else 0), Random(seed)
    others = [it for it in sound_plans(trial.start, view.seat) if it != trial.plans[view.seat]]
    attempts = [_Attempt(trial, opening, others) for opening in openings]
    told, deals, cost = list[Moves](), list[list[Terms]](), 0.0
    while not deals or (budget.used + cost / 2 < budget.amount and len(deals) < _MOST_DEALS):
        deal, began = Deal(view, rng), budget.used
        endings = [attempt.play(deal, budget, told=not deals) for attempt in attempts]
        told = told or [ending.moves for ending in endings]
        values = value_all(trial, [ending.state for ending in endings], for_any_plan)
        deals.append([*map(with_detours, values, endings)])
        cost = budget.used - began
    found = [Line(moves, mean_terms(tries)) for moves, *tries in zip(told, *deals, strict=True)]
    found = with_lasting_losses(Stance(trial.start, view.seat, trial.plans[view.seat]), found)
    return [line._replace(chance=chance_of(line.value)) for line in found]


def standing(state: State, seat: Seat) -> dict[str, float]:
    """How well off the seat is, term by term, leaving its rivals out."""
    terms = EVALUATION.by_term(state, seat)
    del terms["victory"], terms["rivals' nearness to victory"]
    terms["nearness to victory"] *= 5  # what decides a game, where the rest only helps
    return terms


def careless(view: View, rng: Random) -> Action:
    """It builds and studies in peace, and often settles for a lesser building or tech."""
    state, legal = view.engine.node.state, view.legal_actions()
    first = first_thought(state, legal, _GENTLE)
    if first.verb not in ("build", "rush", "research") or rng.random() < 0.5:
        return first
    others = second_thoughts(Stance(state, view.seat, _GENTLE), legal, [first])
    return rng.choice([move for move in others[:4] if move.verb not in ("use", "play")] or [first])


def training_table(rng: Random) -> tuple[dict[str, Any], list[str]]:
    """Most are two greedy bots. The rest mix quick bots, numbers of players and options."""
    if rng.random() < 2 / 3:
        return {}, ["greedy", "greedy"]
    players = rng.choice([2] * 10 + [3, 3, 4])
    options: dict[str, Any] = {"errata": rng.random() < 0.2, "tie_breaker": rng.random() < 0.1}
    if rng.random() < 0.2:
        chosen = rng.choice([[word] for word in EXPANSIONS] + [list(EXPANSIONS)])
        options["expansions"] = chosen
        options |= {
            word: rng.random() < 0.5
            for word, pack in ADDITIONS.items()
            if set(pack.needs) <= set(chosen)
        }
    bots = [*IDEAS, "greedy", "search level 2", "search level 3", "search level 3"]
    return options, [rng.choice(bots) for _ in range(players)]

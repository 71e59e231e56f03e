"""Tries a few moves of the 2010 game, by playing on from each to the end of the next turn.

All the moves meet the same deals, so that luck cancels out, and the worse half is dropped after
each deal. Rivals who are no threat just pass, which halves the work.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import fsum
from random import Random
from typing import Any

from civwidgets.bots.search.strategy import Budget, Level, Line, Opening, Strategy
from civwidgets.classic.model.components import ANARCHY, PHASES
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.map.movement import Move
from civwidgets.classic.rules.turn.research import NOTHING, Research
from civwidgets.classic.rules.turn.start import StartTurn
from civwidgets.classic.rules.turn.trade import Negotiate
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import DONE, PASS, Action, act
from civwidgets.core.engine.playout import Playout
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import Game, View
from civwidgets.core.history.knowledge import Knowledge
from civwidgets.core.history.tree import SETUP, Node

from . import greedy, racing, settling
from .features import WINS as WINS
from .judging.evaluation import EVALUATION
from .judging.goals import ECONOMIC
from .judging.pace import pace
from .judging.worth import city_worth
from .racing import RaceEstimate

LEVELS = (Level(1, 0.3), Level(1, 0.1), Level(60), Level(360), Level(1800))
IDEAS: dict[str, Strategy] = {}

# The share of a turn's budget for one decision. There are several of most kinds in a turn.
_SHARES: dict[type, float] = {ManageCities: 0.28, Research: 0.33, Move: 0.12, StartTurn: 0.12}
_OTHER_SHARE, _CAPITAL_SHARE = 0.08, 1.0
_MOST = 6  # moves tried for one decision
_TRUST = 0.8  # by how much a move must beat the first thought on one deal
_WIN, _EACH_PHASE_SOONER, _LOSS = 25, 4, -40
_MENACING = 0.65
_LONGEST = 1500  # moves played on
_IDLE = (DONE, PASS, act("research", NOTHING))

Moves = tuple[tuple[State, Action], ...]


class PlayoutView(View):
    """A view of a dealt position. It hides nothing, as the deal is made up anyway."""

    def __init__(self, rules: Ruleset[State], state: State, legal: tuple[Action, ...]) -> None:
        node = Node(None, None, SETUP, (), state, legal)
        object.__setattr__(self, "engine", Knowledge(rules, {}, state.steps[-1].seat, node, node))


class _Trial:
    def __init__(self, view: View) -> None:
        self.rules, self.seat = view.engine.rules, view.seat
        self.outlook = outlook = RaceEstimate(view.engine.node.state, view.seat)
        self.last_turn = outlook.state.round + 1 if outlook.state.round else 3
        menaced = max(outlook.rival_progress.values()) > _MENACING
        self.contested = bool(
            outlook.state.round and (menaced or outlook.danger or outlook.prey is not None)
        )

    def play(self, deal: Game, move: Action, budget: Budget) -> Line:
        """Make the move in this deal, and play on to the end of the next turn."""
        playout, rng = Playout(self.rules, deal.engine.node.state, deal.seed), Random(deal.seed)
        state, foreseen = playout.state, True  # until something is drawn
        moves: Moves = ()
        for _ in range(_LONGEST):
            mine = state.steps[-1].seat == self.seat
            if mine and foreseen and state.round == self.outlook.state.round:
                moves += ((state.copy(), move),)
            budget.count()
            playout.play(move)
            if state.result or state.round > self.last_turn:
                break
            foreseen = foreseen and not playout.dice.outcomes
            move = self._next(state, playout.legal, rng)
        return Line(moves, self._terms(state))

    def _next(self, state: State, legal: tuple[Action, ...], rng: Random) -> Action:
        step = state.steps[-1]
        if step.seat == self.seat:
            return racing.choose(PlayoutView(self.rules, state, legal), legal, rng)
        if not self.contested and not state.battle:
            for move in _IDLE:
                if move in legal:
                    return move
        return greedy.choose(PlayoutView(self.rules, state, legal), legal, rng)

    def _terms(self, state: State) -> dict[str, float]:
        if self.outlook.goal == ECONOMIC:
            terms = pace(RaceEstimate(state, self.seat), self.outlook.coins)
        else:
            terms = {name: value / 4 for name, value in standing(state, self.seat).items()}
            terms["rivals' nearness to victory"] = (
                -25 * max(RaceEstimate(state, self.seat).rival_progress.values()) ** 3
            )
        if state.result and state.result.winners:
            phase = PHASES.index(state.phase) if state.phase in PHASES else 0
            early = (self.last_turn + 1 - state.round) * len(PHASES) - phase
            won = self.seat in state.result.winners
            terms["victory"] = _WIN + _EACH_PHASE_SOONER * early if won else _LOSS - early
        return terms


def _top(worths: dict[Action, float], each: int) -> list[Action]:
    """The best moves, with at most `each` of one kind, such as a city's harvests."""
    kinds: dict[object, list[Action]] = {}
    for move in sorted(worths, key=worths.__getitem__, reverse=True):
        kinds.setdefault(move.verb, []).append(move)
    kept = [move for moves in kinds.values() for move in _unlike(moves)[:each]]
    return sorted(kept, key=worths.__getitem__, reverse=True)


def _unlike(moves: Iterable[Action]) -> list[Action]:
    """The first move for each item, card or city."""
    firsts: dict[object, Action] = {}
    for move in moves:
        firsts.setdefault(move.words[:2], move)
    return list(firsts.values())


def _marches(outlook: RaceEstimate, first: Action, legal: Sequence[Action]) -> list[Action]:
    """Other places for the figures that would move next, or for any if none would."""
    state, board, player = outlook.state, outlook.board, outlook.player
    sites = settling.legal_sites(outlook) if settling.cities_wanted(outlook) > 0 else 0
    fights = state.villages | state.enemies(outlook.seat) | state.cities & ~player.cities
    worths: dict[Action, float] = {}
    for move in legal:
        if move.verb == "move" and (first == DONE or move.words[1:2] == first.words[1:2]):
            origin, to = outlook.cell(move.words[1]), outlook.cell(move.words[2])
            army, scout = player.armies >> origin & 1, player.scouts >> origin & 1
            if army and (fights | state.huts) >> to & 1:
                worths[move] = 21 if fights >> to & 1 else 20
            elif scout and board.coins >> to & 1:
                worths[move] = 19
            elif scout and sites >> to & 1:
                worths[move] = city_worth(outlook, to)
    return sorted(worths, key=worths.__getitem__, reverse=True)[:2]


def _second_thoughts(outlook: RaceEstimate, first: Action, legal: Sequence[Action]) -> list[Action]:
    step = outlook.state.steps[-1]
    if type(step) is ManageCities:
        worths = racing.city_worths(outlook, legal)
        if first.verb in ("use", "play", "advance"):  # now or not at all
            return _top({m: w for m, w in worths.items() if w > 0 and m.verb != first.verb}, 1)[:1]
        worths.pop(DONE, None)
        idle = [move for move in worths if move.verb in ("use", "advance") and worths[move] < 0]
        acts = _top({m: w for m, w in worths.items() if w > -25 and m not in idle}, 3)
        firsts = _top({move: worths[move] for move in acts}, 1)
        return [*firsts[:4], *_unlike(idle)[:1], *acts]
    if type(step) is Research:
        return [
            *_top(racing.tech_worths(outlook, legal), _MOST - 1),
            *(m for m in _IDLE if m in legal),
        ]
    if type(step) is Move:
        return _marches(outlook, first, legal)
    if type(step) is StartTurn:
        return [m for m in legal if m.verb in ("found", "govern") and ANARCHY not in m.words]
    if type(step) is Negotiate:
        return [move for move in _unlike(legal) if move.verb != "deal"]
    if first.verb == "found":
        sites = [move for move in legal if move.verb == "found"]
        return sorted(sites, key=lambda move: -city_worth(outlook, outlook.cell(move.words[1])))[:4]
    return [move for move in legal if move.verb == first.verb == "loot"]


def candidates(view: View, rng: Random) -> Sequence[Action]:
    """The few moves worth trying, with the bot's first thought first."""
    legal = view.legal_actions()
    first = racing.choose(view, legal, rng)
    others = _second_thoughts(RaceEstimate(view.engine.node.state, view.seat), first, legal)
    return list(dict.fromkeys([first, *others]))[:_MOST]


def decide(view: View, budget: Budget, rng: Random) -> Moves:
    """The best candidate, after as many deals as this decision's share of the budget allows."""
    state, moves = view.engine.node.state, list(candidates(view, rng))
    first, trial = moves[0], _Trial(view)
    share = _SHARES.get(type(state.steps[-1]), _OTHER_SHARE) if state.round else _CAPITAL_SHARE
    budget = budget.part(share * (1 if len(moves) > 2 else 0.5))
    totals, deals = {move: _TRUST if move == first else 0.0 for move in moves}, 0
    while len(moves) > 1 and not budget.spent:
        deal, began, values = view.sample(rng), budget.used, dict[Action, float]()
        for move in moves:
            if deals or not budget.spent:
                values[move] = trial.play(deal, move, budget).value
                totals[move] += values[move]
        moves, deals = sorted(values, key=lambda move: -totals[move]), deals + 1
        if len(set(values.values())) == 1:  # they come to the same
            break
        kept = max(2, (len(moves) + 1) // 2)
        if budget.used + (budget.used - began) * kept / len(moves) / 2 > budget.amount:
            break
        moves = moves[:kept]
    return ((state, moves[0]),)


def lines(view: View, openings: Sequence[Opening], budget: Budget, seed: int) -> list[Line]:
    """For each move, its first line of play, with its terms averaged over the same deals."""
    moves = [opening[0] for opening in openings]
    trial, rng, deals = _Trial(view), Random(seed), list[list[Line]]()
    while not (deals and (budget.spent or len(moves) == 1)):
        deal = view.sample(rng)
        deals.append([trial.play(deal, move, budget) for move in moves])
    found = []
    for tries in zip(*deals, strict=True):
        names = dict.fromkeys(name for line in tries for name in line.terms)
        terms = {n: fsum([line.terms.get(n, 0) for line in tries]) / len(tries) for n in names}
        found.append(Line(tries[0].moves, terms))
    return found


def standing(state: State, seat: Seat) -> dict[str, float]:
    """How well off the seat is, term by term, leaving its rivals out."""
    terms = EVALUATION.by_term(state, seat)
    del terms["victory"], terms["rivals' nearness to victory"]
    terms["nearness to victory"] *= 5  # what decides a game, where the rest only helps
    return terms


def careless(view: View, rng: Random) -> Action:
    """Any of the moves that are worth a look."""
    return rng.choice(candidates(view, rng))


def training_table(rng: Random) -> tuple[dict[str, Any], list[str]]:
    """Two greedy bots."""
    return {}, ["greedy", "greedy"]

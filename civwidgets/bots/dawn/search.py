"""Looks several turns ahead in A New Dawn, keeping the best few lines after each.

The game is mostly a race, and the order of the focus cards decides it. So the positions go on
the seat's own turns, and the rivals stand still but for their defence.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from civwidgets.bots.search.planner import UNROLLED
from civwidgets.bots.search.strategy import Budget, Level, Line, Opening, Strategy
from civwidgets.core.engine.actions import DONE, Action, act
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.playout import Playout
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance, Roll
from civwidgets.core.game import View
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.conflict.combat import AttackRoll, Boost
from civwidgets.dawn.rules.conflict.conquest import win_attack
from civwidgets.dawn.rules.turn import NO_EFFECT, ChooseFocus

from . import greedy
from .evaluation import EVALUATION
from .features import WINS as WINS
from .judge import Judge
from .odds import lead, odds_with
from .outlook import Outlook
from .shortlists import shortlist

LEVELS = (Level(1, 0.3), Level(1, 0.1), Level(140), Level(840), Level(4200))
IDEAS: dict[str, Strategy] = {}

_TURNS, _SECOND_TURNS = 7, 3  # how far to look for a focus card, and for what follows
_PATIENCE = 0.9  # what a gain keeps of its worth for each turn of waiting, as rivals may spoil it
_WIN = 35  # for each turn that is left over
_FIRST_WIDTHS, _LATER_WIDTHS = (4, 2, 2), (2,)  # moves tried for the decisions after a focus card
_SECOND_THOUGHTS = 0.1  # the share of a turn's budget for a decision that the plan did not foresee
_LONG_SHOT = 0.25  # an attack with less of a chance is taken to fail
_LONGEST_TURN = 40  # moves; after that nothing optional is done

Moves = tuple[tuple[State, Action], ...]


class _Turn(NamedTuple):
    """A turn under way, followed as if its attacks succeed, less the `risk` that they fail."""

    playout: Playout[State]
    moves: Moves = ()
    risk: float = 0
    odds: float = 1
    foreseen: bool = True  # nothing has been rolled or drawn, so its moves can be planned
    length: int = 0

    @property
    def state(self) -> State:
        return self.playout.state


class _Node(NamedTuple):
    """A position between two of the seat's turns."""

    score: float
    value: float
    turn: _Turn
    before: _Node | None = None
    depth: int = 0
    odds: float = 1


class _Beam:
    def __init__(self, view: View, rng: Random) -> None:
        sample = view.sample(rng)
        self.rules, self.seat, self.dice = view.engine.rules, view.seat, Dice(sample.seed)
        state = sample.engine.node.state
        self.judge = Judge(state, self.seat)
        self.root = _Node(0, self.judge(state), _Turn(Playout(self.rules, state, UNROLLED)))

    def best(self, first: Sequence[Action], turns: int, budget: Budget) -> _Node:
        """The end of the best line that begins with one of the `first` moves."""
        nodes = [self.root]
        for depth in range(turns):
            part, found = budget.part(1 / (turns - depth)), dict[object, _Node]()
            for node in nodes:
                if node.turn.state.result:
                    found[id(node)] = node
                elif not (found and part.spent):
                    for child in self._children(node, first if not depth else (), part):
                        # Two orders of the same moves come to the same value and row.
                        key = round(child.value, 6), child.turn.state.players[self.seat].row
                        if key not in found or child.score > found[key].score:
                            found[key] = child
            nodes = sorted(found.values(), key=lambda node: -node.score)
        return nodes[0]

    def _children(self, node: _Node, first: Sequence[Action], budget: Budget) -> Iterator[_Node]:
        start = node.turn.playout
        widths = _FIRST_WIDTHS if first else _LATER_WIDTHS
        for move in first or _with_effect(start.legal):
            after = self._play(_Turn(start), move, start.state.round, budget, keep=True)
            for turn in self._finish(after, start.state.round, widths, budget):
                value, odds = self.judge(turn.state), node.odds * turn.odds
                gain = value - node.value - turn.risk + self._ending(turn.state, node.depth, odds)
                score = node.score + _PATIENCE**node.depth * gain
                yield _Node(score, value, turn, node, node.depth + 1, odds)

    def _ending(self, state: State, depth: int, odds: float) -> float:
        if not state.result:
            return 0
        won = self.seat in state.result.winners
        return _WIN * (_TURNS + 1 - depth) * (odds / len(state.result.winners) if won else -1)

    def _play(
        self, turn: _Turn, move: Action, round: int, budget: Budget, keep: bool = False
    ) -> _Turn:
        """It uses the turn's playout up, unless that is to be kept for other moves."""
        budget.count()
        playout, state, moves = turn.playout, turn.state, turn.moves
        planned = turn.foreseen and state.round == round and state.steps[-1].seat == self.seat
        if planned:
            moves += ((state, move),)
        if planned or keep:
            playout = playout.copy()
        playout.play(move)
        return _Turn(playout, moves, turn.risk, turn.odds, turn.foreseen, turn.length + 1)

    def _finish(
        self, turn: _Turn, round: int, widths: Sequence[int], budget: Budget
    ) -> Iterator[_Turn]:
        """The ways to go on until the seat's next turn."""
        while step := turn.playout.decision:
            state = turn.state
            mine, focus = step.seat == self.seat, type(step) is ChooseFocus
            if isinstance(step, Chance) or (focus and not mine):
                turn = self._skip(turn)
                continue
            if focus and state.round > round:
                break
            legal = turn.playout.legal
            if focus:  # after an ability: the others are tried only on their own
                moves: Sequence[Action] = [move for move in legal if move.verb == "focus"]
                widths = widths[:1] if widths is _FIRST_WIDTHS else ()
            elif turn.length > _LONGEST_TURN and DONE in legal:
                moves = [DONE]
            else:
                wide = widths and mine and state.round == round and not budget.spent
                width = widths[0] if wide else 1
                moves = shortlist(Outlook(state, step.seat), legal, width) or legal
                moves = moves[: width + 2] if wide else moves[:1]
                if len(moves) > 1:
                    widths = widths[1:]
            for move in moves[1:]:
                other = self._play(turn, move, round, budget, keep=True)
                yield from self._finish(other, round, widths, budget)
            turn = self._play(turn, moves[0], round, budget)
        yield turn

    def _skip(self, turn: _Turn) -> _Turn:
        """Get past a rival's turn, a draw or a roll. The barbarians stay where they are."""
        state, risk, odds = turn.state, turn.risk, turn.odds
        step = state.steps.pop()
        if isinstance(step, AttackRoll):
            if (chance := odds_with(lead(state, step.fight, step.use))) >= _LONG_SHOT:
                before = self.judge(state) if chance < 1 else None
                win_attack(state, step.fight)
                if before is not None:
                    self.rules.review(state, state.changed)
                    gain = self.judge(state) - before
                    risk, odds = risk + (1 - chance) * max(0, gain), odds * chance
        elif isinstance(step, Chance) and not isinstance(step, Roll):
            step.apply(state, act(step.verb, self.dice.resolve(state, step) or ""))
        foreseen = turn.foreseen and not isinstance(step, Chance)
        turn.playout.resume()
        return _Turn(turn.playout, turn.moves, risk, odds, foreseen, turn.length)

    def line(self, end: _Node) -> Line:
        """The first turn's moves on the way to a node, and what the whole way gains by term."""
        terms, node = dict[str, float](), end
        while before := node.before:
            old, state = before.turn.state, node.turn.state
            gains = [
                *self.judge.reasons(old, state),
                ("risk in attacks", -node.turn.risk),
                ("victory", self._ending(state, before.depth, node.odds)),
            ]
            for name, gain in gains:
                terms[name] = terms.get(name, 0) + _PATIENCE**before.depth * gain
            moves, node = node.turn.moves, before
        return Line(moves, terms)


def _with_effect(legal: Sequence[Action]) -> list[Action]:
    """A card's effect can be declined, or is a gain, so it is never better to give it up."""
    return [move for move in legal if move.verb != NO_EFFECT]


def candidates(view: View, rng: Random) -> Sequence[Action]:
    """The few legal moves that are worth a search. In setup and in a fight there is only one."""
    state, legal = view.sample(rng).engine.node.state, view.legal_actions()
    if not state.round or isinstance(state.steps[-1], Boost):
        return [greedy.choose(view, legal, rng)]
    if isinstance(state.steps[-1], ChooseFocus):
        return _with_effect(legal)
    return shortlist(Outlook(state, view.seat), legal, _FIRST_WIDTHS[0])[:8] or legal[:1]


def decide(view: View, budget: Budget, rng: Random) -> Moves:
    """The moves of the best turn as far as they can be foreseen, each with its position."""
    moves, beam = candidates(view, rng), _Beam(view, rng)
    state = beam.root.turn.state
    if len(moves) == 1:
        return ((state, moves[0]),)
    if isinstance(state.steps[-1], ChooseFocus):
        return beam.line(beam.best(moves, _TURNS, budget.part(0.9))).moves
    return beam.line(beam.best(moves, _SECOND_TURNS, budget.part(_SECOND_THOUGHTS))).moves


def lines(view: View, openings: Sequence[Opening], budget: Budget, seed: int) -> list[Line]:
    """The best line after each move. They share the budget, and meet the same draws."""
    moves = [opening[0] for opening in openings]
    look = _look if view.engine.node.state.round else _look_past_setup
    return [
        look(view, [move], budget.part(1 / (len(moves) - number)), Random(seed))
        for number, move in enumerate(moves)
    ]


def _look(view: View, first: Sequence[Action], budget: Budget, rng: Random) -> Line:
    beam = _Beam(view, rng)
    return beam.line(beam.best(first, _TURNS, budget))


def _look_past_setup(view: View, first: Sequence[Action], budget: Budget, rng: Random) -> Line:
    """A choice in setup is worth what the seat's first turns then come to."""
    game = view.sample(rng)
    moves = ((game.engine.node.state, first[0]),)
    game.play(first[0])
    while (seat := game.to_move) is not None and (seat != view.seat or not game.state.round):
        game.play(greedy.choose(game.view(seat), game.legal_actions(), rng))
    gains = _look(game.view(view.seat), _with_effect(game.legal_actions()), budget, rng).terms
    start = standing(game.engine.node.state, view.seat)
    return Line(moves, {name: start.get(name, 0) + gains.get(name, 0) for name in start | gains})


def standing(state: State, seat: Seat) -> dict[str, float]:
    """The seat's evaluation by term, with no looking ahead."""
    return EVALUATION.by_term(state, seat)


def careless(view: View, rng: Random) -> Action:
    """Any of the moves that are worth a look."""
    return rng.choice(candidates(view, rng))


def training_table(rng: Random) -> tuple[dict[str, Any], list[str]]:
    """Two greedy bots."""
    return {}, ["greedy", "greedy"]

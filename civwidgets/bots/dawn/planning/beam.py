"""Looks some rounds ahead, and keeps the best few lines after each.

After each of the seat's turns, every rival replies with the turn that leaves it best placed.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from math import exp, fsum, log
from operator import add, mul, sub
from typing import NamedTuple

from civwidgets.bots.dawn.judging.standings import BARBARIANS, standings
from civwidgets.bots.dawn.judging.worths import worths
from civwidgets.bots.search.strategy import Budget, Opening
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.playout import Playout
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.components import MOVE
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.focus.row import row_words
from civwidgets.dawn.rules.rounds import event_before

from .turns import Breadth, Moves, TurnPlayer, Way

_PATIENCE = 0.8  # what a gain keeps of its worth for each round of waiting, as plans go astray
_DECISIVE, _BEYOND = 4, 0.25  # a lead, and the share that counts of any more
_CERTAIN = 7  # the lead of a seat that has won
_FOR_THE_RECORD = 0.1  # the share of a lead that counts after the end, so that play stays sensible
_UPSET = 0.8  # an outcome that moves the lead this much puts an end to the plan
_REPLYING = 0.45  # the share of a round's budget that goes on the rivals' turns
_CROWDING = 0.12  # what a line yields to each better one that leaves the cards in the same order
_LATER = Breadth((2,))
_FIRST_REPLY, _LATER_REPLY = Breadth((1,)), Breadth((1,), lowest_slot=2)


class Position(NamedTuple):
    """A position between two turns.

    A line goes on from one outcome of each turn. `luck` is what each seat's score would gain on
    average over the other outcomes, and `odds` is the chance that none of those upsets the plan.
    """

    playout: Playout[State]
    features: Sequence[Mapping[str, float]]
    scores: Sequence[float]
    luck: Sequence[float]
    odds: float = 1


class Node(NamedTuple):
    """A line up to a `position`: the seat's `lead` there, and what the line is `worth`."""

    worth: float
    lead: float
    position: Position
    moves: Moves = ()  # of its first turn
    before: Node | None = None  # a round earlier
    rounds: int = 0


def lead_of(scores: Sequence[float], seat: Seat) -> float:
    """The logarithm of the seat's odds to win."""
    if len(scores) == 2:
        return scores[seat] - scores[1 - seat]
    others = [exp(score - scores[seat]) for other, score in enumerate(scores) if other != seat]
    return -round(log(fsum(others)), 9)  # machines may differ in the last digits


class Beam:
    """The search of one seat from the `start`. The `dice` make any draws."""

    def __init__(self, start: Playout[State], seat: Seat, dice: Dice) -> None:
        self.seat, self.dice = seat, dice
        features = standings(start.state)
        self.weights = worths(features)
        position = Position(start, features, self.scores(features), [0.0] * len(features))
        lead = self._lead(position, seat)
        self.root = Node(lead, lead, position)

    def best(
        self, openings: Sequence[Opening], widths: Sequence[int], rounds: int, budget: Budget
    ) -> Node:
        """The end of the best line. With no `rounds` to look at, no rival replies."""
        player = TurnPlayer(
            self.root.position.playout, Breadth(widths, recorded=True), self.dice, budget
        )
        ways = [way for opening in openings for way in player.ways(opening)]
        nodes = _ranked([self._after(self.root, way) for way in ways], self.seat)
        for number in range(rounds):
            part = budget.part(1 / (rounds - number))
            if number:
                nodes = self._own_turns(nodes, part.part(1 - _REPLYING))
            nodes = self._replies(nodes, part)
        return nodes[0]

    def _own_turns(self, nodes: Sequence[Node], budget: Budget) -> list[Node]:
        found: list[Node] = []
        for node in nodes:
            if found and budget.spent:
                break
            if node.position.playout.state.result:
                found.append(node)
            else:
                player = TurnPlayer(node.position.playout, _LATER, self.dice, budget)
                found += [self._after(node, way) for way in player.ways()]
        return _ranked(found, self.seat)

    def _replies(self, nodes: Sequence[Node], budget: Budget) -> list[Node]:
        found: list[Node] = []
        for node in nodes:
            if found and budget.spent:
                break
            position = node.position
            while (step := position.playout.decision) and (rival := step.seat) != self.seat:
                state = position.playout.state
                nearly_won = len(state.players[rival].claims) >= min(2, state.cards_to_win - 1)
                breadth = _FIRST_REPLY if node.rounds == 1 or nearly_won else _LATER_REPLY
                ways = TurnPlayer(position.playout, breadth, self.dice, budget).ways()
                replies = [self._position(position, way) for way in ways]
                position = max(replies, key=lambda reply: self._lead(reply, rival))
            if position is not node.position:
                node = self._node(node.before or self.root, position, node.moves)
            found.append(node)
        return _ranked(found, self.seat)

    def _after(self, before: Node, way: Way) -> Node:
        return self._node(before, self._position(before.position, way), before.moves or way.moves)

    def _node(self, before: Node, position: Position, moves: Moves) -> Node:
        lead = self._lead(position, self.seat)
        worth = before.worth + _PATIENCE**before.rounds * (lead - before.lead)
        return Node(worth, lead, position, moves, before, before.rounds + 1)

    def scores(self, features: Sequence[Mapping[str, float]]) -> list[float]:
        """By seat, with the weights that this search uses."""
        return [fsum(map(mul, self.weights.values(), seat.values())) for seat in features]

    def _position(self, before: Position, way: Way) -> Position:
        """The likeliest outcome of a turn, with the others counted as luck."""
        playout, odds = max(way.outcomes, key=lambda outcome: outcome.odds).playout, 1.0
        state, features = playout.state, standings(playout.state)
        scores, luck = self.scores(features), [*before.luck]
        for other in way.outcomes:
            if other.playout is not playout and not _same_end(state, other.playout.state):
                changes = [*map(sub, self.scores(standings(other.playout.state)), scores)]
                for seat, change in enumerate(changes):
                    luck[seat] += other.odds * change
                odds -= other.odds * min(1, (max(changes) - min(changes)) / _UPSET)
        if state.round > before.playout.state.round and event_before(state, state.round) == MOVE:
            for seat, found in enumerate(features):
                luck[seat] += self.weights[BARBARIANS] * found[BARBARIANS]
        return Position(playout, features, scores, luck, before.odds * odds)

    def _lead(self, position: Position, seat: Seat) -> float:
        return _lucky_lead(position, seat) + _ending(position, seat)

    def terms(self, end: Node) -> dict[str, float]:
        """Where a line gains or loses on the rivals. They add up to its worth, less the root's."""
        terms, node = dict[str, float](), end
        while before := node.before:
            old, new = self._parts(before), self._parts(node)
            for name, size in new.items():
                terms[name] = terms.get(name, 0) + _PATIENCE**before.rounds * (size - old[name])
            node = before
        return terms

    def _parts(self, node: Node) -> dict[str, float]:
        position, seat = node.position, self.seat
        rivals = [found for other, found in enumerate(position.features) if other != seat]
        parts = {
            name: weight
            * (position.features[seat][name] - fsum([it[name] for it in rivals]) / len(rivals))
            for name, weight in self.weights.items()
        }
        lead, lucky = lead_of(position.scores, seat), _lucky_lead(position, seat)
        parts["holding the leader back"] = lead - fsum(parts.values())
        return parts | {"the dice": lucky - lead, "victory": node.lead - lucky}


def _same_end(one: State, other: State) -> bool:
    """Whether the game is decided alike in both, so that the die between them is nothing."""
    if one.result:
        return one.result == other.result
    finished = [[*map(it.has_finished, it.players)] for it in (one, other)]
    return finished[0] == finished[1] and finished[0].count(True) == 1


def _lucky_lead(position: Position, seat: Seat) -> float:
    return lead_of([*map(add, position.scores, position.luck)], seat)


def _ending(position: Position, seat: Seat) -> float:
    """What the end of the game adds to the seat's lead. No lead is as good as having won."""
    lead = lead_of(position.scores, seat)
    usual = max(-_DECISIVE, min(_DECISIVE, lead))
    usual += _BEYOND * (lead - usual)
    if not (result := position.playout.state.result):
        return usual - lead
    final = _FOR_THE_RECORD * usual
    if seat not in result.winners:
        final -= _CERTAIN
    elif len(result.winners) == 1:
        final += _CERTAIN
    return position.odds * final + (1 - position.odds) * usual - lead


def _ranked(nodes: Sequence[Node], seat: Seat) -> list[Node]:
    """The best first, but variations on one order of cards make way for the other orders.

    Two orders of the same moves come to the same lead, and count once.
    """
    found: dict[float, tuple[float, Node]] = {}
    seen = Counter[tuple[str, ...]]()
    for node in sorted(nodes, key=lambda node: (-round(node.worth, 9), len(node.moves))):
        if (lead := round(node.lead, 9)) not in found:
            state = node.position.playout.state
            order = row_words(state, state.players[seat])
            found[lead] = _CROWDING * seen[order] - round(node.worth, 9), node
            seen[order] += 1
    return [node for _, node in sorted(found.values(), key=lambda pair: pair[0])]

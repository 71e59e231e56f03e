"""Plays a move again with other dice and draws."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any

from civwidgets.core.engine.actions import Action, act
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import advance
from civwidgets.core.engine.state import BaseState, Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.errors import CivError

from .record import Record
from .tree import Node

_TRIES = 1000  # enough to find the last of two dice's 36 throws


def last_lucky(record: Record, node: Node) -> Node:
    """The latest move on the way to `node` whose dice or draws could have been others."""
    while parent := node.parent:
        if node.seat is not None and not node.stale and node.move in parent.legal:
            if isinstance(parent.decision, Chance):
                return node
            if node.outcomes:
                certain = _again(record, node, node.move, Dice(record.seed, ask=True)).outcomes
                if len(certain) < len(node.outcomes):
                    return node
        node = parent
    raise CivError("No move so far has rolled a die or made a draw.")


def rolled_again(record: Record, node: Node) -> Node:
    """A sibling of `node` with luck that none has had. The seed decides which."""
    parent = node.parent
    assert parent is not None
    tried = {(child.move, child.outcomes) for child in record.history.children[parent]}
    asked, rng = parent.decision, Random(f"{record.seed}/{len(parent.path())}/{len(tried)}")
    for _ in range(_TRIES):
        if isinstance(asked, Chance):
            move = act(asked.verb, rng.choice(asked.outcomes(parent.state)))
            if any(move.words == old.words[:2] for old, _ in tried):
                continue
            return _again(record, node, move, Dice(record.seed, record.ask))
        other = _again(record, node, node.move, Dice(rng.getrandbits(64)))
        if (other.move, other.outcomes) not in tried:
            return other
    raise CivError("Every way that this could fall is already a variation.")


def with_outcomes(record: Record, node: Node, outcomes: Sequence[str]) -> Node:
    """A sibling of `node` whose first dice and draws are these."""
    assert node.parent is not None
    if not outcomes:
        raise CivError("Name at least one die or draw, as in [5, 3].")
    move, asked = node.move, node.parent.decision
    if isinstance(asked, Chance):
        first = Dice(record.seed, rigged=outcomes[:1])
        move = act(asked.verb, first.resolve(node.parent.state.copy(), asked) or "")
        outcomes = outcomes[1:]
    dice = Dice(record.seed, record.ask, outcomes)
    other = _again(record, node, move, dice)
    dice.check_all_used()
    return other


def up_to_next(record: Record, node: Node, outcomes: Sequence[str], chooser: Seat) -> Node:
    """`node`'s move with these outcomes, stopped at the next one that `chooser` may see."""
    return _again(record, node, node.move, _Choosing(record, outcomes, chooser))


class _Choosing(Dice):
    def __init__(self, record: Record, rigged: Sequence[str], chooser: Seat) -> None:
        super().__init__(record.seed, rigged=rigged)
        self._rules, self._chooser = record.rules, chooser

    def resolve(self, state: BaseState, step: Chance[Any]) -> str | None:
        known = self._rules.hide(state, self._chooser)
        self.ask = step.seat == self._chooser or (
            not step.sealed and list(step.outcomes(known)) == list(step.outcomes(state))
        )
        return super().resolve(state, step)


def _again(record: Record, node: Node, move: Action, dice: Dice) -> Node:
    assert node.parent is not None
    state, legal = advance(record.rules, node.parent.state, move, dice, node.note)
    return Node(node.parent, node.seat, move, dice.outcomes, state, legal, note=node.note)

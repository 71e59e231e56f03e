"""What lies behind a `View`: all that one seat knows, and nothing else."""

from __future__ import annotations

from random import Random
from typing import Any, NamedTuple

from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import act
from civwidgets.core.engine.state import Seat

from .record import Record
from .seen import Past, seen_by
from .tree import EDIT, SETUP, Node

_UNSEEN_MOVES = (act("?"),)  # in place of a rival's legal moves, which would tell their secrets


class Knowledge(NamedTuple):
    """The package's own layers reach it as `view.engine`. It is no part of the public API."""

    rules: Ruleset[Any]
    options: dict[str, Any]
    seat: Seat
    node: Node  # the position with backs for unseen faces, and with no parent
    past: Past
    ask: bool  # whether dice and draws are asked for

    def dealt(self, rng: Random) -> Node:
        """The position with the unseen dealt afresh. It stays at a die that is being asked for."""
        state = self.rules.deal(self.node.state.copy(), rng)
        legal = tuple(state.steps[-1].actions(state)) if self.node.legal else ()
        return Node(None, None, EDIT, (), state, legal)


def knowledge_at(node: Node, seat: Seat, record: Record) -> Knowledge:
    """What the seat knows in that position of the game."""
    rules = record.rules
    state, legal = rules.hide(node.state, seat), node.legal
    past: Past = node
    if rules.has_secrets:
        past = seen_by(node, seat)
        if legal and state.steps[-1].seat != seat:
            legal = _UNSEEN_MOVES
    known = Node(None, None, SETUP, (), state, legal)
    return Knowledge(rules, record.options, seat, known, past, record.ask)

"""Which of the engine's questions leave a person no real choice.

The engine asks a seat that might hold an answer, since skipping it would betray its secrets.
"""

from __future__ import annotations

from collections.abc import Set

from civwidgets.core.engine.actions import DONE, PASS, Action
from civwidgets.core.history.tree import Node

from .flow import Flow


def only_move(node: Node, muted: Set[str]) -> Action | None:
    """The one move that is left without the seat's `muted` cards and chores, if there is one."""
    moves = list(node.legal)
    if node.decision and node.decision.response and PASS in moves:
        moves = [move for move in moves if muted.isdisjoint(move.words[1:2])]
    elif DONE in moves:
        moves = [move for move in moves if muted.isdisjoint((move.verb, move))]
    return moves[0] if len(moves) == 1 else None


def only_public_move(node: Node, muted: Set[str], flow: Flow) -> Action | None:
    """The same where rivals are watching, who must be able to tell as much themselves."""
    decision = node.decision
    if decision is None or not decision.guards_secret(node.state):
        return only_move(node, muted)
    cards = flow.could_use(node.state)
    if decision.response:
        return PASS if cards and muted >= set(cards) else None
    if not (cards and all({f"use {card}", f"play {card}"} & muted for card in cards)):
        return None
    others = (move for move in node.legal if move.verb not in ("use", "play"))
    left = [move for move in others if muted.isdisjoint((move.verb, move))]
    return DONE if left == [DONE] else None

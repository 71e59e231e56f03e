"""What the greedy bot would do in the player's place."""

from __future__ import annotations

from random import Random

from ..bots.bot import bot
from ..core.actions import DONE, Action
from ..core.game import View

_MOST_MOVES = 4


def plan(view: View) -> list[tuple[Action, str]]:
    """The next few moves with their labels, up to the first roll or draw."""
    game, adviser = view.sample(Random(0)), bot("greedy", seed=0)
    moves: list[tuple[Action, str]] = []
    while (decision := game._node.decision) and decision.seat == view.seat:
        move = adviser.choose(game)
        if move != DONE or not moves:
            moves.append((move, decision.label(game._node.state, move)))
        game.play(move)
        if game._node.outcomes or len(moves) == _MOST_MOVES or game.ply > 2 * _MOST_MOVES:
            break
    return moves

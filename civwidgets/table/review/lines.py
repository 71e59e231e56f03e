"""Plays a plan out, with the greedy bot for the rivals."""

from __future__ import annotations

from collections import deque

from civwidgets.analysis.coach.plans import Plan
from civwidgets.bots.bot import bot
from civwidgets.core import registry
from civwidgets.core.engine.actions import PASS, Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import Game

RIVAL = "greedy"
_LONGEST = 200  # moves


def play_out(game: Game, seat: Seat, plan: Plan) -> bool:
    """Make its moves, and finish any fight. Gives whether the dice and the rivals allowed all."""
    to_make = deque(plan.moves)
    for _ in range(_LONGEST):
        move = None if game.result else _next_move(game, seat, to_make)
        if move is None:
            break
        game.play(move)
    return not to_make


def _next_move(game: Game, seat: Seat, to_make: deque[Action]) -> Action | None:
    legal, own = game.legal_actions(), game.to_move == seat
    if own and to_make and to_make[0] in legal:
        return to_make.popleft()
    fighting = registry.parts(game.name).table(game.view(seat), seat).fighting()
    if fighting or (to_make and not own):
        return bot(RIVAL, 0).choose(game)
    if to_make and PASS in legal:
        return PASS
    return None

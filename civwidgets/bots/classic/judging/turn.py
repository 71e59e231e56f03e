"""What a seat has still to come in this turn."""

from __future__ import annotations

from civwidgets.classic.model.components import PHASES, UNSEEN
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.abilities.using import Window
from civwidgets.classic.rules.turn.research import NOTHING, has_place, trade_needed
from civwidgets.core.engine.state import Seat


def _is_opening(state: State) -> bool:
    """Whether cards are being asked for as a phase begins, before anybody's part of it."""
    return bool(state.steps) and type(top := state.steps[-1]) is Window and top.when == "phase"


def is_to_play(state: State, seat: Seat, phase: str) -> bool:
    """Whether the seat's part of a phase is under way, or still to come in this turn."""
    if state.phase not in PHASES:
        return True
    if phase != state.phase:
        return PHASES.index(phase) > PHASES.index(state.phase)
    order = state.clockwise(state.first)
    return order.index(seat) >= order.index(state.turn) or _is_opening(state)


def is_trade_to_come(state: State) -> bool:
    """Whether this turn's trade has yet to be collected."""
    return state.phase in ("setup", "start") or (state.phase == "trade" and _is_opening(state))


def research_due(state: State, seat: Seat, trade: int) -> int:
    """The level of this turn's tech, or 0. Until it is seen, it is the highest in reach."""
    player = state.players[seat]
    if player.research not in (None, UNSEEN):
        return 0 if player.research == NOTHING else state.box.techs[player.research].level
    if not (player.research or is_to_play(state, seat, "research")):
        return 0
    for level in reversed(state.box.levels):
        if has_place(player, level) and trade_needed(state, seat, level) <= trade:
            return level
    return 0

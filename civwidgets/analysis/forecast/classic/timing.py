"""What is still to come for a seat in this turn."""

from __future__ import annotations

from civwidgets.classic.model.components import PHASES
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.turn.phases import Phase
from civwidgets.classic.rules.turn.research import RevealResearch
from civwidgets.core.engine.state import Seat


def has_begun(state: State, phase: str) -> bool:
    """Whether this turn has come to the phase. Cards may be played just before it begins."""
    if phase != state.phase:
        return PHASES.index(phase) < PHASES.index(state.phase)
    return not any(isinstance(step, Phase) and step.phase == phase for step in state.steps)


def is_over(state: State, seat: Seat, phase: str) -> bool:
    """Whether the seat has ended its part of the phase in this turn."""
    if not has_begun(state, phase):
        return False
    order = state.clockwise(state.first)
    return phase != state.phase or order.index(seat) < order.index(state.turn)


def has_researched(state: State) -> bool:
    """Whether this turn's choices of research have been shown."""
    sealed = any(isinstance(step, RevealResearch) for step in state.steps)
    return has_begun(state, "research") and not sealed


def is_last_turn(state: State) -> bool:
    """Whether somebody has reached a victory, and waits for the tie-breaker."""
    return any(player.victory for player in state.players)

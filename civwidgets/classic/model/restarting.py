"""Beginning a phase afresh inside an edit."""

from __future__ import annotations

from civwidgets.classic.rules.city.wonders import open_market
from civwidgets.classic.rules.turn.phases import Phase, clear_turn, play_phase
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError

from .components import PHASES
from .hidden import piles
from .state import State


def begin_phase(state: State, phase: str, seat: Seat | None = None) -> None:
    """Drop all that was in hand. With `seat`, go straight to that player's part."""
    if not state.round and not all(player.civilization for player in state.players):
        raise CivError("Finish drawing the civilizations before you edit the position.")
    if battle := state.battle:
        state.battle = None
        for number, side in enumerate(battle.sides):
            fought = [*side.killed, *(f.unit for f in battle.fighters if f.side == number)]
            for unit in () if side.barbarian else fought:
                piles.give_openly(state, side.seat, unit)
    for player in state.players:
        for face in player.handing:
            piles.give(player, face)
        player.handing, player.drawn, player.research, player.victory = (), (), None, None
        player.reserve = tuple(piece for piece in player.reserve if piece in state.box.great_people)
    if not state.round:
        open_market(state)
    state.steps.clear()
    state.result, state.round = None, max(1, state.round)
    clear_turn(state)
    if seat is None:
        state.phase, state.turn = phase, state.first
        state.push(Phase(phase))
    else:
        play_phase(state, phase, seat)


def begin_again(state: State) -> None:
    """Drop the move in hand, and stay at this part of the phase."""
    if not state.round:
        begin_phase(state, PHASES[0])
    elif state.result is None and not isinstance(state.steps[-1], Phase):
        # Research is chosen by all before any of it counts.
        begin_phase(state, state.phase, None if state.phase == "research" else state.turn)

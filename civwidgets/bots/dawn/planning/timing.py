"""Who still has a turn to come, and with what row."""

from __future__ import annotations

from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.rounds import Turn, start_turn
from civwidgets.dawn.rules.turn import AfterResolving, ChooseFocus, Reset
from civwidgets.dawn.rules.victory import CheckVictory


def plays_this_round(state: State, seat: Seat) -> bool:
    """Whether the seat has still to choose a focus card before the round ends."""
    return any(
        step == ChooseFocus(seat) or (isinstance(step, Turn) and step.seat <= seat)
        for step in state.steps
    )


def has_finished(state: State, seat: Seat) -> bool:
    """Whether the seat has marked enough victory cards, which makes this round the last."""
    return state.has_finished(state.players[seat])


def is_last_round(state: State) -> bool:
    """Whether somebody `has_finished`."""
    return any(has_finished(state, seat) for seat in state.seats)


def next_turn(state: State, seat: Seat) -> State | None:
    """A copy in which the seat is to choose its next focus card, or None if it never will."""
    counting = any(isinstance(step, CheckVictory) for step in state.steps)
    if is_last_round(state) and (counting or not plays_this_round(state, seat)):
        return None
    after = state.copy()
    after.logged = False
    if state.steps[-1] != ChooseFocus(seat):
        for step in reversed(state.steps):
            if isinstance(step, AfterResolving | Reset) and step.seat == seat:
                row = list(after.players[seat].row)
                after.players[seat].row = (row.pop(step.place), *row)
        after.steps = []
        start_turn(after, seat)
    return after

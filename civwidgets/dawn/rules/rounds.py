"""The order of turns, and the event dial between rounds."""

from __future__ import annotations

from functools import cache

from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Step, shared, step
from civwidgets.core.text.names import count
from civwidgets.dawn.events.contest import RoundBegan
from civwidgets.dawn.model.components import MOVE, SPAWN, TRADE
from civwidgets.dawn.model.state import State

from .conflict.barbarians import MoveBarbarians, spawn
from .map.spaces import mature_cities
from .setup import SETUP
from .trade import GainTrade
from .turn import ChooseFocus
from .victory import CheckVictory

EVENT_DIAL = Rule(
    "events.dial",
    "The event dial",
    "Each round after the first opens with the next event on the dial: {events}, and round "
    "again.{source_of_events}",
)
TRADE_EVENT = Rule(
    "events.trade",
    "The trade event",
    "Each player gains a trade token for each of their mature cities, and puts them on any focus "
    "cards.",
)


def event_before(state: State, round: int) -> str:
    """What the event dial brings as a round opens. It does not apply to round 1."""
    dial = state.box.components.event_dial
    return dial[(round - 2) % len(dial)]


def start_turn(state: State, seat: Seat) -> None:
    """Forget what was used last turn, and queue this turn and the step that follows it."""
    state.turn, state.used, state.won_attack = seat, (), False
    state.taken = state.visited = state.returned = 0
    state.steps += _turn(seat, len(state.players))


@cache
def _turn(seat: Seat, players: int) -> tuple[Step[State], ...]:
    """As they lie on the stack of steps, so the next is last."""
    return Turn(seat + 1) if seat + 1 < players else Round(), ChooseFocus(seat)


@step("dawn.turn")
class Turn(Auto[State]):
    seat: Seat

    def run(self, state: State) -> None:
        start_turn(state, self.seat)


@step("dawn.round")
class Round(Auto[State]):
    def run(self, state: State) -> None:
        state.round += 1
        state.turn = 0
        state.push(*_OPENING)
        if state.round == 1:
            state.tell(RoundBegan(None, SETUP, "Round 1.", 1))
            return
        event = event_before(state, state.round)
        state.tell(
            RoundBegan(None, EVENT_DIAL, "Round {round}. Event: {dial}.", state.round, event)
        )
        if event == SPAWN:
            spawn(state)
        elif event == MOVE and state.barbarians:
            state.push(shared(MoveBarbarians, 0))
        elif event == TRADE:
            earned = {s: n for s in state.seats if (n := mature_cities(state, s).bit_count())}
            if not earned:
                state.log(None, "Nobody has a mature city, so nobody gains trade.", TRADE_EVENT)
            for seat, number in earned.items():
                cities = count(number, "mature city", "mature cities")
                state.log(seat, f"{state.name(seat)} has {cities}.", TRADE_EVENT)
            state.push(*(shared(GainTrade, seat, seat, number) for seat, number in earned.items()))


_OPENING = CheckVictory(), Turn(0)

"""A game turn: five phases, each played by every seat from the first player on."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from civwidgets.classic.model.changes import change, ready_figures
from civwidgets.classic.model.components import PHASES
from civwidgets.classic.model.events import TurnBegan
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.abilities.using import windows
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.map.movement import Move
from civwidgets.classic.rules.map.walking import halt
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Step, shared, step

from .research import Research, RevealResearch
from .start import StartTurn, Wake, gather_by_default
from .trade import Negotiate, collect_trade
from .victory import break_tie

TURN = Rule(
    "turn.phases",
    "The game turn",
    "A turn has five phases: Start of Turn, Trade, City Management, Movement and Research. In "
    "each, the players act in seat order from the first player, and `done` ends one's part. "
    "The player listed first is first in turn 1, and the marker then passes on each turn.",
)

# What each seat does in a phase.
PARTS: dict[str, tuple[Callable[[Seat], Step[State]], ...]] = {
    "start": (Wake, StartTurn),
    "trade": (Negotiate,),
    "city": (ManageCities,),
    "move": (Move,),
    "research": (Research,),
}


def clear_turn(state: State) -> None:
    """Forget what was done this turn."""
    state.held_fast = 0
    for seat, player in enumerate(state.players):
        player.used, player.acted, player.boosts, player.spare = (), (), (), None
        player.granted = ()
        if player.lasting:
            change(state, seat, lasting=())
        player.extra_actions = player.harvested = player.steps_left = 0
        ready_figures(player)
        gather_by_default(state, seat)


def play_phase(state: State, phase: str, start: Seat) -> None:
    """Queue the parts of `start` and of the seats that follow it in this phase."""
    state.phase, state.turn = phase, start
    state.push(*_steps_of(phase, state.clockwise(state.first), start))


@cache
def _steps_of(phase: str, order: tuple[Seat, ...], start: Seat) -> tuple[Step[State], ...]:
    parts: list[Step[State]] = [TakePart(seat) for seat in order[order.index(start) :]]
    if phase == "research":
        parts += map(RevealResearch, order)
    following = PHASES.index(phase) + 1
    return *parts, Phase(PHASES[following]) if following < len(PHASES) else NewTurn()


@cache
def _part_of(phase: str, seat: Seat) -> tuple[Step[State], ...]:
    """As they lie on the stack, the first last."""
    return tuple(part(seat) for part in reversed(PARTS[phase]))


@step("classic.new-turn")
class NewTurn(Auto[State]):
    def run(self, state: State) -> None:
        break_tie(state)
        if state.result:
            return
        if state.round:
            state.first = state.rivals(state.first)[0]
        state.round += 1
        clear_turn(state)
        says = "Turn {number}. {first:name} is first."
        state.tell(TurnBegan(None, TURN, says, state.round, state.first))
        state.push(shared(Phase, PHASES[0]))


@step("classic.phase")
class Phase(Auto[State]):
    phase: str
    announced: bool = False

    def run(self, state: State) -> None:
        if "phase" in state.box.timings and not self.announced:
            state.phase = self.phase
            seats = state.clockwise(state.first)
            state.push(*windows(state, seats, "phase"), Phase(self.phase, announced=True))
            return
        if self.phase == "trade":
            for player in state.players:
                player.new_governments = ()
            collect_trade(state)
        play_phase(state, self.phase, state.first)

    def conflict(self, state: State) -> str | None:
        return None if self.phase in PHASES else "there is no such phase"


@step("classic.take-part")
class TakePart(Auto[State]):
    seat: Seat

    def run(self, state: State) -> None:
        before = state.players[state.turn]
        if before.steps_left:
            halt(state, state.turn)
        before.boosts, before.spare = (), None
        state.turn = self.seat
        state.steps += _part_of(state.phase, self.seat)

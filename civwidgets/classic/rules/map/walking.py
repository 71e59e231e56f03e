"""Figures on the move: setting out, each step of the way, and halting."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from civwidgets.classic.model.changes import change_statuses, march_to
from civwidgets.classic.model.components import ARMY, CARD_EFFECTS, SCOUT
from civwidgets.classic.model.events import Marched, Stopped, piece_of
from civwidgets.classic.model.state import (
    MOVED,
    MOVING,
    READY,
    Figure,
    Player,
    State,
    shared_figure,
)
from civwidgets.classic.rules.abilities.pending import Pending
from civwidgets.classic.rules.abilities.using import ask_rivals
from civwidgets.classic.rules.military.battle import arrive
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, step

from .exploring import claim_landmark
from .paths import Group, groups, reach_of


def marching(state: State) -> Area:
    """The square of the figures that are on the move."""
    return state.players[state.turn].marching


def halt(state: State, seat: Seat) -> None:
    """The seat's moving figures have finished."""
    player = state.players[seat]
    player.steps_left = 0
    if player.marching:
        change_statuses(player, _moving(player), MOVED)


def _moving(player: Player) -> Sequence[Figure]:
    here = player.on(player.marching.bit_length() - 1)
    return here if len(here) == 1 else [figure for figure in here if figure.status == MOVING]


def set_out(state: State, seat: Seat, origin: Cell, group: Group) -> None:
    """Make these the figures that are moving. Any others that were have finished."""
    player = state.players[seat]
    player.steps_left = group.steps
    if player.marching:
        moving = _moving(player)
        if group.moving and len(moving) == group.armies + group.scouts:
            return
        change_statuses(player, moving, MOVED)
    change_statuses(player, _members(origin, group), MOVING)


@lru_cache(maxsize=2048)
def _members(origin: Cell, group: Group) -> tuple[Figure, ...]:
    """A group's figures, as they stand once none is moving."""
    kinds = (ARMY,) * group.armies + (SCOUT,) * group.scouts
    return tuple(shared_figure(origin, kind, MOVED if group.moving else READY) for kind in kinds)


def tell_march(
    state: State,
    seat: Seat,
    cited: Rule,
    says: str,
    group: Group,
    path: tuple[Cell, ...],
    cause: str = "",
) -> None:
    """Tell that a group sets out. The path begins with its own square."""
    armies, scouts = group.armies, group.scouts
    names = tuple(map(state.map.names.__getitem__, path))
    state.tell(Marched(seat, cited, says, piece_of(armies, scouts), names, armies, scouts, cause))


def walk(state: State, seat: Seat, path: tuple[Cell, ...], peaceful: bool = False) -> None:
    """Send the moving figures along. If `peaceful`, they attack nothing at the end."""
    state.steps.append(_stride(seat, path, peaceful))
    # Figures stopped where they could not stay would have nowhere to be.
    if not state.players[seat].marching & (
        state.cities | state.huts | state.villages | state.contested
    ):
        ask_rivals(state, seat, "step")


@step("classic.stride")
class Stride(Pending):
    """The next step of a walk."""

    path: tuple[Cell, ...]
    peaceful: bool = False

    def describe(self, state: State) -> str:
        return f"{state.name(self.seat)}'s step to {state.map.names[self.path[0]]}"

    def conflict(self, state: State) -> str | None:
        here = marching(state)
        if not here & ~state.held_fast:
            return None
        origin = here.bit_length() - 1
        group, welcome = (
            groups(state.players[self.seat], origin)[-1],
            state.cities if self.peaceful else 0,
        )
        ways = reach_of(state, self.seat, origin, group, welcome)
        goals = ways.seen if self.peaceful else ways.area
        return None if goals >> self.path[-1] & 1 else "figures are on their way"

    def run(self, state: State) -> None:
        seat, player = self.seat, state.players[self.seat]
        here = player.marching
        if not here or here & state.held_fast:
            halt(state, seat)
            says, at = "{who} is stopped on the way.", state.map.named(here)
            state.tell(Stopped(seat, CARD_EFFECTS, says, at=at, victims=(seat,)))
            for cell in cells(here):
                claim_landmark(state, seat, cell)
            return
        to = self.path[0]
        march_to(state, seat, to)
        player.steps_left -= 1
        if rest := self.path[1:]:
            state.steps.append(_walk_on(seat, rest, self.peaceful))
        elif not self.peaceful and (arrive(state, seat, to) or not player.steps_left):
            halt(state, seat)


@step("classic.walk-on")
class WalkOn(Auto[State]):
    """A step of its own, so that a coin gained on the way counts before anyone responds."""

    seat: Seat
    path: tuple[Cell, ...]
    peaceful: bool = False

    def run(self, state: State) -> None:
        walk(state, self.seat, self.path, self.peaceful)


# A frozen step is slow to make, and these are made for every square that a figure enters.
_stride, _walk_on = lru_cache(maxsize=2048)(Stride), lru_cache(maxsize=1024)(WalkOn)

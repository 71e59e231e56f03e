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
from civwidgets.classic.rules.abilities.using import Respond, able_to_respond, responses
from civwidgets.classic.rules.military.battle import arrive
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, step

from .exploring import claim_landmark
from .paths import Group, groups, reach_of

Path = tuple[Cell, ...]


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
    given_up: bool = False,
) -> None:
    """Tell that a group sets out. The path begins with its own square."""
    if not state.logged:
        return
    armies, scouts = group.armies, group.scouts
    names = tuple(map(state.map.names.__getitem__, path))
    piece = piece_of(armies, scouts)
    state.tell(Marched(seat, cited, says, piece, names, armies, scouts, cause, None, given_up))


def walk(state: State, seat: Seat, path: Path, peaceful: bool = False) -> None:
    """Send the moving figures along. If `peaceful`, they attack nothing at the end.

    They go on at once, until a rival must be asked or the position needs a review.
    """
    player, watchers = state.players[seat], able_to_respond(state, seat, "step")
    while True:
        asked: Sequence[Respond] = ()
        # Figures stopped where they could not stay would have nowhere to be.
        if watchers and not player.marching & (
            state.cities | state.huts | state.villages | state.contested
        ):
            asked = responses(state, watchers)
        if asked or state.changed:
            state.steps += Stride(seat, path, peaceful), *asked
            return
        if not (path := _stride(state, seat, path, peaceful, watched=bool(watchers))):
            return
        if state.changed:
            state.push(WalkOn(seat, path, peaceful))
            return


def _stride(state: State, seat: Seat, path: Path, peaceful: bool, watched: bool) -> Path:
    """Take the next step, and return the rest of the path.

    If nobody could respond, the steps onto squares where nothing changes are taken with it.
    """
    player = state.players[seat]
    if not player.marching or player.marching & state.held_fast:
        _stop(state, seat)
        return ()
    steps = 1
    if not watched:
        telling = state.built | state.map.coins  # a figure there is a blockade, or takes a coin
        while steps < len(path) and not (player.marching | 1 << path[steps - 1]) & telling:
            steps += 1
    to, rest = path[steps - 1], path[steps:]
    march_to(state, seat, to)
    player.steps_left -= steps
    if not (rest or peaceful) and (arrive(state, seat, to) or not player.steps_left):
        halt(state, seat)
    return rest


def _stop(state: State, seat: Seat) -> None:
    here = state.players[seat].marching
    halt(state, seat)
    says, at = "{who} is stopped on the way.", state.map.named(here)
    state.tell(Stopped(seat, CARD_EFFECTS, says, at=at, victims=(seat,)))
    for cell in cells(here):
        claim_landmark(state, seat, cell)


@step("classic.stride")
class Stride(Pending):
    """The next step of a walk, while it waits."""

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
        if rest := _stride(state, self.seat, self.path, self.peaceful, watched=True):
            state.push(WalkOn(self.seat, rest, self.peaceful))


@step("classic.walk-on")
class WalkOn(Auto[State]):
    """A step of its own, so that a coin gained on the way counts before anyone responds."""

    seat: Seat
    path: tuple[Cell, ...]
    peaceful: bool = False

    def run(self, state: State) -> None:
        walk(state, self.seat, self.path, self.peaceful)

"""What the barbarians could destroy, if they move as the next round opens."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.bots.dawn.planning.timing import is_last_round
from civwidgets.core.engine.grid import Cell, area_of
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count, join
from civwidgets.dawn.model.components import MOVE
from civwidgets.dawn.model.hexmap import DIRECTIONS
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.conflict.barbarians import (
    RAIDING,
    MoveBarbarians,
    landing,
    turning_point,
)
from civwidgets.dawn.rules.rounds import event_before

from .attacks import stake_at

_ROLLS = len(DIRECTIONS)
_WORTH_TELLING = 2  # rolls, for the small losses all together

Raid = tuple[int, Cell, Cell]  # a direction, and where a barbarian goes from and to


def raids(state: State, seat: Seat) -> Iterator[Threat]:
    """One for each city and wonder, and one for all the lesser losses."""
    due = any(isinstance(step, MoveBarbarians) and not step.only for step in state.steps)
    if is_last_round(state) or not (due or event_before(state, state.round + 1) == MOVE):
        return
    player = state.players[seat]
    exposed = player.spaces & ~state.reinforced & ~player.capital
    by_space: dict[Cell, list[Raid]] = defaultdict(list)
    for start in sorted(state.barbarians.values()):
        for direction in range(_ROLLS):
            if (end := landing(state, start, direction)) != start:
                by_space[end].append((direction, start, end))
    lesser: dict[str, list[Raid]] = defaultdict(list)
    for cell, found in sorted(by_space.items()):
        name = state.map.names[cell]
        if exposed >> cell & 1 and (stake := stake_at(state, cell)):
            prize = f"{'your ' if stake.kind == 'city' else ''}{stake.name} on {name}"
            yield _threat(state, stake.kind, name, prize, found)
        elif exposed >> cell & 1:
            lesser["a control token"] += found
        elif cell in player.caravans:
            lesser["a caravan"] += found
        elif player.capital >> cell & 1 and any(card.trade for card in player.row):
            lesser["trade tokens"] += found
    together = [raid for found in lesser.values() for raid in found]
    if together:
        yield _threat(state, "token", "pieces", join(sorted(lesser), "or"), together)


def _rolls(found: list[Raid]) -> int:
    return len({direction for direction, _, _ in found})


def _detours(state: State, found: list[Raid]) -> str:
    """Why there are more such rolls than a glance at the map would find."""
    causes = set()
    for direction, start, end in found:
        if place := turning_point(state, start, direction):
            causes.add(f"turn round at {place}")
        if not state.map.around[start] >> end & 1:
            causes.add("cross water")
    return f", as they {join(sorted(causes))}" if causes else ""


def _threat(state: State, kind: str, target: str, prize: str, found: list[Raid]) -> Threat:
    rolls, named = _rolls(found), state.map.named
    odds = f"{count(rolls, 'roll')} in {_ROLLS}"
    starts, ends = area_of([it[1] for it in found]), area_of([it[2] for it in found])
    return Threat(
        kind=kind,
        text=f"The barbarians move next: {odds} would cost you {prize}{_detours(state, found)}.",
        what=f"the barbarians' raid on {'your pieces' if kind == 'token' else prize}",
        chance=rolls / _ROLLS,
        rule=RAIDING.id,
        rival=None,
        target=target,
        spaces=(*named(starts), *named(ends)),
        faint=kind == "token" and rolls < _WORTH_TELLING,
    )

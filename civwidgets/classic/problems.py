"""What makes a position impossible. Edits and loaded positions must have no such problem."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from ..core.grid import Area, area_of, cells
from ..core.names import quote
from ..core.state import Seat
from . import piles
from .catalog import (
    BACKS,
    BUILDINGS,
    CIVILIZATIONS,
    EVENTS,
    FIGURES,
    GOVERNMENTS,
    GREAT_PEOPLE,
    PILES,
    POWERS,
    SITES,
    TECHS,
    UNITS,
    WONDERS,
    title,
)
from .components import GREAT_PERSON, MARKERS, MOST_TRADE, PHASE_NAMES, RESOURCES, VILLAGE, WALLS
from .culture import LAST_SPACE
from .movement import MoveOn, marching
from .pieces import crowded, figures_left
from .producing import buildings_left
from .research import NOTHING, pyramid
from .start import city_limit
from .state import MOVED, MOVING, READY, State
from .tiles import NEUTRAL_TILES
from .turn import NewTurn, Phase
from .victory import VICTORIES
from .wonders import ON_OFFER

KEPT_MARKERS = [f for back in MARKERS for f in PILES[back] if f != f"{VILLAGE}-{GREAT_PERSON}"]


def problems(state: State) -> Iterator[str]:
    # The later checks look cards up, so they need every name to be known.
    if unknown := list(unknown_names(state)):
        yield from unknown
        return
    yield from _on_the_map(state)
    yield from _components(state)
    for seat in state.seats:
        yield from _player(state, seat)
    yield from _steps(state)


def unknown_names(state: State) -> Iterator[str]:
    if not 2 <= len(state.players) <= 4:
        yield "There must be 2 to 4 players."
    winners = state.result.winners if state.result else ()
    lists: list[tuple[str, Iterable[object], Iterable[object]]] = [
        ("seat", [state.turn, state.first, *winners], state.seats),
        ("phase", [state.phase], PHASE_NAMES),
        ("tile", state.tiles, NEUTRAL_TILES),
        ("building, wonder or great person", state.sites.values(), SITES.keys() - {WALLS}),
        ("wonder", state.wonders_on_offer + state.obsolete, WONDERS),
        ("card", state.discards, [*(BACKS.keys() - PILES.keys()), *WONDERS]),
    ]
    if battle := state.battle:
        units = [unit for side in battle.sides for unit in side.hand + side.killed]
        lists += [
            ("seat", [side.seat for side in battle.sides], state.seats),
            ("unit", units + [fighter.unit for fighter in battle.fighters], UNITS),
            ("side", [fighter.side for fighter in battle.fighters], (0, 1)),
        ]
    for player in state.players:
        lists += [
            ("civilization", [player.civilization], [*CIVILIZATIONS, *[None] * (not state.round)]),
            ("government", [player.government, *player.new_governments], GOVERNMENTS),
            ("tech", player.techs, TECHS),
            ("tech", [player.research], [*TECHS, NOTHING, None]),
            ("card", [*player.coin_tokens, *(boost.card for boost in player.boosts)], POWERS),
            ("figure", [figure.kind for figure in player.figures], FIGURES),
            ("status", [figure.status for figure in player.figures], (READY, MOVING, MOVED)),
            ("resource", player.resources, RESOURCES),
            ("great person", player.reserve, [*GREAT_PEOPLE, *([] if state.round else WONDERS)]),
            ("unit", player.units, UNITS),
            ("culture event", player.hand, EVENTS),
            ("marker", player.markers, KEPT_MARKERS),
            ("thing to hand over", player.handing, [*RESOURCES, *EVENTS, *KEPT_MARKERS]),
            ("victory", [player.victory], [*VICTORIES, None]),
        ]
    for what, names, known in lists:
        for name in set(names).difference(known):
            yield f"There is no {what} {quote(name)}."


def _twice(areas: Iterable[Area]) -> Area:
    shared = seen = 0
    for area in areas:
        shared, seen = shared | seen & area, seen | area
    return shared


def _bystanders(state: State) -> Area:
    """The battle's square, if something is there that would still be in the winner's way."""
    if (battle := state.battle) is None:
        return 0
    fighting = [side.seat for side in battle.sides if not side.barbarian]
    others = state.huts | (0 if battle.target == VILLAGE else state.villages)
    for seat, player in enumerate(state.players):
        others |= 0 if seat in fighting else player.armies | player.scouts
    return others & 1 << battle.square


def _on_the_map(state: State) -> Iterator[str]:
    board, players, markers = state.map, state.players, state.huts | state.villages
    centres = [1 << city for player in players for city in cells(player.cities)]
    cities, outskirts = state.cities, area_of(c for p in players for c in cells(p.outskirts))
    figures = [player.armies | player.scouts for player in players]
    anyone = area_of(cell for area in figures for cell in cells(area))
    # Where a battle is fought, or was when the game ended, two sides may meet.
    met = -1 if state.result else 1 << state.battle.square if state.battle else 0
    if MoveOn(state.turn) in state.steps:
        met |= marching(state)
    wrong: Mapping[str, Area] = {
        "is not a face-up square": (cities | anyone | markers | state.built) & ~board.revealed,
        "is water, and cannot hold a city": cities & board.water,
        "is shared by two cities": _twice(map(board.block, centres)),
        "is a city next to a face-down tile": cities & board.block(board.hidden),
        "holds two players' figures": _twice(figures) & ~met,
        "is being fought over, and holds what has no part in the battle": _bystanders(state),
        "is a city centre, where no figure can stay": cities & anyone & ~met,
        "holds a hut or village and something else": state.huts & state.villages
        | markers & (anyone & ~met | cities | state.built),
        "is built on, but is in no city's outskirts": state.built & ~outskirts,
    }
    for what, area in wrong.items():
        for name in board.named(area):
            yield f"{name} {what}."
    for cell, site in state.sites.items():
        needs = BUILDINGS[site].terrain if site in BUILDINGS else None
        terrain = board.describe(cell)
        if terrain != needs if needs else terrain == "water":
            yield f"{title(site)} cannot stand on {board.names[cell]}, which is {terrain}."
    for city in cells(cities):
        here = [state.sites[cell] for cell in cells(board.around(city) & state.built)]
        if sum(site in WONDERS for site in here) > 1:
            yield f"The city on {board.names[city]} has more than one wonder."
        if sum(site in BUILDINGS and BUILDINGS[site].limited for site in here) > 1:
            yield f"The city on {board.names[city]} has more than one limited building."


def _components(state: State) -> Iterator[str]:
    for back, copies in PILES.items():
        for face, number in Counter([*piles.in_use(state, back), *state.discards]).items():
            if number > copies.get(face, number):
                yield f"That takes {number} of {title(face)}, and the box has {copies[face]}."
    for resource in RESOURCES:
        if piles.in_market(state, resource) < 0:
            yield f"The market has only {len(state.players)} {resource}, one for each player."
    for building in sorted(BUILDINGS.keys() & state.sites.values()):
        if buildings_left(state, building) < 0:
            yield f"There are not that many markers for the {title(building)}."
    wonders = [*state.sites.values(), *state.wonders_on_offer, *state.discards]
    for wonder in WONDERS:
        if wonders.count(wonder) > 1:
            yield f"There is only one {title(wonder)}."
        elif state.learning and wonder in wonders:
            yield "The learning game has no wonders."
    if len(state.wonders_on_offer) > ON_OFFER:
        yield f"At most {ON_OFFER} wonders are on offer."
    if state.tiles and len(state.map.face_down) + len(state.tiles) > len(NEUTRAL_TILES):
        yield f"There are only {len(NEUTRAL_TILES)} neutral tiles."
    seated = [player.civilization for player in state.players if player.civilization]
    if len(seated) != len(set(seated)):
        yield "Two players have the same civilization."


def _player(state: State, seat: Seat) -> Iterator[str]:
    player, name = state.players[seat], state.name(seat)
    if state.round and (player.capital.bit_count() != 1 or player.capital & ~player.cities):
        yield f"{name} must have a capital."
    if player.cities.bit_count() > city_limit(player):
        yield f"{name}'s techs allow only {city_limit(player)} cities."
    if player.walls & ~player.cities:
        yield f"{name} has walls where there is no city."
    for kind in FIGURES:
        if figures_left(player, kind) < 0:
            yield f"{name} does not have that many {kind} figures."
    for square in state.map.named(crowded(player, 0)):
        yield f"{name} has more figures on {square} than the stacking limit."
    if not 0 <= player.trade <= MOST_TRADE:
        yield f"{name}'s trade must be from 0 to {MOST_TRADE}."
    if not 0 <= player.culture_level <= LAST_SPACE:
        yield f"{name}'s culture level must be from 0 to {LAST_SPACE}."
    if min([player.culture, *player.coin_tokens.values()]) < 0:
        yield f"{name} cannot have fewer than no tokens."
    for tech in sorted(player.coin_tokens.keys() & TECHS.keys() - set(player.techs)):
        yield f"{name} has coin tokens on {TECHS[tech].name}, but does not know it."
    if len(set(player.techs)) < len(player.techs):
        yield f"{name} knows a tech twice."
    if player.civilization and CIVILIZATIONS[player.civilization].tech not in pyramid(player)[0]:
        yield f"{name} must know its starting tech."


def _steps(state: State) -> Iterator[str]:
    if state.result is None and not (state.steps and isinstance(state.steps[0], NewTurn | Phase)):
        yield "No phase follows this one."
    for step in state.steps:
        if getattr(step, "seat", 0) not in state.seats:
            yield "A step belongs to a seat that is not at the table."
        elif conflict := step.conflict(state):
            yield (
                f"That does not fit the move in hand, as {conflict}. "
                "Finish it first, or start a phase afresh with position.begin()."
            )

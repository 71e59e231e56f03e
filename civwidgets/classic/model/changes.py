"""The only way to change the fields from which others follow, so that those are never stale.

Each change also asks for a review of the seats that it could bear on.
"""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable, Sequence
from functools import cache

from civwidgets.classic.rules import hooks
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.state import Seat

from .components import ARMY
from .square_map import SquareMap
from .state import MOVING, READY, Figure, Player, State, Survey, shared_figure

_FIGURES = "_figures"  # the slot behind the read-only field


def change(state: State, seat: Seat, **fields: object) -> None:
    """Set a player's civilization, government, techs, cards, lasting, tokens, cities or annex."""
    player = state.players[seat]
    for name, value in fields.items():
        setattr(player, f"_{name}", value)
    if "cities" in fields or "annex" in fields:
        _lay_out_cities(state)
    _empower(state, [seat])


def change_table(state: State, **fields: object) -> None:
    """Set the `sites`, or the wonders that are `obsolete`."""
    for name, value in fields.items():
        setattr(state, f"_{name}", value)
    had_powers = state.survey.powers
    _survey_sites(state)
    state.changed = (1 << len(state.players)) - 1
    powers = had_powers | state.survey.powers
    _empower(state, [n for n, it in enumerate(state.players) if it.outskirts & powers or it.cards])


def move_capital(state: State, seat: Seat, to: Area) -> None:
    """It takes its walls along, but not its markers or its second square."""
    player = state.players[seat]
    old, player.capital = player.capital, to
    if player.walls & old:
        player.walls = player.walls & ~old | to
    tokens = tuple(token for token in player.tokens if not old >> token.city & 1)
    change(state, seat, cities=player.cities & ~old | to, annex=0, tokens=tokens)


def set_figures(state: State, seat: Seat, figures: Iterable[Figure]) -> None:
    """Give the seat these figures, in place of all that it has."""
    player, ordered = state.players[seat], tuple(sorted(figures))
    armies = scouts = player.marching = 0
    for square, kind, status in ordered:
        if status == MOVING:
            player.marching = 1 << square
        if kind == ARMY:
            armies |= 1 << square
        else:
            scouts |= 1 << square
    setattr(player, _FIGURES, ordered)
    _occupy(state, seat, armies, scouts)


def ready_figures(player: Player) -> None:
    """Let all the player's figures move again."""
    ready = tuple(map(_readied, player.figures))
    if ready != player.figures:
        setattr(player, _FIGURES, ready)
        player.marching = 0


@cache
def _readied(figure: Figure) -> Figure:
    return shared_figure(figure.square, figure.kind, READY)


def change_statuses(player: Player, old: Sequence[Figure], status: str) -> None:
    """Give some figures of one square a new status. No others may be moving afterwards."""
    figures = list(player.figures)
    for figure in old:
        figures.remove(figure)
        insort(figures, shared_figure(figure.square, figure.kind, status))
    setattr(player, _FIGURES, tuple(figures))
    player.marching = 1 << old[0].square if status == MOVING else 0


def march_to(state: State, seat: Seat, to: Cell) -> None:
    """Put the seat's moving figures on another square."""
    player, there = state.players[seat], 1 << to
    figures, origin = list(player.figures), player.marching
    armies, scouts = player.armies & ~origin, player.scouts & ~origin
    for figure in player.on(origin.bit_length() - 1):
        square = origin
        if figure.status == MOVING:
            figures.remove(figure)
            insort(figures, shared_figure(to, figure.kind, MOVING))
            square = there
        if figure.kind == ARMY:
            armies |= square
        else:
            scouts |= square
    setattr(player, _FIGURES, tuple(figures))
    player.marching = there
    _occupy(state, seat, armies, scouts)


def _occupy(state: State, seat: Seat, armies: Area, scouts: Area) -> None:
    player = state.players[seat]
    touched = (armies ^ player.armies | scouts ^ player.scouts) & (state.built | state.map.coins)
    player.armies, player.scouts, player.occupied = armies, scouts, armies | scouts
    occupied = contested = 0
    for each in state.players:
        contested |= occupied & each.occupied
        occupied |= each.occupied
    state.occupied, state.contested = occupied, contested
    if touched:  # a blockade or a coin may have changed
        state.changed |= 1 << seat
        near = [rival for rival in state.rivals(seat) if state.players[rival].outskirts & touched]
        if near:
            _empower(state, near)


def reprint(state: State, board: SquareMap) -> None:
    """Take a map of the same shape, with other squares face up or other things printed on them."""
    state.map = board.yielding(state.box.numbers.terrains)
    state.changed = (1 << len(state.players)) - 1


def work_out(state: State) -> None:
    """Fill in all that follows from the rest, in a state that has just been made or read."""
    state.map = state.map.yielding(state.box.numbers.terrains)
    _survey_sites(state)
    _lay_out_cities(state)
    for seat, player in enumerate(state.players):
        set_figures(state, seat, player.figures)
    _empower(state, state.seats)


def _lay_out_cities(state: State) -> None:
    state.cities = 0
    for player in state.players:
        player.centres = centres = player.cities | player.annex
        player.outskirts = state.map.block(centres) & ~centres
        state.cities |= centres


def _survey_sites(state: State) -> None:
    box, by_site = state.box, dict[str, Area]()
    for cell, site in state.sites.items():
        by_site[site] = by_site.get(site, 0) | 1 << cell
    state.built = state.landmarks = state.outposts = state.guarded = 0
    buildings = limited = wonders = 0
    for site, area in by_site.items():
        state.built |= area
        if site in box.buildings:
            buildings |= area
            limited |= area if box.buildings[site].limited else 0
        elif site in box.wonders:
            wonders |= area
        elif site in box.landmarks:
            card = box.landmarks[site]
            state.landmarks |= area
            state.outposts |= area if card.outpost else 0
            state.guarded |= area if card.guarded and card.guarded(state) else 0
    powers = wonders
    for building in box.working_buildings:
        powers |= by_site.get(building, 0)
    state.survey = Survey(by_site, buildings, limited, wonders, powers)


def _empower(state: State, seats: Iterable[Seat]) -> None:
    """Work out which cards work for these seats."""
    for seat in seats:
        player, wonders = state.players[seat], tuple[str, ...]()
        if owned := player.outskirts & state.survey.powers:
            standing = {state.sites[cell] for cell in cells(owned & ~state.enemies(seat))}
            wonders = tuple(sorted([it for it in standing if it not in state.obsolete]))
        if wonders != player.wonders:  # an equal one would count as a change in the history
            player.wonders = wonders
        others = wonders + _other_cards(state, seat)
        player.powers = hooks.effects(
            state.box, player.civilization, player.government, player.techs, others
        )
        state.changed |= 1 << seat
    state.closed = 0
    for player in state.players:
        if player.powers[hooks.CLOSED_OUTSKIRTS]:
            state.closed |= player.outskirts


def _other_cards(state: State, seat: Seat) -> tuple[str, ...]:
    """Those that work for the seat, besides its sheet, government, techs and wonders."""
    player, powers = state.players[seat], state.box.powers
    if not (player.cards or player.tokens):
        return player.lasting
    working = [c for c in player.cards if not (works := powers[c].works) or works(state, seat)]
    return (*working, *player.lasting, *sorted({token.card for token in player.tokens}))

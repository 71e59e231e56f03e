"""Putting figures, cities and buildings on the map and taking them off."""

from __future__ import annotations

from collections.abc import Iterable

from ..core.grid import Area, Cell, area_of, cells
from ..core.state import Seat
from . import hooks
from .book import rule
from .catalog import BUILDINGS, FIGURES, GREAT_PEOPLE, WONDERS
from .components import ARMY
from .state import MOVING, Figure, Player, State, minus, plus

STACKING = rule(
    "move.stacking",
    "The stacking limit",
    "You may never have more figures in one square than your stacking limit, not even in passing. "
    "It starts at 2.",
)


def refresh(state: State) -> None:
    """Work out again what follows from the pieces and cards, and ask for a review."""
    state.built = area_of(state.sites)
    for player in state.players:
        _locate(player)
        player.outskirts = state.map.block(player.cities) & ~player.cities
    _empower(state)


def _empower(state: State) -> None:
    """The part of `refresh` that a blockade can change."""
    wonders = [(c, w) for c, w in state.sites.items() if w in WONDERS and w not in state.obsolete]
    for seat, player in enumerate(state.players):
        player.wonders = ()
        for cell, wonder in wonders:
            if player.outskirts >> cell & 1 and not state.enemies(seat) >> cell & 1:
                player.wonders = plus(player.wonders, wonder)
        player.powers = hooks.effects(
            player.civilization, player.government, player.techs, player.wonders
        )
    state.changed = (1 << len(state.players)) - 1


def _locate(player: Player) -> None:
    armies = scouts = 0
    for figure in player.figures:
        if figure.kind == ARMY:
            armies |= 1 << figure.square
        else:
            scouts |= 1 << figure.square
    player.armies, player.scouts = armies, scouts


def set_figures(state: State, seat: Seat, figures: Iterable[Figure]) -> None:
    player = state.players[seat]
    armies, scouts = player.armies, player.scouts
    player.figures = tuple(sorted(figures))
    _locate(player)
    if (armies ^ player.armies | scouts ^ player.scouts) & (state.built | state.map.coins):
        _empower(state)


def add_figure(state: State, seat: Seat, kind: str, cell: Cell) -> None:
    set_figures(state, seat, (*state.players[seat].figures, Figure(cell, kind)))


def remove_figure(state: State, seat: Seat, kind: str, cell: Cell) -> None:
    """One that is on the move, if there is one."""
    player = state.players[seat]
    here = [figure for figure in figures_on(player, cell) if figure.kind == kind]
    chosen = next((figure for figure in here if figure.status == MOVING), here[0])
    set_figures(state, seat, minus(player.figures, chosen))


def clear_figures(state: State, seat: Seat, area: Area) -> None:
    set_figures(state, seat, [f for f in state.players[seat].figures if not area >> f.square & 1])


def figures_on(player: Player, cell: Cell) -> list[Figure]:
    return [figure for figure in player.figures if figure.square == cell]


def armies_on(player: Player, cell: Cell) -> int:
    return sum(figure.kind == ARMY for figure in figures_on(player, cell))


def figures_left(player: Player, kind: str) -> int:
    left = FIGURES[kind].supply
    for _, more in player.powers[hooks.EXTRA_FIGURE]:
        left += more == kind
    for figure in player.figures:
        left -= figure.kind == kind
    return left


def stacking_limit(player: Player) -> int:
    limit = hooks.best(player, hooks.STACKING, 2)
    for _, more in player.powers[hooks.EXTRA_STACKING]:
        limit += more
    return limit


def crowded(player: Player, arriving: int = 1) -> Area:
    """The squares with figures of this player's and no room for so many more."""
    room = stacking_limit(player) - arriving
    figures, area = player.figures, 0
    if len(figures) - (player.armies | player.scouts).bit_count() < room:
        return 0  # too few share a square
    # They are sorted by square, so one with its like `room` places on has too much company.
    for figure, later in zip(figures, figures[max(0, room) :], strict=False):
        if figure.square == later.square:
            area |= 1 << figure.square
    return area


def shut_water(state: State, player: Player) -> Area:
    """The water that this player's figures cannot stay on."""
    return 0 if player.powers[hooks.STOP_ON_WATER] else state.map.water


def city_of(state: State, cell: Cell) -> Cell:
    """The city that has this square as its centre or in its outskirts."""
    return (state.map.block(1 << cell) & state.cities).bit_length() - 1


def set_site(state: State, cell: Cell, site: str | None, replacing: bool = False) -> None:
    """Cover a square or clear it. A great person who is only replaced goes to the reserve."""
    old, owner = state.sites.get(cell), state.owner(cell)
    if old in GREAT_PEOPLE and replacing and owner is not None:
        state.players[owner].reserve = plus(state.players[owner].reserve, old)
    elif old and old not in BUILDINGS:
        state.discards = plus(state.discards, old)
        for player in state.players:
            player.coin_tokens = {k: n for k, n in player.coin_tokens.items() if k != old}
    state.sites = {at: other for at, other in state.sites.items() if at != cell}
    if site:
        state.sites[cell] = site
    refresh(state)


def raze(state: State, seat: Seat, city: Cell) -> None:
    player, others = state.players[seat], ~(1 << city)
    for cell in cells(state.map.around(city) & state.built):
        set_site(state, cell, None)
    player.cities &= others
    player.walls &= others
    player.gathers = {square: to for square, to in player.gathers.items() if to != city}
    player.boosts = tuple(boost for boost in player.boosts if boost.city != city)
    player.spare = None
    refresh(state)


def add_coin_token(state: State, seat: Seat, card: str, amount: int = 1) -> None:
    player = state.players[seat]
    tokens = {**player.coin_tokens, card: player.coin_tokens.get(card, 0) + amount}
    player.coin_tokens = {holder: n for holder, n in sorted(tokens.items()) if n}
    state.changed |= 1 << seat

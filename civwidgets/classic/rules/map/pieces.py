"""Putting figures, cities and buildings on the map and taking them off."""

from __future__ import annotations

from functools import lru_cache
from operator import attrgetter

from civwidgets.classic.content.box import Box
from civwidgets.classic.model.changes import change, change_table, set_figures
from civwidgets.classic.model.components import ARMY
from civwidgets.classic.model.state import MOVING, READY, Figure, Player, State, Token, minus, plus
from civwidgets.classic.rules import hooks
from civwidgets.core.content.cards import Effects
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.state import Seat

STACKING = Rule(
    "move.stacking",
    "The stacking limit",
    "You may never have more figures in one square than your stacking limit, not even in passing. "
    "It starts at 2.",
)


_KIND = attrgetter("kind")


def add_figure(state: State, seat: Seat, kind: str, cell: Cell, status: str = READY) -> None:
    """Put a figure on a square, with no check of the supply or of the room there."""
    set_figures(state, seat, (*state.players[seat].figures, Figure(cell, kind, status)))


def remove_figure(state: State, seat: Seat, kind: str, cell: Cell) -> None:
    """One that is on the move, if there is one."""
    player = state.players[seat]
    here = [figure for figure in figures_on(player, cell) if figure.kind == kind]
    chosen = next((figure for figure in here if figure.status == MOVING), here[0])
    set_figures(state, seat, minus(player.figures, chosen))


def clear_figures(state: State, seat: Seat, area: Area) -> None:
    """Take all the seat's figures in an area off the map."""
    set_figures(state, seat, [f for f in state.players[seat].figures if not area >> f.square & 1])


def figures_on(player: Player, cell: Cell) -> list[Figure]:
    """Armies come first."""
    return [*player.on(cell)]


def armies_on(player: Player, cell: Cell) -> int:
    """How many of the player's are there."""
    return sum(figure.kind == ARMY for figure in figures_on(player, cell))


def figures_out(player: Player, kind: str) -> int:
    """How many of this kind the player has on the map."""
    return [*map(_KIND, player.figures)].count(kind)


def figures_left(player: Player, kind: str) -> int:
    """How many of this kind the player could still put on the map."""
    extra = [more for _, more in player.powers[hooks.EXTRA_FIGURE]].count(kind)
    return player.box.figures[kind].supply + extra - figures_out(player, kind)


def stacking_limit(player: Player) -> int:
    """How many of the player's figures may share a square."""
    return _stacking_limit(player.box, player.powers)


@lru_cache(maxsize=1024)
def _stacking_limit(box: Box, powers: Effects) -> int:
    best = max([box.numbers.stacking_limit, *(limit for _, limit in powers[hooks.STACKING])])
    return best + sum(more for _, more in powers[hooks.EXTRA_STACKING])


def crowded(player: Player, arriving: int = 1) -> Area:
    """The squares with figures of this player's and no room for so many more."""
    room = _stacking_limit(player.box, player.powers) - arriving
    figures, area = player.figures, 0
    if len(figures) - player.occupied.bit_count() < room:
        return 0  # too few share a square
    if room <= 0:
        return player.occupied
    # They are sorted by square, so one with its like `room` places on has too much company.
    for at in range(room, len(figures)):
        if figures[at].square == figures[at - room].square:
            area |= 1 << figures[at].square
    return area


def shut_water(state: State, player: Player) -> Area:
    """The water that this player's figures cannot stay on."""
    return 0 if player.powers[hooks.STOP_ON_WATER] else state.map.water


def city_of(state: State, cell: Cell) -> Cell:
    """The city that has this square as its centre or in its outskirts."""
    near = state.map.block(1 << cell)
    for player in state.players:
        if near & player.centres:
            return (near & player.cities or player.capital).bit_length() - 1
    return -1


def city_name(state: State, word: str) -> str:
    """A capital's second square stands for its first. Any other word stays as it is."""
    for player in state.players:
        if player.annex and (word,) == state.map.named(player.annex):
            return state.map.named(player.capital)[0]
    return word


def outskirts_of(state: State, player: Player, cities: Area) -> Area:
    """The squares around these cities of the player's, blockaded or not."""
    if cities == player.cities:
        return player.outskirts
    centres = player.whole(cities)
    return state.map.block(centres) & ~centres


def gatherers(player: Player) -> Area:
    """The squares of the player's figures that may gather."""
    return player.scouts | player.armies if player.powers[hooks.ARMIES_GATHER] else player.scouts


def empty_squares(state: State) -> Area:
    """Face up, with no figure, city, site, hut or village."""
    taken = state.cities | state.built | state.huts | state.villages | state.occupied
    return state.map.revealed & ~taken


def no_stopping(state: State, player: Player) -> Area:
    """Where water or a rival's card keeps this player's figures from staying."""
    return shut_water(state, player) | state.closed & ~player.outskirts


def set_token(state: State, seat: Seat, city: Cell, card: str, there: bool) -> None:
    """Put a marker on a city, or take it off. A city holds one of each."""
    player = state.players[seat]
    others = tuple(token for token in player.tokens if token != (city, card))
    change(state, seat, tokens=plus(others, Token(city, card)) if there else others)


def set_site(state: State, cell: Cell, site: str | None, replacing: bool = False) -> None:
    """Cover a square or clear it. A great person who is only replaced goes to the reserve."""
    old, owner = state.sites.get(cell), state.owner(cell)
    if old and old in state.box.great_people and replacing and owner is not None:
        state.players[owner].reserve = plus(state.players[owner].reserve, old)
    elif old and old not in state.box.buildings.with_others:
        state.discards = plus(state.discards, old)
        for player in state.players:
            player.coin_tokens = {k: n for k, n in player.coin_tokens.items() if k != old}
    sites = {at: other for at, other in state.sites.items() if at != cell}
    change_table(state, sites={**sites, cell: site} if site else sites)


def raze(state: State, seat: Seat, city: Cell) -> tuple[tuple[str, str], ...]:
    """Take a city off the map. Returns the square and name of each site that went with it."""
    player, others = state.players[seat], ~(1 << city)
    built = cells(state.map.around(city) & state.built & ~state.landmarks)
    lost = tuple((state.map.names[cell], state.sites[cell]) for cell in built)
    for cell in built:
        set_site(state, cell, None)

    player.walls &= others
    player.gathers = {square: to for square, to in player.gathers.items() if to != city}
    player.boosts = tuple(boost for boost in player.boosts if boost.city != city)
    player.spare = None
    tokens = tuple(token for token in player.tokens if token.city != city)
    change(state, seat, cities=player.cities & others, tokens=tokens)
    return lost


def add_coin_token(state: State, seat: Seat, card: str, amount: int = 1) -> None:
    """Put tokens on a card, or with a negative amount take them off. No limit is checked."""
    player = state.players[seat]
    tokens = {**player.coin_tokens, card: player.coin_tokens.get(card, 0) + amount}
    player.coin_tokens = {holder: n for holder, n in sorted(tokens.items()) if n}
    state.changed |= 1 << seat


def loose_tokens(player: Player) -> list[str]:
    """The cards with coin tokens that can be taken off. Those on a wonder cannot."""
    return sorted(player.coin_tokens.keys() - player.box.wonders.keys())

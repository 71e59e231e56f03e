"""The only way to change the fields from which others follow, so that those are never stale.

Each change also asks for a review of the seats that it could bear on.
"""

from __future__ import annotations

from collections.abc import Iterable

from civwidgets.classic.rules import hooks
from civwidgets.core.engine.state import Seat

from .components import ARMY
from .square_map import SquareMap
from .state import MOVING, Figure, State, plus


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
    _survey_sites(state)
    _empower(state, state.seats)


def set_figures(state: State, seat: Seat, figures: Iterable[Figure]) -> None:
    """Give the seat these figures, in place of all that it has."""
    player, ordered = state.players[seat], tuple(sorted(figures))
    setattr(player, "_figures", ordered)  # noqa: B010 (the slot behind the read-only field)
    armies = scouts = marching = 0
    for square, kind, status in ordered:
        if status == MOVING:
            marching = 1 << square
        if kind == ARMY:
            armies |= 1 << square
        else:
            scouts |= 1 << square
    touched = armies ^ player.armies | scouts ^ player.scouts
    player.armies, player.scouts = armies, scouts
    player.occupied, player.marching = armies | scouts, marching
    if touched := touched & (
        state.built | state.map.coins
    ):  # a blockade or a coin may have changed
        state.changed |= 1 << seat
        near = [rival for rival in state.rivals(seat) if state.players[rival].outskirts & touched]
        if near:
            _empower(state, near)


def reprint(state: State, board: SquareMap) -> None:
    """Take a map of the same shape, with other squares face up or other things printed on them."""
    state.map = board
    state.changed = (1 << len(state.players)) - 1


def work_out(state: State) -> None:
    """Fill in all that follows from the rest, in a state that has just been made or read."""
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
    landmarks = state.box.landmarks
    state.built = state.landmarks = state.outposts = state.guarded = 0
    for cell, site in state.sites.items():
        state.built |= 1 << cell
        if site in landmarks:
            card = landmarks[site]
            state.landmarks |= 1 << cell
            if card.outpost:
                state.outposts |= 1 << cell
            if card.guarded and card.guarded(state):
                state.guarded |= 1 << cell


def _empower(state: State, seats: Iterable[Seat]) -> None:
    """Work out which cards work for these seats."""
    box = state.box
    wonders = [(at, site) for at, site in state.sites.items() if site in box.wonders]
    for seat in seats:
        player = state.players[seat]
        player.wonders = ()
        for cell, wonder in wonders:
            owned = player.outskirts >> cell & 1 and wonder not in state.obsolete
            if owned and not state.enemies(seat) >> cell & 1:
                player.wonders = plus(player.wonders, wonder)
        others = player.wonders + _other_cards(state, seat)
        player.powers = hooks.effects(
            box, player.civilization, player.government, player.techs, others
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

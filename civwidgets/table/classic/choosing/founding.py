"""Whether a city could be built on a square, told ahead of the Start of Turn that allows it."""

from __future__ import annotations

from civwidgets.classic.model.components import ARMY, SCOUT
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.founding import city_limit, site_exclusions
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat


def obstacle(state: State, seat: Seat, cell: Cell) -> str:
    """Why the seat's scout could build no city there as things stand, or nothing if it could."""
    player = state.players[seat]
    if player.cities.bit_count() >= city_limit(player):
        return f"you may have only {city_limit(player)} cities."
    reasons = (text for area, _, text in site_exclusions(state, seat) if area >> cell & 1)
    return next(reasons, "").format(cell=state.map.names[cell])


def founders(state: State, seat: Seat, cell: Cell) -> list[str]:
    """The kinds of the seat's figures on a square that are able to build cities."""
    player = state.players[seat]
    able = (SCOUT, ARMY) if player.powers[hooks.ARMIES_FOUND] else (SCOUT,)
    return [kind for kind in able if any(figure.kind == kind for figure in player.on(cell))]


def prospect(state: State, seat: Seat, cell: Cell) -> str:
    """A sentence for a square with one of the seat's `founders`, and nothing for any other."""
    if seat not in state.seats or not (kinds := founders(state, seat, cell)):
        return ""
    if reason := obstacle(state, seat, cell):
        return f"No city can be built here: {reason}"
    return f"The {kinds[0]} could build a city here at Start of Turn."

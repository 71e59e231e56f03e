"""A harvest that a card grants, which is made by a click on the resource itself."""

from __future__ import annotations

from collections.abc import Iterable

from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.city.city_actions import HARVEST
from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat


class Crops:
    """`squares` has those with each harvest's resource. The first stands for the rest."""

    def __init__(self, state: State, seat: Seat, legal: Iterable[Action]) -> None:
        self.squares = {it: _squares(state, seat, it) for it in legal if it.verb == "harvest"}

    def alike(self, square: str) -> str | None:
        """The ringed square that has the same resource for the same city."""
        return next((some[0] for some in self.squares.values() if square in some), None)

    def others(self, square: str) -> list[str]:
        """The squares that this one stands for."""
        return [it for some in self.squares.values() if some[0] == square for it in some[1:]]


def why_not(state: State, seat: Seat, cell: Cell) -> Refusal:
    """For a square that is not among the `Crops`."""
    player, name = state.players[seat], state.map.names[cell]
    icons = yields.resource_icons(state, state.map.revealed & 1 << cell)
    if not icons:
        return HARVEST.refuse(f"{name} shows no resource.")
    resource = icons[-1][1]
    if not any(yields.worked(state, seat, city) >> cell & 1 for city in cells(player.cities)):
        blockaded = (player.outskirts & state.enemies(seat)) >> cell & 1
        why = "is blockaded" if blockaded else "is not in the outskirts of a city of yours"
        return HARVEST.refuse(f"The {resource} on {name} {why}.")
    if not piles.in_market(state, resource):
        return HARVEST.refuse(f"The market has no {resource} left. Players hold all its tokens.")
    if player.harvested >> cell & 1:
        return HARVEST.refuse(f"The {resource} on {name} has been harvested this turn.")
    return HARVEST.refuse(f"The {resource} on {name} belongs to a city that is not harvesting.")


def _squares(state: State, seat: Seat, move: Action) -> list[str]:
    player, (_, name, resource) = state.players[seat], move.words
    shared = cells(player.cities) if player.powers[hooks.SHARED_HARVEST] else []
    found = [
        cell
        for city in (*shared, state.map.index[name])
        for cell, icon in yields.resource_icons(state, yields.worked(state, seat, city))
        if icon == resource
    ]
    found.reverse()  # the rules take the last
    fresh = [cell for cell in found if not player.harvested >> cell & 1]
    return [state.map.names[cell] for cell in dict.fromkeys(fresh or found)]

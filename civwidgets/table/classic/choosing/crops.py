"""A harvest that a card grants, which is made by a click on the resource itself."""

from __future__ import annotations

from collections.abc import Iterable

from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city import yields
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import cells
from civwidgets.core.engine.state import Seat


class Crops:
    """`squares` has those with each harvest's resource. The first is the one to ring."""

    def __init__(self, state: State, seat: Seat, legal: Iterable[Action]) -> None:
        self.squares = {it: _squares(state, seat, it) for it in legal if it.verb == "harvest"}

    def alike(self, square: str) -> str | None:
        """The ringed square that has the same resource for the same city."""
        return next((some[0] for some in self.squares.values() if square in some), None)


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
    fresh_first = sorted(found, key=lambda cell: player.harvested >> cell & 1)
    return [state.map.names[cell] for cell in fresh_first]

"""Distances over many turns, for one seat's figures."""

from __future__ import annotations

from civwidgets.classic.model.square_map import EVERYWHERE
from civwidgets.classic.rules import hooks
from civwidgets.core.engine.grid import Area, Cell

from .outlook import Outlook


class Routes:
    """The squares at each distance from a start. Face-down ones count as open if `hopeful`."""

    def __init__(self, outlook: Outlook, start: Area, hopeful: bool = False) -> None:
        state, board, powers = outlook.state, outlook.board, outlook.player.powers
        ground = board.spaces if hopeful else board.revealed
        if not (powers[hooks.CROSS_WATER] or powers[hooks.STOP_ON_WATER]):
            ground &= ~board.water
        stops = (
            state.villages | state.enemies(outlook.seat) | state.cities & ~outlook.player.centres
        )
        if not hopeful:
            stops |= state.huts
        through = EVERYWHERE if powers[hooks.PASS_OVER] else ~stops
        self.layers, self.seen, edge = [start], start, start
        while edge := board.beside(edge) & ground & ~self.seen:
            self.layers.append(edge)
            self.seen |= edge
            edge &= through

    def steps(self, cell: Cell) -> int:
        """More than any real distance, if there is no way."""
        return next((n for n, layer in enumerate(self.layers) if layer >> cell & 1), 99)

    def nearest(self, area: Area) -> Area:
        """The squares of an area that are fewest steps away; none if there is no way."""
        return next((layer & area for layer in self.layers if layer & area), 0)

"""Laying map tiles: riches near one's own capital, and trouble far from it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from math import fsum

from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import Area
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.hexmap import Axial, Print
from civwidgets.dawn.model.state import State
from civwidgets.dawn.model.text_map import tile_prints

_NOTICED = 8  # steps from a capital


def _appeal(found: Print) -> float:
    """How welcome a space is near one's capital."""
    if found.capital:
        return -6
    riches = bool(found.resource) + 3 * bool(found.natural_wonder) + 2 * bool(found.city_state)
    return riches - 2 * bool(found.barbarian)


@lru_cache(maxsize=512)
def _icons(box: Box, side: str, turns: int) -> list[tuple[Axial, Print]]:
    prints = tile_prints(box, side, (0, 0), turns, None)
    return [(at, p) for at, p in prints.items() if _appeal(p)]


def choose_tile(box: Box, legal: Sequence[Action]) -> Action:
    """The capital first, while there is room by the core, and then the richest side."""

    def urgency(move: Action) -> tuple[bool, float]:
        icons = [found for _, found in _icons(box, move.words[1], 0)]
        return any(found.capital for found in icons), sum(map(_appeal, icons))

    return max(legal, key=urgency)


def lay_tile(state: State, seat: Seat, side: str, legal: Sequence[Action]) -> Action:
    """The `lay` move that puts the tile's icons where they suit this seat's capital best."""
    board = state.map

    @cache
    def rings(start: Area) -> list[Area]:
        found, seen = [start], start
        for _ in range(_NOTICED):
            found.append(board.touching(found[-1]) & board.frame & ~seen)
            seen |= found[-1]
        return found

    def nearness(start: Area, cell: int) -> float:
        return next((1 / (2 + n) for n, ring in enumerate(rings(start)) if ring >> cell & 1), 0)

    laid = [(1 << cell, appeal) for cell, p in board.prints.items() if (appeal := _appeal(p))]

    @cache
    def as_home(cell: int) -> float:
        return fsum([appeal * nearness(start, cell) for start, appeal in laid])

    def worth(move: Action) -> float:
        centre, total = board.index[move.words[2]], 0.0
        for (q, r), found in _icons(state.box, side, int(move.words[1])):
            cell = centre + r * board.stride + q
            if found.capital:
                total += as_home(cell)
            else:
                total += _appeal(found) * nearness(state.players[seat].capital, cell)
        return total

    return max(legal, key=worth)

"""The facts about one seat's position that the bot's judgements share."""

from __future__ import annotations

from functools import lru_cache

from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.hexmap import NATURAL, HexMap
from civwidgets.dawn.model.state import RowCard, State
from civwidgets.dawn.rules.map import spaces

FAR = 12  # steps; anything further off counts as this


class Outlook:
    """It is worked out once, so make another after the state changes."""

    def __init__(self, state: State, seat: Seat) -> None:
        self.state, self.seat = state, seat
        self.player = player = state.players[seat]
        self.board = board = state.map
        self.own = player.cities | player.tokens
        self.rivals = spaces.controlled(state) & ~self.own
        self.barbarians = spaces.barbarians(state)
        self.resources = spaces.resources(state)
        self.natural = board.terrain[NATURAL] & ~self.own
        self.beside_cities = board.beside(player.cities)
        # Where a culture card could place a token, in a high enough slot.
        self.sites = self.beside_cities & board.land & ~(self.own | self.rivals)
        self.blocking_maturity = spaces.blocking_maturity(state, seat)
        # For each city, the spaces that it still needs to mature.
        self.gaps = [board.around[city] & self.blocking_maturity for city in cells(player.cities)]
        self.cards = _by_type(state.box, player.row)
        # The kinds of measure that still count for a victory card.
        self.agendas = _open_agendas(state.box, state.victory_cards, player.claims)

    def trade(self, type: str) -> int:
        """The trade tokens on the card of a type, or 0 if the row has no such card."""
        return self.cards[type][1].trade if type in self.cards else 0

    def slot(self, type: str) -> int:
        """Where the card of a type lies, from 1, or 0 if the row has no such card."""
        return self.cards[type][0] if type in self.cards else 0

    def distance(self, cell: Cell, area: Area) -> int:
        """Steps from a space to the nearest in an area, round water."""
        for steps, ring in enumerate(_rings(self.board, cell)):
            if ring & area:
                return steps
        return FAR


@lru_cache(maxsize=1024)
def _rings(board: HexMap, cell: Cell) -> list[Area]:
    return board.rings(1 << cell, board.land, FAR)


@lru_cache(maxsize=1024)
def _by_type(box: Box, row: tuple[RowCard, ...]) -> dict[str, tuple[int, RowCard]]:
    return {box.focus[card.card].type: (slot, card) for slot, card in enumerate(row, 1)}


@lru_cache(maxsize=256)
def _open_agendas(box: Box, dealt: tuple[str, ...], claims: tuple[str, ...]) -> frozenset[str]:
    cards = [box.victory[card] for card in dealt if card not in claims]
    return frozenset(agenda.measure.kind for card in cards for agenda in card.agendas)

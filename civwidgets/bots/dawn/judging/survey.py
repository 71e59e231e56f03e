"""One seat's reach, its odds in an attack, and what each space is worth to it."""

from __future__ import annotations

from functools import lru_cache

from civwidgets.bots.dawn.agendas import WONDER_AGENDAS
from civwidgets.bots.dawn.outlook import FAR, Outlook
from civwidgets.core.engine.grid import Area, Cell
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.hexmap import HexMap
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.hooks import Fight
from civwidgets.dawn.rules.measures import Cities, Coast, Conquests, MatureCities, NaturalWonders

from .row import read_row


class Survey(Outlook):
    """It is worked out once, so make another after the state changes."""

    def __init__(self, state: State, seat: Seat) -> None:
        super().__init__(state, seat)
        self.row = read_row(state.box, self.player.row)
        self.held = self.row.held
        self.powers = state.effects(self.player)
        self._edges: dict[Cell, int] = {}
        self._range = 0

    def attack_range(self) -> Area:
        """The spaces that the military card reaches."""
        self._range = self._range or self._attack_range()
        return self._range

    def _attack_range(self) -> Area:
        board, card = self.board, self.held["military"].card
        through = board.spaces if card.crosses_water else board.land
        if not card.crosses_pieces:
            through &= ~(self.rivals | self.barbarians)
        distance = card.distance
        for _, far in self.powers[hooks.ATTACK_RANGE]:
            distance = max(distance, far)
        return board.reach(self.own, through, distance)

    def steps_to(self, cell: Cell) -> int:
        """From the nearest friendly space, round water."""
        for steps, ring in enumerate(rings_round(self.board, self.own)):
            if ring >> cell & 1:
                return steps
        return FAR

    def edge(self, cell: Cell) -> int:
        """The lead in an attack on a rival's piece or a city-state, before the slot and the dice.

        Both sides spend all their trade tokens.
        """
        if cell not in self._edges:
            self._edges[cell] = self._edge(cell)
        return self._edges[cell]

    def _edge(self, cell: Cell) -> int:
        state, player, bit = self.state, self.player, 1 << cell
        owner, military = state.owner(cell), self.held["military"]
        edge = military.card.bonus + military.trade
        if owner is None:
            fight = Fight(self.seat, cell, "city-state", None)
            edge -= state.box.components.city_state_defence
        else:
            rival, ground = state.players[owner], self.board.difficulty(cell)
            if rival.cities & bit:
                fight = Fight(self.seat, cell, "capital" if rival.capital & bit else "city", owner)
                edge -= 2 * ground
            else:
                fight = Fight(self.seat, cell, "token", owner)
                edge -= ground
            edge -= (state.reinforced & rival.tokens & (self.board.around[cell] | bit)).bit_count()
            edge -= read_row(state.box, rival.row).held["military"].trade
            for _, bonus in state.effects(rival)[hooks.DEFENCE]:
                edge -= bonus(state, owner, fight)
        if bonuses := self.powers[hooks.ATTACK]:
            if player.diplomacy and owner is not None:  # the rival's cards go back first
                kept = tuple([card for card in player.diplomacy if card.giver != owner])
                bonuses = state.box.effects(player.leader, player.wonders, kept)[hooks.ATTACK]
            for _, bonus in bonuses:
                edge += bonus(state, self.seat, fight)
        return edge

    def stake(self, cell: Cell, piece: str) -> float:
        """In turns, what a "token", a "city" or the beating of a "capital" there is worth."""
        board, agendas = self.board, self.agendas
        if piece == "capital":
            worth = 0.25
            if Conquests.kind in agendas and not self.own >> cell & 1:
                worth += 2.2
        else:
            worth = 0.6 if piece == "city" else 0.12
            if Cities.kind in agendas and piece == "city":
                worth += 0.8
            if MatureCities.kind in agendas and (piece == "city" or self.beside_cities >> cell & 1):
                worth += 0.25
            if Coast.kind in agendas and board.coast >> cell & 1:
                worth += 0.3
            if cell in board.natural_wonders:
                worth += 2.2 if NaturalWonders.kind in agendas else 0.4
            elif cell in board.city_states:
                worth += 1 if Conquests.kind in agendas else 0.3
        for wonder, place in self.state.wonders.items():
            if place == cell:
                wanted = WONDER_AGENDAS[self.state.box.wonders[wonder].type] in agendas
                worth += 2.4 if wanted else 0.6
        return worth


@lru_cache(maxsize=2048)
def rings_round(board: HexMap, area: Area) -> list[Area]:
    """The spaces at 0, 1, 2 and more steps from an area, round water."""
    return board.rings(area, board.land, FAR)

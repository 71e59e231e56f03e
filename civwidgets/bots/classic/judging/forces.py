"""Who would win a battle, judged from what everyone can see of the units."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from civwidgets.classic.content.box import Box
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.yields import combat_bonus
from civwidgets.classic.rules.map.pieces import armies_on, city_of
from civwidgets.classic.rules.military.battle import city_defence, defence
from civwidgets.classic.rules.turn.research import ranks
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat

SAFE = 2.0  # a lead that wins most battles


class Force(NamedTuple):
    """A battle hand of so many `units`, of this average `strength`."""

    units: int
    strength: float
    bonus: int


BARBARIANS = Force(3, 2, 0)


@cache
def likely_unit(box: Box, word: str) -> str:
    """A unit that shows only its back counts as the middle one of its deck."""
    if word in box.units:
        return word
    deck = sorted([(card.strengths, id) for id, card in box.units.items() if card.type == word])
    return deck[len(deck) // 2][1]


def unit_strength(state: State, seat: Seat, unit: str) -> int:
    """Where a unit has a health of its own, the mean of the two."""
    card = state.box.units[likely_unit(state.box, unit)]
    at = max(1, ranks(state.players[seat])[card.type]) - 1

    edge = hooks.total(state, seat, hooks.TYPE_STRENGTH[card.type])
    return (card.strengths[at] + (card.healths or card.strengths)[at]) // 2 + edge


def force(state: State, seat: Seat, armies: int = 1, city: Cell | None = None) -> Force:
    """What the seat would bring with so many armies, or to the defence of a city."""
    units = state.players[seat].units
    numbers = state.box.numbers
    more = numbers.units_per_army * (armies - 1) if city is None else numbers.units_for_a_city
    hand = numbers.battle_hand + more + hooks.total(state, seat, hooks.BATTLE_HAND)
    average = sum([unit_strength(state, seat, unit) for unit in units]) / max(1, len(units))
    bonus = combat_bonus(state, seat) if city is None else city_defence(state, seat, city)
    return Force(min(hand, len(units)), average + hooks.total(state, seat, hooks.STRENGTH), bonus)


def defenders(state: State, seat: Seat, cell: Cell) -> Force:
    """What the seat's armies would meet on a square with a village, a city or a rival's armies."""
    for rival in state.rivals(seat):
        player = state.players[rival]
        if player.centres >> cell & 1:
            return force(state, rival, city=city_of(state, cell))
        if player.armies >> cell & 1:
            army = force(state, rival, armies_on(player, cell))
            return army._replace(bonus=defence(state, rival, cell))
    return BARBARIANS


def lead(attacker: Force, defender: Force) -> float:
    """The expected margin. The stronger of two units survives and heals, so quality counts more."""
    quality = min(attacker.units, defender.units) * (attacker.strength - defender.strength)
    mass = attacker.units * attacker.strength - defender.units * defender.strength
    return mass + 0.6 * quality + attacker.bonus - defender.bonus

"""A battle's odds from the two forces alone, as playing it out would take far too long.

The weights are fitted to `cw.odds` by `tests/benchmarks/forecast.py`.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, sqrt, tanh
from typing import NamedTuple

from civwidgets.bots.classic.judging.forces import BARBARIANS, likely_unit, unit_strength
from civwidgets.classic.model.components import BASIC_UNITS
from civwidgets.classic.model.state import ATTACKER, DEFENDER, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.yields import combat_bonus
from civwidgets.classic.rules.map.pieces import armies_on
from civwidgets.classic.rules.military.battle import battle_hand_size, battle_total, defence
from civwidgets.classic.rules.military.fronts import fighters
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat

_WEIGHTS = (2.66, 0.78, 1.41, 0.76)  # for each of the `edges`
_SUREST = 0.999  # an estimate is never certain


class Force(NamedTuple):
    """A `hand` of so many units, drawn from those with these ids, and the `points` beside them."""

    hand: int
    units: Sequence[str]
    strength: float  # the average
    points: int


def _force(state: State, seat: Seat, units: Sequence[str], hand: int, points: int) -> Force:
    strengths = [unit_strength(state, seat, unit) for unit in units]
    strength = sum(strengths) / max(1, len(units)) + hooks.total(state, seat, hooks.STRENGTH)
    likely = [likely_unit(state.box, unit) for unit in units]
    return Force(min(hand, len(units)), likely, strength, points)


def _hand_size(state: State, seat: Seat, armies: int) -> int:
    numbers = state.box.numbers
    more = numbers.units_per_army * max(0, armies - 1)
    return numbers.battle_hand + more + hooks.total(state, seat, hooks.BATTLE_HAND)


def hand_of_a_city(state: State, seat: Seat) -> int:
    """The most units with which the seat can defend a city."""
    return _hand_size(state, seat, 0) + state.box.numbers.units_for_a_city


def attackers(state: State, seat: Seat, armies: int) -> Force:
    """What the seat would bring with so many armies."""
    hand = _hand_size(state, seat, armies)
    return _force(state, seat, state.players[seat].units, hand, combat_bonus(state, seat))


def defenders(state: State, seat: Seat, cell: Cell) -> Force:
    """What would defend a city or the armies of the seat's on a square."""
    player = state.players[seat]
    hand = _hand_size(state, seat, armies_on(player, cell))
    if player.centres >> cell & 1:
        hand += state.box.numbers.units_for_a_city
    return _force(state, seat, player.units, hand, defence(state, seat, cell))


def barbarians(state: State) -> Force:
    """What would defend a village."""
    units = [likely_unit(state.box, type) for type in BASIC_UNITS]
    return Force(len(units), units, BARBARIANS.strength, BARBARIANS.bonus)


def _fighting(state: State, number: int) -> Force:
    """A player's side of the battle in hand. Its units on the fronts count among its points."""
    side = state.fight.sides[number]
    played = len(fighters(state, number)) + len(side.killed) + side.saved
    seen = side.hand and all(unit in state.box.units for unit in side.hand)
    units = side.hand if seen and played else state.players[side.seat].units
    hand = len(side.hand) if played else battle_hand_size(state, number)
    return _force(state, side.seat, units, hand, battle_total(state, number))


def _trumping(state: State, force: Force, enemy: Force) -> float:
    """How many of the enemy's units would meet one that trumps them."""
    if not (force.hand and enemy.hand):
        return 0
    cards = state.box.units
    trumps = [cards[unit].trumps for unit in force.units]
    types = [cards[unit].type for unit in enemy.units]
    own_share, enemy_share = force.hand / len(trumps), enemy.hand / len(types)
    return fsum([min(trumps.count(t) * own_share, types.count(t) * enemy_share) for t in {*types}])


def edges(state: State, attack: Force, defence: Force) -> list[float]:
    """The attacker's leads: in points, in trumps, in playing second, and in having the last play.

    Each is measured against the luck of a battle of this size.
    """
    clashes = min(attack.hand, defence.hand)
    masses = attack.hand * attack.strength, defence.hand * defence.strength
    strength = (attack.strength + defence.strength) / 2
    leads = (
        masses[0] + attack.points - masses[1] - defence.points - 0.5,  # a tie loses
        strength * (_trumping(state, attack, defence) - _trumping(state, defence, attack)),
        strength if clashes else 0,
        strength * max(-1, min(1, attack.hand - defence.hand)) if clashes else 0,
    )
    luck = sqrt(clashes * strength + 0.3 * (attack.hand + defence.hand) + 0.01)
    return [lead / luck for lead in leads]


def chance(state: State, attack: Force, defence: Force) -> float:
    """That the attacker wins, with no card used."""
    leads = edges(state, attack, defence)
    score = fsum([weight * lead for weight, lead in zip(_WEIGHTS, leads, strict=True)])
    return min(_SUREST, (1 + tanh(score / 2)) / 2)


def chance_of_battle(state: State) -> float:
    """That the attacker wins the battle in hand, which is between two players."""
    return chance(state, _fighting(state, ATTACKER), _fighting(state, DEFENDER))

"""How soon a seat's armies could attack a city, and how that battle would go."""

from __future__ import annotations

from functools import lru_cache
from math import exp
from typing import NamedTuple

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Cost
from civwidgets.classic.effects.battle import Bombards, Strengthens
from civwidgets.classic.model.components import ANY, ARMY
from civwidgets.classic.model.state import MOVED, MOVING, Player, State
from civwidgets.classic.model.units import ranks_with
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.yields import combat_bonus
from civwidgets.classic.rules.map.paths import travel_speed
from civwidgets.classic.rules.map.pieces import stacking_limit
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat

from .forces import Force, lead, likely_unit
from .turn import is_to_play

_SECOND_TO_PLAY = 1.5  # the side that answers can choose its trumps
_CHOICE = 0.3  # and each unit in hand gives the attacker more choice
_LUCK = 2.0  # a lead of this much wins about three battles in four
_IRON = 2.5  # what a battle ability adds, if it can be paid for


class Arms(NamedTuple):
    """A seat's standing forces, as anybody can see them."""

    units: int
    strength: float  # of the average unit
    bonus: float
    hand: int  # the units that a lone army draws


@lru_cache(maxsize=512)
def _strength(box: Box, techs: tuple[str, ...], units: tuple[str, ...]) -> float:
    total, ranks = 0, ranks_with(box, techs)
    for unit in units:
        card = box.units[likely_unit(box, unit)]
        at = max(1, ranks[card.type]) - 1
        total += card.strengths[at] + (card.healths or card.strengths)[at]
    return total / (2 * len(units)) if units else 2


@lru_cache(maxsize=512)
def munitions(box: Box, techs: tuple[str, ...]) -> tuple[Cost, ...]:
    """What these techs' battle abilities cost."""
    phrases = [phrase for tech in techs for phrase in box.techs[tech].does]
    return tuple({it.cost: None for it in phrases if isinstance(it, Strengthens | Bombards)})


def is_munition(box: Box, resource: str, techs: tuple[str, ...] | None = None) -> bool:
    """Whether it pays for a battle ability of these techs, or of any in the box."""
    costs = munitions(box, tuple(box.techs) if techs is None else techs)
    return any(resource.endswith(needed) for _, needed in costs)


def has_munition(player: Player, techs: tuple[str, ...] | None = None) -> bool:
    """Whether it can pay for one of those. A rival's face-down markers do not count."""
    box, held = player.box, player.resources + player.markers
    costs = munitions(box, tuple(box.techs) if techs is None else techs)
    return any(holds(held, cost) for cost in costs)


def holds(held: tuple[str, ...], cost: Cost) -> bool:
    """Whether these tokens and markers seem to cover a cost. A back pays only for any resource."""
    return len([it for it in held if cost[1] == ANY or it.endswith(cost[1])]) >= cost[0]


def arms(state: State, seat: Seat) -> Arms:
    """Its units that are in a battle's fronts count too."""
    player = state.players[seat]
    units = player.units
    if battle := state.battle:
        sides = [n for n, it in enumerate(battle.sides) if it.seat == seat and not it.barbarian]
        units += tuple(fighter.unit for fighter in battle.fighters if fighter.side in sides)
    iron = _IRON if has_munition(player, player.techs) else 0
    return Arms(
        len(units),
        _strength(state.box, player.techs, units) + hooks.total(state, seat, hooks.STRENGTH),
        combat_bonus(state, seat) + iron,
        state.box.numbers.battle_hand + hooks.total(state, seat, hooks.BATTLE_HAND),
    )


def battle_chance(margin: float) -> float:
    """Of winning a battle with this expected lead. The defender wins a tie."""
    return 1 / (1 + exp(max(-30, min(30, (0.5 - margin) / _LUCK))))


def distance(state: State, one: Cell, other: Cell) -> int:
    """The steps between two squares, over anything."""
    (row, column), (to_row, to_column) = state.map.place_of(one), state.map.place_of(other)
    return abs(row - to_row) + abs(column - to_column)


class Strike(NamedTuple):
    """An attack by so many `armies`, after so many more `turns`: 0 is this turn."""

    turns: int
    armies: int
    margin: float


class Siege:
    """One seat's designs on one city of another's."""

    def __init__(self, state: State, seat: Seat, owner: Seat, city: Cell, own: Arms, theirs: Arms):
        self.state, self.seat, self.owner, self.city = state, seat, owner, city
        self.own, self.theirs = own, theirs
        numbers, holder = state.box.numbers, state.players[owner]
        self.walled = bool(holder.walls >> city & 1)
        self.defence = numbers.capital_bonus if holder.capital >> city & 1 else numbers.city_bonus
        for _, amount in holder.powers[hooks.CITY_DEFENCE]:
            self.defence += amount(state, owner, city)
        self.garrison = theirs.hand + numbers.units_for_a_city  # the most units that defend it

    def hand(self, armies: int) -> int:
        """The most units that so many armies bring."""
        return self.own.hand + self.state.box.numbers.units_per_army * (armies - 1)

    def margin(self, armies: int, recruits: int = 0, defenders: int = 0) -> float:
        """The attacker's expected lead, if each side first gained so many more units."""
        own, theirs = self.own, self.theirs
        attack = Force(min(self.hand(armies), own.units + recruits), own.strength, 0)
        defence = Force(min(self.garrison, theirs.units + defenders), theirs.strength, 0)
        walls = -4 - _SECOND_TO_PLAY / 2 if self.walled else _SECOND_TO_PLAY
        bonus = own.bonus - theirs.bonus - self.defence + walls
        return lead(attack, defence) + bonus + _CHOICE * attack.units

    def strikes(self) -> list[Strike]:
        """By the nearest army, the nearest two, and so on. They must meet a turn beforehand."""
        state, player = self.state, self.state.players[self.seat]
        if player.powers[hooks.NO_SIEGES]:
            return []
        speed, to_move = int(travel_speed(player)), is_to_play(state, self.seat, "move")
        marches = []
        for figure in player.figures:
            if figure.kind == ARMY:
                steps = player.steps_left if figure.status == MOVING else speed
                if figure.status == MOVED or not to_move:
                    steps = 0
                left = distance(state, figure.square, self.city) - steps
                marches.append((max(0, -(-left // speed)), figure.square, steps))
        marches = sorted(marches, key=lambda march: (march[0], -marches.count(march), march))
        found = []
        for armies, (turns, square, _) in enumerate(marches[: stacking_limit(player)], 1):
            together = all(other == square for _, other, _ in marches[:armies])
            meeting = 0 if together else 1 if to_move else 2
            found.append(Strike(max(turns, meeting), armies, self.margin(armies)))
        return found

"""What cities do for a plan."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from civwidgets.bots.classic import settling
from civwidgets.bots.classic.judging.forces import unit_strength
from civwidgets.bots.classic.judging.goals import ECONOMIC, MILITARY
from civwidgets.bots.classic.judging.sieges import distance, has_munition, is_munition
from civwidgets.bots.classic.judging.worth import can_mint
from civwidgets.bots.classic.managing import CityPlanner, Project, should_advance
from civwidgets.classic.effects.buying import BuysCulture
from civwidgets.classic.model.components import ANY, ARMY, SCOUT, UNIT_TYPES, WALLS
from civwidgets.classic.rules.city.founding import city_limit
from civwidgets.classic.rules.city.yields import icons_at
from civwidgets.classic.rules.map.pieces import figures_out, stacking_limit
from civwidgets.core.engine.actions import Action, act
from civwidgets.core.engine.grid import Area, Cell, cells

from .stance import Stance

AT_ONCE = 1500  # the worth of what takes no city's action, and so comes first
_LAST_COIN = 200  # the worth of a city action towards the coin that wins in this phase
POINT = 5.0  # to a conqueror, of one more point in the battle for the capital

# What a race for coins adds to an item's worth. These were tuned against a rival who passes.
_RACING = {ARMY: 6, SCOUT: 1.5, **dict.fromkeys(UNIT_TYPES, -2)}


class Builder(CityPlanner):
    """It weighs what a city might do by what that adds to the plan, or to a defence."""

    outlook: Stance

    def weigh(self, item: str, city: Cell, area: Area) -> tuple[float, Cell]:
        outlook = self.outlook
        if item == WALLS:
            return 0.5 + outlook.alarm * (6 if city in outlook.threats else 1.5), city
        if item == ARMY and outlook.prey is not None:
            return self._soldier(area, outlook.prey)
        worth, square = super().weigh(item, city, area)
        if item in outlook.box.sites:
            worth += self._site(item, square)
        elif outlook.goal == ECONOMIC and worth > 0:
            worth += _RACING.get(item, 0)
        return worth, square

    def _site(self, item: str, square: Cell) -> float:
        outlook = self.outlook
        new, old = outlook.box.sites[item].icons, icons_at(self.state, square)
        worth = (new.combat - old.combat) * outlook.alarm
        if outlook.goal == MILITARY:
            return worth + (new.combat - old.combat) * (POINT - 0.7 * outlook.horizon)
        if outlook.goal == ECONOMIC:
            worth += 2 * (new.trade - old.trade) if outlook.income < 16 else 0
            worth += 2 * (new.coins - old.coins) + 1.2 * (new.culture - old.culture)
            worth -= 0.8 * (new.production - old.production)
        return worth

    def _soldier(self, area: Area, prey: Cell) -> tuple[float, Cell]:
        """Armies come before units, which need not walk."""
        outlook, state = self.outlook, self.state
        squares = cells(area & ~state.enemies(outlook.seat) or area)
        square = min(squares, key=lambda cell: distance(state, cell, prey))
        steps = distance(state, square, prey)
        if len(outlook.marches) >= outlook.stack:
            return (4 if len(outlook.marches) == outlook.stack else 0), square  # a spare
        nearest = min(distance(state, city, prey) for city in cells(self.player.cities)) - 2
        pressing = outlook.marching_turns + 1.5 >= outlook.arming_turns
        return (26 if pressing else 11) - 1.5 * (steps - nearest), square

    def _army(self) -> float:
        wanted = figures_out(self.player, ARMY) < self.outlook.plan.raiders
        return 16 if wanted else super()._army()

    def _scout(self) -> float:
        if self.outlook.goal != MILITARY:
            first = not self.player.scouts and self.player.cities.bit_count() == 1
            return super()._scout() * (1 if first else 0.5)
        room = city_limit(self.player) - self.player.cities.bit_count()
        wanted = room > figures_out(self.player, SCOUT) and settling.future_sites(self.outlook)
        return 4 * self.outlook.horizon if wanted else 0

    def _unit(self, type: str) -> float:
        outlook, arms = self.outlook, self.outlook.arms
        strength = unit_strength(self.state, outlook.seat, type)
        alike = 0.5 * len([unit for unit in self.player.units if unit.endswith(type)])

        def gain(hand: int) -> float:
            """A unit too many only helps if it is better than the rest."""
            return strength if arms.units < hand else strength - arms.strength

        worth = outlook.alarm * gain(arms.hand + outlook.box.numbers.units_for_a_city)
        if outlook.goal == MILITARY:
            armies = min(outlook.stack, stacking_limit(self.player) + 1)
            worth = max(worth, (POINT + 1) * gain(outlook.target.hand(armies)))
        elif arms.units < arms.hand + outlook.plan.raiders:
            worth = max(worth, 6 + strength)
        elif arms.units < 6:
            worth = max(worth, 1 + strength)
        return worth - alike

    @cached_property
    def _culture_lacking(self) -> int:
        """For this turn's coin."""
        price = sum([price.culture for price in self.outlook.unused_mints.values()])
        return price - self.player.culture if price else 0

    def wants_culture(self) -> bool:
        """Whether more would buy a coin in this turn."""
        return self.outlook.goal == ECONOMIC and self._culture_lacking > 0

    @property
    def _lacks_one_coin(self) -> bool:
        return self.outlook.coins + 1 == self.outlook.box.numbers.coins_to_win

    def wastes_the_last_coin(self, move: Action) -> bool:
        """Whether using a tech would spend a resource that the winning coin needs."""
        mints, tech = self.outlook.unused_mints, self.outlook.box.techs.get(move.words[1])
        if not (self._lacks_one_coin and tech and move.words[2:]) or tech.id in mints:
            return False
        deal = tech.phrase(BuysCulture)
        if deal and 0 < self._culture_lacking <= deal.amount:
            return False
        price = sum([price.resources for price in mints.values()])
        held = len(self.player.resources + self.player.markers)
        return held < price <= held + len(self.ready)

    def devotion(self, city: Cell) -> float:
        worth, arts = super().devotion(city), self.outlook.arts
        if self.wants_culture() and self._culture_lacking <= sum([arts[c] for c in self.ready]):
            worth += 6 + 8 * min(1, arts[city] / self._culture_lacking)
            if self._lacks_one_coin:
                worth += _LAST_COIN
        return worth

    def harvest(self, resource: str) -> float:
        outlook, player, worth = self.outlook, self.player, super().harvest(resource)
        held = len(player.resources + player.markers)
        costs = [price.cost for price in outlook.unused_mints.values() if price.cost]
        price = sum([number for number, pays in costs if pays in (ANY, resource)])
        buys_a_coin = held < price <= held + len(self.ready)
        if buys_a_coin and self._lacks_one_coin:
            return worth + _LAST_COIN
        if is_munition(outlook.box, resource, player.techs) and not has_munition(player):
            return max(worth, 2.4 * outlook.alarm, 2.2 * POINT if outlook.goal == MILITARY else 0)
        if is_munition(outlook.box, resource) and has_munition(player):
            worth = min(worth, 1) if outlook.goal == MILITARY else worth
        if outlook.goal != ECONOMIC:
            return worth
        room = sum([outlook.room.get(tech, 0) for tech in outlook.mints.by_resources])
        worth += 0.9 * outlook.coins if held < 2 * room else 0
        return worth + 5 if buys_a_coin else worth

    @cached_property
    def _free_buildings(self) -> list[tuple[float, Project]]:
        return list(super().free_buildings())

    def free_buildings(self) -> Iterator[tuple[float, Project]]:
        return iter(self._free_buildings)

    def _advancing(self) -> float:
        outlook = self.outlook
        minting = outlook.goal == ECONOMIC and can_mint(outlook, outlook.mints.by_culture)
        saving = minting and self.player.culture < 15
        return AT_ONCE if should_advance(outlook) and not saving else -0.5

    def worths(self, legal: Sequence[Action]) -> dict[Action, float]:
        """Of the phase's own moves, with each item only on its best square in each city."""
        worths, names, allowed = dict[Action, float](), self.state.map.names, set(legal)
        for move in legal:
            if move.verb in ("devote", "harvest"):
                worths[move] = self.worth(move)
            elif move.verb == "advance":
                worths[move] = self._advancing()
            elif move.verb in self.outlook.hints.verbs:
                worths[move] = self.outlook.hints.verbs[move.verb](self, move)
        for projects in self.projects.values():
            for project in projects:
                for verb in ("build", "rush"):
                    if (move := act(verb, project.item, names[project.square])) in allowed:
                        worths[move] = self.worth(move)
        return worths

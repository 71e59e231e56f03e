"""What each city should do with its action."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from civwidgets.classic.model.components import ARMY, SCOUT, UNIT_TYPES, WALLS
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.city.city_actions import ready_cities, trade_to_rush
from civwidgets.classic.rules.city.culture import price_for
from civwidgets.classic.rules.city.producing import Market
from civwidgets.classic.rules.map.pieces import city_of, figures_out
from civwidgets.classic.rules.turn.research import ranks, trade_needed
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import Area, Cell, cells

from . import settling
from .hints import Worth
from .judging.forces import force, unit_strength
from .judging.goals import CULTURE, ECONOMIC
from .judging.outlook import Outlook
from .judging.worth import ENOUGH, can_mint, coin_worth, cover_gain, culture_worth, resource_worth
from .marching import frontier, stack_wanted

_PLAIN_WONDER = Worth(0.5)


class Project(NamedTuple):
    """Something that a city could produce, on its best square."""

    worth: float
    item: str
    square: Cell
    cost: int


def figure_square(outlook: Outlook, kind: str, area: Area) -> Cell:
    """The square of an area from which a new figure has the shortest way to its work."""
    state, board = outlook.state, outlook.board
    if kind == SCOUT:
        work = settling.future_sites(outlook) or board.hidden
    elif outlook.prey is not None:
        work = area & outlook.player.armies or 1 << outlook.prey
    else:
        work = state.huts or board.hidden or state.villages
    area = area & ~state.enemies(outlook.seat) or area
    while work and not work & area and (wider := work | board.beside(work)) != work:
        work = wider
    return (work & area or area).bit_length() - 1


class CityPlanner:
    """Weighs the actions of one seat's cities in one position."""

    def __init__(self, outlook: Outlook, cities: Area = 0) -> None:
        """By default it looks after the cities that can still act."""
        self.outlook, self.state, self.player = outlook, outlook.state, outlook.player
        self.ready = cells(cities or ready_cities(outlook.player))

    @cached_property
    def projects(self) -> dict[Cell, list[Project]]:
        """For each city, what would be worth producing, each on its best square."""
        market, spare = Market(self.state, self.outlook.seat), self.player.spare
        found: dict[Cell, list[Project]] = {city: [] for city in self.ready}
        found |= {spare.city: []} if spare else {}
        for item in market.items() if found else ():
            squares, cost = market.squares(item), market.cost(item)
            for city, projects in found.items():
                if area := squares & self.outlook.board.block(self.player.whole(1 << city)):
                    if item in (ARMY, SCOUT) and area >> city & 1:
                        area = area & ~(1 << city) | market.far_squares(city, item).area
                    worth, square = self.weigh(item, city, area)
                    if not self.outlook.board.block(self.player.whole(1 << city)) >> square & 1:
                        square = city  # a figure for a far square is ordered in the centre
                    if worth > 0:
                        projects.append(Project(worth, item, square, cost))
        return found

    def weigh(self, item: str, city: Cell, area: Area) -> tuple[float, Cell]:
        """The item's worth, on the best square of an area."""
        outlook = self.outlook
        if item in (ARMY, SCOUT):
            worth = self._army() if item == ARMY else self._scout()
            return worth, figure_square(outlook, item, area) if worth > 0 else city
        if item in UNIT_TYPES:
            return self._unit(item), city
        if item == WALLS:
            return (self._alarm + 1 if city in outlook.danger else 1), city
        gain, square = max((cover_gain(outlook, item, cell), cell) for cell in cells(area))
        if item in outlook.box.wonders:
            gain += outlook.hints.wonders.get(item, _PLAIN_WONDER).to(outlook)
        elif outlook.production[city] < ENOUGH:
            gain += 0.5 * (
                outlook.box.sites[item].icons.production - outlook.board.icons[square].production
            )
        if item in outlook.box.working_buildings and item not in self.player.wonders:
            gain += outlook.hints.wonders.get(item, _PLAIN_WONDER).to(outlook)
        coins = outlook.box.sites[item].icons.coins - yields.icons_at(self.state, square).coins
        if outlook.coins + coins >= outlook.coins_to_win:
            return 1000, square
        return gain * outlook.horizon + coins * coin_worth(outlook) / 2, square

    @cached_property
    def _alarm(self) -> float:
        """What a stronger defence is worth."""
        danger = self.outlook.danger
        return 40 if self.outlook.capital in danger else 13 if danger else 0

    def _scout(self) -> float:
        outlook = self.outlook
        scouts = figures_out(self.player, SCOUT)
        if scouts < settling.cities_wanted(outlook) and (
            settling.future_sites(outlook) or outlook.board.hidden
        ):
            return outlook.horizon * (2.5 if scouts else 5)
        return outlook.horizon * 0.9 if outlook.horizon > 3 else 0  # it could only gather

    def _army(self) -> float:
        outlook = self.outlook
        armies = figures_out(self.player, ARMY)
        if outlook.prey is not None and armies < stack_wanted(outlook):
            return 18
        if not armies:
            return 12 if frontier(outlook) or can_mint(outlook, outlook.mints.by_battle) else 5
        return 6 if armies == 1 and frontier(outlook) else 0

    def _unit(self, type: str) -> float:
        outlook, units = self.outlook, self.player.units
        strength = unit_strength(self.state, outlook.seat, type)
        alike = len([unit for unit in units if unit.endswith(type)])
        best = strength >= 1 + max(ranks(self.player).values())
        if outlook.prey is not None:
            need = 12.0 if len(units) < 2 * stack_wanted(outlook) + 2 else 2
        else:
            need = 9 if len(units) < 3 else 4 if len(units) < 6 else 0
        if len(units) < 6 or best:
            need = max(need, self._alarm * (1 if len(units) < 6 else 0.3))
        return need - 3 + strength - 0.4 * alike if need else 0

    def free_unit(self, type: str) -> float:
        """Even one that is not needed is taken, if it is no weaker than the rest."""
        outlook = self.outlook
        better = (
            unit_strength(self.state, outlook.seat, type) - force(self.state, outlook.seat).strength
        )
        alike = len([unit for unit in self.player.units if unit.endswith(type)])
        return max(0, self._unit(type)) + 1 + better - 0.1 * alike

    def _rush_cost(self, short: int) -> float:
        """Trade that research would sweep away is cheap, and the rest is dear."""
        trade = trade_to_rush(self.player, short)
        if trade > self.player.trade:
            return 10_000
        if trade <= self.outlook.spare_trade:
            return 0.25 * trade
        cheapest = trade_needed(self.state, self.outlook.seat, 1)
        return trade + (25 if self.player.trade - trade < cheapest <= self.player.trade else 12)

    def best_project(self, city: Cell, boost: int = 0) -> float:
        """Of the best item with so much more production, less the trade to rush it."""
        have = self.outlook.production[city] + boost
        return max([p.worth - self._rush_cost(p.cost - have) for p in self.projects[city]] + [0])

    def devotion(self, city: Cell) -> float:
        """Of devoting the city to the arts. It is very high if that could win the game."""
        outlook, player = self.outlook, self.player
        culture = yields.culture(self.state, outlook.seat, city)
        spaces = range(player.culture_level + 1, outlook.box.last_space + 1)
        left = [price_for(self.state, outlook.seat, space) for space in spaces]
        lacking = sum([cost[0] for cost in left]) - player.culture
        if sum([cost[1] for cost in left]) <= player.trade and 0 < lacking <= sum(
            [yields.culture(self.state, outlook.seat, other) for other in self.ready]
        ):
            return 500
        worth = culture_worth(outlook)
        if (
            outlook.goal == ECONOMIC
            and can_mint(outlook, outlook.mints.by_culture)
            and player.culture < 5
        ):
            worth = coin_worth(outlook) / 5
        return culture * worth * (1 if player.culture < 20 else 0.3)

    def harvest(self, resource: str) -> float:
        """Of a token, which is less for each like it that is held."""
        outlook, player = self.outlook, self.player
        held = player.resources + player.markers
        alike = len([word for word in held if word.endswith(resource)])
        worth = resource_worth(outlook, resource) / (1 + 2 * alike)
        if can_mint(outlook, outlook.mints.by_resources) and len(held) < 2:
            return max(worth, coin_worth(outlook) / 2) + worth / 10
        return worth

    def worth(self, action: Action) -> float:
        """Of a city's action."""
        verb, what, *rest = action.words
        if verb == "devote":
            return self.devotion(self.outlook.cell(what))
        if verb == "harvest":
            return self.harvest(rest[0])
        square = self.outlook.cell(rest[0])
        city = city_of(self.state, square)
        for project in self.projects.get(city, ()):
            if project.item == what and project.square == square:
                spare = self.player.spare
                if spare and spare.city == city and city not in self.ready:
                    return 100 + project.worth - self._rush_cost(project.cost - spare.amount) * 50
                return project.worth - self._rush_cost(project.cost - self.outlook.production[city])
        return -1

    def otherwise(self, city: Cell) -> float:
        """What the city's action is worth as things stand."""
        return max(self.best_project(city), self.devotion(city), 3)

    def boost_gain(self, city: Cell, amount: int) -> float:
        """What so much more production would add to the city's action."""
        return self.best_project(city, amount) - self.otherwise(city)

    def free_buildings(self) -> Iterator[tuple[float, Project]]:
        """Each building that could be had free, with the gain over what its city would else do."""
        for city in self.ready:
            otherwise = self.otherwise(city)
            for project in self.projects[city]:
                if project.item in self.state.box.buildings:
                    yield project.worth - otherwise + 0.01, project


def should_advance(outlook: Outlook) -> bool:
    """Culture and trade have other uses: coins and research."""
    player = outlook.player
    culture, trade = price_for(outlook.state, outlook.seat, player.culture_level + 1)
    if outlook.goal == CULTURE or player.culture_level + 1 == outlook.box.last_space:
        return not trade or player.culture_level >= 10 or player.trade - trade >= 6
    if (
        outlook.goal == ECONOMIC
        and can_mint(outlook, outlook.mints.by_culture)
        and player.culture < culture + 5
    ):
        return False
    return trade <= outlook.spare_trade

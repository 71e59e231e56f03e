"""What each city should do with its action."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from civwidgets.classic.model.components import ARMY, SCOUT, UNIT_TYPES, WALLS
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.city.city_actions import RUSH_PRICE, ready_cities
from civwidgets.classic.rules.city.culture import price_for
from civwidgets.classic.rules.city.producing import Market
from civwidgets.classic.rules.map.pieces import city_of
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
    worth: float
    item: str
    square: Cell
    cost: int


def figure_square(out: Outlook, kind: str, area: Area) -> Cell:
    """The square of an area from which a new figure has the shortest way to its work."""
    state, board = out.state, out.board
    if kind == SCOUT:
        work = settling.future_sites(out) or board.hidden
    elif out.prey is not None:
        work = area & out.player.armies or 1 << out.prey
    else:
        work = state.huts or board.hidden or state.villages
    area = area & ~state.enemies(out.seat) or area
    while work and not work & area and (wider := work | board.beside(work)) != work:
        work = wider
    return (work & area or area).bit_length() - 1


class CityPlanner:
    """Weighs the actions of one seat's cities in one position."""

    def __init__(self, out: Outlook, cities: Area = 0) -> None:
        """By default it looks after the cities that can still act."""
        self.out, self.state, self.player = out, out.state, out.player
        self.ready = cells(cities or ready_cities(out.player))

    @cached_property
    def projects(self) -> dict[Cell, list[Project]]:
        """For each city, what would be worth producing, each on its best square."""
        market, spare = Market(self.state, self.out.seat), self.player.spare
        found: dict[Cell, list[Project]] = {city: [] for city in self.ready}
        found |= {spare.city: []} if spare else {}
        for item in market.items() if found else ():
            squares, cost = market.squares(item), market.cost(item)
            for city, projects in found.items():
                if area := squares & self.out.board.block(self.player.whole(1 << city)):
                    if item in (ARMY, SCOUT) and area >> city & 1:
                        area = area & ~(1 << city) | market.far_squares(city, item).area
                    worth, square = self.weigh(item, city, area)
                    if not self.out.board.block(self.player.whole(1 << city)) >> square & 1:
                        square = city  # a figure for a far square is ordered in the centre
                    if worth > 0:
                        projects.append(Project(worth, item, square, cost))
        return found

    def weigh(self, item: str, city: Cell, area: Area) -> tuple[float, Cell]:
        """The item's worth, on the best square of an area."""
        out = self.out
        if item in (ARMY, SCOUT):
            worth = self._army() if item == ARMY else self._scout()
            return worth, figure_square(out, item, area) if worth > 0 else city
        if item in UNIT_TYPES:
            return self._unit(item), city
        if item == WALLS:
            return (self._alarm + 1 if city in out.danger else 1), city
        gain, square = max((cover_gain(out, item, cell), cell) for cell in cells(area))
        if item in out.box.wonders:
            gain += out.hints.wonders.get(item, _PLAIN_WONDER).to(out)
        elif out.production[city] < ENOUGH:
            gain += 0.5 * (
                out.box.sites[item].icons.production - out.board.icons[square].production
            )
        coins = out.box.sites[item].icons.coins - yields.icons_at(self.state, square).coins
        if out.coins + coins >= out.coins_to_win:
            return 1000, square
        return gain * out.horizon + coins * coin_worth(out) / 2, square

    @cached_property
    def _alarm(self) -> float:
        """What a stronger defence is worth."""
        danger = self.out.danger
        return 40 if self.out.capital in danger else 13 if danger else 0

    def _scout(self) -> float:
        out = self.out
        scouts = sum([figure.kind == SCOUT for figure in self.player.figures])
        if scouts < settling.cities_wanted(out) and (
            settling.future_sites(out) or out.board.hidden
        ):
            return out.horizon * (2.5 if scouts else 5)
        return out.horizon * 0.9 if out.horizon > 3 else 0  # it could only gather

    def _army(self) -> float:
        out = self.out
        armies = sum([figure.kind == ARMY for figure in self.player.figures])
        if out.prey is not None and armies < stack_wanted(out):
            return 18
        if not armies:
            return 12 if frontier(out) or can_mint(out, "code-of-laws") else 5
        return 6 if armies == 1 and frontier(out) else 0

    def _unit(self, type: str) -> float:
        out, units = self.out, self.player.units
        strength = unit_strength(self.state, out.seat, type)
        alike = sum([unit.endswith(type) for unit in units])
        best = strength >= 1 + max(ranks(self.player).values())
        if out.prey is not None:
            need = 12.0 if len(units) < 2 * stack_wanted(out) + 2 else 2
        else:
            need = 9 if len(units) < 3 else 4 if len(units) < 6 else 0
        if len(units) < 6 or best:
            need = max(need, self._alarm * (1 if len(units) < 6 else 0.3))
        return need and need - 3 + strength - 0.4 * alike

    def free_unit(self, type: str) -> float:
        """Even one that is not needed is taken, if it is no weaker than the rest."""
        out = self.out
        better = unit_strength(self.state, out.seat, type) - force(self.state, out.seat).strength
        alike = sum([unit.endswith(type) for unit in self.player.units])
        return max(0, self._unit(type)) + 1 + better - 0.1 * alike

    def _rush_cost(self, short: int) -> float:
        """Trade that research would sweep away is cheap, and the rest is dear."""
        trade = RUSH_PRICE * max(0, -(-short // hooks.best(self.player, hooks.RUSH, 1)))
        if trade > self.player.trade:
            return 10_000
        if trade <= self.out.spare_trade:
            return 0.25 * trade
        cheapest = trade_needed(self.state, self.out.seat, 1)
        return trade + (25 if self.player.trade - trade < cheapest <= self.player.trade else 12)

    def best_project(self, city: Cell, boost: int = 0) -> float:
        """Of the best item with so much more production, less the trade to rush it."""
        have = self.out.production[city] + boost
        return max([p.worth - self._rush_cost(p.cost - have) for p in self.projects[city]] + [0])

    def devotion(self, city: Cell) -> float:
        """Of devoting the city to the arts. It is very high if that could win the game."""
        out, player = self.out, self.player
        culture = yields.culture(self.state, out.seat, city)
        spaces = range(player.culture_level + 1, out.box.last_space + 1)
        left = [price_for(self.state, out.seat, space) for space in spaces]
        lacking = sum([cost[0] for cost in left]) - player.culture
        if sum([cost[1] for cost in left]) <= player.trade and 0 < lacking <= sum(
            [yields.culture(self.state, out.seat, other) for other in self.ready]
        ):
            return 500
        worth = culture_worth(out)
        if out.goal == ECONOMIC and can_mint(out, "printing-press") and player.culture < 5:
            worth = coin_worth(out) / 5
        return culture * worth * (1 if player.culture < 20 else 0.3)

    def harvest(self, resource: str) -> float:
        """Of a token, which is less for each like it that is held."""
        out, player = self.out, self.player
        held = player.resources + player.markers
        worth = resource_worth(out, resource) / (1 + 2 * sum([w.endswith(resource) for w in held]))
        if can_mint(out, "pottery") and len(held) < 2:
            return max(worth, coin_worth(out) / 2) + worth / 10
        return worth

    def worth(self, action: Action) -> float:
        """Of a city's action."""
        verb, what, *rest = action.words
        if verb == "devote":
            return self.devotion(self.out.cell(what))
        if verb == "harvest":
            return self.harvest(rest[0])
        square = self.out.cell(rest[0])
        city = city_of(self.state, square)
        for project in self.projects.get(city, ()):
            if project.item == what and project.square == square:
                spare = self.player.spare
                if spare and spare.city == city and city not in self.ready:
                    return 100 + project.worth - self._rush_cost(project.cost - spare.amount) * 50
                return project.worth - self._rush_cost(project.cost - self.out.production[city])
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


def should_advance(out: Outlook) -> bool:
    """Culture and trade have other uses: coins and research."""
    player = out.player
    culture, trade = price_for(out.state, out.seat, player.culture_level + 1)
    if out.goal == CULTURE or player.culture_level + 1 == out.box.last_space:
        return not trade or player.culture_level >= 10 or player.trade - trade >= 6
    if out.goal == ECONOMIC and can_mint(out, "printing-press") and player.culture < culture + 5:
        return False
    return trade <= out.spare_trade

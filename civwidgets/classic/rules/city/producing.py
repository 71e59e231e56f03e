"""What a city can produce, where it goes and what it costs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Building
from civwidgets.classic.model.components import ARMY, UNIT_TYPES, WALLS
from civwidgets.classic.model.events import Built, Ordered, Payment
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.hidden.draws import Draw
from civwidgets.classic.model.square_map import everywhere_if
from civwidgets.classic.model.state import State
from civwidgets.classic.model.units import ranks_with
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.paths import NOT_ON_WATER, WATER
from civwidgets.classic.rules.map.pieces import (
    STACKING,
    add_figure,
    crowded,
    figures_left,
    outskirts_of,
    set_site,
    shut_water,
)
from civwidgets.classic.rules.military.battle import arrive
from civwidgets.classic.rules.turn.research import UPGRADES, unlocked, unlocked_by
from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.offers import Exclusion, Offer, OnMap, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step

from .wonders import MARKET, leave_market, wonder_cost
from .yields import BLOCKADE, OUTSKIRTS

PRODUCING = Rule(
    "cities.produce",
    "Producing",
    "A city may produce one item that costs no more than its production. Cities cannot pool their "
    "production, and what is not used is lost.",
)
FIGURE = Rule(
    "cities.figures",
    "Producing figures",
    "An army costs 4 and a scout 6. You have 6 armies and 2 scouts. A new figure goes in its "
    "city's outskirts, on a square where it could stay, and can move this turn. Where a city may "
    "place it elsewhere, name the city's centre, and then the square.",
)
UNIT = Rule(
    "cities.units",
    "Producing units",
    "A unit costs 5, 7, 9 or 11 by your rank in its type, and aircraft, once unlocked, 12. Draw it "
    "unseen from its deck into your standing forces. Name the city's centre as its square.",
)
BUILDING = Rule(
    "cities.buildings",
    "Producing buildings",
    "A building needs its tech, a marker in the market, and a square of the right terrain in the "
    "city's outskirts. It may replace what you have there. Walls go on the city's centre.",
)
LIMITED = Rule(
    "cities.limited",
    "Limited buildings",
    "A city may have only one limited building in all, such as a Market, Bank, Temple, Cathedral, "
    "Barracks or Academy. It may have a wonder as well.",
)
_ONE_LIMITED = (
    "That city has a limited building, such as a Barracks or a Market, and may have only one. "
    "Another must replace it."
)


def buildings_left(state: State, building: str) -> int:
    """The markers in the market, which a building shares with its upgrade."""
    basic = state.box.buildings[building].upgrades or building
    left = state.box.buildings[basic].supply
    for side in _sides(state.box, basic):
        left -= state.survey.by_site.get(side, 0).bit_count()
    return left


@lru_cache(maxsize=256)
def _sides(box: Box, basic: str) -> tuple[str, ...]:
    return basic, *(word for word, card in box.buildings.items() if card.upgrades == basic)


@lru_cache(maxsize=256)
def _wrong_terrain(card: Building) -> str:
    return f"{{cell}} is {{terrain}}, and a {card.name} needs {card.terrain or 'land'}."


def _printed_cost(box: Box, techs: tuple[str, ...], item: str) -> int:
    if item in UNIT_TYPES:
        rank = max(1, ranks_with(box, techs)[item])
        return box.units[next(iter(box.piles[item]))].costs[rank - 1]
    if item in box.figures:
        return box.figures[item].cost
    card = box.sites[item]
    return card.cost if isinstance(card, Building) else wonder_cost(box, techs, item)


@lru_cache(maxsize=512)
def _price_list(box: Box, techs: tuple[str, ...], wonders: tuple[str, ...]) -> Mapping[str, int]:
    """What a player with these techs can produce, at its printed costs."""
    units = [type for type, rank in ranks_with(box, techs).items() if rank]
    items = (*box.figures, *units, *unlocked_by(box, techs), *wonders)
    return {item: _printed_cost(box, techs, item) for item in items}


class Market:
    """What one seat could produce in one position."""

    def __init__(self, state: State, seat: Seat) -> None:
        self.state, self.seat, self.player = state, seat, state.players[seat]
        self.enemies = state.enemies(seat)
        self._wild = state.huts | state.villages
        self._plots = self.player.outskirts & ~(self._wild | self.enemies | state.landmarks)

    def items(self) -> list[str]:
        """Those that are unlocked or on offer."""
        return list(self.costs())

    def costs(self) -> Mapping[str, int]:
        """The `cost` of each of the `items`."""
        player = self.player
        printed = _price_list(player.box, player.techs, self.state.wonders_on_offer)
        return {item: self.cost(item) for item in printed} if player.powers[hooks.COST] else printed

    def cost(self, item: str) -> int:
        """Its production, after the seat's cards. It need not be unlocked."""
        cost = _printed_cost(self.state.box, self.player.techs, item)
        for _, change in self.player.powers[hooks.COST]:
            cost = change(self.player, item, cost)
        return cost

    def locked(self, item: str) -> Refusal:
        """Why something is not among the `items`."""
        if missing := self.state.box.missing(item):
            return PRODUCING.refuse(missing)
        if item in self.state.box.wonders:
            return MARKET.refuse(f"{self.state.title(item)} is not on offer.")
        for better in unlocked(self.player):
            if self.state.box.buildings[better].upgrades == item:
                return UPGRADES.refuse(f"You now build the {self.state.title(better)} instead.")
        for tech in self.state.box.techs.values():
            if item in (tech.building, *tech.ranks) or self.state.box.unlocks.get(item) == tech.id:
                cited = BUILDING if item in self.state.box.buildings else UNIT
                return cited.refuse(f"You need {tech.name} for {self.state.title(item)}.")
        return PRODUCING.refuse(f"{self.state.title(item)} cannot be produced.")

    def _cities_with(self, squares: Area) -> Area:
        """The other squares of the cities that have one of these in their outskirts."""
        player = self.player
        if not (squares := squares & player.outskirts):
            return 0
        near = self.state.map.block(squares)
        cities = near & player.cities | (player.capital if near & player.annex else 0)
        return outskirts_of(self.state, player, cities) & ~squares

    def figure_exclusions(self, kind: str) -> list[Exclusion]:
        """Where a new figure cannot go, whichever city it comes from."""
        state, player = self.state, self.player
        return [
            (everywhere_if(figures_left(player, kind) < 1), FIGURE, "They are all on the map."),
            (state.huts | state.villages, FIGURE, "A hut or village is on {cell}."),
            (0 if kind == ARMY else self.enemies, BLOCKADE, "{cell} is blockaded."),
            (shut_water(state, player), WATER, NOT_ON_WATER),
            (crowded(player), STACKING, "There is no room for another figure on {cell}."),
        ]

    def far_squares(self, city: Cell, kind: str) -> OnMap:
        """Where a city may place a new figure, other than in its outskirts."""
        state, area = self.state, 0
        for _, squares in self.player.powers[hooks.FAR_SQUARES]:
            area |= squares(state, self.seat, city, kind)
        area &= ~outskirts_of(state, self.player, 1 << city)
        beyond = ~area, FIGURE, "That city cannot place a figure on {cell}."
        return OnMap(state.map, ("place", kind), [beyond, *self.figure_exclusions(kind)])

    def exclusions(self, item: str) -> list[Exclusion]:
        """Where the item cannot go, whatever it costs."""
        state, player, board = self.state, self.player, self.state.map
        if item in UNIT_TYPES or item == WALLS:
            off_centre = (
                (BUILDING, "Walls go on a city's centre, and {cell} is not one of yours.")
                if item == WALLS
                else (
                    UNIT,
                    "A unit is a card, so it goes on no square. {cell} is no city of yours.",
                )
            )
            exclusions: list[Exclusion] = [(~player.cities, *off_centre)]
            if item == WALLS:
                return [*exclusions, (player.walls, BUILDING, "The city on {cell} has walls.")]
            return [
                (everywhere_if(not piles.left(state, item)), UNIT, "That deck is empty."),
                *exclusions,
            ]
        outside = "{cell} is not in the outskirts of one of your cities."
        if item in state.box.figures:
            area, (supply, *exclusions) = player.outskirts, self.figure_exclusions(item)
            afar = 0
            for city in cells(player.cities) if player.powers[hooks.FAR_SQUARES] else ():
                if squares := self.far_squares(city, item).area:
                    area, afar = area | 1 << city, afar | squares
            detour = "Choose the city that produces it first, and then place it on {cell}."
            return [
                supply,
                (afar & ~area, FIGURE, detour),
                (~area, FIGURE, outside),
                *exclusions,
            ]
        cited = MARKET if item in state.box.wonders else BUILDING
        exclusions = [
            (state.landmarks, cited, "Nothing can be built on {cell}."),
            (~player.outskirts, OUTSKIRTS, outside),
            (state.huts | state.villages, cited, "A hut or village is on {cell}."),
            (self.enemies, BLOCKADE, "{cell} is blockaded."),
        ]
        if item in state.box.wonders:
            exclusions.append((board.water, MARKET, "{cell} is water, and a wonder needs land."))
            return [
                *exclusions,
                (
                    self._cities_with(state.survey.wonders),
                    MARKET,
                    "That city already has a wonder.",
                ),
            ]
        card = state.box.buildings[item]
        wrong = ~board.terrain[card.terrain] if card.terrain else board.water
        needs, same = _wrong_terrain(card), state.survey.by_site.get(item, 0)
        exclusions += [
            (wrong, BUILDING, needs),
            (same, BUILDING, "There is already one on {cell}."),
        ]
        if card.limited:
            taken = self._cities_with(state.survey.limited)
            exclusions.append((taken, LIMITED, _ONE_LIMITED))
        return [
            (everywhere_if(buildings_left(state, item) < 1), BUILDING, "The market has none left."),
            *exclusions,
        ]

    def squares(self, item: str) -> Area:
        """The squares that `exclusions` leaves, without its reasons. Tests hold the two equal."""
        state, player, box = self.state, self.player, self.state.box
        if item in UNIT_TYPES:
            return 0 if piles.is_empty(state, item) else player.cities
        if item == WALLS:
            return player.cities & ~player.walls
        if item in box.figures:
            return self._squares_for_figure(item)
        land = self._plots & state.map.revealed
        if item in box.wonders:
            return land & ~(state.map.water | self._cities_with(state.survey.wonders))
        card = box.buildings[item]
        land &= state.map.terrain[card.terrain] if card.terrain else ~state.map.water
        if not land or buildings_left(state, item) < 1:
            return 0
        if card.limited:
            land &= ~self._cities_with(state.survey.limited)
        return land & ~state.survey.by_site.get(item, 0)

    def _squares_for_figure(self, kind: str) -> Area:
        state, player = self.state, self.player
        if figures_left(player, kind) < 1:
            return 0
        area = player.outskirts
        for city in cells(player.cities) if player.powers[hooks.FAR_SQUARES] else ():
            area |= 1 << city if self.far_squares(city, kind).area else 0
        taken = self._wild | shut_water(state, player) | crowded(player)
        return area & state.map.revealed & ~(taken if kind == ARMY else taken | self.enemies)


def produce(state: State, seat: Seat, item: str, cell: Cell, paid: Payment) -> None:
    """Put the item in place. It has been paid for."""
    name, old = state.map.names[cell], state.sites.get(cell)
    if item in UNIT_TYPES:
        says = "{who} produces {one} in {at[0]}{paid}."
        state.tell(Ordered(seat, UNIT, says, item, paid, at=(name,)))
        state.push(Draw(seat, item))
    elif item in state.box.figures and state.cities >> cell & 1:
        state.push(PlaceAfar(seat, item, cell, paid.rushed, paid.split))
        return
    elif item in state.box.figures:
        says = "{who} produces {one} on {space}{paid}."
        state.tell(Built(seat, FIGURE, says, item, name, paid=paid))
        add_figure(state, seat, item, cell)
        arrive(state, seat, cell)
    elif item == WALLS:
        says = "{who} builds walls around {space}{paid}."
        state.tell(Built(seat, BUILDING, says, item, name, paid=paid))
        state.players[seat].walls |= 1 << cell
    else:
        says = "{who} builds {piece:title} on {space}{paid}"
        says += ", replacing {replaced:title}." if old else "."
        cited = MARKET if item in state.box.wonders else BUILDING
        state.tell(Built(seat, cited, says, item, name, old, paid=paid))
        set_site(state, cell, item, replacing=True)
    for _, react in state.players[seat].powers[hooks.BUILT]:
        react(state, seat, item)
    if item in state.box.wonders:
        leave_market(state, item)


@step("classic.place-afar")
class PlaceAfar(Decision[State]):
    kind: str
    city: Cell
    rushed: int = 0
    split: str = ""  # as in `Payment`
    rule = FIGURE

    def prompt(self, state: State) -> str:
        return f"place the {self.kind} from {state.map.names[self.city]}"

    def offers(self, state: State) -> Sequence[Offer]:
        return or_stop([Market(state, self.seat).far_squares(self.city, self.kind)])

    def tidy(self, state: State, words: Words) -> Words:
        short = len(words) == 2 and words[0] == "place" and words[1] != self.kind
        return ("place", self.kind, words[1]) if short else words

    def apply(self, state: State, action: Action) -> None:
        paid = Payment(self.rushed, split=self.split)
        produce(state, self.seat, self.kind, state.map.index[action.words[2]], paid)

"""The industry card: building a city or a wonder."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.engine.grid import Area, Cell, area_of
from civwidgets.core.engine.offers import STOP, Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import step
from civwidgets.core.text.names import join
from civwidgets.dawn.model.components import LIMITS, WONDER_TYPES
from civwidgets.dawn.model.hexmap import NATURAL, TERRAIN
from civwidgets.dawn.model.kinds import Focus, Wonder
from civwidgets.dawn.model.state import State, Use
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import occupy, target, tell_occupying
from civwidgets.dawn.rules.map.distance import InRange, out_of_range
from civwidgets.dawn.rules.trade import Resolving

from .wonders import DECKS, PAYING, Pay, affordable, cost, most_production

BUILDING = Rule(
    "industry.build",
    "The industry card",
    "Your industry card builds either one city or one world wonder.",
)
CITY_RANGE = Rule(
    "cities.range",
    "How far a new city can be",
    "A new city must be within the card's range of one of your spaces. You cannot count through "
    "water, terrain more difficult than the card's slot, a rival's space or a barbarian.",
)
CITY_SITE = Rule(
    "cities.site",
    "Where a city can stand",
    "A city needs land no more difficult than the card's slot, and cannot be next to a city or "
    "city-state. The space may hold caravans, an abandoned world wonder, or your own control "
    "token, which you take back. It may hold nothing else, not even a resource. By our ruling a "
    "city may replace your token on a natural wonder, which you keep.",
)
WONDER_CITY = Rule(
    "wonders.city",
    "One wonder to a city",
    "A new wonder goes under one of your cities that has none. If they all have one, you cannot "
    "build a wonder.",
)

_NOT_ON_OFFER = Offer(
    ("build",),
    DECKS.refuse("Only the top wonder of each deck can be built. Name one, or a space for a city."),
)


def _counting(
    state: State, seat: Seat, card: Focus, easy: Area, obstacles: Area
) -> tuple[Area, Area]:
    """The spaces that the steps to a new city are counted from, and those counted through."""
    player = state.players[seat]
    start = player.spaces | (area_of(player.caravans) if card.counts_from_caravans else 0)
    return start, (easy | state.map.water if card.crosses_water else easy) & ~obstacles


def _in_range(state: State, seat: Seat, card: Focus, easy: Area, obstacles: Area) -> Area:
    start, through = _counting(state, seat, card, easy, obstacles)
    near = state.map.reach(start, through, card.distance)
    for _, more in state.effects(state.players[seat])[hooks.CITY_SITES]:
        near |= more(state)
    return near


def _open_sites(state: State, seat: Seat, use: Use) -> Area:
    """The spaces that `city_sites` offers."""
    board, player = state.map, state.players[seat]
    if not state.cities_left(player):
        return 0
    easy = spaces.within(state, seat, use.slot, "industry")
    obstacles = spaces.rival_spaces(state, seat) | spaces.barbarians(state)
    settled = spaces.all_cities(state) | board.city_state_area
    lying = spaces.resources(state) | board.terrain[NATURAL] & ~player.tokens
    sites = easy & board.land & ~(obstacles | settled | board.touching(settled) | lying)
    return sites & _in_range(state, seat, state.box.focus[use.card], easy, obstacles)


def city_sites(state: State, seat: Seat, use: Use) -> OnMap:
    """The offer to build a city with this card, which also says why a space will not do."""
    board, player, card = state.map, state.players[seat], state.box.focus[use.card]
    easy = spaces.within(state, seat, use.slot, "industry")
    rivals, barbarians = spaces.rival_spaces(state, seat), spaces.barbarians(state)
    near = _in_range(state, seat, card, easy, rivals | barbarians)
    cities, city_states = spaces.all_cities(state), board.city_state_area
    untaken = board.terrain[NATURAL] & ~player.tokens
    take_it = "Take it with a control token before you build there."
    apart = "and a new city must be at least 2 steps from one."
    exclusions = [
        (board.water, CITY_SITE, "{cell} is water, and a city needs land."),
        (cities, CITY_SITE, "There is already a city on {cell}."),
        (city_states, CITY_SITE, "{cell} is a city-state."),
        (rivals, CITY_SITE, "A rival's control token is on {cell}."),
        (barbarians, CITY_SITE, "There is a barbarian on {cell}."),
        (board.touching(cities), CITY_SITE, f"{{cell}} is next to a city, {apart}"),
        (board.touching(city_states), CITY_SITE, f"{{cell}} is next to a city-state, {apart}"),
        (spaces.resources(state), CITY_SITE, f"A resource lies on {{cell}}. {take_it}"),
        (untaken, CITY_SITE, f"A natural wonder lies on {{cell}}. {take_it}"),
        (~easy, TERRAIN, f"{{cell}} is {{terrain}}, and your card is in slot {use.slot}."),
    ]
    if not state.cities_left(player):
        all_built = f"All {state.box.components.cities} of your cities are on the map."
        exclusions.insert(0, (board.spaces, LIMITS, all_built))

    def why_far(cell: Cell) -> Refusal:
        start, through = _counting(state, seat, card, easy, rivals | barbarians)
        whence = "your nearest space" + (" or caravan" if start != player.spaces else "")
        reason = out_of_range(state, cell, start, whence, card.distance, through, rivals, use.slot)
        return CITY_RANGE.refuse(reason)

    return InRange(board, ("build",), exclusions, near, why_far)


@lru_cache(maxsize=4096)
def _too_costly(wonder: Wonder, price: int, most: int) -> Offer:
    reason = f"{wonder.name} costs you {price}, and you can make only {most} production."
    reason += f" Of the resources, it takes {join(wonder.resources, 'or')}."
    return Offer(("build", wonder.id), PAYING.refuse(reason))


@step("dawn.build")
class Build(Resolving):
    rule = BUILDING

    def prompt(self, state: State) -> str:
        sizes = {len(action.words) for action in self.actions(state)}
        things = {2: "a city", 3: "a wonder"}  # by the number of words in the move
        return "build " + " or ".join(thing for size, thing in things.items() if size in sizes)

    def offers(self, state: State) -> Sequence[Offer]:
        offers: list[Offer] = [city_sites(state, self.seat, self.use)]
        for type in WONDER_TYPES:
            if type in state.offer:
                offers.append(self._wonder(state, state.box.wonders[state.offer[type]]))
        return *offers, _NOT_ON_OFFER, STOP

    def actions(self, state: State) -> Sequence[Action]:
        seat, use = self.seat, self.use
        moves = state.map.actions(("build",), _open_sites(state, seat, use))
        if free := spaces.cities_without_wonder(state, seat):
            for wonder in affordable(state, seat, use):
                moves += state.map.actions(("build", wonder.id), free)
        moves.append(DONE)
        return moves

    def surely_a_choice(self, state: State) -> bool:
        return _open_sites(state, self.seat, self.use) != 0

    def _wonder(self, state: State, wonder: Wonder) -> Offer:
        prefix, seat = ("build", wonder.id), self.seat
        most, price = most_production(state, seat, self.use, wonder), cost(state, seat, wonder)
        if most < price:
            return _too_costly(wonder, int(price), most)
        free = spaces.cities_without_wonder(state, seat)
        if not free:
            return Offer(prefix, WONDER_CITY.refuse("Each of your cities already has a wonder."))
        exclusions = [
            (~state.players[seat].cities, WONDER_CITY, "You have no city on {cell}."),
            (~free, WONDER_CITY, "Your city on {cell} already has a wonder."),
        ]
        return OnMap(state.map, prefix, exclusions)

    def tidy(self, state: State, words: Words) -> Words:
        """The city may be left out when only one has room."""
        free = state.map.named(spaces.cities_without_wonder(state, self.seat))
        if len(words) == 2 and words[1] in state.box.wonders and len(free) == 1:
            return *words, *free
        return words

    def apply(self, state: State, action: Action) -> None:
        cell, card = target(state, action), state.box.focus[self.use.card]
        if len(action.words) == 3:
            state.push(Pay(self.seat, self.use, action.words[1], cell))
            return
        if card.after_city:
            state.push(card.after_city(card, self.seat, self.use, cell))
        tell_occupying(state, self.seat, BUILDING, "{who} builds a city on {space}.", "city", cell)
        occupy(state, self.seat, cell, city=True)

    def finish(self, state: State, forced: bool) -> None:
        if forced:
            self.idle(
                state, f"can build no city and no wonder, with the card in slot {self.use.slot}"
            )

    def label(self, state: State, action: Action) -> str:
        if action == DONE:
            return "Build nothing"
        *wonder, city = action.words[1:]
        return f"Build {state.title(wonder[0])} in {city}" if wonder else f"Build a city on {city}"

"""Questions about the map as it stands. Each answer is an area."""

from __future__ import annotations

from functools import lru_cache

from civwidgets.core.content.cards import Card
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.hexmap import NATURAL
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules import hooks

FRIENDLY = Rule(
    "map.friendly",
    "Friendly, rival and empty",
    "A space is friendly if it holds your city or control token, and rival if it holds another "
    "player's. A caravan makes a space neither. A space is empty if no token or figure of any kind "
    "is on it.",
)
MATURE = Rule(
    "cities.mature",
    "Mature cities",
    "A city is mature while every space next to it is water or holds one of your control tokens, "
    "so one by the sea or the edge matures sooner. Caravans can set out from a mature city, and it "
    "earns a trade token at each trade event.",
)


def all_cities(state: State) -> Area:
    """Everyone's, with capitals and the cities on conquered city-states."""
    area = 0
    for player in state.players:
        area |= player.cities
    return area


def all_tokens(state: State) -> Area:
    """Everyone's control tokens, reinforced or not."""
    area = 0
    for player in state.players:
        area |= player.tokens
    return area


def controlled(state: State) -> Area:
    """The spaces with anyone's city or control token."""
    area = 0
    for player in state.players:
        area |= player.cities | player.tokens
    return area


def rival_spaces(state: State, seat: Seat) -> Area:
    """The spaces with another player's city or control token."""
    return controlled(state) & ~state.players[seat].spaces


def rival_tokens(state: State, seat: Seat) -> Area:
    """The spaces with another player's control token."""
    return all_tokens(state) & ~state.players[seat].tokens


def barbarians(state: State) -> Area:
    """The spaces with at least one."""
    return _area_of(*state.barbarians.values())


def resources(state: State) -> Area:
    """The spaces on which a resource token lies."""
    return _area_of(*state.resources)


@lru_cache(maxsize=256)
def _area_of(*members: Cell) -> Area:
    """These pieces are asked for far more often than they move."""
    return area_of(members)


def free_city_states(state: State) -> Area:
    """Those that nobody has conquered."""
    return state.map.city_state_area & ~controlled(state)


def occupied(state: State) -> Area:
    """Spaces with any token or city. Caravans are left out."""
    return (
        controlled(state)
        | state.map.city_state_area
        | state.map.terrain[NATURAL]
        | barbarians(state)
        | resources(state)
        | area_of(state.wonders.values())
    )


def caravans(state: State) -> Area:
    """Anyone's."""
    area = 0
    for player in state.players:
        for cell in player.caravans:
            area |= 1 << cell
    return area


def empty(state: State) -> Area:
    """Spaces with no piece of any kind, water included."""
    return state.map.spaces & ~(occupied(state) | caravans(state))


def blocking_maturity(state: State, seat: Seat) -> Area:
    """The spaces that keep a city next to them from being mature."""
    player = state.players[seat]
    friendly = player.tokens
    for _, more in state.effects(player)[hooks.MATURITY]:
        friendly |= more(state)
    return state.map.land & ~friendly


def mature_cities(state: State, seat: Seat) -> Area:
    """The seat's cities with only water and friendly tokens next to them."""
    return state.players[seat].cities & ~state.map.touching(blocking_maturity(state, seat))


def conquered_city_states(state: State, seat: Seat) -> list[str]:
    """The ids of those under the seat's pieces, in reading order."""
    held = state.players[seat].spaces & state.map.city_state_area
    return [state.map.city_states[cell] for cell in cells(held)]


def within(state: State, seat: Seat, limit: int, type: str | None, placing: bool = False) -> Area:
    """The land of difficulty `limit` or less for a seat that resolves a card of this type."""
    powers = state.effects(state.players[seat])
    if placing:
        for _, ease in powers[hooks.PLACING_EASE]:
            limit += ease
    area = state.map.up_to[limit if limit < 5 else 5]
    for _, change in powers[hooks.DIFFICULTY]:
        changed, difficulty = change(state, type)
        if difficulty <= limit:
            area |= changed
    return area


def difficulty(state: State, seat: Seat, cell: Cell, type: str) -> tuple[int, Card | None]:
    """A space's difficulty for a seat that resolves a card, and the card that lowered it."""
    lowest, cause = state.map.difficulty(cell), None
    for card, change in state.effects(state.players[seat])[hooks.DIFFICULTY]:
        changed, value = change(state, type)
        if changed >> cell & 1 and value < lowest:
            lowest, cause = value, card
    return lowest, cause


def wonder_at(state: State, cell: Cell) -> str | None:
    """The world wonder on a space, whether or not it has an owner."""
    for wonder, place in state.wonders.items():
        if place == cell:
            return wonder
    return None


def barbarian_at(state: State, cell: Cell) -> str | None:
    """Its letter. Of two that share the space, it is the later one."""
    if cell not in state.barbarians.values():
        return None
    return max([letter for letter, at in state.barbarians.items() if at == cell])


def piece_at(state: State, cell: Cell) -> str | None:
    """Which kind of player's piece controls the space: capital, city or token."""
    for player in state.players:
        if player.cities >> cell & 1:
            return "capital" if player.capital >> cell & 1 else "city"
        if player.tokens >> cell & 1:
            return "token"
    return None


def cities_without_wonder(state: State, seat: Seat) -> Area:
    """The seat's cities that have room for a wonder."""
    return state.players[seat].cities & ~area_of(state.wonders.values())

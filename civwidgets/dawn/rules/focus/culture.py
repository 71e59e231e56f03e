"""The culture card: placing control tokens."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.grid import Area
from civwidgets.core.engine.offers import STOP, Exclusion, Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, shared, step
from civwidgets.core.text.names import count
from civwidgets.dawn.model.hexmap import NATURAL, TERRAIN
from civwidgets.dawn.model.state import State, Use
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import put_token, target, tell_occupying
from civwidgets.dawn.rules.trade import Resolving, last_moves, spending

PLACING = Rule(
    "culture.place",
    "Placing control tokens",
    "Your culture card places control tokens, unreinforced, on spaces next to your cities. You may "
    "share them among several cities, or place fewer. Tokens claim resources and natural wonders, "
    "and a ring of them makes a city mature.",
)
TERRAIN_LIMIT = Rule(
    "culture.terrain",
    "Terrain for control tokens",
    "A control token never goes on water, or on terrain more difficult than the card's slot. A "
    "natural wonder has difficulty {natural_wonder}.",
)
FREE_SPACE = Rule(
    "culture.free-space",
    "Room for a control token",
    "A control token cannot go where there is a barbarian, a city, a city-state or another control "
    "token. A caravan is no obstacle.",
)

_ALL_PLACED = Offer(
    ("place",), PLACING.refuse("You have placed them all. Spend a trade token for one more.")
)


def token_exclusions(state: State) -> list[Exclusion]:
    """Where no token can be placed, whatever card places it."""
    return [
        (state.map.water, TERRAIN_LIMIT, "{cell} is water, and a control token needs land."),
        (spaces.all_cities(state), FREE_SPACE, "There is a city on {cell}."),
        (spaces.all_tokens(state), FREE_SPACE, "There is already a control token on {cell}."),
        (state.map.city_state_area, FREE_SPACE, "{cell} is a city-state."),
        (spaces.barbarians(state), FREE_SPACE, "There is a barbarian on {cell}."),
    ]


def _in_reach(state: State, seat: Seat, next_to: Area) -> Area:
    near = state.map.touching(next_to)
    for _, more in state.effects(state.players[seat])[hooks.TOKEN_SITES]:
        near |= more(state)
    return near


def open_sites(state: State, seat: Seat, next_to: Area, limit: int, type: str | None) -> Area:
    """The spaces that `token_sites` offers."""
    board = state.map
    taken = spaces.controlled(state) | board.city_state_area | spaces.barbarians(state)
    easy = spaces.within(state, seat, limit, type, placing=True)
    return _in_reach(state, seat, next_to) & easy & board.land & ~taken


def token_sites(
    state: State, seat: Seat, next_to: Area, what: str, limit: int, type: str | None
) -> OnMap:
    """The offer to place a token beside `next_to`, which a refusal calls `what`."""
    near = _in_reach(state, seat, next_to)
    easy = spaces.within(state, seat, limit, type, placing=True)
    cause = f"your {type} card is in slot {limit}" if type else f"the limit here is {limit}"
    exclusions = token_exclusions(state)
    exclusions.append((~near, PLACING, f"{{cell}} is not next to {what}."))
    hard = f"{{cell}} is {{terrain}}, and {cause}."
    exclusions += (state.map.terrain[NATURAL] & ~easy, TERRAIN, hard), (~easy, TERRAIN_LIMIT, hard)
    return OnMap(state.map, ("place",), exclusions)


def place_token(state: State, seat: Seat, action: Action, card: str = "") -> None:
    """Carry out a `place` move, which `card` allows if it is not the culture card's own."""
    cell = target(state, action)
    says = (
        "{who} uses {card:title} to place a token on {space}."
        if card
        else "{who} places a token on {space}."
    )
    tell_occupying(state, seat, PLACING, says, "token", cell, card)
    put_token(state, seat, cell)


@step("dawn.culture")
class Culture(Auto[State]):
    seat: Seat
    use: Use
    tokens: int

    def run(self, state: State) -> None:
        player = state.players[self.seat]
        tokens = self.tokens
        for _, more in state.effects(player)[hooks.EXTRA_TOKENS]:
            tokens += more(state, player)
        state.push(shared(PlaceTokens, self.seat, self.use, tokens))


@step("dawn.place-tokens")
class PlaceTokens(Resolving):
    left: int
    rule = PLACING
    gain = "+1 token"

    def prompt(self, state: State) -> str:
        if self.left:
            return f"place a control token ({self.left} left)"
        return "spend trade to place one more token, or finish"

    def offers(self, state: State) -> Sequence[Offer]:
        cities = state.players[self.seat].cities
        sites = token_sites(state, self.seat, cities, "a city of yours", self.use.slot, "culture")
        pointless = "" if sites.area else "There is no space for another token."
        extra = spending(state, self.seat, self.use.place, pointless)
        if self.left:
            return sites, *extra, STOP
        return _ALL_PLACED, *extra, STOP

    def actions(self, state: State) -> Sequence[Action]:
        seat, use = self.seat, self.use
        sites = open_sites(state, seat, state.players[seat].cities, use.slot, "culture")
        if not sites:
            return (DONE,)
        moves = state.map.actions(("place",), sites) if self.left else []
        moves += last_moves(state, seat, use.place)
        return moves

    def surely_a_choice(self, state: State) -> bool:
        cities = state.players[self.seat].cities
        return self.left > 0 and open_sites(state, self.seat, cities, self.use.slot, "culture") != 0

    def apply(self, state: State, action: Action) -> None:
        if action.verb == "spend":
            state.push(shared(PlaceTokens, self.seat, self.use, self.left + 1))
            self.spend(state, action)
        else:
            state.push(shared(PlaceTokens, self.seat, self.use, self.left - 1))
            place_token(state, self.seat, action)

    def finish(self, state: State, forced: bool) -> None:
        if forced and self.left:
            tokens = count(self.left, "token")
            self.idle(state, f"has nowhere to put {tokens}, with the card in slot {self.use.slot}")

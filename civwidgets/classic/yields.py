"""What cities give: trade, production, culture, resources and coins."""

from __future__ import annotations

from ..core.grid import Area, Cell, cells
from ..core.state import Seat
from ..core.sums import Sum, Term
from . import hooks
from .book import rule
from .catalog import SITES, WONDERS, title
from .components import Icons
from .state import State

OUTSKIRTS = rule(
    "cities.outskirts",
    "Outskirts",
    "A city has the icons of the eight squares around it. Its centre gives nothing. A building, "
    "wonder or great person hides every icon of its square and shows its own.",
)
BLOCKADE = rule(
    "cities.blockade",
    "Blockades",
    "A square of your outskirts with an enemy figure in it gives you nothing: no icons, no combat "
    "bonus, no wonder's ability. You can put nothing there but an army, which attacks at once.",
)
COINS = rule(
    "coins.total",
    "Coins",
    "You have the coins printed on your cards, your coin tokens, and those in your unblockaded "
    "outskirts or under your scouts. Those on the map come and go the moment a figure moves.",
)

_TRADE, _PRODUCTION, _CULTURE, _COINS, _COMBAT = range(5)


def icons_at(state: State, cell: Cell) -> Icons:
    site = state.sites.get(cell)
    return SITES[site].icons if site else state.map.icons[cell]


def worked(state: State, seat: Seat, city: Cell) -> Area:
    """The squares whose icons the city has now."""
    player = state.players[seat]
    area = state.map.around(city) & ~state.enemies(seat)
    for square, to in player.gathers.items():
        if player.scouts >> square & 1:
            area = area | 1 << square if to == city else area & ~(1 << square)
    return area


def _terms(state: State, area: Area, icon: int) -> list[Term]:
    board, sites, terms = state.map, state.sites, []
    for cell in cells(area & (state.built | board.showing[icon])):
        site = sites.get(cell)
        if amount := (SITES[site].icons if site else board.icons[cell])[icon]:
            assert isinstance(amount, int)
            what = SITES[site].name if site else board.prints[cell].terrain
            terms.append((f"{what} {board.names[cell]}", amount))
    return terms


def _not_below_zero(terms: list[Term]) -> Sum:
    return Sum([*terms, ("never below 0", max(0, -sum([value for _, value in terms])))])


def city_trade(state: State, seat: Seat, city: Cell) -> Sum:
    return Sum(_terms(state, worked(state, seat, city), _TRADE))


def income(state: State, seat: Seat) -> Sum:
    """The trade that the seat would collect now."""
    names, cities = state.map.names, cells(state.players[seat].cities)
    terms = [(f"city {names[city]}", int(city_trade(state, seat, city))) for city in cities]
    return _not_below_zero(terms + hooks.terms(state, seat, hooks.TRADE))


def production(state: State, seat: Seat, city: Cell) -> Sum:
    terms = _terms(state, worked(state, seat, city), _PRODUCTION)
    terms += hooks.terms(state, seat, hooks.PRODUCTION)
    terms += [(title(b.card), b.amount) for b in state.players[seat].boosts if b.city == city]
    return Sum(terms)


def culture(state: State, seat: Seat, city: Cell) -> Sum:
    """What devoting the city to the arts would give."""
    terms = [("the city", 1), *_terms(state, worked(state, seat, city), _CULTURE)]
    if state.players[seat].capital >> city & 1:
        terms += hooks.terms(state, seat, hooks.CAPITAL_CULTURE)
    return _not_below_zero(terms)


def resource_icons(state: State, area: Area) -> list[tuple[Cell, str]]:
    icons = state.map.icons
    return [(cell, found) for cell in cells(area & ~state.built) if (found := icons[cell].resource)]


def coins(state: State, seat: Seat) -> Sum:
    player = state.players[seat]
    held = (player.outskirts | player.scouts & ~player.cities) & ~state.enemies(seat)
    terms = _terms(state, held, _COINS)
    terms += hooks.terms(state, seat, hooks.COINS)
    for card, number in player.coin_tokens.items():
        if card not in WONDERS or card in player.wonders:
            terms.append((f"tokens on {title(card)}", number))
    return Sum(terms)


def coins_at_most(state: State, seat: Seat) -> int:
    """A bound on `coins` that is far quicker to find: it ignores blockades."""
    player = state.players[seat]
    most = hooks.total(state, seat, hooks.COINS) + sum(player.coin_tokens.values())
    held = player.outskirts | player.scouts
    for cell in cells(held & state.built):
        most += SITES[state.sites[cell]].icons.coins
    return most + (held & state.map.coins).bit_count()


def combat_bonus(state: State, seat: Seat) -> Sum:
    """What the seat brings to every battle."""
    area = state.players[seat].outskirts & state.built & ~state.enemies(seat)
    return Sum(_terms(state, area, _COMBAT))

"""What cities give: trade, production, culture, resources and coins."""

from __future__ import annotations

from typing import cast

from civwidgets.classic.model.components import ANY, RESOURCES, Icons
from civwidgets.classic.model.events import Received
from civwidgets.classic.model.square_map import TERRAIN
from civwidgets.classic.model.state import Player, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.pieces import add_coin_token, gatherers, outskirts_of
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.sums import Sum, Term
from civwidgets.core.text.names import join

OUTSKIRTS = Rule(
    "cities.outskirts",
    "Outskirts",
    "A city has the icons of the eight squares around it, and its buildings and wonder go there. "
    "Its centre gives nothing. A building, wonder or great person hides every icon of its square "
    "and shows its own.",
)
BLOCKADE = Rule(
    "cities.blockade",
    "Blockades",
    "A square of your outskirts with an enemy figure in it gives you nothing: no icons, no combat "
    "bonus, no wonder's ability. You can put nothing there but an army, which attacks at once.",
)
COINS = Rule(
    "coins.total",
    "Coins",
    "You have the coins printed on your cards, your coin tokens, and those in your unblockaded "
    "outskirts or under your scouts. Those on the map come and go the moment a figure moves.",
)

_TRADE, _PRODUCTION, _CULTURE, _COINS, _COMBAT = range(5)


def icons_at(state: State, cell: Cell) -> Icons:
    """What a face-up square shows now: its site's icons, or else its own."""
    site = state.sites.get(cell)
    return state.box.sites[site].icons if site else state.map.icons[cell]


def outposts(state: State, player: Player) -> Area:
    """Those that the player's figures hold."""
    return state.outposts & (player.armies | player.scouts)


def worked(state: State, seat: Seat, city: Cell) -> Area:
    """The squares whose icons the city has now."""
    player = state.players[seat]
    area = outskirts_of(state, player, 1 << city) & ~state.enemies(seat)
    for square, to in player.gathers.items():
        if gatherers(player) >> square & 1:
            area = area | 1 << square if to == city else area & ~(1 << square)
    if state.outposts:
        area &= ~state.outposts
        if player.capital >> city & 1:
            area |= outposts(state, player) & ~state.enemies(seat)
    return area


def _terms(state: State, area: Area, icon: int) -> list[Term]:
    board, sites, cards, terms = state.map, state.sites, state.box.sites, []
    for cell in cells(area & (state.built | board.showing[icon])):
        card = cards[sites[cell]] if cell in sites else None
        if amount := (card.icons if card else board.icons[cell])[icon]:
            assert isinstance(amount, int)
            what = card.name if card else board.prints[cell].terrain
            terms.append((f"{what} {board.names[cell]}", amount))
    return terms


def _total(state: State, area: Area, icon: int) -> int:
    """The sum of `_terms`, without the work of naming them."""
    built, total = area & state.built, 0
    for amount, squares in state.map.amounts[icon].items():
        total += amount * ((area ^ built) & squares).bit_count()
    for cell in cells(built) if built else ():
        total += cast("int", state.box.sites[state.sites[cell]].icons[icon])
    return total


def _not_below_zero(terms: list[Term]) -> Sum:
    return Sum([*terms, ("never below 0", max(0, -sum([value for _, value in terms])))])


def city_trade(state: State, seat: Seat, city: Cell) -> Sum:
    """What one city adds to the seat's income."""
    terms = _terms(state, worked(state, seat, city), _TRADE)
    return Sum(terms + hooks.city_terms(state, seat, city, hooks.CITY_TRADE))


def income(state: State, seat: Seat) -> Sum:
    """The trade that the seat would collect now."""
    names, cities = state.map.names, cells(state.players[seat].cities)
    terms = [(f"city {names[city]}", int(city_trade(state, seat, city))) for city in cities]
    return _not_below_zero(terms + hooks.terms(state, seat, hooks.TRADE))


def income_total(state: State, seat: Seat) -> int:
    """The `income` without its terms, which is far quicker. Tests hold the two equal."""
    player, total = state.players[seat], hooks.total(state, seat, hooks.TRADE)
    for city in cells(player.cities):
        total += _total(state, worked(state, seat, city), _TRADE)
        for _, amount in player.powers[hooks.CITY_TRADE]:
            total += amount(state, seat, city)
    return max(0, total)


def production_icons(state: State, seat: Seat, city: Cell) -> Sum:
    """The city's production from the map alone."""
    return Sum(_terms(state, worked(state, seat, city), _PRODUCTION))


def production(state: State, seat: Seat, city: Cell) -> Sum:
    """What the city could spend on an item now, before rushing."""
    terms = _terms(state, worked(state, seat, city), _PRODUCTION)
    for card, change in state.players[seat].powers[hooks.OUTSKIRTS_PRODUCTION]:
        so_far = sum([value for _, value in terms])
        terms.append((card.name, change(state, seat, city, so_far) - so_far))
    terms += hooks.city_terms(state, seat, city, hooks.CITY_PRODUCTION)
    terms += hooks.terms(state, seat, hooks.PRODUCTION)
    terms += [(state.title(b.card), b.amount) for b in state.players[seat].boosts if b.city == city]
    return Sum(terms)


def production_total(state: State, seat: Seat, city: Cell) -> int:
    """The `production` without its terms, which is far quicker. Tests hold the two equal."""
    player, total = state.players[seat], _total(state, worked(state, seat, city), _PRODUCTION)
    for _, change in player.powers[hooks.OUTSKIRTS_PRODUCTION]:
        total = change(state, seat, city, total)
    for _, amount in player.powers[hooks.CITY_PRODUCTION]:
        total += amount(state, seat, city)
    for boost in player.boosts:
        total += boost.amount if boost.city == city else 0
    return total + hooks.total(state, seat, hooks.PRODUCTION)


def culture(state: State, seat: Seat, city: Cell) -> Sum:
    """What devoting the city to the arts would give."""
    terms = [("the city", 1), *_terms(state, worked(state, seat, city), _CULTURE)]
    if state.players[seat].capital >> city & 1:
        terms += hooks.terms(state, seat, hooks.CAPITAL_CULTURE)
    return _not_below_zero(terms + hooks.city_terms(state, seat, city, hooks.CITY_CULTURE))


def resource_icons(state: State, area: Area) -> list[tuple[Cell, str]]:
    """Each square of an area that shows a resource, with that resource."""
    icons, printed = state.map.icons, area & state.map.resources & ~state.built
    found = [(cell, name) for cell in cells(printed) if (name := icons[cell].resource)]
    if area & state.outposts:
        shown = {cell: icons_at(state, cell).resource for cell in cells(area & state.outposts)}
        # These come first, so that a harvest takes a printed icon before them.
        return [
            (cell, name)
            for cell, icon in shown.items()
            for name in RESOURCES
            if icon in (ANY, name)
        ] + found
    return found


def log_outskirts(state: State, seat: Seat, city: Cell) -> None:
    """Say what the land around a new city shows."""
    if not state.logged:
        return
    name, area = state.map.names[city], state.map.around(city)
    shown = [
        f"{Sum(_terms(state, area, icon))} {Icons._fields[icon]}"
        for icon in (_TRADE, _PRODUCTION, _CULTURE)
    ]
    shown += sorted({resource for _, resource in resource_icons(state, area)})
    state.log(seat, f"The squares around {name} show {join(shown)}.", TERRAIN, (name,))


def coins(state: State, seat: Seat) -> Sum:
    """From the map, cards and tokens. A blockade takes away those under it."""
    player = state.players[seat]
    held = (player.outskirts | gatherers(player) & ~player.centres) & ~state.outposts
    held |= outposts(state, player)
    terms = _terms(state, held & ~state.enemies(seat), _COINS)
    terms += hooks.terms(state, seat, hooks.COINS)
    for card, number in player.coin_tokens.items():
        if card not in state.box.wonders or card in player.wonders:
            terms.append((f"tokens on {state.title(card)}", number))
    return Sum(terms)


def mint(state: State, seat: Seat, card: str, cause: str = "") -> None:
    """Put a coin token on a card of the seat's: by that card's own ability, or by a `cause`."""
    add_coin_token(state, seat, card)
    says, total = (
        "{who} gains a coin token ({cause:title}), and has {coins}.",
        int(coins(state, seat)),
    )
    state.tell(Received(seat, COINS, says, "coin", cause=cause or card, total=total, source=card))


def coins_at_most(state: State, seat: Seat) -> int:
    """A bound on `coins` that is far quicker to find, as it looks at no single square."""
    player = state.players[seat]
    most = hooks.total(state, seat, hooks.COINS) + sum(player.coin_tokens.values())
    held = player.outskirts | player.scouts | player.armies
    most += (held & state.built).bit_count() * state.box.most_coins_on_a_site
    return most + (held & state.map.coins).bit_count()


def combat_bonus(state: State, seat: Seat) -> Sum:
    """What the seat brings to every battle."""
    player = state.players[seat]
    held = player.outskirts & ~state.outposts | outposts(state, player)
    area = held & state.built & ~state.enemies(seat)
    return Sum(_terms(state, area, _COMBAT) + hooks.terms(state, seat, hooks.COMBAT))

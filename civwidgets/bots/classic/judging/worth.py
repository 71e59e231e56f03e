"""What things are worth to a seat. The unit is about one trade."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from math import fsum

from civwidgets.classic.effects.buying import BuysCulture
from civwidgets.classic.effects.common import MoreProduction
from civwidgets.classic.effects.events import SharesTechs
from civwidgets.classic.model.components import ANY, EACH, MARKERS, RESOURCES, Icons
from civwidgets.classic.model.square_map import SquareMap
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.yields import icons_at
from civwidgets.core.engine.grid import Cell, cells

from .goals import CULTURE, ECONOMIC, MILITARY, TECH
from .outlook import Outlook

ENOUGH = 7  # the production for most of the first buildings

# For each turn: one icon of trade, production, culture, coins and combat.
_ICONS = {
    CULTURE: (0.9, 0.7, 1.4, 1.0, 0.25),
    TECH: (1.4, 0.8, 0.3, 1.8, 0.25),
    ECONOMIC: (1.1, 0.8, 0.5, 4.0, 0.25),
    MILITARY: (1.4, 1.1, 0.2, 1.2, 0.9),
}


def culture_worth(outlook: Outlook) -> float:
    """Of one culture token."""
    return {CULTURE: 1.8, ECONOMIC: 0.9}.get(outlook.goal, 0.6)


def coin_worth(outlook: Outlook) -> float:
    """Of one coin, which is most to a seat that hopes to win by them."""
    return 12 if outlook.goal == ECONOMIC else 5


def can_mint(outlook: Outlook, techs: Iterable[str]) -> bool:
    """Whether the seat knows one of these techs, with room for another coin token."""
    most = outlook.box.numbers.tokens_on_a_tech + hooks.total(
        outlook.state, outlook.seat, hooks.TOKEN_LIMIT
    )
    player = outlook.player
    return any(tech in player.techs and player.coin_tokens.get(tech, 0) < most for tech in techs)


def icons_worth(outlook: Outlook, icons: Icons) -> float:
    """For each turn."""
    return _icons_worth(outlook.goal, _dial_is_full(outlook), icons)


def _dial_is_full(outlook: Outlook) -> bool:
    return outlook.income >= outlook.box.numbers.most_trade - 1


@lru_cache(maxsize=1024)
def _icons_worth(goal: str, full: bool, icons: Icons) -> float:
    trade, production, culture, coins, combat = _ICONS[goal]
    if full:
        trade /= 3
    resource = 0.0
    if icons.resource:
        resource = 2.5 if icons.resource == "incense" and goal == CULTURE else 0.6
    return (
        trade * icons.trade
        + production * icons.production
        + culture * icons.culture
        + coins * icons.coins
        + combat * icons.combat
        + resource
    )


def cover_gain(outlook: Outlook, site: str, cell: Cell) -> float:
    """The gain, for each turn, from putting this on a square."""
    old = outlook.state.sites.get(cell)
    loss = (
        10 if old in outlook.box.wonders or old in outlook.box.great_people else 0.5 if old else 0
    )
    hidden = icons_worth(outlook, icons_at(outlook.state, cell))
    return icons_worth(outlook, outlook.box.sites[site].icons) - hidden - loss


def city_worth(outlook: Outlook, cell: Cell) -> float:
    """Of a city on this square. Without production it could never improve its squares."""
    return _city_worth(outlook.goal, _dial_is_full(outlook), outlook.board, cell)


@lru_cache(maxsize=256)
def _city_worth(goal: str, full: bool, board: SquareMap, cell: Cell) -> float:
    around = [board.icons[c] for c in cells(board.around(cell) & board.revealed)]
    production = sum([icons.production for icons in around])
    shown = fsum([_icons_worth(goal, full, icons) for icons in around])
    return shown + 0.6 * min(ENOUGH, production)


def resource_worth(outlook: Outlook, resource: str) -> float:
    """With some cards it can be spent as any other, or gives culture whenever it is spent."""
    powers = outlook.player.powers
    if any(swap.resources == RESOURCES for _, swap in powers[hooks.SWAP]):
        return max([_use_worth(outlook, other) for other in (resource, *RESOURCES)])
    return _use_worth(outlook, resource) + (
        culture_worth(outlook) if powers[hooks.RESOURCES_SPENT] else 0
    )


def _use_worth(outlook: Outlook, resource: str) -> float:
    uses = []
    for tech in outlook.player.techs:
        card = outlook.box.techs[tech]
        if tech in outlook.hints.spends:
            paying = (resource, ANY, EACH) if resource in RESOURCES else (resource, ANY)
            costs = [it.cost for it in card.abilities if it.cost and it.cost[1] in paying]
            uses += [outlook.hints.spends[tech] / number for number, _ in costs]
        if (phrase := card.phrase(BuysCulture)) and phrase.cost[1] == resource:
            uses.append(phrase.amount * culture_worth(outlook) / phrase.cost[0])
    return max([1.5, *uses])


def item_worth(outlook: Outlook, word: str) -> float:
    """Of a resource token, a marker or an event, or of the back of one."""
    if event := outlook.box.events.get(word):
        if word in outlook.hints.events:
            return outlook.hints.events[word]
        if boost := event.phrase(MoreProduction):
            return 1 + boost.amount / 2
        if sharing := event.phrase(SharesTechs):
            return 4 + sharing.top
        return 3.5 if event.pays else 2.5
    if outlook.box.is_back(word):
        return 2.0
    if outlook.box.backs.get(word) in MARKERS:  # it goes back to no market, so it is spent last
        return resource_worth(outlook, word.partition("-")[2]) + 0.1
    return resource_worth(outlook, word)

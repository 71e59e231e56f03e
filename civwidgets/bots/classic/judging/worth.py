"""What things are worth to a seat. The unit is about one trade."""

from __future__ import annotations

from math import fsum

from civwidgets.classic.effects.buying import BuysCulture
from civwidgets.classic.effects.common import MoreProduction
from civwidgets.classic.effects.events import SharesTechs
from civwidgets.classic.model.components import MARKERS, MOST_TRADE, RESOURCES, Icons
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


def culture_worth(out: Outlook) -> float:
    """Of one culture token."""
    return {CULTURE: 1.8, ECONOMIC: 0.9}.get(out.goal, 0.6)


def coin_worth(out: Outlook) -> float:
    """Of one coin, which is most to a seat that hopes to win by them."""
    return 12 if out.goal == ECONOMIC else 5


def can_mint(out: Outlook, tech: str) -> bool:
    """Whether the seat knows this tech, and it has room for another coin token."""
    most = out.box.numbers.tokens_on_a_tech + hooks.total(out.state, out.seat, hooks.TOKEN_LIMIT)
    return tech in out.player.techs and out.player.coin_tokens.get(tech, 0) < most


def icons_worth(out: Outlook, icons: Icons) -> float:
    """For each turn."""
    trade, production, culture, coins, combat = _ICONS[out.goal]
    if out.income >= MOST_TRADE - 1:
        trade /= 3
    resource = 0.0
    if icons.resource:
        resource = 2.5 if icons.resource == "incense" and out.goal == CULTURE else 0.6
    return (
        trade * icons.trade
        + production * icons.production
        + culture * icons.culture
        + coins * icons.coins
        + combat * icons.combat
        + resource
    )


def cover_gain(out: Outlook, site: str, cell: Cell) -> float:
    """The gain, for each turn, from putting this on a square."""
    old = out.state.sites.get(cell)
    loss = 10 if old in out.box.wonders or old in out.box.great_people else 0.5 if old else 0
    hidden = icons_worth(out, icons_at(out.state, cell))
    return icons_worth(out, out.box.sites[site].icons) - hidden - loss


def city_worth(out: Outlook, cell: Cell) -> float:
    """Of a city on this square. Without production it could never improve its squares."""
    around = [out.board.icons[c] for c in cells(out.board.around(cell) & out.board.revealed)]
    production = sum([icons.production for icons in around])
    return fsum([icons_worth(out, icons) for icons in around]) + 0.6 * min(ENOUGH, production)


def resource_worth(out: Outlook, resource: str) -> float:
    """With some cards it can be spent as any other, or gives culture whenever it is spent."""
    powers = out.player.powers
    if any(swap.resources == RESOURCES for _, swap in powers[hooks.SWAP]):
        return max([_use_worth(out, other) for other in (resource, *RESOURCES)])
    return _use_worth(out, resource) + (culture_worth(out) if powers[hooks.RESOURCES_SPENT] else 0)


def _use_worth(out: Outlook, resource: str) -> float:
    uses = []
    for tech in out.player.techs:
        uses.append(out.hints.spends.get(tech, {}).get(resource, 0))
        if (phrase := out.box.techs[tech].phrase(BuysCulture)) and phrase.cost[1] == resource:
            uses.append(phrase.amount * culture_worth(out))
    return max([1.5, *uses])


def item_worth(out: Outlook, word: str) -> float:
    """Of a resource token, a marker or an event, or of the back of one."""
    if event := out.box.events.get(word):
        if word in out.hints.events:
            return out.hints.events[word]
        if boost := event.phrase(MoreProduction):
            return 1 + boost.amount / 2
        if sharing := event.phrase(SharesTechs):
            return 4 + sharing.top
        return 3.5 if event.pays else 2.5
    if out.box.is_back(word):
        return 2.0
    marker = out.box.backs.get(word) in MARKERS  # it goes back to no market, so it is spent last
    return resource_worth(out, word.partition("-")[2] if marker else word) + 0.1 * marker

"""What things are worth to a seat. The unit is about one trade."""

from __future__ import annotations

from math import fsum

from civwidgets.classic.model.components import MARKERS, MOST_TRADE, RESOURCES, Icons
from civwidgets.classic.model.kinds import BACKS, EVENTS, GREAT_PEOPLE, SITES, WONDERS
from civwidgets.classic.packs.base.tech_effects import MOST_TOKENS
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
INCENSE = {"metal-casting": 7, "chivalry": 5, "currency": 3}  # the culture that each gives for it
BOOSTS = {
    "animal-husbandry": 3,
    "construction": 5,
    "banking": 7,
    "we-love-the-despot-day": 4,
    "we-love-the-queen-day": 6,
    "we-love-the-president-day": 8,
    "caravan": 2,
    "village-friendly-workers": 4,
    "plastics": 10,
}
SHARING = {"exchange-of-ideas": 1, "knowledge-shared": 2, "think-tank": 3}  # up to this level
_USES: dict[str, dict[str, float]] = {
    "iron": {"metalworking": 2.5, "mathematics": 2.5, "ballistics": 4},
    "silk": {"horseback-riding": 5},
    "spy": {"writing": 3, "civil-service": 2, "mysticism": 2},
    "uranium": {"atomic-theory": 10},
    "wheat": {"animal-husbandry": 2.5, "construction": 3.5, "banking": 4, "plastics": 5},
}
_EVENTS = {"supply-drop": 5.0, "nationalism": 3.5, "patriotism": 4.5, "bank-scandal": 3.5}


def culture_worth(out: Outlook) -> float:
    return {CULTURE: 1.8, ECONOMIC: 0.9}.get(out.goal, 0.6)


def coin_worth(out: Outlook) -> float:
    return 12 if out.goal == ECONOMIC else 5


def can_mint(out: Outlook, tech: str) -> bool:
    most = MOST_TOKENS + hooks.total(out.state, out.seat, hooks.TOKEN_LIMIT)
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
    loss = 10 if old in WONDERS or old in GREAT_PEOPLE else 0.5 if old else 0
    hidden = icons_worth(out, icons_at(out.state, cell))
    return icons_worth(out, SITES[site].icons) - hidden - loss


def city_worth(out: Outlook, cell: Cell) -> float:
    """Of a city on this square. Without production it could never improve its squares."""
    around = [out.board.icons[c] for c in cells(out.board.around(cell) & out.board.revealed)]
    production = sum([icons.production for icons in around])
    return fsum([icons_worth(out, icons) for icons in around]) + 0.6 * min(ENOUGH, production)


def resource_worth(out: Outlook, resource: str) -> float:
    """India may spend it as any other, and Arabia gains culture by spending it."""
    civilization = out.player.civilization
    if civilization == "india":
        return max([_use_worth(out, other) for other in (resource, *RESOURCES)])
    return _use_worth(out, resource) + culture_worth(out) * (civilization == "arabia")


def _use_worth(out: Outlook, resource: str) -> float:
    techs = out.player.techs
    uses = [worth for tech, worth in _USES.get(resource, {}).items() if tech in techs]
    if resource == "incense":
        uses += [n * culture_worth(out) for tech, n in INCENSE.items() if tech in techs]
    if resource in RESOURCES and "education" in techs:
        uses.append(5)
    return max([1.5, *uses])


def item_worth(out: Outlook, word: str) -> float:
    """Of a resource token, a marker or an event, or of the back of one."""
    if word in EVENTS:
        if word in BOOSTS:
            return 1 + BOOSTS[word] / 2
        if word in _EVENTS:
            return _EVENTS[word]
        if word in SHARING:
            return 4 + SHARING[word]
        return 2.0 if word == "a-gift-from-afar" else 3.5 if EVENTS[word].pays else 2.5
    if BACKS.get(word) == word:
        return 2.0
    marker = BACKS.get(word) in MARKERS  # it goes back to no market, so it is spent last
    return resource_worth(out, word.partition("-")[2] if marker else word) + 0.1 * marker

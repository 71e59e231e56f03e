"""Which tech to learn, and which government to have."""

from __future__ import annotations

from math import fsum

from civwidgets.classic.model.components import ANARCHY
from civwidgets.classic.model.kinds import BUILDINGS, TECHS
from civwidgets.classic.packs.wisdom.words import WISDOM
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.founding import city_limit
from civwidgets.classic.rules.turn.research import (
    NOTHING,
    has_place,
    ranks,
    trade_needed,
    unlearnable,
)
from civwidgets.classic.rules.turn.victory import COINS_TO_WIN
from civwidgets.core.engine.grid import cells

from .judging.goals import CULTURE, ECONOMIC, MILITARY, TECH, missing_rows
from .judging.outlook import MOST_CITIES, Outlook
from .judging.worth import cover_gain

_COIN_TECHS = ("civil-service", "railroad", "computers", "bureaucracy")
_ANYONE = {
    "horseback-riding": 4,
    "code-of-laws": 3,
    "pottery": 3,
    "currency": 2,
    "navigation": 2,
    "animal-husbandry": 1,
    "masonry": 1,
    "democracy": 4,
    "construction": 2,
    "civil-service": 2,
    "engineering": 1,
    "railroad": 3,
    "communism": 2,
    "computers": 3,
    "space-flight": 1000,
    "agriculture": 5,
    "mysticism": 1,
    "plastics": 5,
    "bureaucracy": 3,
    "education": 2,
}
_FOR_GOAL = {
    CULTURE: {
        "currency": 4,
        "philosophy": 5,
        "writing": 3,
        "chivalry": 7,
        "printing-press": 6,
        "theology": 8,
        "metal-casting": 8,
        "mysticism": 3,
        "ecology": 5,
    },
    TECH: {"democracy": 3, "printing-press": 2, "engineering": 2, "banking": 2, "education": 3},
    ECONOMIC: {
        "pottery": 8,
        "code-of-laws": 6,
        "democracy": 10,
        "printing-press": 9,
        "civil-service": 5,
        "chivalry": 6,
        "banking": 9,
        "railroad": 6,
        "computers": 6,
        "bureaucracy": 5,
    },
    MILITARY: {
        "masonry": 5,
        "mathematics": 4,
        "chivalry": 4,
        "code-of-laws": 3,
        "metalworking": 4,
        "horseback-riding": 6,
        "navigation": 2,
        "animal-husbandry": 2,
        "sailing": 4,
        "military-science": 7,
        "steam-power": 3,
        "flight": 5,
    },
}


def _building_gain(out: Outlook, building: str) -> float:
    """From the best few squares that the building could cover."""
    card, board = BUILDINGS[building], out.board
    ground = board.terrain[card.terrain] if card.terrain else ~board.water
    gains = [cover_gain(out, building, c) for c in cells(out.player.outskirts & ground)]
    return fsum([gain for gain in sorted(gains)[-2 if card.limited else -3 :] if gain > 0])


def tech_worth(out: Outlook, tech: str) -> float:
    card, player = TECHS[tech], out.player
    if tech in _COIN_TECHS and out.coins + 1 >= COINS_TO_WIN:
        return 1000
    worth: float = 2 * card.level + _ANYONE.get(tech, 0) + _FOR_GOAL[out.goal].get(tech, 0)
    if card.building:
        worth += 0.8 * _building_gain(out, card.building)
    if tech == "irrigation" and city_limit(player) < MOST_CITIES:
        worth += 16 if out.horizon > 3 else 3
    at_war = out.goal == MILITARY or out.danger
    for type, rank in card.ranks.items():
        worth += max(0, rank - ranks(player.techs)[type]) * (6 if at_war else 1.5)
    if missing_rows(player)[card.level - 1]:
        worth += 12 + 2 * card.level if out.goal == TECH else 4
    return worth


def free_tech_worth(out: Outlook, top: int = 5) -> float:
    """Of the best tech that could be learned, up to a level."""
    techs = [tech for tech, card in out.state.box.techs.items() if card.level <= top]
    return max([tech_worth(out, t) for t in techs if not unlearnable(out.player, t)], default=-1)


def research_worth(out: Outlook, word: str) -> float:
    """Researching nothing keeps the trade, which pays if the pyramid waits for a dearer tech."""
    if word != NOTHING:
        keeps = out.player.powers[hooks.KEEPS_TRADE] and not any(
            word in out.state.players[rival].techs for rival in out.menace
        )
        return tech_worth(out, word) + (out.player.trade / 2 if keeps else 0)
    player = out.player
    wanted = [n + 1 for n, gap in enumerate(missing_rows(player)) if gap]
    costs = [trade_needed(out.state, out.seat, n) for n in wanted if has_place(player, n)]
    if costs and min(costs) > max(player.trade, out.income + out.coins):
        return 30 if out.goal == TECH else 10
    return 0


def government_worth(out: Outlook, word: str) -> float:
    goal, cities = out.goal, out.player.cities.bit_count()
    if WISDOM in out.state.modules:
        return {
            ANARCHY: -10,
            "despotism": 0.7 * cities,
            "republic": 2 if cities < MOST_CITIES else 0,
            "monarchy": 7 if goal == CULTURE else 5,
            "democracy": 7 if goal == ECONOMIC else 4.5 if goal == TECH else 3.5,
            "feudalism": 4 if goal == CULTURE else 2.5,
            "communism": 1.5 * cities,
            "fundamentalism": 7 if goal == MILITARY else 1.5,
        }[word]
    return {
        ANARCHY: -10,
        "republic": 2.5 if cities < MOST_CITIES else 0.5,
        "monarchy": 2 if goal == CULTURE else 0.7,
        "democracy": -5 if goal == MILITARY else 3.5 if goal == TECH else 2.6,
        "feudalism": 5 if goal == ECONOMIC else 3 if goal == CULTURE else 1.5,
        "communism": cities * (0.5 if goal == CULTURE else 1.1) + 1.5 * (cities < MOST_CITIES),
        "fundamentalism": 1 if goal == MILITARY else -2,
    }.get(word, 0)

"""Which tech to learn, and which government to have."""

from __future__ import annotations

from math import fsum

from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.founding import city_limit
from civwidgets.classic.rules.turn.research import (
    NOTHING,
    has_place,
    ranks,
    trade_needed,
    unlearnable,
)
from civwidgets.core.engine.grid import cells

from .hints import Worth
from .judging.goals import MILITARY, TECH, missing_rows
from .judging.outlook import Outlook
from .judging.worth import cover_gain


def _building_gain(outlook: Outlook, building: str) -> float:
    """From the best few squares that the building could cover."""
    card, board = outlook.box.buildings[building], outlook.board
    ground = board.terrain[card.terrain] if card.terrain else ~board.water
    gains = [cover_gain(outlook, building, c) for c in cells(outlook.player.outskirts & ground)]
    return fsum([gain for gain in sorted(gains)[-2 if card.limited else -3 :] if gain > 0])


def tech_worth(outlook: Outlook, tech: str) -> float:
    """Of learning it now, whatever it costs."""
    card, player = outlook.box.techs[tech], outlook.player
    given = dict(card.hooks)
    if (coins := hooks.printed_coins(card)) and outlook.coins + coins >= outlook.coins_to_win:
        return 1000
    worth: float = 2 * card.level + outlook.hints.techs.get(tech, Worth(0)).to(outlook)
    if card.building:
        worth += 0.8 * _building_gain(outlook, card.building)
    for building, unlocking in outlook.box.unlocks.items():
        worth += 0.8 * _building_gain(outlook, building) if unlocking == tech else 0
    if hooks.CITY_LIMIT in given and city_limit(player) < outlook.most_cities:
        worth += 16 if outlook.horizon > 3 else 3
    at_war = outlook.goal == MILITARY or outlook.danger
    for type, rank in card.ranks.items():
        worth += max(0, rank - ranks(player)[type]) * (6 if at_war else 1.5)
    if missing_rows(player)[card.level - 1]:
        worth += 12 + 2 * card.level if outlook.goal == TECH else 4
    return worth


def free_tech_worth(outlook: Outlook, top: int | None = None) -> float:
    """Of the best tech that could be learned, up to a level."""
    top = top or outlook.box.levels[-1]
    techs = [tech for tech, card in outlook.box.techs.items() if card.level <= top]
    return max(
        [tech_worth(outlook, t) for t in techs if not unlearnable(outlook.player, t)], default=-1
    )


def research_worth(outlook: Outlook, word: str) -> float:
    """Researching nothing keeps the trade, which pays if the pyramid waits for a dearer tech."""
    if word != NOTHING:
        keeps = outlook.player.powers[hooks.KEEPS_TRADE] and not any(
            word in outlook.state.players[rival].techs for rival in outlook.rival_progress
        )
        return tech_worth(outlook, word) + (outlook.player.trade / 2 if keeps else 0)
    player = outlook.player
    wanted = [n + 1 for n, gap in enumerate(missing_rows(player)) if gap]
    costs = [trade_needed(outlook.state, outlook.seat, n) for n in wanted if has_place(player, n)]
    if costs and min(costs) > max(player.trade, outlook.income + outlook.coins):
        return 30 if outlook.goal == TECH else 10
    return 0


def government_worth(outlook: Outlook, word: str) -> float:
    """For each turn."""
    weigh = outlook.hints.governments.get(outlook.box.governments[word].id)
    return weigh(outlook) if weigh else 0

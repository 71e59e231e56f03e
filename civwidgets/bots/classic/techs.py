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
from .judging.outlook import MOST_CITIES, Outlook
from .judging.worth import cover_gain


def _building_gain(out: Outlook, building: str) -> float:
    """From the best few squares that the building could cover."""
    card, board = out.box.buildings[building], out.board
    ground = board.terrain[card.terrain] if card.terrain else ~board.water
    gains = [cover_gain(out, building, c) for c in cells(out.player.outskirts & ground)]
    return fsum([gain for gain in sorted(gains)[-2 if card.limited else -3 :] if gain > 0])


def tech_worth(out: Outlook, tech: str) -> float:
    """Of learning it now, whatever it costs."""
    card, player = out.box.techs[tech], out.player
    given = dict(card.hooks)
    if hooks.COINS in given and out.coins + 1 >= out.coins_to_win:
        return 1000
    worth: float = 2 * card.level + out.hints.techs.get(tech, Worth(0)).to(out)
    if card.building:
        worth += 0.8 * _building_gain(out, card.building)
    if hooks.CITY_LIMIT in given and city_limit(player) < MOST_CITIES:
        worth += 16 if out.horizon > 3 else 3
    at_war = out.goal == MILITARY or out.danger
    for type, rank in card.ranks.items():
        worth += max(0, rank - ranks(player)[type]) * (6 if at_war else 1.5)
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
            word in out.state.players[rival].techs for rival in out.rival_progress
        )
        return tech_worth(out, word) + (out.player.trade / 2 if keeps else 0)
    player = out.player
    wanted = [n + 1 for n, gap in enumerate(missing_rows(player)) if gap]
    costs = [trade_needed(out.state, out.seat, n) for n in wanted if has_place(player, n)]
    if costs and min(costs) > max(player.trade, out.income + out.coins):
        return 30 if out.goal == TECH else 10
    return 0


def government_worth(out: Outlook, word: str) -> float:
    """For each turn."""
    weigh = out.hints.governments.get(out.box.governments[word].id)
    return weigh(out) if weigh else 0

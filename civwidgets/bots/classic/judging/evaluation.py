"""How good a position is for a seat, as named terms. The unit is about one trade."""

from __future__ import annotations

from math import fsum

from civwidgets.bots.search.terms import Evaluation, Term
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.turn.research import LEVELS, has_place, pyramid, trade_needed
from civwidgets.core.engine.grid import cells

from .forces import unit_strength
from .goals import progress
from .outlook import Outlook
from .worth import culture_worth, item_worth


def _victory(out: Outlook) -> float:
    result = out.state.result
    return 0 if not result or not result.winners else 1 if out.seat in result.winners else -1


def _research_in_reach(out: Outlook) -> float:
    open = [level for level in LEVELS if has_place(out.player, level)]
    able = [n for n in open if trade_needed(out.state, out.seat, n) <= out.player.trade]
    return 1 + max(able) if able else 0


def _techs(out: Outlook) -> float:
    return sum([(2 + level) * len(row) for level, row in enumerate(pyramid(out.player))])


def _culture_income(out: Outlook) -> float:
    return sum([yields.culture(out.state, out.seat, city) for city in cells(out.player.cities)])


def _units(out: Outlook) -> float:
    return sum([unit_strength(out.state, out.seat, unit) for unit in out.player.units])


def _resources(out: Outlook) -> float:
    return fsum([item_worth(out, word) for word in out.player.resources + out.player.markers])


EVALUATION: Evaluation[State, Outlook] = Evaluation(
    Outlook,
    Term("victory", 1000, _victory),
    Term("nearness to victory", 60, lambda out: max(progress(out.state, out.seat).values()) ** 2),
    Term("rivals' nearness to victory", -60, lambda out: max(out.rival_progress.values()) ** 4),
    Term("cities", 15, lambda out: out.player.cities.bit_count()),
    Term("cities in danger", -8, lambda out: len(out.danger)),
    Term("trade income", 3, lambda out: out.income),
    Term("production", 2.5, lambda out: sum(out.production.values())),
    Term("culture income", 1.5, _culture_income),
    Term("trade", 0.7, lambda out: out.player.trade),
    Term("research in reach", 2, _research_in_reach),
    Term("techs", 6, _techs),
    Term("culture", 1, lambda out: out.player.culture * culture_worth(out)),
    Term("culture track", 6, lambda out: out.player.culture_level),
    Term("coins", 5, lambda out: out.coins),
    Term("wonders", 6, lambda out: len(out.player.wonders)),
    Term("figures", 3, lambda out: len(out.player.figures)),
    Term("units", 1.5, _units),
    Term("combat bonus", 1, lambda out: yields.combat_bonus(out.state, out.seat)),
    Term("resources", 1, _resources),
    Term("culture events", 1, lambda out: fsum([item_worth(out, e) for e in out.player.hand])),
)

"""How good a position is for a seat, as named terms. The unit is about one trade."""

from __future__ import annotations

from math import fsum

from civwidgets.bots.search.terms import Evaluation, Term
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.turn.research import has_place, pyramid, trade_needed
from civwidgets.core.engine.grid import cells

from .forces import unit_strength
from .goals import progress
from .outlook import Outlook
from .worth import culture_worth, item_worth


def _victory(outlook: Outlook) -> float:
    result = outlook.state.result
    return 0 if not result or not result.winners else 1 if outlook.seat in result.winners else -1


def _research_in_reach(outlook: Outlook) -> float:
    open = [level for level in outlook.box.levels if has_place(outlook.player, level)]
    able = [n for n in open if trade_needed(outlook.state, outlook.seat, n) <= outlook.player.trade]
    return 1 + max(able) if able else 0


def _techs(outlook: Outlook) -> float:
    return sum([(2 + level) * len(row) for level, row in enumerate(pyramid(outlook.player))])


def _culture_income(outlook: Outlook) -> float:
    return sum(
        [yields.culture(outlook.state, outlook.seat, city) for city in cells(outlook.player.cities)]
    )


def _units(outlook: Outlook) -> float:
    return sum([unit_strength(outlook.state, outlook.seat, unit) for unit in outlook.player.units])


def _resources(outlook: Outlook) -> float:
    return fsum(
        [item_worth(outlook, word) for word in outlook.player.resources + outlook.player.markers]
    )


EVALUATION: Evaluation[State, Outlook] = Evaluation(
    Outlook,
    Term("victory", 1000, _victory),
    Term(
        "nearness to victory",
        60,
        lambda outlook: max(progress(outlook.state, outlook.seat).values()) ** 2,
    ),
    Term(
        "rivals' nearness to victory",
        -60,
        lambda outlook: max(outlook.rival_progress.values()) ** 4,
    ),
    Term("cities", 15, lambda outlook: outlook.player.cities.bit_count()),
    Term("cities in danger", -8, lambda outlook: len(outlook.danger)),
    Term("trade income", 3, lambda outlook: outlook.income),
    Term("production", 2.5, lambda outlook: sum(outlook.production.values())),
    Term("culture income", 1.5, _culture_income),
    Term("trade", 0.7, lambda outlook: outlook.player.trade),
    Term("research in reach", 2, _research_in_reach),
    Term("techs", 6, _techs),
    Term("culture", 1, lambda outlook: outlook.player.culture * culture_worth(outlook)),
    Term("culture track", 6, lambda outlook: outlook.player.culture_level),
    Term("coins", 5, lambda outlook: outlook.coins),
    Term("wonders", 6, lambda outlook: len(outlook.player.wonders)),
    Term("figures", 3, lambda outlook: len(outlook.player.figures)),
    Term("units", 1.5, _units),
    Term("combat bonus", 1, lambda outlook: yields.combat_bonus(outlook.state, outlook.seat)),
    Term("resources", 1, _resources),
    Term(
        "culture events",
        1,
        lambda outlook: fsum([item_worth(outlook, e) for e in outlook.player.hand]),
    ),
)

"""Opponents with one idea each. They are the greedy bot with a taste for one thing."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from civwidgets.bots.search.strategy import Strategy
from civwidgets.bots.search.terms import Evaluation, Term
from civwidgets.dawn.rules.map import spaces

from . import greedy
from .evaluation import EVALUATION
from .outlook import FAR, Outlook


def _level(me: Outlook, type: str) -> int:
    return me.state.box.focus[me.cards[type][1].card].level if type in me.cards else 0


def _rival_cities(me: Outlook) -> int:
    return (spaces.all_cities(me.state) & me.rivals).bit_count()


def _steps_to_a_rival_city(me: Outlook) -> int:
    rings = me.board.rings(me.own, me.board.land, FAR)
    cities = spaces.all_cities(me.state) & me.rivals
    return next((steps for steps, ring in enumerate(rings) if ring & cities), FAR)


def _with_a_taste(factors: Mapping[str, float], *more: Term[Outlook]) -> Strategy:
    evaluation = Evaluation(Outlook, *EVALUATION.scaled(factors).terms, *more)
    return partial(greedy.choose, evaluation=evaluation)


IDEAS: dict[str, Strategy] = {
    "raider": _with_a_taste(
        {"rivals' strength": 2},
        Term("military card", 6, lambda me: _level(me, "military")),
        Term("military trade", 1.2, lambda me: me.trade("military")),
        Term("rivals' cities", -5, _rival_cities),
        Term("way to a rival", -1.5, lambda me: max(2, _steps_to_a_rival_city(me))),
    ),
    "builder": _with_a_taste(
        {"world wonders": 2.2, "resources": 1.7, "natural wonders": 1.6},
        Term("industry card", 4, lambda me: min(3, _level(me, "industry"))),
        Term("industry trade", 1, lambda me: me.trade("industry")),
    ),
    "scientist": _with_a_taste({"tech dial": 1.8, "focus cards": 1.6}),
}

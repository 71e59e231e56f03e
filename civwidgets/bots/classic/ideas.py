"""Opponents with one idea each. They keep to it whatever the civilization, and never defend."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from civwidgets.bots.search.strategy import Strategy
from civwidgets.core.engine.actions import Action
from civwidgets.core.game import View

from .judging.goals import ECONOMIC, MILITARY
from .plans.policy import first_thought
from .plans.stance import Plan


def _follow(plan: Plan, view: View, actions: Sequence[Action], rng: Random) -> Action:
    return first_thought(view.engine.node.state, actions, plan)


IDEAS: Mapping[str, Strategy] = {
    # Keeps armies in the leader's land, to blockade, loot and burn, and gathers coins meanwhile.
    "raider": partial(_follow, Plan(ECONOMIC, defends=False, raiders=3)),
    "rusher": partial(_follow, Plan(MILITARY, defends=False, raids=False)),
    "coin racer": partial(_follow, Plan(ECONOMIC, defends=False, raids=False)),
}

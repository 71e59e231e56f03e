"""Choosing among what cards give free: things to build, and draws to keep."""

from __future__ import annotations

from civwidgets.classic.effects.free_builds import FreeBuild
from civwidgets.classic.rules.abilities.keeping import Keep
from civwidgets.classic.rules.map.pieces import city_of
from civwidgets.core.engine.actions import Action

from .hints import Answer
from .judging.worth import icons_worth, item_worth
from .managing import CityPlanner, figure_square


def _building(planner: CityPlanner, step: FreeBuild, action: Action) -> float:
    outlook, (_, item, *where) = planner.outlook, action.words
    if not where:
        return planner.free_unit(item)
    cell = outlook.cell(where[0])
    worth, _ = planner.weigh(item, city_of(outlook.state, cell), 1 << cell)
    if item in outlook.box.figures:
        return (
            worth
            + 0.5
            + (1 if cell == figure_square(outlook, item, outlook.player.outskirts) else 0)
        )
    return worth


def _keeping(planner: CityPlanner, step: Keep, action: Action) -> float:
    outlook, face = planner.outlook, action.words[1]

    if face in outlook.box.great_people:
        return icons_worth(outlook, outlook.box.great_people[face].icons)
    return item_worth(outlook, face)


DECISIONS: dict[type, Answer] = {FreeBuild: _building, Keep: _keeping}

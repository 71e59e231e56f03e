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
    out, (_, item, *where) = planner.out, action.words
    if not where:
        return planner.free_unit(item)
    cell = out.cell(where[0])
    worth, _ = planner.weigh(item, city_of(out.state, cell), 1 << cell)
    if item in out.box.figures:
        return worth + 0.5 + (cell == figure_square(out, item, out.player.outskirts))
    return worth


def _keeping(planner: CityPlanner, step: Keep, action: Action) -> float:
    out, face = planner.out, action.words[1]

    if face in out.box.great_people:
        return icons_worth(out, out.box.great_people[face].icons)
    return item_worth(out, face)


DECISIONS: dict[type, Answer] = {FreeBuild: _building, Keep: _keeping}

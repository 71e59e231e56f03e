"""Choosing among what cards give free: things to build, and draws to keep."""

from __future__ import annotations

from civwidgets.classic.model.kinds import FIGURES, GREAT_PEOPLE
from civwidgets.classic.packs.base.free_builds import FreeBuild
from civwidgets.classic.packs.fame.deck import CARDS
from civwidgets.classic.rules.abilities.keeping import Keep
from civwidgets.classic.rules.map.pieces import city_of
from civwidgets.core.engine.actions import Action

from .judging.worth import icons_worth, item_worth
from .managing import Steward, figure_square
from .packs.cases import Answer
from .packs.notables import card_worth


def _building(steward: Steward, step: FreeBuild, action: Action) -> float:
    out, (_, item, *where) = steward.out, action.words
    if not where:
        return steward.free_unit(item)
    cell = out.cell(where[0])
    worth, _ = steward.weigh(item, city_of(out.state, cell), 1 << cell)
    if item in FIGURES:
        return worth + 0.5 + (cell == figure_square(out, item, out.player.outskirts))
    return worth


def _keeping(steward: Steward, step: Keep, action: Action) -> float:
    out, face = steward.out, action.words[1]
    if face in CARDS:
        marker = GREAT_PEOPLE[CARDS[face].type]
        return icons_worth(out, marker.icons) * out.horizon + card_worth(out, face)
    if face in GREAT_PEOPLE:
        return icons_worth(out, GREAT_PEOPLE[face].icons)
    return item_worth(out, face)


DECISIONS: dict[type, Answer] = {FreeBuild: _building, Keep: _keeping}

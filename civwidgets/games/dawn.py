"""The parts of A New Dawn."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from civwidgets.analysis.agents.encoding import Observations
    from civwidgets.analysis.arrays.layers import MapLayers
    from civwidgets.analysis.coach.words.story import Narrator
    from civwidgets.analysis.forecast.forecast import Clocks
    from civwidgets.analysis.forecast.threats import ThreatFinder
    from civwidgets.analysis.odds.attack import OddsModel
    from civwidgets.analysis.odds.battle import Staging
    from civwidgets.bots.search.strategy import Searcher, Strategy
    from civwidgets.core.content.ruleset import Ruleset
    from civwidgets.core.content.tiles import Tile
    from civwidgets.core.parts import Parts
    from civwidgets.draw.guide import Options, Summary
    from civwidgets.draw.keys import Legend
    from civwidgets.draw.marks import Scenery
    from civwidgets.table.editor import Editor
    from civwidgets.table.presenter import Table


class DawnParts:
    """See `Parts`."""

    @cached_property
    def rules(self) -> Ruleset[Any]:
        from civwidgets.dawn.ruleset import DAWN

        return DAWN

    @cached_property
    def greedy(self) -> Strategy:
        from civwidgets.bots.dawn.greedy import choose

        return choose

    @cached_property
    def search(self) -> Searcher:
        from civwidgets.bots.dawn import search

        return search

    @cached_property
    def odds(self) -> OddsModel:
        from civwidgets.analysis.odds.dawn import odds

        return odds

    @cached_property
    def battle(self) -> Staging:
        from civwidgets.analysis.odds.dawn import battle

        return battle

    @cached_property
    def threats(self) -> ThreatFinder:
        from civwidgets.analysis.forecast.dawn.threats import threats

        return threats

    @cached_property
    def clocks(self) -> Clocks:
        from civwidgets.analysis.forecast.dawn.clocks import clocks

        return clocks

    @cached_property
    def narrator(self) -> Narrator:
        from civwidgets.analysis.coach.words.dawn import narrator

        return narrator

    @cached_property
    def arrays(self) -> MapLayers:
        from civwidgets.analysis.arrays import dawn

        return dawn

    @cached_property
    def encoding(self) -> Callable[[Any, Any], Observations]:
        from civwidgets.analysis.agents.dawn import DawnObservations

        return DawnObservations

    @cached_property
    def scene(self) -> Scenery:
        from civwidgets.draw.dawn import scene

        return scene

    @cached_property
    def tiles(self) -> Callable[[Any], Sequence[Tile]]:
        from civwidgets.draw.dawn.tiles import tiles

        return tiles

    @cached_property
    def legend(self) -> Callable[[Options], Legend]:
        from civwidgets.draw.dawn.legend import legend

        return legend

    @cached_property
    def summary(self) -> Callable[[Options], Summary]:
        from civwidgets.draw.dawn.summary import summary

        return summary

    @cached_property
    def table(self) -> type[Table]:
        from civwidgets.table.dawn.table import DawnTable

        return DawnTable

    @cached_property
    def editor(self) -> Editor:
        from civwidgets.table.dawn.editor import EDITOR

        return EDITOR


PARTS: Parts = DawnParts()

"""The parts of the 2010 game."""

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


class ClassicParts:
    """See `Parts`."""

    @cached_property
    def rules(self) -> Ruleset[Any]:
        from civwidgets.classic.ruleset import CLASSIC

        return CLASSIC

    @cached_property
    def greedy(self) -> Strategy:
        from civwidgets.bots.classic.greedy import choose

        return choose

    @cached_property
    def search(self) -> Searcher:
        from civwidgets.bots.classic import search

        return search

    @cached_property
    def odds(self) -> OddsModel:
        from civwidgets.analysis.odds.classic import odds

        return odds

    @cached_property
    def battle(self) -> Staging:
        from civwidgets.analysis.odds.classic import battle

        return battle

    @cached_property
    def threats(self) -> ThreatFinder:
        from civwidgets.analysis.forecast.classic.threats import threats

        return threats

    @cached_property
    def clocks(self) -> Clocks:
        from civwidgets.analysis.forecast.classic.clocks import clocks

        return clocks

    @cached_property
    def narrator(self) -> Narrator:
        from civwidgets.analysis.coach.words.classic import narrator

        return narrator

    @cached_property
    def arrays(self) -> MapLayers:
        from civwidgets.analysis.arrays import classic

        return classic

    @cached_property
    def encoding(self) -> Callable[[Any, Any], Observations]:
        from civwidgets.analysis.agents.classic import ClassicObservations

        return ClassicObservations

    @cached_property
    def scene(self) -> Scenery:
        from civwidgets.draw.classic import scene

        return scene

    @cached_property
    def tiles(self) -> Callable[[Any], Sequence[Tile]]:
        from civwidgets.draw.classic.tiles import tiles

        return tiles

    @cached_property
    def legend(self) -> Callable[[Options], Legend]:
        from civwidgets.draw.classic.legend import legend

        return legend

    @cached_property
    def summary(self) -> Callable[[Options], Summary]:
        from civwidgets.draw.classic.summary import summary

        return summary

    @cached_property
    def table(self) -> type[Table]:
        from civwidgets.table.classic.table import ClassicTable

        return ClassicTable

    @cached_property
    def editor(self) -> Editor:
        from civwidgets.table.classic.editor import EDITOR

        return EDITOR


PARTS: Parts = ClassicParts()

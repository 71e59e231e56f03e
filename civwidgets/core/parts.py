"""What a game hands over to the layers that all games share. See `civwidgets/games/`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol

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
    from civwidgets.draw.guide import Options, Summary
    from civwidgets.draw.keys import Legend
    from civwidgets.draw.marks import Scenery
    from civwidgets.table.editor import Editor
    from civwidgets.table.presenter import Table

    from .content.ruleset import Ruleset
    from .content.tiles import Tile


class Parts(Protocol):
    """Each is a property, so that a headless game imports only its rules."""

    @property
    def rules(self) -> Ruleset[Any]:
        """The rules, and the cards that come with them."""

    @property
    def greedy(self) -> Strategy:
        """How the greedy bot chooses."""

    @property
    def search(self) -> Searcher:
        """The search bot's lookahead, which hints and reviews use too."""

    @property
    def odds(self) -> OddsModel:
        """The chances in a fight."""

    @property
    def battle(self) -> Staging:
        """How a made-up fight is set up."""

    @property
    def threats(self) -> ThreatFinder:
        """What could happen to a seat soon."""

    @property
    def clocks(self) -> Clocks:
        """How far a seat is from each victory."""

    @property
    def narrator(self) -> Narrator:
        """How the coach puts moves into words."""

    @property
    def arrays(self) -> MapLayers:
        """The map as arrays and overlays."""

    @property
    def encoding(self) -> Callable[[Any, Any], Observations]:
        """What an agent observes, given a game's ruleset and one of its states."""

    @property
    def scene(self) -> Scenery:
        """How a position is drawn."""

    @property
    def tiles(self) -> Callable[[Any], Sequence[Tile]]:
        """The map tiles of one of this game's rulesets, as its packs leave them."""

    @property
    def legend(self) -> Callable[[Options], Legend]:
        """What each picture means."""

    @property
    def summary(self) -> Callable[[Options], Summary]:
        """The rules in brief."""

    @property
    def table(self) -> type[Table]:
        """How a table shows one seat's view."""

    @property
    def editor(self) -> Editor:
        """The tools and sheets of the edit mode."""

"""What a game gives the table: how to show one seat's view. It needs no click code."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Container, Mapping, Sequence
from typing import ClassVar

from markupsafe import Markup

from civwidgets.analysis.arrays import overlays
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import View
from civwidgets.core.history.position import Fact, Facts, facts_of, heading_of
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Scene

from .controls import Face
from .markup import facts, html


class Table(ABC):
    """Made anew for each position, and shown only what its view holds."""

    tabs: ClassVar[tuple[str, ...]]  # ahead of Log and Rules
    icons: ClassVar[tuple[str, ...]]  # every one that its panels use
    quiet_rules: ClassVar[frozenset[str]] = frozenset()  # routine lines, kept to the full log
    secrets: ClassVar[bool] = False  # whether people who share a screen need the curtain
    chores: ClassVar[Mapping[str, str]] = {}  # a move's first words, and a name: it can be muted
    sampled_odds: ClassVar[bool] = False  # whether they are too slow for a paint to wait for
    cell_word: ClassVar[str] = "space"
    welcome: ClassVar[str]  # how the game is won, shown until something happens

    def __init__(self, view: View, seat: Seat) -> None:
        """`seat` is whose side is shown. Behind the curtain, `view` is only an onlooker's."""
        self.view, self.seat = view, seat
        self.odds = False  # whether the targets' tags are their odds

    @property
    def overlays(self) -> tuple[str, ...]:
        """The names of the ways in which this game can shade its map."""
        return overlays.names(self.view.name)

    @abstractmethod
    def scene(self, marks: Marks) -> Scene:
        """The map with its pieces, and these marks."""

    @abstractmethod
    def cells(self) -> Collection[str]:
        """The names of the cells that the scene shows."""

    @abstractmethod
    def fighting(self) -> bool:
        """Whether a fight is going on."""

    def status(self) -> Markup:
        """One line on where the game stands, over the players."""
        return Markup()

    def banner(self) -> Markup:
        """The same, over the map."""
        return Markup()

    def path(self, move: Action, pointable: Container[str]) -> Words:
        """The cells and cards to click for a move, in order."""
        return tuple([word for word in move.words[1:] if word in pointable])

    def min_clicks(self) -> Mapping[str, int]:
        """The fewest clicks that play each of these verbs, as a first may be only a look."""
        return {}

    def snap(self, word: str, marks: Collection[str]) -> str:
        """The marked cell that a click on `word` stands for."""
        return word

    def guess(self, word: str) -> str | None:
        """The move that a stray click meant, where the decision's offers would mislead."""
        return None

    def usual(self, moves: Sequence[Action]) -> Action | None:
        """Which of the moves on buttons should stand out."""
        return None

    def next_click(self, picked: Words) -> str | None:
        """What a second click is on, where the usual words would not be clear."""
        return None

    def advice(self) -> str | None:
        """What to click now, where the usual words would not be clear."""
        return None

    @abstractmethod
    def ending(self) -> str:
        """Why a finished game ended."""

    def fact_icon(self, kind: str) -> Markup:
        """The icon that stands for one of the inspector's facts elsewhere on the table."""
        return Markup()

    @abstractmethod
    def player(self, seat: Seat, role: str) -> Markup:
        """A seat's summary. `role` is "you", a bot's name, or nothing."""

    @abstractmethod
    def cards(self, choosing: bool) -> Sequence[Face]:
        """The strip under the map: if the viewer is `choosing`, the cards to choose from."""

    @abstractmethod
    def tab(self, name: str) -> Markup:
        """The body of one of the `tabs`."""

    def fitting_tab(self) -> str:
        """The tab to show until the player picks one."""
        return self.tabs[0]

    def bearings(self, name: str) -> Sequence[tuple[str, str]]:
        """Facts on where a cell lies, if its name does not tell someone who cannot see it."""
        return ()

    def inspect_space(self, name: str) -> Markup:
        """What the inspector says of a cell, which may have no tile yet."""
        space = self.view.state.map.get(name)
        if space is None:
            return facts(f"{name}: open ground", ())
        return self._explain(heading_of(space), facts_of(space))

    def inspect_player(self, seat: Seat) -> Markup:
        """What the inspector says of a player, as far as the view knows."""
        player = self.view.players[seat]
        return self._explain(player.name, facts_of(player))

    def _explain(self, heading: str, lines: Facts) -> Markup:
        rows = [Fact(*line) for line in lines]
        return facts(
            heading, ((html("{} {}", self.fact_icon(it.kind), it.label), it.text) for it in rows)
        )

"""What a game gives the table: how to show one seat's view. It needs no click code."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import ClassVar

from markupsafe import Markup

from ..core.game import View
from ..core.state import Seat
from ..draw.marks import Marks
from ..draw.shapes import Scene
from .kit import Face
from .markup import facts


class Table(ABC):
    """Made anew for each position, and shown only what its view holds."""

    tabs: ClassVar[tuple[str, ...]]  # ahead of Log and Rules
    overlays: ClassVar[tuple[str, ...]]
    icons: ClassVar[tuple[str, ...]]  # every one that its panels use
    quiet_rules: ClassVar[frozenset[str]] = frozenset()  # routine lines, kept to the full log
    secrets: ClassVar[bool] = False  # whether people who share a screen need the curtain
    welcome: ClassVar[str]  # how the game is won, for the inspector until the first click

    def __init__(self, view: View, seat: Seat) -> None:
        """`seat` is whose side is shown. Behind the curtain, `view` is only an onlooker's."""
        self.view, self.seat = view, seat

    @abstractmethod
    def scene(self, marks: Marks) -> Scene: ...

    @abstractmethod
    def cells(self) -> Collection[str]:
        """The names of the cells that the scene shows."""

    @abstractmethod
    def status(self) -> Markup:
        """One line on where the game stands."""

    @abstractmethod
    def player(self, seat: Seat, role: str) -> Markup:
        """A seat's summary. `role` is "you", a bot's name, or nothing."""

    @abstractmethod
    def cards(self, choosing: bool) -> Sequence[Face]:
        """The strip under the map: if the viewer is `choosing`, the cards to choose from."""

    @abstractmethod
    def tab(self, name: str) -> Markup: ...

    def fitting_tab(self) -> str:
        """The tab to show until the player picks one."""
        return self.tabs[0]

    def inspect_space(self, name: str) -> Markup:
        space = self.view.state.map.get(name)
        return (
            facts(space._heading(), space._facts()) if space else facts(f"{name}: open ground", ())
        )

    def inspect_player(self, seat: Seat) -> Markup:
        player = self.view.players[seat]
        return facts(player.name, player._facts())

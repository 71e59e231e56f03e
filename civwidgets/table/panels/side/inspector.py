"""The inspector, which keeps explaining a space after the pointer has left it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import button, html
from civwidgets.table.panels.map.odds import TargetOdds

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen


class Inspector:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.selected: str | None = None  # the space that was clicked last
        self.open = False  # whether that click was only a look

    def part(self, tips: Mapping[str, str], odds: TargetOdds) -> Markup:
        """The selected space's tooltip, after its odds."""
        if not (self.open and self.selected):
            return Markup()
        return html(
            '<div class="cw-inspector">{}{}{}</div>',
            button(Button("Close", intent("inspect", word=None)), "cw-bare cw-close", "xmark"),
            tips[self.selected],
            odds.about(self.selected),
        )

    def do_inspect(self, word: str | None) -> None:
        """Select a cell, and make no move with it."""
        on_map = self._screen.mode.inspects and word in self._screen.choices.cells
        self.selected, self.open = word if on_map else None, True

    def drop_lost_space(self) -> None:
        """Let go of a selected space that the map no longer has."""
        if self.selected and self.selected not in self._screen.choices.cells:
            self.selected = None

"""The inspector, which explains the space, card or player that was clicked last."""

from __future__ import annotations

from typing import TYPE_CHECKING

from civwidgets.analysis.arrays.overlays import Overlay
from civwidgets.core.engine.state import Seat
from civwidgets.table.markup import html

from .odds import OddsList
from .source import Source

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen


class Inspector:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.selected: str | None = None  # a space
        self._other: str | Seat | None = None  # a card's word or a seat, if no space is selected

    def part(self, source: Source, odds: OddsList, shading: Overlay | None) -> str:
        """A space's lines end with its value in the overlay, and begin with its odds."""
        table = source.table
        if source.choices.curtain:
            self._other = None
        if name := self.selected:
            about = odds.about(name) + table.inspect_space(name)
            if shading and name in shading.cells:
                line = '<div><span class="cw-muted">{}</span> {}</div>'
                about += html(line, f"{shading.title.lower()} overlay", shading.cells[name].label)
            return about
        for face in source.choices.cards:
            if face.word == self._other and face.text:
                return html("<b>{}</b><br>{}", face.title, face.text)
        if isinstance(self._other, int) and self._other in source.choices.state.seats:
            return table.inspect_player(self._other)
        idle = f"Click any {table.cell_word} or player to have it explained here."
        return html('<span class="cw-muted cw-idle">{}</span>', idle)

    def do_inspect(self, word: str | None) -> None:
        """Explain a cell or a card, and make no move with it."""
        self._other = word if self._screen.mode.inspects else None
        self.selected = word if self._other in self._screen.choices.cells else None

    def do_inspect_player(self, seat: Seat) -> None:
        """Explain a player's numbers, and let go of the selected space."""
        self.selected, self._other = None, seat

    def drop_lost_space(self) -> None:
        """Let go of a selected space that the map no longer has."""
        if self.selected and self.selected not in self._screen.choices.cells:
            self.selected = None

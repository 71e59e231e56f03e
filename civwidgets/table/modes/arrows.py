"""Drawing arrows on one position: a click where each starts, and one where it ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from civwidgets.draw.marks import Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, Notice, intent
from civwidgets.table.hosting.status import Status

from .mode import Mode, Prompt

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen


class ArrowsMode(Mode):
    name = "arrows"
    inspects = False

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._drawn_on = self.node
        self._start: str | None = None

    def goes_on(self) -> bool:
        return self.node is self._drawn_on

    def marks(self, choices: Choices, status: Status, notice: Notice | None) -> Marks:
        return Marks(picked=[self._start] if self._start else [], arrows=status.arrows)

    def prompt(self, choices: Choices, status: Status) -> Prompt:
        what = "Click where an arrow starts"
        if self._start:
            what = f"Click where the arrow from {self._start} ends"
        buttons = [Button("Stop drawing", intent("toggle_arrows"), primary=True)]
        if status.arrows:
            buttons.insert(0, Button("Remove all", intent("remove_arrows")))
        aside = "The same again removes it."
        usual = self.screen.playing.prompt(choices, status)
        return usual._replace(
            seat=None, what=what, aside=aside, moves=(), buttons=buttons, curtain=(), question=()
        )

    def play(self, move: str, ply: int) -> None:
        self.screen.playing.play(move, ply)

    def click(self, word: str) -> None:
        if word not in self.screen.choices.cells or word not in self.game.state.map:
            return
        start, self._start = self._start, None if self._start else word
        if start and start != word:
            arrows, arrow = self.game.arrows, (start, word)
            others = [other for other in arrows if other != arrow]
            self.game.arrows = others if arrow in arrows else [*others, arrow]

    def do_remove_arrows(self) -> None:
        """Take every arrow off this position."""
        self.game.arrows = ()

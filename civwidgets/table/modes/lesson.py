"""Play in a lesson: it gives nothing away, counts refusals, and stops once it is decided."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from civwidgets.core.content.rules import Refusal
from civwidgets.draw.marks import Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, Notice
from civwidgets.table.hosting.status import Status

from .mode import Prompt
from .play import PlayMode

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen

_OVER, _WAY_ON = "This play is over.", "The lesson says how to go on."


class LessonMode(PlayMode):
    """It takes the place of a screen's `playing` mode."""

    name = "lesson"

    def __init__(
        self,
        screen: Screen,
        decided: Callable[[], bool],
        refused: Callable[[str], None],
        solved: Callable[[], bool] = lambda: False,
    ) -> None:
        """`decided` is whether it is solved or at a dead end. `refused` is told each rule."""
        super().__init__(screen)
        self._decided, self._refused, self._solved = decided, refused, solved
        self.host.halted, self.host.teaching = decided, True

    def marks(self, choices: Choices, status: Status, notice: Notice | None) -> Marks:
        marks = super().marks(choices, status, notice)
        return marks._replace(targets=()) if self._decided() else marks

    def prompt(self, choices: Choices, status: Status) -> Prompt:
        if self._decided():  # or it would offer to let a rival move
            return Prompt(None, "The task is done." if self._solved() else _OVER, closed=True)
        # An example, or a button that stands out, could give a puzzle away.
        prompt = super().prompt(choices, status)._replace(mutes=())
        return prompt._replace(usual=None, example=None, welcome="")

    def play(self, move: str, ply: int) -> None:
        if self._decided():
            self.screen.notice = Notice(_OVER, _WAY_ON)
        else:
            super().play(move, ply)

    def click(self, word: str) -> None:
        if not self._decided():
            super().click(word)

    def _note_broken(self, rule: str) -> None:
        self._refused(rule)

    def _ways_on(self, refusal: Refusal) -> list[Button]:
        return self._offer_of_edit()

    def do_demonstrate(self, move: str) -> None:
        """Show why a move is refused, as the answer to a question and not as a mistake made."""
        if refusal := self.game.why_not(move):
            cells = self.screen.choices.cells
            where = [word for word in reversed(move.split()[1:]) if word in cells]
            self.screen.notice = Notice(
                "Not allowed.", refusal.reason, "wrong", refusal.rule, words=where
            )

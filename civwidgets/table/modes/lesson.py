"""Play in a lesson: it gives nothing away, counts refusals, and stops once it is decided."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Action
from civwidgets.draw.marks import Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, Notice
from civwidgets.table.hosting.status import Status, status_for
from civwidgets.table.markup import plain, sentence

from .mode import Prompt
from .play import PlayMode

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen

_OVER, _WAY_ON = "This play is over.", "The lesson says how to go on."


class NextStep(NamedTuple):
    """The line of the lesson's list that is in hand, and the solution's next move."""

    do: str
    move: Action


class LessonMode(PlayMode):
    """It takes the place of a screen's `playing` mode."""

    name = "lesson"

    def __init__(
        self,
        screen: Screen,
        decided: Callable[[], bool],
        refused: Callable[[str], None],
        solved: Callable[[], bool] = lambda: False,
        next_step: Callable[[], NextStep | None] = lambda: None,
    ) -> None:
        """`decided` is whether it is solved or at a dead end. `refused` is told each rule."""
        super().__init__(screen)
        self._decided, self._refused, self._solved = decided, refused, solved
        self._next_step = next_step
        self.host.halted, self.host.teaching = decided, True

    @property
    def offers_choices(self) -> bool:
        return not self._decided()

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

    def _advise(self, advice: str, word: str, title: str = "Not yet.") -> None:
        """The table would send a click on the map to a piece, though the step may need none."""
        choices = self.screen.choices
        step = self._next_step() if word in choices.cells and not choices.picker.picked else None
        path = choices.paths.get(step.move) if step else None
        if step and path is not None and not any(it in choices.cells for it in path):
            first = "a card" if path else "a button"
            advice, title = f"Your step, “{plain(step.do)}”, needs {first} next.", "Not yet."
        super()._advise(advice, word, title)

    def _look_at(self, cell: str) -> None:
        screen, choices = self.screen, self.screen.choices
        if "inspector" not in screen.wanted:  # or nothing would answer the click
            asked = self.prompt(choices, status_for(self.host, screen.side.seat)).what
            super()._advise(f"The map can wait. {sentence(asked)}", cell)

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

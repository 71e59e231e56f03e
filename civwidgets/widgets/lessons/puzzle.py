"""A puzzle that a review has made: to play at once, and to keep in the set in hand."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from civwidgets.core.errors import worded
from civwidgets.core.text.names import count
from civwidgets.table.controls import Handler
from civwidgets.table.markup import html
from civwidgets.teach.course import LessonSet
from civwidgets.teach.lessons import sets, workbench
from civwidgets.teach.lessons.lesson import Lesson, game_name
from civwidgets.widgets.controls.maker import show
from civwidgets.widgets.controls.rows import Command
from civwidgets.widgets.controls.transfer import Download
from civwidgets.widgets.shell import Shell

from .lesson_board import LessonBoard


class Puzzle(Shell):
    """The set is the one to which Make a lesson adds."""

    def __init__(self, lesson: Lesson, back: Callable[[], None]) -> None:
        super().__init__("cw-puzzle")
        self._lesson, maker = lesson, self._maker
        leave = Command("Back to the review", back)
        self._board = LessonBoard(LessonSet("Puzzles", [lesson]), lesson, leave)
        self._news = maker.html("cw-grow cw-live", "Keep this puzzle, to play later or to share.")
        self._add = maker.button("Add to my set", self._keep)
        self._file = Download(maker, "Download the set", self._as_file)
        show(self._file.widget, False)
        keeping = self._part("cw-buttons", self._news, self._add, self._file.widget)
        self._lay_out(keeping, self._board)

    def _keep(self) -> None:
        try:
            workbench.add(self._lesson)
        finally:  # a set that could not be written can still be downloaded
            self._file.refresh()
            show(self._file.widget, True)
        show(self._add, False)
        size = count(len(workbench.made()), "lesson")
        self._news.value = html("Kept. Your set has {}.", size)

    def _as_file(self) -> tuple[str, str]:
        text = sets.dumps(workbench.TITLE, workbench.made().values(), False)
        return f"{game_name(self._lesson)}-lessons.json", text

    def _guard(self, handler: Handler) -> None:
        try:
            handler()
        except Exception as error:  # it would show nowhere
            self._news.value = html("{}", worded(error))

    def _nested(self) -> list[Any]:
        return [self._board] if hasattr(self, "_board") else []

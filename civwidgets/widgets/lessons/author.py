"""The widget that turns a table's position into a lesson, and collects such lessons in a set."""

from __future__ import annotations

from functools import partial
from typing import Any

from civwidgets.core.game import Game
from civwidgets.core.text.names import slug
from civwidgets.table.controls import Handler
from civwidgets.teach.authoring.screen import AuthorScreen
from civwidgets.teach.course import LessonSet
from civwidgets.teach.lessons import sets, workbench
from civwidgets.teach.lessons.lesson import Lesson
from civwidgets.widgets.board import Board
from civwidgets.widgets.controls.maker import show
from civwidgets.widgets.controls.rows import Command
from civwidgets.widgets.controls.transfer import Download
from civwidgets.widgets.shell import Shell

from .lesson_board import LessonBoard


class _AuthorTable(Board):
    screen: AuthorScreen

    def __init__(self, screen: AuthorScreen, changed: Handler) -> None:
        self._changed = changed
        self._open_on(screen, None)

    def _catch_up(self) -> None:
        super()._catch_up()
        self._changed()


class Author(Shell):
    """The form's table, with the set's downloads under it. A lesson that is tried covers both."""

    def __init__(self, game: Game, back: Handler, public: bool) -> None:
        screen = AuthorScreen(game, self._try_out, back, public)
        super().__init__("cw-author")
        self._screen = screen
        self._preview: LessonBoard | None = None
        self._offered: sets.Set | None = None  # the set of which the page has spare copies
        self._files = [
            Download(self._maker, label, partial(self._as_file, hide))
            for label, hide in (("Download the set", False), ("Download without answers", True))
        ]
        self._downloads = self._part("cw-buttons", *(file.widget for file in self._files))
        self.board = _AuthorTable(screen, self._offer_files)
        self._lay_out(self.board, self._downloads)

    def _as_file(self, hide: bool) -> tuple[str, str]:
        found = workbench.read(self._screen.set_name)
        name = f"{slug(found.title)[:60] or 'lessons'}{'-for-students' if hide else ''}.json"
        return name, sets.dumps(found.title, found.lessons, hide)

    def _offer_files(self) -> None:
        found, _ = self._screen.listed()
        if found != self._offered:
            self._offered = found
            show(self._downloads, found.lessons)
            for file in self._files if found.lessons else ():
                file.refresh()

    def _try_out(self, lesson: Lesson) -> None:
        leave = Command("Back to the form", partial(self._guard, self._end_trial))
        self._preview = preview = LessonBoard(LessonSet(lesson.title, [lesson]), lesson, leave)
        preview.observe(lambda _: self._note_solution(preview), "solved")
        self._lay_out(self.board, preview)
        show(self.board, False)

    def _note_solution(self, preview: LessonBoard) -> None:
        if preview.solved and not preview.attempt.showing:
            self._screen.solved_by(preview.attempt.choices())

    def _end_trial(self) -> None:
        preview, self._preview = self._preview, None
        self._lay_out(self.board, self._downloads)
        show(self.board, True)
        if preview:
            preview.close()

    def _guard(self, handler: Handler) -> None:
        self._screen.guard(handler)

    def _nested(self) -> list[Any]:
        return [it for it in (getattr(self, "board", None), self._preview) if it]

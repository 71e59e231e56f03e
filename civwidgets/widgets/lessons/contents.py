"""The live table of contents: it shows progress, opens lessons, and gives the hand-in."""

from __future__ import annotations

import re
from functools import partial
from itertools import groupby
from typing import Any

from civwidgets.core.errors import worded
from civwidgets.table.controls import Handler
from civwidgets.table.markup import html
from civwidgets.teach.attempt import withhold
from civwidgets.teach.course import LessonSet, heading
from civwidgets.teach.lessons.lesson import Lesson, task_of
from civwidgets.teach.progress import learners
from civwidgets.teach.progress import records as progress
from civwidgets.widgets.controls.keeper import keepers
from civwidgets.widgets.controls.maker import set_classes, show
from civwidgets.widgets.controls.rows import Command
from civwidgets.widgets.controls.transfer import Download, Upload
from civwidgets.widgets.shell import Shell

from .lesson_board import LessonBoard
from .signing import Signing


class Contents(Shell):
    def __init__(self, lessons: LessonSet) -> None:
        super().__init__("cw-contents")
        self._lessons, self._error = lessons, ""
        self.playing: LessonBoard | None = None
        maker = self._maker
        self._heading = maker.html("cw-grow cw-live")
        self._go_on = maker.button("", self._resume, "cw-primary")
        self._buttons: dict[str, Any] = {}
        rows = [
            maker.box(
                "cw-chapter",
                maker.html("cw-chapter-name", html("<b>{}</b>", chapter)),
                maker.box("cw-buttons", *map(self._button, group)),
            )
            for chapter, group in groupby(lessons.values(), lambda lesson: lesson.chapter)
        ]
        self._signing = Signing(maker)
        self._download = Download(maker, "Download progress", self._hand_in)
        upload = Upload(maker, "Open progress", self._take_up)
        foot = maker.box(
            "cw-contents-foot", self._signing.widget, self._download.widget, upload.widget
        )
        head = maker.box("cw-buttons", self._heading, self._go_on)
        self._list = self._part("cw-boxed", head, *rows, foot, self._signing.notice)
        self._own = [self._list, *keepers(maker, learners.tell_watchers)]
        self._lay_out(*self._own)
        self._listen(learners.ON_CHANGE, self.progressed)
        self.progressed()

    def _still(self) -> dict[str, str]:
        lessons = self._lessons
        return {"text/plain": repr(lessons), "text/html": lessons._repr_html_()}

    def _button(self, lesson: Lesson) -> Any:
        tip = f"{task_of(lesson)} ({lesson.id})"
        self._buttons[lesson.id] = self._maker.button("", partial(self.play, lesson), tooltip=tip)
        return self._buttons[lesson.id]

    def play(self, lesson: Lesson) -> None:
        """Put a lesson in the list's place, with a button back to it."""
        opened = LessonBoard(self._lessons, lesson, Command("All lessons", self._back))
        self._back()
        self.playing = opened
        self._lay_out(*self._own, opened)
        show(self._list, False)

    def _back(self) -> None:
        self._lay_out(*self._own)
        show(self._list, True)
        if self.playing:
            self.playing.close()
        self.playing = None

    def _next(self, solved: tuple[str, ...]) -> Lesson | None:
        return next((it for id, it in self._lessons.items() if id not in solved), None)

    def _resume(self) -> None:
        if lesson := self._next(self._lessons.solved):
            self.play(lesson)

    def _hand_in(self) -> tuple[str, str]:
        """All of the learner's work, since this may be the only copy to leave the computer."""
        handed = learners.hand_in(learners.current(), self._lessons.values(), only=False)
        words = re.split(r'[\s\x00-\x1f<>:"/\\|?*.]+', f"{handed.name[:60].lower()} progress")
        return f"{'-'.join(filter(None, words))}.json", handed.dumps()

    def _take_up(self, name: str, data: bytes) -> None:
        self._signing.take_up(progress.loads(data, name))

    def _guard(self, handler: Handler) -> None:
        try:
            self._error = ""
            handler()
        except Exception as error:  # it would show nowhere
            self._error = worded(error)
        self.progressed()

    def progressed(self) -> None:
        """Read the learner's progress again, and show it."""
        withhold(self._lessons.values())
        solved, (_, trouble) = self._lessons.solved, learners.current().read()
        self._heading.value = html(
            '<div class="cw-lesson-title"><b role="heading" aria-level="2">{}</b></div>{}',
            *(heading(self._lessons, solved), self._error or trouble),
        )
        for id, button in self._buttons.items():
            lesson, ticked = self._lessons[id], id in solved
            level = f" ({lesson.difficulty})" if lesson.difficulty else ""
            button.description = f"{'✓ ' if ticked else ''}{lesson.title}{level}"
            set_classes(button, ticked=ticked)
        following = self._next(solved)
        show(self._go_on, following)
        if following:
            verb = "Go on" if solved else "Start"
            self._go_on.description = f"{verb}: {following.title}"
        self._signing.refresh()
        self._download.refresh()

    def _nested(self) -> list[Any]:
        return [self.playing] if self.playing else []

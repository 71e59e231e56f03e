"""The live table of contents: it shows progress, opens lessons, and gives the hand-in."""

from __future__ import annotations

from base64 import b64encode
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Any

from ipywidgets import Box, FileUpload, Text

from ..core.errors import worded
from ..core.names import slug
from ..widgets.kit import Command, Handler, Kit, close_parts, set_classes, show
from ..widgets.markup import html, page_style
from . import progress
from .board import LessonBoard
from .lesson import Lesson
from .style import STYLE

if TYPE_CHECKING:
    from .course import Lessons


class Contents(Box):  # type: ignore[misc]
    def __init__(self, lessons: Lessons) -> None:
        super().__init__(_dom_classes=("cw-table", "cw-contents"))
        self._lessons, self._error = lessons, ""
        self._playing: LessonBoard | None = None
        self._kit = kit = Kit(self._guard)
        self._heading = kit.html("cw-grow cw-live")
        self._go_on = kit.button("", self._resume, "cw-primary")
        self._buttons: dict[str, Any] = {}
        rows = [
            kit.box(
                "cw-chapter",
                kit.html("cw-chapter-name", html("<b>{}</b>", chapter)),
                kit.box("cw-buttons", *map(self._button, group)),
            )
            for chapter, group in groupby(lessons.values(), lambda lesson: lesson.chapter)
        ]
        self._name = kit.named(Text(placeholder="Your name, for a hand-in"), "Your name", "cw-name")
        self._name.observe(lambda change: kit.guard(partial(self._rename, change.new)), "value")
        # A plain link to the file's bytes still works once the kernel has gone.
        self._link = kit.html("cw-save")
        self._upload = kit.keep(
            FileUpload(accept=".json", description="Open progress", icon="folder-open"), "cw-resume"
        )
        self._upload.observe(lambda change: kit.guard(partial(self._merge, change.new)), "value")
        foot = kit.box("cw-contents-foot", self._name, self._link, self._upload)
        head = kit.box("cw-buttons", self._heading, self._go_on)
        self._list = kit.box("cw-contents-list", head, *rows, foot)
        self.children = self._own = [kit.html("cw-style", page_style(()) + STYLE), self._list]
        self._name.value = lessons._kept()[0].name
        progress.WATCHERS.add(self)
        self.progressed()

    def _button(self, lesson: Lesson) -> Any:
        tip = f"{lesson._task} ({lesson.id})"
        self._buttons[lesson.id] = self._kit.button("", partial(self.play, lesson), tooltip=tip)
        return self._buttons[lesson.id]

    def play(self, lesson: Lesson) -> None:
        opened = LessonBoard(self._lessons, lesson, Command("All lessons", self._back))
        self._back()
        self._playing = opened
        self.children = [*self._own, opened]
        show(self._list, False)

    def _back(self) -> None:
        self.children = self._own
        show(self._list, True)
        if self._playing:
            self._playing.close()
        self._playing = None

    def _next(self, kept: progress.Progress) -> Lesson | None:
        return next((it for id, it in self._lessons.items() if not kept.solved(id)), None)

    def _resume(self) -> None:
        if lesson := self._next(self._lessons._kept()[0]):
            self.play(lesson)

    def _rename(self, name: str) -> None:
        if name.strip() != self._lessons._kept()[0].name:
            with progress.changing() as kept:
                kept.name = name.strip()

    def _merge(self, files: Any) -> None:
        if files:
            self._upload.value = ()
            theirs = progress.loads(bytes(files[0]["content"]), files[0]["name"])
            with progress.changing() as kept:
                kept.merge(theirs)
            self._name.value = kept.name

    def _guard(self, handler: Handler) -> None:
        try:
            self._error = ""
            handler()
        except Exception as error:  # it would show nowhere
            self._error = worded(error)
        self.progressed()

    def progressed(self) -> None:
        kept, trouble = self._lessons._kept()
        self._heading.value = html(
            '<div class="cw-lesson-title"><b role="heading" aria-level="2">{}</b></div>{}',
            *(self._lessons._heading(kept), self._error or trouble),
        )
        for id, button in self._buttons.items():
            lesson, solved = self._lessons[id], kept.solved(id)
            level = f" ({lesson.difficulty})" if lesson.difficulty else ""
            button.description = "✓ " * solved + lesson.title + level
            set_classes(button, "cw-ticked" * solved)
        following = self._next(kept)
        show(self._go_on, following)
        if following:
            verb = "Go on" if any(map(kept.solved, self._lessons)) else "Start"
            self._go_on.description = f"{verb}: {following.title}"
        self._link.value = html(
            '<a download="{}.json" href="data:application/json;base64,{}">'
            '<i class="fa fa-download" aria-hidden="true"></i> Download progress</a>',
            slug(f"{kept.name} progress"),
            b64encode(self._lessons._hand_in(kept).encode()).decode(),
        )

    def close(self) -> None:
        if self in progress.WATCHERS:
            progress.WATCHERS.discard(self)
            self._back()
            self._kit.close()
            close_parts(self)
        super().close()

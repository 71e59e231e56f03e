"""The form that turns a table's position into a lesson, and collects such lessons in a set."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ipywidgets import Checkbox, Dropdown, Text, Textarea

from civwidgets.core.errors import worded
from civwidgets.core.game import Game
from civwidgets.core.text.names import count, join
from civwidgets.table.controls import Handler
from civwidgets.table.markup import html
from civwidgets.teach.lessons import making, sets, workbench
from civwidgets.teach.lessons.lesson import OPPONENTS, Lesson, fingerprint_of
from civwidgets.widgets.controls.maker import show
from civwidgets.widgets.controls.transfer import Download
from civwidgets.widgets.shell import Shell

from .course import Lessons
from .lesson_board import LessonBoard

_EXAMPLES = {
    "dawn": ("you.cities >= 2", "c2.owner is you", "c2.barbarian is none", "you.tech >= 12"),
    "classic": ("you.cities >= 2", "c2.building is library", "you.techs has writing"),
}
_WITHIN = (("this turn", "turn"), ("this round", "round"), ("2 rounds", "2 rounds"))


class Author(Shell):
    def __init__(self, game: Game, back: Callable[[], None]) -> None:
        super().__init__("cw-author")
        self._game = game.copy()
        self._made: dict[str, Lesson] = {}
        self._preview: LessonBoard | None = None
        maker = self._maker
        self._message = ""

        def field(kind: Any, label: str, **traits: object) -> Any:
            return maker.keep(kind(description=label, **traits), "cw-labelled")

        examples = f"One test to a line, such as: {join(_EXAMPLES[game.name], 'or')}"
        self._fields = {
            "title": field(Text, "Title"),
            "text": field(
                Textarea, "Text", value=game.comment, placeholder="Two or three sentences"
            ),
            "task": field(Text, "Task", placeholder="What the learner is to do, in your words"),
            "goal": field(Textarea, "Goal", placeholder=examples),
            "hints": field(Textarea, "Hints", placeholder="One to a line"),
            "within": field(Dropdown, "Within", options=_WITHIN),
            "opponent": field(Dropdown, "Rivals", options=OPPONENTS),
        }
        self._hide = maker.keep(Checkbox(description="Hide hints and solutions", indent=False))
        self._hide.observe(lambda _: maker.guard(lambda: None), "value")
        self._news = maker.html("cw-grow cw-live")
        self._file = Download(maker, "Download the set", self._as_file)
        buttons = maker.box(
            "cw-buttons",
            maker.button("Try it", self._try, "cw-primary"),
            maker.button("Add to the set", self._add),
            maker.button("Back to the table", back),
        )
        anew = maker.button("Start a new set", self._begin_anew)
        self._download = maker.box("cw-buttons", self._file.widget, self._hide, anew)
        heading = '<div class="cw-lesson-title"><b>A lesson from this position</b></div>'
        self._form = self._part(
            "cw-boxed",
            maker.html("", heading),
            *self._fields.values(),
            maker.box("cw-lesson-bar", self._news, buttons, self._download),
        )
        self._lay_out(self._form)
        self._guard(self._greet)

    def _greet(self) -> None:
        self._fields["title"].value = "Lesson 1"
        self._made = workbench.made()
        self._fields["title"].value = f"Lesson {len(self._made) + 1}"
        so_far = f" Your set has {count(len(self._made), 'lesson')} so far." if self._made else ""
        self._message = f"Give it a goal, and then try it.{so_far}"

    def _begin_anew(self) -> None:
        workbench.begin_anew()
        self._made = {}
        self._message = (
            "This is a new set. The last one is in the folder sets, in your data folder."
        )

    def _lesson(self) -> Lesson:
        values = {name: field.value.strip() for name, field in self._fields.items()}
        lines = {
            name: [*filter(str.strip, values[name].splitlines())] for name in ("goal", "hints")
        }
        if (
            values["text"] == self._game.comment.strip()
        ):  # the teacher's note, to hide with the rest
            del values["text"]
        return making.from_game(self._game, values | lines)

    def _try(self) -> None:
        lesson = self._lesson()
        old, self._preview = self._preview, Lessons(lesson.title, [lesson]).open()
        self._lay_out(self._form, self._preview)
        if old:
            old.close()
        self._message = "Solve it below, and your moves become its solution."

    def _add(self) -> None:
        lesson, preview = self._lesson(), self._preview
        tried = preview and fingerprint_of(preview.attempt.whole) == fingerprint_of(lesson)
        if preview and tried and preview.solved:
            lesson = replace(lesson, solution=tuple(preview.attempt.choices()))
        try:
            workbench.add(lesson)
        finally:
            self._made = workbench.made()
        solution = "with" if lesson.solution else "without"
        self._message = (
            f"Added, {solution} a solution. Download the set of {count(len(self._made), 'lesson')},"
            " or go back for another position."
        )

    def _as_file(self) -> tuple[str, str]:
        text = sets.dumps(workbench.TITLE, workbench.made().values(), self._hide.value)
        return f"{self._game.name}-lessons.json", text

    def _guard(self, handler: Handler) -> None:
        try:
            handler()
            if self._made:
                self._file.refresh()
        except Exception as error:  # it would show nowhere
            self._message = worded(error)
        self._news.value = html("{}", self._message)
        show(self._download, self._made)

    def _nested(self) -> list[Any]:
        return [self._preview] if self._preview else []

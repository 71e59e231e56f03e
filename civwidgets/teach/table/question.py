"""A lesson that asks a question, on a table: its position stays, and its column takes an answer."""

from __future__ import annotations

from markupsafe import Markup

from civwidgets.core.errors import CivError
from civwidgets.draw.marks import Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, Notice, intent
from civwidgets.table.hosting.status import Status
from civwidgets.table.markup import attributes, button, concat, html, prose, sends
from civwidgets.table.modes.lesson import LessonMode
from civwidgets.table.modes.mode import Prompt
from civwidgets.table.panels.bar import MoveButtons
from civwidgets.table.panels.source import Source
from civwidgets.teach.course import LessonSet
from civwidgets.teach.lessons.framing import spaces_in
from civwidgets.teach.lessons.lesson import Lesson, task_of
from civwidgets.teach.questions import answers
from civwidgets.teach.questions.attempt import NO_MOVES, QuestionAttempt

from . import column, controls
from .panels import LessonPanels
from .screen import LessonScreen, Ways

_EXAMPLES = {"number": "1/8, 0.125 or 12.5%", "space": "Click the map"}


class _QuestionMode(LessonMode):
    """To the table, the play is always over: nobody moves, and nothing is a target."""

    screen: QuestionScreen

    @property
    def offers_choices(self) -> bool:
        return True  # the question may be about them

    def marks(self, choices: Choices, status: Status, notice: Notice | None) -> Marks:
        attempt = self.screen.attempt
        ringed = attempt.lesson.answer if attempt.revealed else self.screen.typed
        is_space = attempt.lesson.answer_kind == "space"
        picked = spaces_in(ringed, choices.cells) if is_space else []
        return Marks(picked=picked, arrows=status.arrows)

    def prompt(self, choices: Choices, status: Status) -> Prompt:
        attempt = self.screen.attempt
        what = "Answer the question"
        if attempt.status or attempt.recorded:
            what = "The question is answered"
        elif attempt.lesson.answer_kind == "space":
            what = f"Click a {choices.table.cell_word} to answer"
        return Prompt(None, what, closed=True)

    def play(self, move: str, ply: int) -> None:
        self.screen.notice = Notice("No moves here.", NO_MOVES)

    def click(self, word: str) -> None:
        attempt = self.screen.attempt
        if word not in self.screen.choices.cells:
            self.play(word, self.game.ply)
        elif attempt.lesson.answer_kind == "space" and not attempt.status:
            self.screen.do_type_answer(word)


class _QuestionPanels(LessonPanels):
    _screen: QuestionScreen

    def _playing(self, source: Source, marks: Marks, tips: dict[str, str]) -> dict[str, str]:
        screen, panels = self._screen, super()._playing(source, marks, tips)
        menu = self._menu(source, MoveButtons([], [], {}, []))
        panels |= {"steps": _asking(screen), "choices": ""}
        if not screen.solved:
            panels["foot"] = _foot(screen, menu)
        if not source.table.fighting():  # a menu of moves would hide the map
            panels["stage"] = ""
        return panels


class QuestionScreen(LessonScreen):
    attempt_type, panels_type = QuestionAttempt, _QuestionPanels
    attempt: QuestionAttempt

    def __init__(self, lessons: LessonSet, lesson: Lesson, ways: Ways, aims: int = 0) -> None:
        self.typed = ""  # in the answer's box
        self.misread = ""  # why that is no answer
        super().__init__(lessons, lesson, ways, aims)
        self.playing = _QuestionMode(self, lambda: True, self.attempt.refused, lambda: self.solved)

    def _let_bots_open(self) -> None:
        pass

    def do_type_answer(self, text: str) -> None:
        """Put a text in the answer's box."""
        self.typed = text[: answers.MAX_LENGTH + 1]

    def do_answer(self, text: str | None = None) -> None:
        """Give this answer, or the one in the box."""
        self.typed, self.misread = self.typed if text is None else text, ""
        try:
            self.attempt.answer(self.typed)
        except CivError as error:
            self.misread = str(error)

    def play_solution(self) -> None:
        self.attempt.reveal()

    def do_show_solution(self) -> None:
        self.attempt.reveal()

    def do_retry(self) -> None:
        self.attempt.given, self.attempt.revealed = "", False
        self.typed = self.misread = ""
        super().do_retry()


def screen_for(lessons: LessonSet, lesson: Lesson, ways: Ways, aims: int = 0) -> LessonScreen:
    """Of the kind that the lesson needs."""
    return (QuestionScreen if lesson.question else LessonScreen)(lessons, lesson, ways, aims)


def _asking(screen: QuestionScreen) -> Markup:
    """The question, its box, and what there is to say."""
    attempt = screen.attempt
    if status := attempt.status:
        box, said = Markup(), column.verdict(screen, status)
    else:
        remark = screen.misread or attempt.remark
        tone = "cw-recorded" if attempt.recorded and not screen.misread else "cw-dead-end"
        box, said = _box(screen), column.guidance(screen, None)
        if remark:
            said = html('<div class="cw-remark {}">{}</div>{}', tone, remark, said)
    return html(
        '<div class="cw-lesson-now" tabindex="0" role="group" aria-label="The question">'
        '<p class="cw-lesson-question">{}</p>{}<div class="cw-said" role="status">{}{}</div></div>',
        *(prose(task_of(attempt.lesson)), box, said, column.remarks(screen)),
    )


def _box(screen: QuestionScreen) -> Markup:
    attempt = screen.attempt
    lesson = attempt.lesson
    if lesson.answer_kind == "choice":
        choices = (
            Button(it, intent("answer", text=it), primary=it == attempt.recorded)
            for it in lesson.choices
        )
        return html(
            '<div class="cw-answer-box cw-answer-list">{}</div>', concat(map(button, choices))
        )
    return html(
        '<div class="cw-answer-box" data-key="{}"><input name="text" aria-label="Your answer" '
        'autocomplete="off" autocapitalize="off"{}{}{}>{}</div>',
        lesson.id,
        attributes(value=screen.typed, placeholder=_EXAMPLES[lesson.answer_kind]),
        sends("on-change", intent("type_answer")),
        sends("on-enter", intent("answer")),
        button(Button("Check" if lesson.answer else "Answer", intent("answer"), primary=True)),
    )


def _foot(screen: QuestionScreen, menu: Markup) -> Markup:
    attempt, row = screen.attempt, []
    if hints := attempt.lesson.hints:
        hint = Button("Hint", intent("next_hint"), enabled=attempt.hints < len(hints))
        row.append(button(hint, "", "lightbulb"))
    if attempt.recorded and (way_on := controls.find_way_on(screen)):
        row.append(button(way_on, "cw-way-on"))
    return html('<div class="cw-lesson-foot">{}{}</div>', concat(row), menu)

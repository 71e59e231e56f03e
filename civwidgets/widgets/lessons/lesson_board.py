"""The lesson widget: a table whose column has the lesson."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import traitlets

from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.sharing.finding import read_text
from civwidgets.core.text.names import flag
from civwidgets.table.controls import Handler
from civwidgets.table.markup import html, plain, prose
from civwidgets.teach.attempt import Attempt, withhold
from civwidgets.teach.course import LessonSet, teaching
from civwidgets.teach.lessons import codes
from civwidgets.teach.lessons.lesson import Lesson, task_of
from civwidgets.teach.progress import learners
from civwidgets.teach.questions.attempt import QuestionAttempt
from civwidgets.teach.table.question import screen_for
from civwidgets.teach.table.screen import LessonScreen, Ways
from civwidgets.widgets import notebook, replacing
from civwidgets.widgets.board import Board
from civwidgets.widgets.controls.rows import Command
from civwidgets.widgets.shell import Shell

from .first_game import FirstGame, way_onward


def _copied(observers: dict[Any, Any]) -> dict[Any, Any]:
    """Of a widget's, which are by trait and then by kind of notice."""
    return {name: {kind: [*it] for kind, it in kinds.items()} for name, kinds in observers.items()}


class _LessonTable(Board):
    """It keeps its widgets from one lesson to the next, so that nothing flashes or jumps."""

    screen: LessonScreen
    _trait_notifiers: dict[Any, Any]  # traitlets' own record of the observers

    def __init__(self, screen: LessonScreen) -> None:
        self._open_on(screen, screen.attempt.whole.height)
        self.add_class("cw-lesson-table")
        self._own_observers = _copied(self._trait_notifiers)

    def turn_to(self, screen: LessonScreen) -> None:
        """Show this screen, and close the last."""
        self.screen.check_open()
        display = self.screen.display
        self.screen.close()
        # A user's callbacks were written for the last lesson's map and game.
        self._trait_notifiers, self._click_callbacks = _copied(self._own_observers), []
        self.screen, self._height = screen, screen.attempt.whole.height
        screen.display, self._maker.guard = display, screen.guard
        if display.paints:
            self._display.turn_to(screen.send, screen.panels.files, self._height)
        screen.guard(lambda: None)  # which paints it
        replacing.tell_of_change()

    def _stand_in(self, role: str, *about: str) -> Any:
        back = Command("Back to the course", self._come_back_and_paint)
        if role == "practice":
            return for_practice(self.screen.lessons[about[0]], back)
        if role in ("first_game", "full_game"):
            onward = way_onward(self.screen.lessons, about[0], self._come_back_to)
            first = FirstGame(about[0], back, onward=onward)
            if role == "full_game":
                first.play_full_game()
            return first
        return super()._stand_in(role, *about)

    def _come_back_to(self, lesson: Lesson) -> None:
        self._come_back_and_paint()
        self.screen.guard(partial(self.screen.ways.open, lesson))

    def _come_back_and_paint(self) -> None:
        """What has been practised meanwhile is offered no more."""
        self.screen.guard(self._come_back)


class LessonBoard(Shell):
    """A lesson on a table. Click it, type into it, or play on `game` from a cell.

    `solved` is a trait, so it can be observed. After Next, everything here is the next lesson's.
    """

    solved = traitlets.Bool(False, read_only=True)

    def __init__(self, lessons: LessonSet, lesson: Lesson, leave: Command | None = None) -> None:
        """`leave` is a button back to wherever the lesson was opened from."""
        withhold(lessons.values())
        ways = Ways(self._go_to, leave.label, leave.run) if leave else Ways(self._go_to)
        screen = screen_for(lessons, lesson, ways)
        super().__init__("cw-lesson")
        self._from_a_menu = leave is not None and len(lessons) > 1  # so Continue comes back here
        self._board = _LessonTable(screen)
        self._lay_out(self._board)
        self._follow(screen)
        self._listen(learners.ON_SWITCH, self._switched)

    def _follow(self, screen: LessonScreen) -> None:
        screen.name_of_game = partial(notebook.name_of_game, screen.game, self)
        screen.game.engine.watchers.append(lambda _: self._catch_up())
        if self._from_a_menu:
            learners.current().note_place(self.id)
        self._catch_up()

    def _catch_up(self) -> None:
        if self._open:
            self.set_trait("solved", self._board.screen.solved)

    def _go_to(self, lesson: Lesson) -> None:
        last = self._board.screen
        screen = screen_for(last.lessons, lesson, last.ways, last.aim)
        self._board.turn_to(screen)
        self._follow(screen)

    @property
    def attempt(self) -> Attempt:
        """The learner's, at the lesson on the table. It is for the package's own layers."""
        return self._board.screen.attempt

    @property
    def _lesson(self) -> Lesson:
        return self.attempt.whole

    @property
    def id(self) -> str:
        """Which lesson is on the table, such as "dawn/focus-row"."""
        return self._lesson.id

    @property
    def game(self) -> Game:
        """The lesson's game. Its rivals reply to a move before `play` returns."""
        return self.attempt.game

    @property
    def board(self) -> Board:
        """The table that it is on."""
        return self._board

    @property
    def rules(self) -> tuple[str, ...]:
        """The ids of the rules that it teaches."""
        return self._lesson.rules

    @property
    def status(self) -> str:
        """How it stands, in words."""
        status = self.attempt.status
        if isinstance(self.attempt, QuestionAttempt) and self.attempt.remark:
            return self.attempt.remark
        if status is None:
            return f"Not solved yet. {plain(task_of(self._lesson))}"
        return f"{'Solved.' if status.solved else 'Dead end.'} {plain(status.text)}".strip()

    def answer(self, answer: str | float) -> None:
        """Answer the lesson's question with a number, a choice or a space. Then see `status`."""
        if not isinstance(self.attempt, QuestionAttempt):
            raise CivError("This lesson asks no question. Play it on the table, or with game.play.")
        self._from_a_cell(partial(self.attempt.answer, answer))

    def share(self, *, hide_answers: bool = False) -> str:
        """The lesson as one line of text, for a chat or a link. `cw.lesson` opens it.

        `hide_answers` leaves out all that shows the way.
        """
        return self.attempt.share(flag(hide_answers, "hide_answers"))

    def retry(self) -> None:
        """Go back to the lesson's position."""
        self._from_a_cell(self._board.screen.do_retry)

    def show_solution(self) -> None:
        """Play the solution from the start. It does not tick the lesson in your progress."""
        self._from_a_cell(self._board.screen.play_solution)

    def _from_a_cell(self, run: Handler) -> None:
        screen = self._board.screen
        with self.game.engine.lock:
            screen.check_open()
            run()
            screen.paint_soon()

    def _switched(self) -> None:
        self._guard(self._board.screen.change_learner)

    def _guard(self, handler: Handler) -> None:
        self._board.screen.guard(handler)

    def _nested(self) -> list[Any]:
        return [self._board] if hasattr(self, "_board") else []

    def __repr__(self) -> str:
        if not hasattr(self, "_board"):
            return "<Lesson>"
        return f"{self._lesson.title} ({self.id})\n{plain(self._lesson.text)}\n{self.status}"

    def _still(self) -> dict[str, str]:
        """The lesson's words and picture."""
        lesson, still = self._lesson, self._board._still()  # noqa: SLF001
        words = html(
            "<p><b>{}</b><br>{}<br><b>Your task:</b> {}</p>",
            *(lesson.title, prose(lesson.text), prose(task_of(lesson))),
        )
        return {"text/html": str(words) + still["text/html"]}


def for_practice(lesson: Lesson, leave: Command) -> LessonBoard:
    """A lesson on its own, which leaves the learner to find each click."""
    unaided = replace(lesson, point=False)
    return LessonBoard(LessonSet("Practice", [unaided]), unaided, leave)


def from_code(text: str, leave: Command) -> LessonBoard:
    """The first lesson of the code in a text, from which Next goes on through any others."""
    found = codes.open_code(read_text(text))
    shared = LessonSet(found.title, found.lessons)
    return LessonBoard(shared, found.lessons[0], leave)


def on_rule(
    game: Game, back: Callable[[], None], rule: str, way_back: str = "Back to your game"
) -> LessonBoard:
    """For a table on which a move was refused, or a review. `way_back` is its button's label."""
    lesson = teaching(game.name, rule)
    if lesson is None:
        raise CivError("The course has no lesson on that rule.")
    return LessonBoard(LessonSet("Lessons", [lesson]), lesson, Command(way_back, back))

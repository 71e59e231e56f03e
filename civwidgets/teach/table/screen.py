"""`LessonScreen`: a table for one lesson, with the intents of its column."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from civwidgets.core.history.session import Change
from civwidgets.table.controls import Handler
from civwidgets.table.frame import Display
from civwidgets.table.modes.lesson import LessonMode, NextStep
from civwidgets.table.screen import Screen
from civwidgets.table.timing import Later
from civwidgets.teach.attempt import Attempt, withhold
from civwidgets.teach.course import LessonSet
from civwidgets.teach.lessons.lesson import Lesson

from .panels import LessonPanels
from .place import place_of

_PAUSE = 1.2  # seconds between the moves of a solution
_BOTS_PACE = 0.7


class Ways(NamedTuple):
    """The ways out of a lesson, which whatever shows it provides."""

    open: Callable[[Lesson], None]  # another lesson, in this one's place
    back_label: str = ""  # with none, there is nowhere to go back to
    back: Handler = lambda: None


class LessonScreen(Screen):
    attempt_type, panels_type = Attempt, LessonPanels

    def __init__(self, lessons: LessonSet, lesson: Lesson, ways: Ways, aims: int = 0) -> None:
        """`aims` is the last aim of the screen that it replaces, whose late clicks it drops."""
        self.attempt = attempt = self.attempt_type(lesson)
        self.lessons, self.ways, self.place = lessons, ways, place_of(lesson, lessons)
        self.at_chapter_end = False  # whether that screen has taken the table's place
        self._step = Later(partial(self.guard, self._show_next_move))
        super().__init__(attempt.game, attempt.rivals, lesson.panels, _BOTS_PACE)
        self.playing = LessonMode(
            self,
            lambda: bool(attempt.status),
            attempt.refused,
            lambda: self.solved,
            self._next_step,
        )
        self.start, self._aims = self.game.engine.node, aims
        self.game.arrows = lesson.arrows

    @property
    def solved(self) -> bool:
        """Whether the position on the table solves it."""
        status = self.attempt.status
        return bool(status and status.solved)

    def _next_step(self) -> NextStep | None:
        step, move = self.attempt.step_in_hand(), self.attempt.next_move()
        return NextStep(step.do, move) if step and move else None

    def close(self) -> None:
        self._step.cancel()
        super().close()

    def leave_unwatched(self, display: Display) -> None:
        self._stop_showing()
        super().leave_unwatched(display)

    def _changed(self, change: Change) -> None:
        self.at_chapter_end = False
        super()._changed(change)

    def change_learner(self) -> None:
        """Clear the last learner's play and hints away."""
        withhold(self.lessons.values())
        self.attempt.forget_learner()
        self.attempt.refresh()
        self.do_retry()

    # The solution

    def play_solution(self) -> None:
        """Play all of it at once, from the start."""
        self._begin_showing()
        try:
            for move in self.attempt.whole.solution:
                self.game.play(move)
        finally:
            self._stop_showing()

    def do_show_solution(self) -> None:
        """Play it from the start, a move at a time."""
        if self.attempt.lesson.solution:
            self._begin_showing()
            self._step.set(_PAUSE / 2)

    def _begin_showing(self) -> None:
        self.do_retry()
        self.attempt.begin_showing()

    def _stop_showing(self) -> None:
        self._step.cancel()
        self.attempt.showing = False

    def _show_next_move(self) -> None:
        done, solution = tuple(self.attempt.choices()), self.attempt.whole.solution
        if len(done) < len(solution) and done == solution[: len(done)]:
            self.host.finish()
            self.game.play(solution[len(done)])
            if not self.attempt.status:
                self._step.set(_PAUSE)
                return
        self._stop_showing()

    # The column's other buttons

    def do_retry(self) -> None:
        """Go back to the lesson's position."""
        self._stop_showing()
        self.notice, self.at_chapter_end = None, False
        self.game.engine.go(self.start)
        self.choices.picker.picked = ()

    def do_next_hint(self) -> None:
        """Show one more hint."""
        self.attempt.hint()

    def do_open_lesson(self, id: str) -> None:
        """Put another lesson of the set in this one's place."""
        if id != self.attempt.whole.id:  # or it is the second half of a double click
            self.ways.open(self.lessons[id])

    def do_end_chapter(self) -> None:
        """Show how the chapter went, and the ways on."""
        self._stop_showing()
        self.notice, self.at_chapter_end = None, True

    def do_reopen(self) -> None:
        """Go back from there to the table."""
        self.at_chapter_end = False

    def do_open_again(self, id: str) -> None:
        """Open a lesson afresh from there, though it may be this one."""
        self.ways.open(self.lessons[id])

    def do_practise(self, id: str) -> None:
        """Give the table's place to a lesson, to practise a rule of it."""
        self.display.step_aside("practice", id)

    def do_first_game(self, name: str) -> None:
        """Give the table's place to a game's guided game."""
        self.display.step_aside("first_game", name)

    def do_full_game(self, name: str) -> None:
        """Give the table's place to a full game against the easiest bot."""
        self.display.step_aside("full_game", name)

    def do_leave(self) -> None:
        """Go back to wherever the lesson was opened from."""
        self.ways.back()

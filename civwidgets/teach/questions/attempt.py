"""One learner at a question."""

from __future__ import annotations

from collections.abc import Iterable

from civwidgets.core.errors import CivError
from civwidgets.teach.attempt import Attempt, LessonGame
from civwidgets.teach.lessons import hiding
from civwidgets.teach.lessons.lesson import Lesson, fingerprint_of
from civwidgets.teach.lessons.referee import Verdict
from civwidgets.teach.progress import learners, stars
from civwidgets.teach.progress.records import Work

from . import answers, credit

NO_MOVES = "This lesson asks a question, so its position stays as it is."


class _StillGame(LessonGame):
    def play(
        self, move: str, chance: Iterable[int | str] | None = None, *, note: str | None = None
    ) -> None:
        raise CivError(f"{NO_MOVES} Use answer(...), or try moves on game.copy().")


class QuestionAttempt(Attempt):
    """Where the answer is hidden, it records each try and tells nothing about it."""

    game_type = _StillGame

    def __init__(self, lesson: Lesson) -> None:
        self.given = ""  # the latest try since the lesson was opened or begun again
        self.revealed = False
        super().__init__(lesson)

    def refresh(self) -> None:
        super().refresh()
        whole, work = self.whole, credit.work_on(self.whole, self.kept)
        # No answer lifts this, or a student could answer, look, and answer again.
        withheld = whole.answer and fingerprint_of(whole) in learners.withheld()
        self.withheld = bool(withheld) and not credit.is_confirmed(whole, work)
        self.lesson = hiding.hidden(whole) if self.withheld else whole

    @property
    def status(self) -> Verdict | None:
        """A wrong answer is no dead end, as the learner can give another."""
        lesson = self.lesson
        solved = lesson.answer and (self.revealed or answers.is_right(lesson, self.given))
        return Verdict(True, lesson.success) if solved else None

    @property
    def was_shown(self) -> bool:
        return self.revealed

    @property
    def recorded(self) -> str:
        """Where the answer is hidden: the learner's own, if they have given one."""
        tries = credit.work_on(self.whole, self.kept).answers
        return tries[-1] if tries and not self.lesson.answer else ""

    @property
    def remark(self) -> str:
        """What there is to say of the last try, while the question is open."""
        if self.recorded:
            return f"Your answer is “{self.recorded}”. Your teacher will mark it."
        if self.given and not self.status:
            return f"“{self.given}” is not right. Every try shows in your progress."
        return ""

    def answer(self, given: object) -> None:
        """Take a try. One that cannot be read is a CivError, and is not counted."""
        text = answers.tidy(self.whole, given, self.game.state.map)
        self._note_who_plays()
        self.refresh()
        lesson, work = self.lesson, credit.work_on(self.whole, self.kept)
        self.given, self.revealed = text, False
        is_repeat = work.answers[-1:] == [text]
        if not lesson.answer:  # stars that depended on the answer would give it away
            self._record(Work(answers=[] if is_repeat else [text], stars=self.stars))
        elif credit.is_confirmed(lesson, work):  # a play for more stars, which changes no mark
            self._record(Work(stars=self.stars) if self.status else Work(hint_day=stars.today()))
        elif self.status:
            self._record(Work(moves=[text], answers=[text], stars=self.stars))
        elif not is_repeat:  # being told that it is wrong is a hint
            self._record(Work(answers=[text], dead_ends=1, hint_day=stars.today()))
        self.game.engine.tell("other")

    def reveal(self) -> None:
        """Show the answer, which earns no tick."""
        if not self.lesson.answer:
            raise CivError("This lesson comes without its answer.")
        self._note_who_plays()
        work = credit.work_on(self.whole, self.learner.progress)
        unsolved = not credit.is_confirmed(self.whole, work)
        self._record(Work(saw_solution=unsolved, solution_day=stars.today()))
        self.revealed = True
        self.game.engine.tell("other")

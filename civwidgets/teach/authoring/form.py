"""What a teacher has filled in, and the lesson that it makes."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.teach.lessons import making
from civwidgets.teach.lessons.checking import checked
from civwidgets.teach.lessons.framing import panels_for
from civwidgets.teach.lessons.lesson import Lesson, Step

from .phrases import Phrases

TEXTS = ("title", "text", "task", "success", "hints", "question", "answer", "choices", "tolerance")
_NO_QUESTION = {"question": "", "answer_kind": "", "answer": "", "choices": (), "tolerance": ""}
_NO_PLAY = {
    "goal": (),
    "steps": (),
    "task": "",
    "dead_ends": (),
    "causes": (),
    "replies": (),
    "chance": {},
}


@dataclass
class Form:
    """It keeps both a goal and a question, so that a change of mind loses neither."""

    title: str = ""
    text: str = ""
    success: str = ""
    hints: str = ""  # one to a line
    you: str | None = None
    asks: bool = False

    goal: list[str] = field(default_factory=list)
    task: str = ""  # with none, the goal's own words
    steps: list[Step] = field(default_factory=list)  # likewise for each one's `do`
    within: str = "turn"
    opponent: str = "quiet"
    point: bool = False
    solution: tuple[str, ...] = ()

    question: str = ""
    answer_kind: str = "number"
    answer: str = ""
    choices: str = ""  # one to a line
    tolerance: str = ""

    @classmethod
    def of(cls, lesson: Lesson, phrases: Phrases) -> Form:
        """Words that were made from a test are left out, so that they follow it if it changes."""
        same = ("title", "text", "success", "you", "within", "opponent", "point", "solution")
        return cls(
            **{name: getattr(lesson, name) for name in (*same, "question", "answer", "tolerance")},
            hints="\n".join(lesson.hints),
            asks=bool(lesson.question),
            goal=list(lesson.goal),
            task="" if lesson.task == phrases.task(list(lesson.goal)) else lesson.task,
            steps=[
                replace(step, do="") if step.do == phrases.words(step.done) else step
                for step in lesson.steps
            ],
            answer_kind=lesson.answer_kind or "number",
            choices="\n".join(lesson.choices),
        )

    def lesson(self, game: Game, phrases: Phrases, old: Lesson | None) -> Lesson:
        """A new one at the game's position, or `old` with these changes. It does not point yet."""
        given = {
            "title": self.title.strip() or "My lesson",
            "text": self.text.strip(),
            "success": self.success.strip(),
            "hints": lines(self.hints),
            "you": self.you,
            **(self._question() if self.asks else self._play(phrases)),
        }
        if old:
            lesson = replace(old, **(_NO_PLAY if self.asks else _NO_QUESTION) | given)
            lesson = replace(lesson, solution=(), point=False)
            players = [player.name for player in game.players]
            if self.asks or list(old.panels) == panels_for(old, players):
                lesson = replace(lesson, panels=tuple(panels_for(lesson, players)))
            return self._with_solution(lesson) or checked(lesson)
        if given["text"] == game.comment.strip():  # the teacher's note, to hide with the rest
            del given["text"]
        lesson = making.from_game(game, given)
        return self._with_solution(lesson) or lesson

    def _with_solution(self, lesson: Lesson) -> Lesson | None:
        """The goal may have changed since it was played."""
        if self.solution and not self.asks:
            with suppress(CivError):
                return checked(replace(lesson, solution=self.solution))
        return None

    def _play(self, phrases: Phrases) -> dict[str, Any]:
        goal = [test for test in self.goal if test.strip()]
        if not goal:
            raise CivError("It needs a goal. Click a space, or a number under the map.")
        steps = [
            replace(step, do=step.do.strip() or phrases.words(step.done))
            for step in self.steps
            if step != Step("")
        ]
        return {
            "goal": tuple(goal),
            "task": self.task.strip() or phrases.task(goal),
            "steps": tuple(steps),
            "within": self.within,
            "opponent": self.opponent,
        }

    def _question(self) -> dict[str, Any]:
        if not self.question.strip():
            raise CivError("It needs a question. Type one, or click a number under the map.")
        if not self.answer.strip():
            raise CivError("The question needs its answer.")
        return {
            "question": self.question.strip(),
            "answer_kind": self.answer_kind,
            "answer": self.answer,
            "choices": lines(self.choices) if self.answer_kind == "choice" else (),
            "tolerance": self.tolerance.strip() if self.answer_kind == "number" else "",
        }


def lines(text: str) -> tuple[str, ...]:
    """Those that are not blank."""
    return tuple(line.strip() for line in text.splitlines() if line.strip())

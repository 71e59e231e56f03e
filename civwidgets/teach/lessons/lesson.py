"""A lesson, as data. `docs/teaching.md` describes each field."""

from __future__ import annotations

from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from numbers import Rational, Real
from typing import Any, NewType

from civwidgets.core.errors import CivError
from civwidgets.core.saves.codec import converter
from civwidgets.core.text import html
from civwidgets.core.text.names import quote

from .fingerprint import fingerprint

DIFFICULTIES = ("easy", "medium", "hard")
OPPONENTS = ("quiet", "greedy", "perfect")

Written = NewType("Written", str)  # a text, which a file may also give as a bare number


def written(value: object) -> Written:
    """A text as it is, or a number's digits."""
    if isinstance(value, bool) or not isinstance(value, str | Real):
        raise CivError(f"expected a text or a number, not {quote(value)}")
    if isinstance(value, str | Rational):
        return Written(str(value))
    return Written(format(Decimal(str(value)), "f"))


converter.register_structure_hook_func(lambda kind: kind is Written, lambda it, _: written(it))


@dataclass(frozen=True)
class Mistake:
    """A refused move that the lesson offers, `after` so many moves of its solution."""

    move: str
    ask: str
    after: int = 0


@dataclass(frozen=True)
class DeadEnd:
    when: str
    say: str


@dataclass(frozen=True)
class Step:
    """A line of the lesson's list. It guides, and only the goal decides."""

    do: str
    done: str = ""  # the test that ticks it for good; with none, it waits for the goal
    say: str = ""  # shown while it is the first without a tick


@dataclass(frozen=True, kw_only=True, repr=False)
class Lesson:
    id: str
    title: str
    chapter: str = ""
    difficulty: str | None = None  # only a puzzle has one
    text: str = ""
    task: str = ""
    steps: tuple[Step, ...] = ()  # on the table, these take the task's place
    point: bool = False  # whether the table points at the solution's next click
    success: str = ""
    rules: tuple[str, ...] = ()

    # The position: a new game or a save, and then the steps of `setup`.
    options: dict[str, Any] = field(default_factory=dict)
    save: dict[str, Any] | None = None
    setup: tuple[list[Any], ...] = ()
    you: str | None = None
    chance: dict[str, list[Any]] = field(default_factory=dict)
    opponent: str = "quiet"
    replies: tuple[str, ...] = ()

    goal: tuple[str, ...] = ()
    within: str = "turn"
    dead_ends: tuple[DeadEnd, ...] = ()
    causes: tuple[DeadEnd, ...] = ()  # words for a play that is dead anyway: these end none

    # In place of a goal.
    question: str = ""
    answer_kind: str = ""  # "number", "choice" or "space"
    choices: tuple[Written, ...] = ()
    answer: Written = Written("")  # empty where it is hidden
    tolerance: Written = Written("")

    hints: tuple[str, ...] = ()
    solution: tuple[str, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    panels: tuple[str, ...] = ("cards", "events")
    height: int | None = None  # pixels of map; by default the lesson fits the window
    arrows: tuple[tuple[str, str], ...] = ()

    @cached_property
    def _fingerprint(self) -> str:
        return fingerprint(self)

    def __repr__(self) -> str:
        return f"{self.title} ({self.id}): {self.text} {task_of(self)}"

    def _repr_html_(self) -> str:
        return html.passage(self.title, self.id, f"{self.text} {task_of(self)}")


# These are functions, as every public name on a lesson is a promise to users.


def game_name(lesson: Lesson) -> str:
    """Which game it teaches, such as "dawn"."""
    return lesson.id.partition("/")[0]


def fingerprint_of(lesson: Lesson) -> str:
    """What tells this edition of it from one that plays otherwise. It is worked out only once."""
    return lesson._fingerprint  # noqa: SLF001


def has_solution(lesson: Lesson) -> bool:
    """Whether it comes with the moves that solve it, or with its question's answer."""
    return bool(lesson.solution or lesson.answer)


def task_of(lesson: Lesson) -> str:
    """Its question, or its task in the teacher's words, or else its steps, or else its goal."""
    if lesson.question:
        return f"{lesson.task} {lesson.question}".strip()
    steps = " ".join(f"{step.do.rstrip('.')}." for step in lesson.steps)
    return lesson.task or steps or f"Make this true: {' and '.join(lesson.goal)}."

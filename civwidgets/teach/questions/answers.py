"""Reads an answer to a lesson's question, and says whether it is right."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Container
from dataclasses import replace
from fractions import Fraction
from numbers import Real

from civwidgets.core.engine.actions import CELL
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import join, one_of, quote, slug
from civwidgets.teach.lessons.lesson import Lesson, Written, written

from . import numbers

KINDS = ("number", "choice", "space")
MAX_LENGTH = 200  # characters of an answer or a choice
MAX_CHOICES = 8
# The table works these out, so they could be the answer.
TELLING_PANELS = ("odds", "chances", "clocks", "threats", "hint", "tools")
_FOR_PLAY = (
    "goal",
    "steps",
    "point",
    "solution",
    "mistakes",
    "dead_ends",
    "causes",
    "replies",
    "chance",
)
_FOR_QUESTIONS = ("answer", "answer_kind", "choices", "tolerance")
_HALF_A_POINT = Fraction(1, 200)
_OR = re.compile(r"\bor\b|[,;]", re.IGNORECASE)


def tidy(lesson: Lesson, given: object, spaces: Container[str]) -> str:
    """A learner's answer as it is recorded. One that cannot be read is a CivError, and no try."""
    if isinstance(given, bool) or not isinstance(given, str | Real):
        raise CivError(f"An answer is a text or a number, not {quote(given)}.")
    text = _short(written(given), "An answer")
    if not text:
        raise CivError("The answer is empty.")
    if lesson.answer_kind == "choice":
        return _choice(text, lesson.choices)
    if lesson.answer_kind == "space":
        return _space(text, spaces)
    numbers.read(text)
    return text


def is_right(lesson: Lesson, answer: str) -> bool:
    """For a lesson that has its answer. What cannot be read is wrong."""
    try:
        answer = _short(answer, "An answer")
        if lesson.answer_kind == "choice":
            return _folded(answer) == _folded(lesson.answer)
        if lesson.answer_kind == "space":
            return _name(answer) in right_spaces(lesson)
        return _is_near(lesson, numbers.read(answer))
    except CivError:
        return False


def right_spaces(lesson: Lesson) -> list[str]:
    """Any one of them answers a question that asks for a space."""
    return [_name(part) for part in _OR.split(lesson.answer) if part.strip()]


def shown(lesson: Lesson) -> str:
    """Its answer for a reader, without the many digits that Python gives 15/36."""
    if lesson.answer_kind == "number" and re.fullmatch(r"-?\d*\.\d{9,}", lesson.answer):
        return f"about {float(lesson.answer):.4g}"
    return lesson.answer


def _is_near(lesson: Lesson, given: numbers.Number) -> bool:
    right, value = numbers.read(lesson.answer), given.value
    is_share = right.form == "percent" or 0 < right.value < 1
    if is_share and right.value <= 1 < value and given.form == "plain":
        value /= 100  # 42, for 42%
    if lesson.tolerance:
        tolerance = numbers.read(lesson.tolerance).value
    elif right.value.denominator == 1:
        tolerance = Fraction(0)
    else:
        tolerance = min(_HALF_A_POINT, abs(right.value) / 10)
    return abs(value - right.value) <= tolerance


def _short(text: str, what: str) -> str:
    if len(text) > MAX_LENGTH:
        raise CivError(f"{what} may have {MAX_LENGTH} characters at most.")
    return " ".join(text.split())


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split()).rstrip(".")


def _name(text: str) -> str:
    return slug(text).replace("-", "")


def _choice(text: str, choices: tuple[Written, ...]) -> str:
    for choice in choices:
        if _folded(choice) == _folded(text):
            return choice
    raise CivError(f"{quote(text)} is not a choice. Give {join(map(quote, choices), 'or')}.")


def _space(text: str, spaces: Container[str]) -> str:
    if _name(text) not in spaces:
        raise CivError(f"There is no space {quote(text)} on this map. Name one, or click it.")
    return _name(text)


def checked(lesson: Lesson, spaces: Container[str]) -> Lesson:
    """With its question in the usual spelling, or a CivError that says what is wrong with that."""
    if not lesson.question.strip():
        lesson = replace(lesson, question="")
        if stray := [name for name in _FOR_QUESTIONS if getattr(lesson, name)]:
            raise CivError(f"It has {join(stray)}, but no question.")
        return lesson
    if stray := [name for name in _FOR_PLAY if getattr(lesson, name)]:
        raise CivError(
            f"A question is answered and not played, so it takes no {join(stray, 'or')}."
        )
    if telling := [name for name in lesson.panels if name in TELLING_PANELS]:
        raise CivError(f"The panel {quote(telling[0])} could give the answer away. Leave it out.")
    kind = kind_of(lesson)
    if lesson.choices and kind != "choice":
        raise CivError(f"It has choices, but asks for a {kind}.")
    if lesson.tolerance and kind != "number":
        raise CivError(f"Only a number has a tolerance, and it asks for a {kind}.")
    if lesson.tolerance and numbers.read(_short(lesson.tolerance, "A tolerance")).value < 0:
        raise CivError("A tolerance cannot be negative.")
    choices = _checked_choices(lesson) if kind == "choice" else ()
    lesson = replace(lesson, answer_kind=kind, choices=choices)
    if not lesson.answer.strip():
        return replace(lesson, answer=Written(""))
    parts = right_spaces(lesson) if kind == "space" else [lesson.answer]
    return replace(lesson, answer=Written(" or ".join(tidy(lesson, it, spaces) for it in parts)))


def kind_of(lesson: Lesson) -> str:
    """One of `KINDS`. If the teacher names none, the choices or the answer show it."""
    if lesson.answer_kind:
        return one_of(lesson.answer_kind, KINDS, "kind of answer")
    if lesson.choices:
        return "choice"
    names = right_spaces(lesson)
    is_space = names and all(map(CELL.fullmatch, names))
    return "space" if is_space else "number"


def _checked_choices(lesson: Lesson) -> tuple[Written, ...]:
    if not 2 <= len(lesson.choices) <= MAX_CHOICES:
        raise CivError(f"A question has 2 to {MAX_CHOICES} choices, not {len(lesson.choices)}.")
    choices = tuple(Written(_short(choice, "A choice")) for choice in lesson.choices)
    if len({*filter(None, map(_folded, choices))}) < len(choices):
        raise CivError("One of its choices is empty, or the same as another.")
    return choices

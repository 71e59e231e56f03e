"""What of a position a lesson has to show: which panels, and which part of the map."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable

from civwidgets.core.text.names import slug

from .lesson import Lesson

_SPACE = re.compile(r"\b[a-z]{1,2}\d{1,2}\b")
_OWNER = re.compile(r"([\w-]+)\.")


def _tests(lesson: Lesson) -> str:
    return " ".join([*lesson.goal, *(step.done for step in lesson.steps)]).casefold()


def panels_for(lesson: Lesson, players: Iterable[str]) -> list[str]:
    """The cards, and the players' numbers if it may be about those."""
    owners = set(map(slug, _OWNER.findall(_tests(lesson))))
    panels = ["cards"]
    if lesson.question or owners & {"you", "result", *map(slug, players)}:
        panels.append("players")
    if "result" in owners or re.search(r"\.(claims|completed|agendas)\b", _tests(lesson)):
        panels.append("tabs")
    return panels if lesson.question else [*panels, "events"]


def named_spaces(lesson: Lesson, spaces: Container[str]) -> list[str]:
    """Those in its words and its goal. Its answers are left out, as the view would tell them."""
    steps = (step.do for step in lesson.steps)
    words = " ".join([lesson.text, lesson.task, lesson.question, *lesson.choices, *steps])
    return spaces_in(f"{_tests(lesson)} {words}", spaces)


def spaces_in(text: str, spaces: Container[str]) -> list[str]:
    """Those of these spaces that a text names, in order."""
    return [name for name in dict.fromkeys(_SPACE.findall(text.casefold())) if name in spaces]

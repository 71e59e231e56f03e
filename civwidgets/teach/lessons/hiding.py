"""Lessons without their answers, for a class that is to find them."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from .lesson import DeadEnd, Lesson, Written, fingerprint_of, has_solution, task_of
from .start import saved_start

DEAD_END = "This play does not lead to the goal."
_POSITION_ALONE = {"parent": None, "seat": None, "move": "edit"}


def hidden(lesson: Lesson) -> Lesson:
    """It plays the same and has the same fingerprint, but says only what the task is."""
    save, text = lesson.save, lesson.text
    if save:
        if text.strip() == save["nodes"][save["current"]].get("comment", "").strip():
            text = ""
        save = _current_position(save) or json.loads(saved_start(replace(lesson, setup=())))
    return replace(
        lesson,
        save=save,
        text=text,
        task=task_of(lesson) if lesson.steps else lesson.task,
        steps=(),
        point=False,
        success="",
        hints=(),
        solution=(),
        answer=Written(""),
        tolerance=Written(""),
        mistakes=(),
        arrows=(),
        causes=(),
        dead_ends=tuple(DeadEnd(end.when, DEAD_END) for end in lesson.dead_ends),
    )


def gives_answers(lesson: Lesson) -> bool:
    """False for what `hidden` makes, unless it has no task and so shows its goal anyway."""
    return any((lesson.solution, lesson.hints, lesson.steps, lesson.success, not lesson.task))


def _current_position(save: dict[str, Any]) -> dict[str, Any] | None:
    """A save's other moves, comments and arrows may all show the way."""
    node = save["nodes"][save["current"]]
    if not node.get("position"):
        return None
    kept = {key: node[key] for key in ("draws", "position", "check") if key in node}
    rest = {key: value for key, value in save.items() if key != "draft"}
    return rest | {"current": 0, "line_end": 0, "nodes": [_POSITION_ALONE | kept]}


def unanswered(lessons: Iterable[Lesson]) -> set[str]:
    """The fingerprints of those that come without a solution."""
    return {fingerprint_of(lesson) for lesson in lessons if not has_solution(lesson)}

"""Every edition of the lessons that have come with civwidgets, so that work on one still counts
when the lesson is rewritten.

An edition has no words and no answers. Its position is a save, which outlives a correction to the
way that a game is set up.
"""

from __future__ import annotations

import json
from functools import cache
from typing import Any, NamedTuple

from civwidgets.core.saves.codec import structure

from . import sets
from .lesson import Lesson, fingerprint_of

FILE = "editions.jsonl"


class Edition(NamedTuple):
    fingerprint: str  # of the lesson as it was written
    lesson: Lesson


@cache
def _by_id() -> dict[str, list[dict[str, Any]]]:
    found: dict[str, list[dict[str, Any]]] = {}
    for entry in map(json.loads, (sets.CONTENT / FILE).read_text("utf-8").splitlines()):
        found.setdefault(entry["lesson"]["id"], []).append(entry)
    return found


def of(lesson: Lesson) -> list[Edition]:
    """Its editions up to itself, the oldest first. A teacher's own lesson has none."""
    entries = _by_id().get(lesson.id, [])
    if fingerprint_of(lesson) not in sets.installed():
        same = [n for n, it in enumerate(entries, 1) if it["fingerprint"] == fingerprint_of(lesson)]
        entries = entries[: max(same, default=0)]
    return [Edition(it["fingerprint"], structure(it["lesson"], Lesson)) for it in entries]

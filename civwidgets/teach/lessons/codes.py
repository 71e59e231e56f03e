"""Lessons as a line of text. Inside the code is a set's file."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import fields, replace

from civwidgets.core.errors import CivError
from civwidgets.core.saves import files
from civwidgets.core.sharing.envelope import LESSONS, Contents, pack
from civwidgets.core.sharing.finding import THE_CODE
from civwidgets.core.text.names import quote

from . import sets
from .checking import checked
from .lesson import Lesson

MAX_LESSONS = 20  # as each is played through when the code is opened


class _Private(Lesson):
    """One with the secrets of a game that people are still playing."""


def kept_private(lesson: Lesson) -> Lesson:
    """The same lesson, of which no code can be made."""
    return _Private(**{field.name: getattr(lesson, field.name) for field in fields(lesson)})


def code_of(title: str, lessons: Iterable[Lesson], hide: bool) -> str:
    """With `hide`, it has nothing that shows the way."""
    listed = list(lessons)
    if len(listed) > MAX_LESSONS:
        raise CivError(
            f"A code holds at most {MAX_LESSONS} lessons, not {len(listed)}. Save them as a file."
        )
    for lesson in listed:
        if isinstance(lesson, _Private):
            raise CivError(
                f"{quote(lesson.title)} has the secrets of a game that people are still playing, "
                "so it gets no code. Make it once the game is over, or from the position in "
                "public: cw.load(board.share(public=True)). If you play every side yourself, "
                "make it from board.game.copy()."
            )
    data = json.loads(sets.dumps(title, listed, hide))
    return pack(LESSONS, json.dumps(data, separators=(",", ":")))


def open_code(contents: Contents, source: str = THE_CODE) -> sets.Set:
    """The lessons in a code, checked as those of a file are."""
    if contents.kind != LESSONS:
        raise CivError(f"{source} holds a game, not a lesson. Open it with cw.load.")
    found = sets.loads_unchecked(contents.data, source)
    with files.opening(source):
        if len(found.lessons) > MAX_LESSONS:
            raise CivError(f"it has more than {MAX_LESSONS} lessons")
        return replace(found, lessons=[*map(checked, found.lessons)])

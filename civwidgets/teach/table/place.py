"""Where a lesson stands in its set."""

from __future__ import annotations

from typing import NamedTuple

from civwidgets.teach.course import LessonSet
from civwidgets.teach.lessons.lesson import Lesson

_SHORT_SET = 12  # a longer one counts its lessons by chapter


class Place(NamedTuple):
    chapter: list[Lesson]  # those that it is counted among
    number: int  # its own among them, from 1
    previous: Lesson | None
    following: Lesson | None


def place_of(lesson: Lesson, lessons: LessonSet) -> Place:
    """A short set is one chapter. The neighbours may be in other chapters."""
    listed = list(lessons.values())
    at = list(lessons).index(lesson.id)
    whole = len(listed) <= _SHORT_SET
    chapter = [it for it in listed if whole or it.chapter == lesson.chapter]
    return Place(
        chapter,
        [it.id for it in chapter].index(lesson.id) + 1,
        listed[at - 1] if at else None,
        next(iter(listed[at + 1 :]), None),
    )

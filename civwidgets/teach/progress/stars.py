"""Stars: three for solving a lesson unaided, two with a hint, one after its solution.

Help counts only on the day that it was given, so three stars can always be earned later.
"""

from __future__ import annotations

from datetime import date

from civwidgets.teach.lessons.lesson import Lesson

from . import credit
from .records import AFTER_SOLUTION, UNAIDED, WITH_HINT, Progress


def today() -> str:
    """The day, as progress keeps it."""
    return date.today().isoformat()


def earned(lesson: Lesson, progress: Progress) -> int:
    """The most that any play of it has earned, or none while it has no tick."""
    if not credit.ticked(lesson, progress):
        return 0
    return max(work.stars for work in credit.about(lesson, progress.works.values()))


def on_offer(lesson: Lesson, progress: Progress) -> int:
    """What a play that solved it now would earn."""
    works = credit.about(lesson, progress.works.values())
    if any(work.solution_day == today() for work in works):
        return AFTER_SOLUTION
    return WITH_HINT if any(work.hint_day == today() for work in works) else UNAIDED

"""What a learner's answers to a question earn.

A work's `answers` are all its tries, in order. One that the learner was told is right is also its
only move. Where the answer is hidden they are told nothing, and their last try counts.
"""

from __future__ import annotations

from collections.abc import Iterable

from civwidgets.teach.lessons.lesson import Lesson, fingerprint_of
from civwidgets.teach.progress.records import Progress, Work

from .answers import is_right


def work_on(lesson: Lesson, progress: Progress) -> Work:
    """It is empty if they have not begun."""
    return progress.works.get(fingerprint_of(lesson), Work())


def is_confirmed(lesson: Lesson, work: Work) -> bool:
    """Whether they were told that their answer is right, and it still is."""
    return bool(work.moves) and (not lesson.answer or is_right(lesson, _final(work)))


def ticked(lesson: Lesson, progress: Progress) -> bool:
    """Where the answer is hidden any try earns the tick, which would otherwise give it away."""
    work = work_on(lesson, progress)
    hidden = not lesson.answer or fingerprint_of(lesson) in progress.withheld
    return is_confirmed(lesson, work) or (hidden and bool(work.answers))


def handed_in(lesson: Lesson, works: Iterable[Work]) -> Work | None:
    """All of a student's work on it as one, or else that on another wording of it."""
    listed = list(works)
    own = [work for work in listed if work.fingerprint == fingerprint_of(lesson)]
    found = own or [work for work in listed if work.id == lesson.id]
    if not found:
        return None
    total = Work()
    for work in sorted(found, key=lambda it: len(it.answers)):  # a later file repeats an earlier
        total = total.plus(work.beyond(total))
    return total


def result(lesson: Lesson, work: Work) -> tuple[str, str]:
    """The word for the table of marks, and any problem."""
    if not (work.answers or work.moves):
        return "tried", ""
    if not lesson.answer:
        return "answered", "this set has no answer to it. Check with your own."
    final = _final(work)
    if not is_right(lesson, final):
        if work.fingerprint in ("", fingerprint_of(lesson)):
            return "wrong answer", ""
        return "other version", "it was answered on another version of the lesson."
    if work.saw_solution:
        return "solved with solution", ""
    wrong = {answer for answer in work.answers if not is_right(lesson, answer)}
    return f"solved in {len(wrong) + 1} tries" if wrong else "solved", ""


def _final(work: Work) -> str:
    return (work.moves or work.answers)[-1]

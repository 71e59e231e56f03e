"""Which of a learner's works are about a lesson, and what they earn."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from civwidgets.core.errors import CivError
from civwidgets.teach.lessons import editions
from civwidgets.teach.lessons.lesson import Lesson, fingerprint_of
from civwidgets.teach.lessons.referee import Referee
from civwidgets.teach.questions import credit as questions

from .records import Progress, Work

_MARKED = re.compile(r"(.+)-[0-9a-f]{4}")


class Result(NamedTuple):
    word: str  # for the table of marks
    problem: str = ""


def ticked(lesson: Lesson, progress: Progress) -> bool:
    """Whether this lesson is solved, and not just another that once had its id."""
    if lesson.question:
        return questions.ticked(lesson, progress)
    return any(
        work.moves is not None and (work.fingerprint or not _fault(lesson, work))
        for work in about(lesson, progress.works.values())
    )


def about(lesson: Lesson, works: Iterable[Work]) -> list[Work]:
    """Those on the lesson or an earlier edition of it, and those that give only its id."""
    return [
        work
        for work in works
        if work.fingerprint == fingerprint_of(lesson)
        or (work.id == lesson.id and (not work.fingerprint or _editions_played(lesson, work)))
        or _solved_under_an_older_id(lesson, work)
    ]


def _solved_under_an_older_id(lesson: Lesson, work: Work) -> bool:
    """The mark that ends a made-up id was once taken from the save's text, which has changed."""
    if work.fingerprint or work.moves is None:
        return False
    stems = [_MARKED.fullmatch(id) for id in (lesson.id, work.id)]
    return bool(stems[0] and stems[1] and stems[0][1] == stems[1][1]) and not _fault(lesson, work)


def result(lesson: Lesson, works: list[Work]) -> Result | None:
    """Replay what one student has handed in. None if they have not begun the lesson."""
    if lesson.question:
        answered = questions.handed_in(lesson, works)
        return Result(*questions.result(lesson, answered)) if answered else None
    own = about(lesson, works)
    others = [work for work in works if work.id == lesson.id and work not in own]
    faults = [(work, _fault(lesson, work)) for work in own + others if work.moves is not None]
    if solved := {_version(lesson, work) for work, fault in faults if not fault}:
        helped = {_version(lesson, work) for work in own + others if work.saw_solution}
        if not solved - helped:
            return Result("solved with solution")
        seen = "the student saw the solution of another version." if helped else ""
        return Result("solved", seen)
    for work, fault in faults:
        if work in own and _played_as_here(lesson, work):
            return Result("wrong", fault)
    if any(work in own for work, _ in faults):
        why = "it may have been played on another version of the lesson or of civwidgets. Here,"
        return Result("other version", f"{why} {faults[0][1]}")
    if own:
        return Result("tried")
    if others:
        return Result("other version", "it was played on another version of the lesson.")
    return None


def _editions_played(lesson: Lesson, work: Work) -> list[Lesson]:
    """A work with no fingerprint is older than any edition but the first."""
    known = editions.of(lesson)
    if not work.fingerprint:
        return [edition.lesson for edition in known[:1]]
    return [edition.lesson for edition in known if edition.fingerprint == work.fingerprint]


def _version(lesson: Lesson, work: Work) -> str:
    if work.fingerprint:
        return work.fingerprint
    return next((edition.fingerprint for edition in editions.of(lesson)), fingerprint_of(lesson))


def _played_as_here(lesson: Lesson, work: Work) -> bool:
    """Whether moves that fail here must have failed for the student too."""
    if work.check != work.seal:
        return True
    return not work.fingerprint and bool(editions.of(lesson))


def _fault(lesson: Lesson, work: Work) -> str:
    """Why its moves solve neither the lesson nor the edition on which they were played."""
    moves = tuple(work.moves or ())
    if moves and moves == lesson.solution:
        return ""
    fault = _replay(_ByContent(lesson), moves)
    if fault and all(_replay(_ByContent(it), moves) for it in _editions_played(lesson, work)):
        return fault
    return ""


class _ByContent:
    """A lesson as the key of a cache."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson

    def __hash__(self) -> int:
        return hash(fingerprint_of(self.lesson))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByContent) and fingerprint_of(other.lesson) == fingerprint_of(
            self.lesson
        )


@lru_cache(4096)
def _replay(key: _ByContent, moves: tuple[str, ...]) -> str:
    try:
        referee = Referee(key.lesson)
        verdict = referee.verdict(referee.replay(moves))
    except CivError as error:
        return f"a move is refused. {error}"
    return "" if verdict and verdict.solved else "its moves do not reach the goal."

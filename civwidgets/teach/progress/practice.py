"""The rules that a learner keeps breaking, in lessons or in games, until they are practised."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from civwidgets.core import registry
from civwidgets.teach.lessons.lesson import Lesson, game_name

from . import learners
from .records import PRACTICE, Progress, Work

_HABIT = 3  # times that a rule is broken before it comes back
_MOST_AT_ONCE = 3


class Practice(NamedTuple):
    rule: str  # its title
    lesson: Lesson


def note_broken(game: str, rule: str) -> None:
    """The current learner has broken a rule in a real game."""
    learners.current().record([Work(PRACTICE + game, refusals={rule: 1})])


def due(lessons: Iterable[Lesson], progress: Progress) -> list[Practice]:
    """The most broken rules that these lessons teach, each with the first lesson that does."""
    listed, found = list(lessons), dict[str, Practice]()
    unpractised = _broken(progress) - _practised(progress)
    for (game, rule), times in unpractised.most_common():
        lesson = next((it for it in listed if game_name(it) == game and rule in it.rules), None)
        if lesson and times >= _HABIT:
            found.setdefault(lesson.id, Practice(registry.rules(game)[rule].title, lesson))
    return list(found.values())[:_MOST_AT_ONCE]


def practised_by(lesson: Lesson, broken: Collection[str], progress: Progress) -> list[Work]:
    """What to record for solving a lesson, having `broken` these rules on the way."""
    game, times, settled = game_name(lesson), _broken(progress), _practised(progress)
    kept = {
        rule: times[game, rule]
        for rule in lesson.rules
        if rule not in broken and times[game, rule] > settled[game, rule]
    }
    return [Work(PRACTICE + game, practised=kept)] if kept else []


def _broken(progress: Progress) -> Counter[tuple[str, str]]:
    times = Counter[tuple[str, str]]()
    for work in progress.works.values():
        times.update({(work.game, rule): number for rule, number in work.refusals.items()})
    return times


def _practised(progress: Progress) -> Counter[tuple[str, str]]:
    works = progress.works.values()
    return Counter({(it.game, rule): n for it in works for rule, n in it.practised.items()})

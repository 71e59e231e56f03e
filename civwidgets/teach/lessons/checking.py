"""Checks a lesson that comes from a teacher, before anyone sits down to it."""

from __future__ import annotations

from dataclasses import replace

from civwidgets.core import registry
from civwidgets.core.content.rules import Refusal
from civwidgets.core.errors import CivError
from civwidgets.core.game import game_from
from civwidgets.core.text.names import one_of, quote, slug, whole_number
from civwidgets.core.text.notation import judge
from civwidgets.table.panels.source import PANELS

from .lesson import DIFFICULTIES, Lesson, game_name
from .referee import Referee

_SEARCH = 3000  # positions to look at for a lesson that comes with no solution


def tidy_id(text: str) -> str:
    """An id in its usual spelling. It must begin with a game's name and a slash."""
    game, _, name = text.partition("/")
    if slug(game) not in registry.GAMES or not slug(name):
        raise CivError(f"A lesson's id is like 'dawn/my-lesson', not {quote(text)}.")
    return f"{slug(game)}/{slug(name)}"


def checked(lesson: Lesson) -> Lesson:
    """The lesson in its usual spelling, or a CivError if it cannot be played or solved."""
    lesson = replace(lesson, id=tidy_id(lesson.id))
    referee = Referee(lesson)
    try:
        rules, level = registry.rules(game_name(lesson)), lesson.difficulty
        board = game_from(referee.record.copy())
        board.arrows = lesson.arrows
        return replace(
            lesson,
            rules=tuple(rules[rule].id for rule in lesson.rules),
            difficulty=None if level is None else one_of(level, DIFFICULTIES, "difficulty"),
            panels=tuple(one_of(panel, PANELS, "panel") for panel in lesson.panels),
            height=None
            if lesson.height is None
            else whole_number(lesson.height, "height", 150, 3000),
            arrows=board.arrows,
            solution=_solution(referee),
        )
    except CivError as error:
        raise CivError(f"The lesson {quote(lesson.id)} has a fault. {error}") from None


def _solution(referee: Referee) -> tuple[str, ...]:
    lesson = referee.lesson
    try:
        end = referee.replay(lesson.solution)
    except CivError as error:
        raise CivError(f"Its solution cannot be played: {error}") from None
    verdict = referee.verdict(end)
    if lesson.solution and not (verdict and verdict.solved):
        raise CivError(f"Its solution does not reach the goal. {verdict.text if verdict else ''}")
    if not lesson.solution and referee.solvable(end, _SEARCH) is False:
        raise CivError(f"No play reaches its goal within the {lesson.within}.")
    for mistake in lesson.mistakes:
        if not 0 <= mistake.after <= len(lesson.solution):
            raise CivError(f"The mistake {quote(mistake.move)} comes after too many moves.")
        at = referee.replay(lesson.solution[: mistake.after])
        if not isinstance(judge(referee.record.rules, at, mistake.move), Refusal):
            raise CivError(f"The mistake {quote(mistake.move)} is a legal move.")
    return tuple(referee.choices(end))

"""Checks a lesson that comes from a teacher, before anyone sits down to it."""

from __future__ import annotations

from dataclasses import replace

from civwidgets.core import registry
from civwidgets.core.content.rules import Refusal
from civwidgets.core.errors import CivError
from civwidgets.core.game import game_from
from civwidgets.core.history.position import Scope
from civwidgets.core.text.names import one_of, quote, slug, whole_number
from civwidgets.core.text.notation import judge
from civwidgets.table.panels.source import PANELS
from civwidgets.teach.questions import answers

from .goals import Goals
from .lesson import DIFFICULTIES, Lesson, game_name
from .referee import Referee

_SEARCH = 3000  # positions to look at for a lesson that comes with no solution
MAX_STEPS = 12
MAX_DO, MAX_SAY = 120, 600  # characters of a step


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
        lesson = replace(
            lesson,
            rules=tuple(rules[rule].id for rule in lesson.rules),
            difficulty=None if level is None else one_of(level, DIFFICULTIES, "difficulty"),
            panels=tuple(one_of(panel, PANELS, "panel") for panel in lesson.panels),
            height=None
            if lesson.height is None
            else whole_number(lesson.height, "height", 150, 3000),
            arrows=board.arrows,
        )
        lesson = answers.checked(lesson, set(board.state.map))
        if lesson.question.strip():
            return lesson
        lesson = replace(lesson, solution=_solution(referee))
        _check_steps(lesson, referee)
        return lesson
    except CivError as error:
        raise CivError(f"The lesson {quote(lesson.id)} has a fault. {error}") from None


def _check_steps(lesson: Lesson, referee: Referee) -> None:
    if lesson.point and not lesson.solution:
        raise CivError("point shows the solution's next click, so it needs a solution.")
    if len(lesson.steps) > MAX_STEPS:
        raise CivError(f"It has {len(lesson.steps)} steps, and may have {MAX_STEPS}.")
    goals = Goals(referee.record.rules, referee.root, referee.you)
    line = referee.replay(lesson.solution).path() if lesson.steps else []
    seen = [(node, referee.record.rules.position(Scope(node.state))) for node in line]
    for number, step in enumerate(lesson.steps, 1):
        if not step.do.strip():
            raise CivError(f"Step {number} does not say what to do.")
        if len(step.do) > MAX_DO or len(step.say) > MAX_SAY:
            most = f"`do` may have {MAX_DO} characters, and `say` {MAX_SAY}"
            raise CivError(f"Step {number} is too long: {most}.")
        if step.done and seen[1:] and all(goals.read(step.done)(*at) for at in seen[:2]):
            raise CivError(f"Step {number} is done from the start: {quote(step.done)} holds.")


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

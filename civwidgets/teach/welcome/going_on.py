"""Where someone who comes back had got to."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from civwidgets.core.errors import CivError
from civwidgets.table.shelf import slot
from civwidgets.table.shelf.listing import ShelvedGame
from civwidgets.teach.course import LessonSet
from civwidgets.teach.lessons.lesson import Lesson, game_name
from civwidgets.teach.progress import learners

_LOOKED_AT = 5  # of the latest games, as each must be read


class Unfinished(NamedTuple):
    lesson: Lesson | None
    game: ShelvedGame | None
    game_is_later: bool
    lesson_was_opened: bool


def next_lesson(course: LessonSet, solved: tuple[str, ...], name: str) -> Lesson | None:
    """Of this game: the one that was left open, or else the first unsolved one from there on."""
    ids = [id for id, lesson in course.items() if game_name(lesson) == name]
    place = learners.current().place
    if place not in ids:
        place = next((id for id in reversed(ids) if id in solved), ids[0])
    onward = ids[ids.index(place) :] + ids[: ids.index(place)]
    return next((course[id] for id in onward if id not in solved), None)


def _last_game() -> ShelvedGame | None:
    """What a notebook's cells have played is nobody's game to go on with."""
    with suppress(CivError):  # the list of earlier games says why the shelf cannot be read
        by_hand = [file for file in slot.listing() if not file.by_cells]
        games = map(ShelvedGame, by_hand[:_LOOKED_AT])
        return next((game for game in games if game.name and not game.finished), None)
    return None


def unfinished(course: LessonSet, solved: tuple[str, ...]) -> Unfinished:
    """The current learner's lesson, if they have begun the course, and the game played last."""
    learner, game = learners.current(), _last_game()
    worked_on = [work.id for work in learner.progress.works.values()]
    begun = [id for id in [*worked_on, learner.place] if id in set(course)]
    lesson = next_lesson(course, solved, game_name(course[begun[-1]])) if begun else None
    # The shelf is everyone's, so a game from before this learner sat down does not come first.
    game_is_later = bool(game and game.when.timestamp() > learner.last_seen)
    return Unfinished(lesson, game, game_is_later, bool(lesson and lesson.id in begun))

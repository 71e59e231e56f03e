"""What a set's chapters add to their lessons: what each teaches, and the game that follows it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from .course import LessonSet
from .guide.course import AFTER, READY
from .lessons import sets
from .lessons.lesson import Lesson, game_name

# Each goes on from "You can now".
_SKILLS = {
    "A New Dawn: first steps": "play your cards, claim land and follow the race to win",
    "A New Dawn: building": "found cities, trade by caravan and build wonders",
    "A New Dawn: fighting": "weigh up an attack, face barbarians and take a city",
    "A New Dawn: neighbours": "deal with rivals and city-states, in peace or by force",
    "A New Dawn: rarer rules": "settle the cases that come up once in a game",
    "A New Dawn: other ways to play": "build a map, play the variant and type your moves",
    "A New Dawn: puzzles": "find the one plan that works",
    "The 2010 game: first steps": "follow a turn's phases and put a city to work",
    "The 2010 game: the map": "move figures, explore and found a second city",
    "The 2010 game: techs and a fight": "research techs and win a first battle",
    "The 2010 game: battles": "play your units well, take loot and storm a city",
    "The 2010 game: culture and cards": "climb the culture track and use cards and resources",
    "The 2010 game: finer points": "change government, strike deals and blockade",
    "The 2010 game: endings": "finish a game by coins or by science",
    "The 2010 game: puzzles": "find the one plan that works",
    "Fame and Fortune": "fortify, invest, grow a metropolis and claim relics",
    "Wisdom and Warfare": "adopt policies, win city-states and use the new units",
    "The expansions: puzzles": "find the one plan that works, with the expansions",
}


def skill(chapter: Sequence[Lesson], lessons: LessonSet) -> str:
    """What one can do after a chapter of the course, such as "research techs"."""
    return _SKILLS.get(chapter[0].chapter, "") if _is_course(chapter[0], lessons) else ""


def game_after(chapter: Sequence[Lesson], lessons: LessonSet) -> str | None:
    """The name of the game whose guided game follows this chapter of the course."""
    first = chapter[0]
    follows = AFTER[game_name(first)] == first.chapter and _is_course(first, lessons)
    return game_name(first) if follows else None


def full_game_after(chapter: Sequence[Lesson], lessons: LessonSet) -> str | None:
    """The name of the game, if by the end of this chapter one is ready for all of it."""
    first, order = chapter[0], list(_SKILLS)
    if first.chapter not in order or not _is_course(first, lessons):
        return None
    name = game_name(first)
    return name if order.index(first.chapter) >= order.index(READY[name]) else None


@cache
def before_events() -> frozenset[str]:
    """The ids of A New Dawn's lessons that come before the first on a round's event."""

    def is_early(lesson: Lesson) -> bool:
        return not any(rule.startswith("events.") for rule in lesson.rules)

    dawn = (it for it in sets.course() if game_name(it) == "dawn")
    return frozenset(it.id for it in takewhile(is_early, dawn))


def _is_course(lesson: Lesson, lessons: LessonSet) -> bool:
    """Whether the set has the whole course for this lesson's base game, and is no pick from it."""
    own = (it for it in sets.course() if game_name(it) == game_name(lesson))
    return {it.id for it in own if not it.options.get("expansions")} <= set(lessons)

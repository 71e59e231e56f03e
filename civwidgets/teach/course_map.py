"""The map of a set of lessons, as HTML: what to do next, what to practise, and every chapter."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from civwidgets.core import registry
from civwidgets.table.controls import Button, Intent, intent
from civwidgets.table.markup import attributes, button, concat, html, plain, sends, sentence

from . import chapters
from .course import LessonSet
from .guide import shelved
from .lessons.lesson import Lesson, task_of
from .progress import practice, stars
from .progress.records import UNAIDED, Progress
from .table.rewards import star_row

_GAME = "Your first game"
_GAME_VERBS = {"new": "Play", "under way": "Go on", "finished": "Play again"}


class _Next(NamedTuple):
    """The next thing to do."""

    title: str
    where: str
    opens: Intent
    lesson: Lesson | None = None


class CourseMap:
    """One learner's, as their progress stands."""

    def __init__(self, lessons: LessonSet, progress: Progress) -> None:
        self._lessons, self._progress = lessons, progress
        self._stars = {id: stars.earned(lesson, progress) for id, lesson in lessons.items()}
        self._chapters = [[*it] for _, it in groupby(lessons.values(), lambda it: it.chapter)]
        self._games = {
            chapter[0].id: (game, "finished" if shelved.was_finished(game) else shelved.stage(game))
            for chapter in self._chapters
            if (game := chapters.game_after(chapter, lessons))
        }
        self._next = self._find_next()

    def _find_next(self) -> _Next | None:
        """A first game is next only for someone who has not gone on past it."""
        for number, chapter in enumerate(self._chapters):
            for lesson in chapter:
                if not self._stars[lesson.id]:
                    return _Next(lesson.title, lesson.chapter, _opens(lesson), lesson)
            game, stage = self._games.get(chapter[0].id, ("", "finished"))
            after = [it for later in self._chapters[number + 1 : number + 2] for it in later]
            if stage != "finished" and not any(self._stars[it.id] for it in after):
                return _Next(_GAME, registry.ruleset(game).title, intent("first_game", name=game))
        return None

    def html(self, way_back: str = "") -> Markup:
        """`way_back` is the label of a button that leaves the map, if it has one."""
        return html(
            '<div class="cw-course-head">{}<h2>{}</h2><span class="cw-muted">{}</span></div>'
            '{}{}<ol class="cw-path">{}</ol>',
            button(Button(way_back, intent("leave")), "cw-way-back") if way_back else "",
            *(self._lessons.title, self._totals(), self._up_next(), self._practice()),
            concat(self._stops()),
        )

    def _totals(self) -> Markup:
        won = [number for number in self._stars.values() if number]
        return html("{} of {} solved · {}", len(won), len(self._stars), _star_count(str(sum(won))))

    def _up_next(self) -> Markup:
        if self._next is None:
            return Markup('<div class="cw-up-next"><b>You have solved them all.</b></div>')
        title, where, opens, _ = self._next
        verb = "Go on" if any(self._stars.values()) else "Start"
        return html(
            '<div class="cw-up-next"><div><span class="cw-muted">{}</span> <b>{}</b></div>'
            '<button class="cw-button cw-primary" aria-label="{}: {}"{}>{}</button></div>',
            *(where, title, verb, title, sends("do", opens), verb),
        )

    def _practice(self) -> Markup:
        row = concat(
            button(Button(f"Practise: {it.rule}", intent("practise", id=it.lesson.id)))
            for it in practice.due(self._lessons.values(), self._progress)
        )
        template = (
            '<div class="cw-habits"><span class="cw-muted">Rules that trip you up</span> {}</div>'
        )
        return html(template, row) if row else Markup()

    def _stops(self) -> Iterator[Markup]:
        for number, chapter in enumerate(self._chapters, 1):
            yield self._chapter(number, chapter)
            if game := self._games.get(chapter[0].id):
                yield _first_game(*game)

    def _chapter(self, number: int, chapter: Sequence[Lesson]) -> Markup:
        won = [self._stars[lesson.id] for lesson in chapter]
        upcoming = self._next.lesson if self._next else None
        here = any(lesson is upcoming for lesson in chapter)
        state = "cw-done" if all(won) else "cw-here" if here else ""
        skill = chapters.skill(chapter, self._lessons)
        return html(
            '<li class="cw-chapter {}"><details{}><summary><span class="cw-milestone" '
            'aria-hidden="true">{}</span><span class="cw-about"><b>{}</b> '
            '<span class="cw-muted">{}</span></span> <span class="cw-score">'
            '<span class="cw-segments" role="img" aria-label="{} of {} solved">{}</span> {}</span>'
            '</summary><div class="cw-tiles">{}</div></details></li>',
            state,
            attributes(open=here or len(self._chapters) == 1),
            *("✓" if all(won) else number, chapter[0].chapter or "Lessons", sentence(skill)),
            *(len(won) - won.count(0), len(won)),
            concat(html('<i class="{}"></i>', "cw-done" if it else "") for it in won),
            _star_count(f"{sum(won)}/{UNAIDED * len(won)}"),
            concat(_tile(lesson, self._stars, lesson is upcoming) for lesson in chapter),
        )


def _opens(lesson: Lesson) -> Intent:
    return intent("open_lesson", id=lesson.id)


def _star_count(number: str) -> Markup:
    return html(
        '<span class="cw-star-count"><i role="img" aria-label="Stars:"></i>{}</span>', number
    )


def _tile(lesson: Lesson, won: Mapping[str, int], is_next: bool) -> Markup:
    state = "cw-ticked" if won[lesson.id] else "cw-here" if is_next else ""
    level = f" ({lesson.difficulty})" if lesson.difficulty else ""
    return html(
        "<button{}{}><span>{}{}</span> {}</button>",
        attributes(
            class_=f"cw-button cw-lesson-tile {state}",
            title=f"{plain(task_of(lesson))} ({lesson.id})",
        ),
        *(sends("do", _opens(lesson)), lesson.title, level),
        star_row(won[lesson.id]) if won[lesson.id] else "",
    )


def _first_game(game: str, stage: str) -> Markup:
    verb, title = _GAME_VERBS[stage], registry.ruleset(game).title
    return html(
        '<li class="cw-game-stop {}"><span class="cw-milestone" aria-hidden="true">{}</span>'
        '<span class="cw-about"><b>{}</b> <span class="cw-muted">A short real game, with a guide '
        'beside the map.</span></span><button class="cw-button" aria-label="{}: {} of {}"{}>{}'
        "</button></li>",
        *(("cw-done", "✓") if stage == "finished" else ("", "★")),
        *(_GAME, verb, _GAME.lower(), title, sends("do", intent("first_game", name=game)), verb),
    )

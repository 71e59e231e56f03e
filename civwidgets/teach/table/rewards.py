"""What solving brings: stars, a moment's cheer, and the screen at a chapter's end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.core.text.names import count
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import button, buttons, concat, html, icon, sends
from civwidgets.teach import chapters
from civwidgets.teach.guide import shelved
from civwidgets.teach.guide.course import READY
from civwidgets.teach.lessons.lesson import Lesson
from civwidgets.teach.progress import learners, practice, stars
from civwidgets.teach.progress.records import UNAIDED

if TYPE_CHECKING:
    from .screen import LessonScreen

_GUIDED = {
    "new": "Play your first game",
    "under way": "Go on with your game",
    "finished": "Play the guided game again",
}


def star_row(number: int) -> Markup:
    """Three stars, of which so many are lit."""
    row = (html('<i class="{}"></i>', "cw-earned" if n < number else "") for n in range(UNAIDED))
    template = '<span class="cw-lesson-stars" role="img" aria-label="{}">{}</span>'
    return html(template, count(number, "star"), concat(row))


def cheer(screen: LessonScreen) -> Markup:
    """It shows over the map for a moment, when the learner's own play has solved the lesson."""
    if not screen.solved or screen.attempt.was_shown:
        return Markup()
    template = (
        '<div class="cw-cheer" aria-hidden="true"><div class="cw-cheer-sign">{}<b>Solved!</b></div>'
        "</div>"
    )
    return html(template, star_row(screen.attempt.stars))


def chapter_end(screen: LessonScreen) -> Markup:
    """The chapter's stars, what the learner can now do, and the ways on."""
    chapter, kept = screen.place.chapter, learners.current().progress
    won = [stars.earned(lesson, kept) for lesson in chapter]
    left, skill = won.count(0), chapters.skill(chapter, screen.lessons)
    summary = f"You can now {skill}." if skill else "You have solved every one."
    if left:
        summary = f"You have {count(left, 'lesson')} still to solve here."
    names = {lesson.chapter for lesson in chapter}
    habits = [
        Button(f"Practise: {it.rule}", intent("practise", id=it.lesson.id))
        for it in practice.due(screen.lessons.values(), kept)
    ]
    return html(
        '<div class="cw-chapter-end">{}<div class="cw-chapter-card">'
        '<div class="cw-medal">{}</div><div class="cw-muted">{}</div><h2 tabindex="-1">{}</h2>'
        '<p>{}</p><div class="cw-star-total">{} of {} stars</div>'
        '<div class="cw-scores">{}</div>{}{}</div></div>',
        button(Button("Back to the lesson", intent("reopen")), "cw-bare cw-close", "xmark"),
        icon("flag" if left else "trophy"),
        (names.pop() if len(names) == 1 else "") or screen.lessons.title,
        "The end of the chapter" if left else "Chapter complete!",
        *(summary, sum(won), UNAIDED * len(chapter), concat(map(_score, chapter, won))),
        *(buttons(_ways_on(screen), "cw-ways-on"), buttons(habits, "cw-habits")),
    )


def _score(lesson: Lesson, won: int) -> Markup:
    return html(
        '<button class="cw-button cw-item"{}><span>{}</span> {}</button>',
        *(sends("do", intent("open_again", id=lesson.id)), lesson.title, star_row(won)),
    )


def _ways_on(screen: LessonScreen) -> list[Button]:
    """The first is the main one."""
    ways, chapter = [], screen.place.chapter
    if following := screen.place.following:
        opens = intent("open_lesson", id=following.id)
        ways.append(Button("Next chapter", opens, following.chapter))
    if game := chapters.game_after(chapter, screen.lessons):
        tip = "A short real game, with a guide beside the map"
        guided = Button(_GUIDED[shelved.stage(game)], intent("first_game", name=game), tip)
        ways = [*ways, guided] if shelved.was_played(game) else [guided, *ways]
    if game := chapters.full_game_after(chapter, screen.lessons):
        tip = "The whole map, against the beginner bot"
        full = Button("Play a full game", intent("full_game", name=game), tip)
        ways = [full, *ways] if chapter[0].chapter == READY[game] else [*ways, full]
    if screen.ways.back_label:
        ways.append(Button(screen.ways.back_label, intent("leave")))
    return [it._replace(primary=it is ways[0]) for it in ways]

"""The words of a lesson's column: what it opens with, and how it stands now."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.core.text.names import join
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import button, concat, html, icon, prose
from civwidgets.teach.lessons.lesson import Step, has_solution, task_of
from civwidgets.teach.lessons.referee import Verdict
from civwidgets.teach.progress import credit, learners
from civwidgets.teach.progress.records import UNAIDED
from civwidgets.teach.questions import answers

from .controls import SHOW_SOLUTION
from .rewards import star_row

if TYPE_CHECKING:
    from .screen import LessonScreen

_FOR_THREE = "For three stars, solve it with no help on another day."
_WITHHELD = "Your teacher has set this lesson, so its hints and solution wait until you solve it."


def opening(screen: LessonScreen) -> Markup:
    """The way back, the lesson's place, its title and its text."""
    lesson, name = screen.attempt.lesson, learners.current().name
    puzzle = f"{lesson.difficulty} puzzle" if lesson.difficulty else ""
    counts = f"counts for {name}" if name else ""  # so that the next pupil at this computer notices
    aside = " · ".join(filter(None, [puzzle, counts]))
    return html(
        '{}<div class="cw-lesson-head" data-key="{}"><h2 tabindex="-1">{}</h2>{}</div>{}',
        *(_whereabouts(screen), lesson.id, lesson.title, _block("cw-muted", aside)),
        lesson.text and _scrolling("cw-lesson-text", "The lesson", _paragraphs(lesson.text)),
    )


def _whereabouts(screen: LessonScreen) -> Markup:
    attempt, (chapter, number, _, _) = screen.attempt, screen.place
    back = Button(screen.ways.back_label, intent("leave"))
    if len(chapter) == 1:
        link = button(back, "cw-link", "chevron-left") if back.label else attempt.lesson.chapter
        return _block("cw-whereabouts", link)
    segments = [
        "cw-here" if at == number else "cw-done" if credit.ticked(it, attempt.kept) else ""
        for at, it in enumerate(chapter, 1)
    ]
    return html(
        '<div class="cw-whereabouts">{}<span class="cw-chapter-name">{}</span> '
        '<span class="cw-nowrap">{} of {}</span></div><div class="cw-segments">{}</div>',
        button(back, "cw-bare cw-quiet", "chevron-left") if back.label else "",
        *(attempt.lesson.chapter or screen.lessons.title, number, len(chapter)),
        concat(html('<i class="{}"></i>', state) for state in segments),
    )


def now(screen: LessonScreen) -> Markup:
    """The steps, and under them what there is to say at this moment."""
    attempt = screen.attempt
    lesson, status = attempt.lesson, attempt.status
    steps = lesson.steps or (Step(task_of(lesson)),)
    ticks = attempt.ticks() or [screen.solved]
    current = next((step for step, ticked in zip(steps, ticks, strict=True) if not ticked), None)
    lines = concat(_step(*it, current) for it in zip(steps, ticks, strict=True))
    parts = [html('<ol class="cw-steps" aria-label="Your task">{}</ol>', lines)]
    said = verdict(screen, status) if status else guidance(screen, current)
    parts.append(html('<div class="cw-said" role="status">{}{}</div>', said, remarks(screen)))
    return _scrolling("cw-lesson-now", "How the lesson stands", concat(parts))


def _step(step: Step, ticked: bool, current: Step | None) -> Markup:
    state, picture, name = "cw-later", "circle", "Later:"
    if ticked:
        state, picture, name = "cw-done", "circle-check", "Done:"
    elif step is current:
        state, picture, name = "cw-current", "circle-arrow-right", "Now:"
    return html(
        '<li class="cw-step {}"><span role="img" aria-label="{}">{}</span><span>{}</span></li>',
        *(state, name, icon(picture), prose(step.do)),
    )


def guidance(screen: LessonScreen, current: Step | None) -> Markup:
    """What the step in hand says, and the hints that were asked for."""
    attempt = screen.attempt
    lesson = attempt.lesson
    parts = [_block("cw-say", prose(current.say) if current else "")]
    for number, hint in enumerate(lesson.hints[: attempt.hints], 1):
        parts.append(_block("cw-lesson-hint", html("<b>Hint {}:</b> {}", number, prose(hint))))
    if has_solution(lesson) and attempt.hints == len(lesson.hints) > 0 and not attempt.showing:
        parts.append(button(SHOW_SOLUTION, "cw-link"))
    if attempt.withheld:
        parts.append(_block("cw-muted", _WITHHELD))
    return concat(parts)


def verdict(screen: LessonScreen, status: Verdict) -> Markup:
    """How it has ended."""
    attempt, text = screen.attempt, _paragraphs(status.text)
    template = '<div class="cw-lesson-verdict {}"><div class="cw-spread"><b>{}</b>{}</div> {}</div>'
    if not status.solved:
        return html(template, "cw-dead-end", "Dead end.", "", text)
    if attempt.was_shown:
        moves = join((f"`{move}`" for move in attempt.whole.solution), "then")
        moves = answers.shown(attempt.whole).rstrip(".") or moves
        return html(template, "cw-shown", "The solution:", "", _paragraphs(f"{moves}.") + text)
    earned = attempt.stars
    more = _block("cw-muted", _FOR_THREE if earned < UNAIDED else "")
    return html(template, "cw-solved", "Solved.", star_row(earned), text + more)


def remarks(screen: LessonScreen) -> Markup:
    """What the learner should know about their progress."""
    attempt, lines = screen.attempt, []
    if attempt.choices() and attempt.learner != learners.current():
        began, other = attempt.learner.label, learners.current().label
        lines.append(f"This play counts for {began}. Start again to play as {other}.")
    return concat(_block("cw-remark", line) for line in (*lines, attempt.trouble))


def mistakes(screen: LessonScreen) -> Markup:
    """The questions that people ask at this moment. Each shows its refusal on the map."""
    attempt = screen.attempt
    offered = () if attempt.status else attempt.mistakes()
    asks = (Button(it.ask, intent("demonstrate", move=it.move)) for it in offered)
    return _block("cw-asks", concat(button(it, "cw-link", "circle-question") for it in asks))


def _paragraphs(text: str) -> Markup:
    return concat(html("<p>{}</p> ", prose(part)) for part in text.split("\n\n") if part.strip())


def _block(css_class: str, body: object) -> Markup:
    return html('<div class="{}">{}</div> ', css_class, body) if body else Markup()


def _scrolling(css_class: str, name: str, body: Markup) -> Markup:
    """A teacher's words may be longer than the room for them."""
    template = '<div class="{}" tabindex="0" role="group" aria-label="{}">{}</div>'
    return html(template, css_class, name, body)

"""A lesson's own buttons: a few at the foot of its column, and the rest in the menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import button, concat, html
from civwidgets.table.panels.menu import Item
from civwidgets.teach.lessons.lesson import Lesson, has_solution

if TYPE_CHECKING:
    from .screen import LessonScreen

SHOW_SOLUTION = Button("Show solution (earns no tick)", intent("show_solution"))


def at_foot(screen: LessonScreen, can_undo: bool, menu: Markup) -> Markup:
    """Hint and Undo while the lesson goes on, and the way on once it is decided."""
    attempt = screen.attempt
    retry = Button("Try again", intent("retry"), primary=True)
    if not attempt.status:
        hints = attempt.lesson.hints
        hint = Button("Hint", intent("next_hint"), enabled=attempt.hints < len(hints))
        undo = Button("Undo", intent("undo"), "Undo your last move", enabled=can_undo)
        row = [
            button(hint, "", "lightbulb") if hints else "",
            button(undo, "cw-repeats", "rotate-left"),
        ]
    elif not screen.solved:
        take_back = Button("Take back", intent("undo"), "Undo your last move", enabled=can_undo)
        row = [button(take_back), button(retry)]
    elif attempt.was_shown:
        way_on = find_way_on(screen)
        again = "Ask again" if attempt.whole.question else "Play it yourself"
        row = [
            button(retry._replace(label=again)),
            button(way_on._replace(primary=False)) if way_on else "",
        ]
    else:
        row = [button(find_way_on(screen) or retry._replace(label="Play again"), "cw-way-on")]
    return html('<div class="cw-lesson-foot">{}{}</div>', concat(row), menu)


def find_way_on(screen: LessonScreen) -> Button | None:
    """To the next lesson, or else back to the list, if there is one."""
    if onward := _onward("Next", screen):
        return onward._replace(primary=True)
    label = screen.ways.back_label
    return Button(label, intent("leave"), primary=True) if label else None


def _onward(label: str, screen: LessonScreen) -> Button | None:
    """To the next lesson, or after a chapter's last to its end."""
    chapter, number, _, following = screen.place
    if number == len(chapter) > 1:
        return Button(label, intent("end_chapter"), "The end of the chapter")
    return _opens(label, following) if following else None


def _opens(label: str, lesson: Lesson) -> Button:
    return Button(label, intent("open_lesson", id=lesson.id), lesson.title)


def in_menu(screen: LessonScreen) -> list[Item]:
    """What a newcomer can do without."""
    items: list[Item] = []
    if screen.game.engine.node is not screen.start:
        items.append((Button("Start again", intent("retry")), "arrows-rotate"))
    if has_solution(screen.attempt.lesson) and not screen.solved:
        items.append((SHOW_SOLUTION, "eye"))
    if previous := screen.place.previous:
        items.append((_opens("Previous lesson", previous), "backward-step"))
    if (skip := _onward("Skip lesson", screen)) and not screen.solved:
        items.append((skip, "forward-step"))
    copy = Button("Copy lesson", intent("toggle_page", page="copy"), "As a line of text, to send")
    items.append((copy, "copy"))
    return items

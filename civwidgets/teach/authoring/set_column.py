"""The list of a set, as the column beside the map."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.core.errors import CivError
from civwidgets.core.text.names import count
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import button, concat, html, section
from civwidgets.teach.lessons import sets, workbench
from civwidgets.teach.lessons.lesson import Lesson

from .inputs import labelled, line

if TYPE_CHECKING:
    from .screen import AuthorScreen


def set_column(screen: AuthorScreen, found: sets.Set) -> Markup:
    """Its title, its lessons, and the way to the other sets."""
    last = len(found.lessons) - 1
    rows = concat(_row(screen, it, at > 0, at < last) for at, it in enumerate(found.lessons))
    others = concat(_other(name) for name in workbench.names() if name != screen.set_name)
    return html(
        '{}<ol class="cw-author-set">{}</ol>{}{}{}',
        labelled("Set's title", line("Set's title", found.title, intent("rename_set"))),
        *(rows, "" if rows else html('<p class="cw-muted">It has no lessons yet.</p>')),
        button(Button("Start a new set", intent("new_set")), "cw-link", "plus"),
        section("Your other sets", others),
    )


def _row(screen: AuthorScreen, lesson: Lesson, can_rise: bool, can_fall: bool) -> Markup:
    id, title = lesson.id, lesson.title
    tools = {
        "arrow-up": Button(
            f"Move up: {title}", intent("move_lesson", id=id, by=-1), "Move up", enabled=can_rise
        ),
        "arrow-down": Button(
            f"Move down: {title}", intent("move_lesson", id=id, by=1), "Move down", enabled=can_fall
        ),
        "pen": Button(f"Edit: {title}", intent("edit_lesson", id=id), "Edit"),
        "trash": Button(f"Remove: {title}", intent("remove_lesson", id=id), "Remove"),
    }
    kind = "question" if lesson.question else "task" if lesson.solution else "task, no solution"
    return html(
        '<li class="cw-author-row{}" data-key="{}"><div><b>{}</b> '
        '<span class="cw-muted">{}</span></div>{}</li>',
        *(" cw-active" if screen.editing and screen.editing.id == id else "", id, title, kind),
        concat(button(it, "cw-bare cw-quiet", picture) for picture, it in tools.items()),
    )


def _other(name: str) -> Markup:
    with suppress(CivError):  # a damaged one is left for someone to mend
        if (found := workbench.read(name)).lessons:
            label = f"{found.title}: {count(len(found.lessons), 'lesson')}"
            return button(Button(label, intent("open_set", name=name)), "cw-item", "folder-open")
    return Markup()

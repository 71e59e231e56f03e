"""Reads and works the widgets round a table, such as a lesson. `page` is for the table in one."""

import json
from unittest.mock import patch

from ipywidgets import HTML, Button

from civwidgets.widgets.board import Board
from civwidgets.widgets.shell import Shell
from tests.widgets import page


def visible(widget):
    if widget.layout.display != "none":
        yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child)


def find(shell, css_class):
    return next((it for it in visible(shell) if css_class in it._dom_classes), None)


def table(shell):
    return next((it for it in visible(shell) if isinstance(it, Board)), None)


def lesson_table(shell):
    return find(shell, "cw-lesson-table")


def markup(shell, css_class="cw-shell"):
    """The HTML of a widget with this class, or else of a part of a lesson's table."""
    part = find(shell, css_class)
    if part is None:
        return page.markup(board, css_class) if (board := lesson_table(shell)) else ""
    own = [it.value for it in visible(part) if isinstance(it, HTML)]
    if board := lesson_table(part):
        own += [page.markup(board, f"cw-at-{place}") for place in ("lesson", "steps")]
    return " ".join(own)


def text(shell, css_class="cw-shell"):
    return page.words_of(markup(shell, css_class))


def buttons(shell):
    """By name: its widgets, those in its own HTML, and those on a lesson's table."""
    found = {it.description: it for it in visible(shell) if isinstance(it, Button)}
    for part in (it for it in visible(shell) if isinstance(it, HTML)):
        found |= {page.name_of(it): it for it in page.soup(part.value)("button")}
    return found | (page.buttons(board) if (board := lesson_table(shell)) else {})


def press(shell, label):
    """Click the button of this name, or else the first whose name begins so."""
    assert isinstance(shell, Shell)
    found = buttons(shell)
    names = [name for name in found if name.startswith(label)]
    assert names, f"no {label!r} among {list(found)}"
    button = found[label if label in found else names[0]]
    if isinstance(button, Button):
        return button.click()
    if button.find_parent(class_="cw-table"):
        return page.click(lesson_table(shell), button)
    holder = next(
        it
        for it in reversed([*visible(shell)])
        if isinstance(it, Shell) and button in buttons(it).values()
    )
    return find(holder, "cw-script")._handle_custom_msg(json.loads(button["data-do"]), [])


def download(shell):
    """Press the button that downloads a file. Give its name and bytes."""
    button = find(shell, "cw-save")
    with patch.object(button, "send") as send:
        button._handle_custom_msg({"asked": "1"}, [])
    (answer,) = send.call_args.args
    return answer["name"], answer["text"].encode()


def saved_bytes(shell):
    return download(shell)[1]


def spare_bytes(shell):
    """What that button gives once the kernel has gone."""
    return find(shell, "cw-save").spare[1].encode()


def upload(shell, data, name="progress.json"):
    message = {"name": name, "size": len(data), "start": 0}
    find(shell, "cw-open")._handle_custom_msg(message, [memoryview(data)])

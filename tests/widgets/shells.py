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


def markup(shell, css_class="cw-shell"):
    part = find(shell, css_class)
    return " ".join(it.value for it in visible(part) if isinstance(it, HTML)) if part else ""


def text(shell, css_class="cw-shell"):
    return page.words_of(markup(shell, css_class))


def buttons(shell):
    return {it.description: it for it in visible(shell) if isinstance(it, Button)}


def press(shell, label):
    """Click the first button whose name begins so: a widget, or else one in the shell's HTML."""
    assert isinstance(shell, Shell)
    for name, button in buttons(shell).items():
        if name.startswith(label):
            return button.click()
    found = [it for it in page.soup(markup(shell))("button") if page.name_of(it).startswith(label)]
    assert found, f"no {label!r} among {list(buttons(shell))}"
    return find(shell, "cw-script")._handle_custom_msg(json.loads(found[0]["data-do"]), [])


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

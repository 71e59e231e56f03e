"""Reads and works a board's widgets as a page would, with no browser."""

import html
import re
from unittest.mock import patch

from ipywidgets import HTML, Button


def visible(widget):
    if widget.layout.display != "none":
        yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child)


def find(board, css_class):
    return next((w for w in visible(board) if css_class in w._dom_classes), None)


def markup(board, css_class):
    panel = find(board, css_class)
    return " ".join(w.value for w in visible(panel) if isinstance(w, HTML)) if panel else ""


def text(board, css_class):
    bare = re.sub("<[^>]*>", " ", markup(board, css_class).replace("<wbr>", ""))
    return " ".join(html.unescape(bare).split())


def buttons(board, css_class="cw-table"):
    panel = find(board, css_class)
    return {w.description: w for w in visible(panel) if isinstance(w, Button)} if panel else {}


def press(board, label, css_class="cw-table"):
    button = next(b for name, b in buttons(board, css_class).items() if name.startswith(label))
    assert not button.disabled
    button.click()


def click_map(board, space):
    canvas = find(board, "cw-map")
    x, y = board.locate(space)
    event = {"event": "mouse_down", "x": x * canvas.width, "y": y * canvas.height}
    canvas._handle_custom_msg(event, [])


def type_move(board, move):
    box = find(board, "cw-type")
    box._handle_custom_msg({"event": "submit"}, [])  # a page reports Enter ahead of the text
    box.value = move


def download(board):
    """Press the button that downloads a file. Give its name and bytes."""
    button = find(board, "cw-save")
    with patch.object(button, "send") as send:
        button._handle_custom_msg({"asked": "1"}, [])
    (answer,) = send.call_args.args
    return answer["name"], answer["text"].encode()


def saved_bytes(board):
    return download(board)[1]


def spare_bytes(board):
    """What that button gives once the kernel has gone."""
    return find(board, "cw-save").spare[1].encode()


def upload(board, data, name="game.civ.json"):
    message = {"name": name, "size": len(data), "start": 0}
    find(board, "cw-open")._handle_custom_msg(message, [memoryview(data)])


def comment(board, event, text="", position=None):
    """Begin, write or end a comment, on the position that is shown or on an earlier one."""
    box = find(board, "cw-comment")
    message = {"event": event, "position": position or box.position, "text": text}
    box._handle_custom_msg(message, [])


def fields(board):
    """The rows of the editor's open sheet, by label."""
    return {html.unescape(row.children[0].value): row for row in find(board, "cw-form").children}


def choose(board, label, option):
    fields(board)[label].children[1].value = option


def held(board, label):
    return [button.description[:-2] for button in fields(board)[label].children[2].children]


def tree(board):
    return [" ".join(label.split()) for label, _ in find(board, "cw-tree").options]


def painted(board):
    """The map's part of the frame, as it was last drawn on the canvas."""
    return board._layout._panels["map"]._shown


def ringed_spaces(board):
    part = painted(board)
    return [name for name in part["marks"]["targets"] if name in part["centres"]]


def is_ringed(card):
    return "cw-target" in card._dom_classes

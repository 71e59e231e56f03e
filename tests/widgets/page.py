"""Reads and works a table as its page would, with no browser."""

import json
from functools import lru_cache
from unittest.mock import patch

from bs4 import BeautifulSoup


def widget(board):
    return next(child for child in board.children if "cw-page" in child._dom_classes)


def canvas(board):
    return board.children[0].children[0]


def parts(board):
    """All that the page has been told."""
    return widget(board).parts


def send(board, message, buffers=()):
    widget(board)._handle_custom_msg(message, list(buffers))


@lru_cache(maxsize=64)  # a page is read many times between two clicks
def soup(markup):
    return BeautifulSoup(markup, "html.parser")


def document(board):
    """Each panel in an element "cw-at-" its place, and the notice in "cw-notice"."""
    shown = parts(board)
    panels = [f'<div class="cw-at-{place}">{it}</div>' for place, it in shown["panels"].items()]
    notice = shown["notice"] and f'<div class="cw-notice">{shown["notice"]["html"]}</div>'
    return soup(f'<div class="cw-table">{"".join(panels)}{notice or ""}</div>')


def find(board, css_class):
    return document(board).select_one(f".{css_class}")


def markup(board, css_class):
    return str(find(board, css_class) or "")


def words_of(element):
    """The text of an element, or of some HTML."""
    element = soup(element) if isinstance(element, str) else element
    return " ".join(element.get_text(" ").split()) if element else ""


def text(board, css_class):
    return words_of(find(board, css_class))


def name_of(control):
    return control.get("aria-label") or words_of(control)


def buttons(board, css_class="cw-table"):
    """Buttons and cards, by what a screen reader calls them. Those in a closed menu count."""
    panel = find(board, css_class)
    return {name_of(it): it for it in panel.select("button")} if panel else {}


def click(board, control):
    assert not control.has_attr("disabled")
    if control.has_attr("data-do"):
        asked = json.loads(control["data-do"])
    else:
        asked = {"do": "click", "word": control["data-word"]}
    send(board, {**asked, "aim": parts(board)["aim"]})


def press(board, label, css_class="cw-table"):
    """Click the button or card of this name, or else the first whose name begins so."""
    found = buttons(board, css_class)
    names = [name for name in found if name.startswith(label)]
    assert names, f"no {label!r} among {list(found)}"
    click(board, found[label if label in found else names[0]])


def click_map(board, space, aim=None):
    x, y = board.locate(space)
    shown = canvas(board)
    send(board, {"aim": parts(board)["aim"] if aim is None else aim})
    shown._handle_custom_msg(
        {"event": "mouse_down", "x": x * shown.width, "y": y * shown.height}, []
    )


def fire(board, control, event, value=None):
    """An input's "input", "change", "enter", "focus" or "blur"."""
    given = {} if value is None else {control["name"]: value}
    send(board, {**json.loads(control[f"data-on-{event}"]), **given})


def type_move(board, move):
    if not find(board, "cw-type"):
        press(board, "Legal moves")
    fire(board, find(board, "cw-type"), "enter", move)


def tooltip(board, word):
    """What hovering over a cell or a card says."""
    shown = parts(board)
    card = document(board).select_one(f'[data-word="{word}"]')
    usual = card.get("data-tip", "") if card else shown["tips"].get(word, "")
    preview = shown["previews"].get(word, {})
    return f"{preview.get('title', '')} {words_of(preview.get('body', usual))}".strip()


def marks(board):
    return parts(board)["marks"]


def ringed_spaces(board):
    return [name for name in marks(board)["targets"] if name in parts(board)["geometry"]["centres"]]


def ringed_cards(board):
    cards = document(board).select("[data-word]")
    return [card for card in cards if card["data-word"] in marks(board)["targets"]]


def painted(board):
    """The scene that was last drawn on the canvas."""
    return board._display.canvas.scene


def download(board):
    """Choose Save. Give the file's name and bytes."""
    assert "Save" in buttons(board, "cw-at-menu")
    with patch.object(widget(board), "send") as sent:
        send(board, {"asked": "1"})
    (answer,) = sent.call_args.args
    return answer["name"], answer["text"].encode()


def saved_bytes(board):
    return download(board)[1]


def spare_bytes(board):
    """What Save gives once the kernel has gone."""
    rows, pieces = parts(board)["spare"].values(), parts(board)["spare_pieces"]
    lines = [row if isinstance(row, str) else "".join(map(pieces.get, row)) for row in rows]
    return "\n".join(lines).encode()


def upload(board, data, name="game.civ.json"):
    send(board, {"name": name, "size": len(data), "start": 0}, [memoryview(data)])


def fields(board):
    """The rows of the editor's open sheet, by label."""
    return {words_of(row.span): row for row in find(board, "cw-form").select(".cw-field")}


def choose(board, label, option):
    options = fields(board)[label].select_one("select")
    value = next(it["value"] for it in options.select("option") if it.text == option)
    fire(board, options, "change", int(value))


def held(board, label):
    return [words_of(button)[:-2] for button in fields(board)[label].select("button")]


def tree(board):
    return [words_of(row) for row in find(board, "cw-tree").select("button")]

"""Someone who wants no code sees none."""

import re
from dataclasses import asdict

import pytest

import civwidgets as cw
from civwidgets.core import registry
from tests.widgets import page
from tests.widgets.shells import press, table

PYTHON = re.compile(r"\bcw\.|\b(game|board)\.\w+\(|\w=(True|False|['\"])|\b[Ii]n code\b|Python")
WORDS = ("title", "text", "task", "steps", "success", "hints", "mistakes", "dead_ends", "causes")


def texts(value):
    if isinstance(value, str):
        yield value
    else:
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts(part) if not isinstance(part, int) else ()


def test_no_lesson_has_any():
    for lesson in [*cw.lessons().values(), *cw.lessons("battles").values()]:
        fields = asdict(lesson)
        assert not [it for name in WORDS for it in texts(fields[name]) if PYTHON.search(it)]


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_no_rule_has_any(name):
    assert not [it.id for it in registry.rules(name).values() if PYTHON.search(it.text)]


def shown(board):
    document = page.document(board)
    tips = (
        page.words_of(it.get("data-tip", "") + it.get("title", "")) for it in document.find_all()
    )
    return " ".join([page.words_of(document), *tips])


@pytest.mark.parametrize("game", ["A New Dawn", "The Board Game"])
def test_no_page_of_a_table_from_the_welcome_page_has_any(game):
    welcome = cw.welcome()
    press(welcome, game)
    press(welcome, "Play")
    board = table(welcome)
    page.type_move(board, "edit")
    assert "An edit is not a move" in shown(board)
    assert not PYTHON.search(shown(board))
    page.type_move(board, welcome.game.legal_actions()[0])
    menu = page.buttons(board, "cw-at-menu")
    pages = [name for name, it in menu.items() if "toggle_page" in it.get("data-do", "")]
    for name in [*pages, "Shelf", "Study", "Edit"]:
        page.press(board, name, "cw-at-menu")
        assert not PYTHON.search(shown(board)), name
    welcome.close()


def test_the_welcome_page_has_no_methods_of_its_own_to_promise():
    welcome = cw.welcome()
    assert [name for name in vars(type(welcome)) if not name.startswith("_")] == ["game"]
    welcome.close()

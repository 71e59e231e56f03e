"""What people type stays text, in every panel, tooltip and attribute."""

import json

import pytest

import civwidgets as cw
from tests.widgets import page, shells

EVIL = """"'></textarea><evil onevil=1 {0} &lt; cw-icon-evil>"""
PAGES = ("Log", "Legal moves", "Board as text", "Rule search", "Study", "Shelf")


def check(markup):
    """No element or attribute comes of it, here or in a tooltip. Gives all the text."""
    found = page.soup(markup)
    texts = [found.text]
    for element in found.find_all():
        assert element.name != "evil"
        assert "onevil" not in element.attrs
        for name, value in element.attrs.items():
            if name == "data-tip":
                value = check(value)
            elif name == "data-do" or name.startswith("data-on-"):
                value = " ".join(map(str, json.loads(value).values()))
            texts.append(str(value))
    return " ".join(texts)


def shown(board):
    parts = page.parts(board)
    pieces = [*parts["panels"].values(), *parts["tips"].values()]
    pieces += [it.get("body", "") for it in parts["previews"].values()]
    pieces += [it["look"] for it in parts["effects"]["effects"] if it["kind"] == "roll"]
    pieces += [parts["notice"]["html"]] if parts["notice"] else []
    return " ".join(map(check, pieces))


def everywhere(board):
    texts = [shown(board)]
    for label in PAGES:
        page.press(board, label, "cw-at-menu")
        texts.append(shown(board))
    if board.game.state.round:
        page.press(board, "Review", "cw-at-menu")
        review = board.children[-1].board
        shown(review)
        page.press(review, "Close", "cw-at-bar")
    return texts


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_a_bots_name(play, name):
    def mine(view, actions, rng):
        return actions[0]

    mine.__name__ = EVIL
    board = play(name=name, bots=mine)
    board.game.play(board.game.legal_actions()[0])
    assert EVIL in everywhere(board)[0]
    page.send(board, {"do": "toggle_sheet", "seat": 1})
    shown(board)


def test_a_comment(play):
    board = play()
    board.game.comment = EVIL
    assert all(EVIL in text for text in everywhere(board))
    assert "Resume" in shown(play())


def test_a_promise(play):
    board = play(["Rome", "China"], "classic")
    with board.game.edit() as position:
        position.players["Rome"].trade = 5
        position.begin("trade", "Rome")
    board.viewer = "Rome"
    page.type_move(board, "deal china")
    page.fire(board, page.document(board).select_one("input.cw-note"), "input", EVIL)
    assert EVIL in shown(board)
    page.type_move(board, "offer")
    assert EVIL in board.game.log[-1].text
    for seat in ("Rome", "China"):
        board.viewer = seat
        assert any(EVIL in text for text in everywhere(board))


@pytest.mark.parametrize("move", ["<evil>", "focus <evil>", "place <evil>", "attack f6 <evil>"])
def test_a_typed_move(play, move):
    board = play()
    page.type_move(board, move)
    assert page.text(board, "cw-notice")
    shown(board)
    page.press(board, "Hint")
    page.fire(board, page.find(board, "cw-score"), "enter", move)
    shown(board)


def test_a_search(play):
    board = play()
    page.press(board, "Rule search")
    page.fire(board, page.find(board, "cw-page-search").input, "input", EVIL)
    assert EVIL in shown(board)


@pytest.mark.parametrize("whole", [True, False])
def test_a_files_name(play, whole):
    board = play()
    page.upload(board, page.saved_bytes(board) if whole else b"[", name=EVIL)
    assert EVIL in shown(board)


def test_an_errors_message(play):
    def fail(space):
        raise ValueError(EVIL)

    board = play()
    board.on_click(fail)
    page.click_map(board, "f4")
    assert EVIL in shown(board)


def test_a_learners_name_and_a_teachers_words(play):
    cw.lessons().switch_learner("<evil onevil=1>")
    fields = dict.fromkeys(("title", "text", "task", "chapter"), EVIL)
    lesson = cw.lesson(play().game, goal="you.tech >= 1", **fields)
    text = check(shells.markup(lesson))
    lesson.close()
    assert (text.count(EVIL), "counts for <evil onevil=1>" in text) == (4, True)

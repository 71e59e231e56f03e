"""The pages under the table, the live region, and tables with few panels."""

import base64
import re

import pytest
from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from civwidgets.draw import guide
from tests.widgets import page

TINY = "G H F W G\n G G@ H G G@\nD G M!A G Fo"


def listed(board):
    return page.find(board, "cw-move-list").children[0].options


def pick(board, line):
    page.find(board, "cw-chosen").value = line


def test_a_bare_table_keeps_undo_the_move_box_and_the_pages(play):
    board = play(panels=[])
    pages = {"Legal moves", "Board as text", "Legend", "Turn summary", "Rule search"}
    assert set(page.buttons(board)) == {"Undo", *pages}
    assert page.find(board, "cw-type")
    assert not any(page.find(board, name) for name in ("cw-save", "cw-open", "cw-overlays"))
    assert {"Hint", "Study", "Edit"} <= set(page.buttons(play(panels=["hint", "tools"])))


def test_the_welcome_points_to_hint_only_if_it_is_there(play):
    assert "press Hint" in page.text(play(), "cw-feed")
    assert "Hint" not in page.text(play(panels=["events"]), "cw-feed")


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_a_game_is_played_from_the_list_of_moves(play, name):
    board, adviser = play(2, name, autosave=False), cw.bot("random", seed=0)
    game = board.game
    page.press(board, "Legal moves")
    for _ in range(60):
        if "No curtain" in page.buttons(board):
            assert listed(board) == ("You have no move to make now.",)
            page.press(board, "I am")
        lines = {line.partition(" · ")[0]: line for line in listed(board)}
        assert list(lines) == list(game.legal_actions())
        ply, move = game.ply, adviser.choose(game)
        pick(board, lines[move])
        assert game.moves[ply] == move


def test_a_line_that_has_left_the_list_plays_nothing(play):
    board = play()
    page.press(board, "Legal moves")
    line = next(line for line in listed(board) if line.startswith("focus culture"))
    pick(board, line)
    pick(board, line)
    assert board.game.moves == ("focus culture",)


def test_the_board_as_text_has_every_space_and_follows_the_game(play):
    board = play(map=TINY)
    page.press(board, "Board as text")
    board.click("culture")
    board.click("a2")
    pieces, rest = page.text(board, "cw-page").split("something on them")[1].split("Other spaces")
    assert "a2: grassland, difficulty 1. Held by: Rome's control token." in pieces
    assert "c3: mountain, difficulty 5. Barbarian: A." in pieces
    assert "a1: grassland, difficulty 1. Next to: b1, a2." in rest
    assert len(re.findall(r"\b[a-e][1-3]: ", pieces + rest)) == 15


def test_the_board_as_text_keeps_secrets(play):
    board = play(["Rome", "China"], "classic")
    with board.game.edit() as position:
        position.begin("start")
        position.players["Rome"].markers = ["hut-spy"]
        position.players["China"].markers = ["village-uranium"]
    page.press(board, "Board as text")
    board.viewer = "Rome"
    page.press(board, "Board as text")
    assert not page.text(board, "cw-page")
    page.press(board, "Board as text")
    told = page.text(board, "cw-page").lower()
    assert "spy" in told
    assert "uranium" not in told


def test_the_live_region_tells_each_piece_of_news_once(play):
    board = play(map=TINY)
    board.click("culture")
    board.click("a2")
    news = board.game.log[-1].text
    assert page.text(board, "cw-live").startswith(f"{news} Rome place a control token (1 left)")
    board.click("b3")
    assert "b3" in page.text(board, "cw-live")
    assert news not in page.text(board, "cw-live")


def test_the_rules_can_be_searched_on_a_bare_table(play):
    board = play(panels=[])
    page.press(board, "Rule search")
    page.find(board, "cw-search").value = "mature"
    assert cw.rules("dawn")["cities.mature"].text in page.text(board, "cw-page")


def test_the_summary_follows_the_options_and_downloads(play):
    board = play(epic=True, panels=[])
    page.press(board, "Turn summary")
    assert "four victory cards" in page.text(board, "cw-page")
    data = re.search('text/html;base64,([^"]+)', page.markup(board, "cw-page"))[1]
    assert base64.b64decode(data).decode() == guide.summary_page("dawn", epic=True)


def test_the_pages_share_their_widgets(play):
    board = play(2, "classic", autosave=False)
    page.press(board, "Legend")
    before = set(_instances)
    for name in ("Legal moves", "Board as text", "Turn summary", "Rule search", "Legend"):
        page.press(board, name)
    assert set(_instances) <= before
    assert "Outskirts" in page.text(board, "cw-page")

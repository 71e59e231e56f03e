"""The pages over the map, the live region, and tables with few panels."""

import base64
import re

import pytest
from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from civwidgets.draw import guide
from tests.widgets import page

TINY = "G H F W G\n G G@ H G G@\nD G M!A G Fo"


def listed(board):
    """The buttons of the page of legal moves, by their notation."""
    lines = page.buttons(board, "cw-move-list")
    return {line.partition(" · ")[0]: button for line, button in lines.items()}


def test_a_bare_table_keeps_undo_the_move_box_and_the_pages(play):
    board = play(panels=[])
    pages = {"Log", "Legal moves", "Board as text", "Legend", "Turn summary", "Rule search"}
    assert {name for name in page.buttons(board) if "no effect" not in name} == {"Undo", *pages}
    page.type_move(board, "focus science")
    assert board.game.ply == 1
    tools = {"Hint", "Study", "Edit", "Save", "Open", "Reach"}
    assert tools <= set(page.buttons(play(panels=["hint", "tools"])))


def test_the_welcome_points_to_the_hint_only_if_it_is_there(play):
    assert "light bulb" in page.text(play(), "cw-at-side")
    side = page.text(play(panels=["events"]), "cw-at-side")
    assert ("How to play" in side, "light bulb" in side) == (True, False)


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_a_game_is_played_from_the_list_of_moves(play, name):
    board, adviser = play(2, name, autosave=False), cw.bot("random", seed=0)
    game = board.game
    page.press(board, "Legal moves")
    for _ in range(60):
        if board.screen.side.curtain:
            board.viewer = game.to_move
        lines = listed(board)
        assert list(lines) == list(game.legal_actions())
        ply, move = game.ply, adviser.choose(game)
        page.click(board, lines[move])
        if "Go ahead" in page.buttons(board, "cw-notice"):
            page.press(board, "Go ahead")
        assert game.moves[ply] == move


def test_a_line_that_has_left_the_list_plays_nothing(play):
    board = play()
    page.press(board, "Legal moves")
    line = listed(board)["focus science"]
    page.click(board, line)
    page.click(board, line)
    assert board.game.moves == ("focus science",)


def test_the_board_as_text_has_every_space_and_follows_the_game(play):
    board = play(map=TINY)
    page.press(board, "Board as text")
    board.click("culture")
    board.click("a2")
    told = page.find(board, "cw-sheet").text
    pieces, rest = told.split("something on them")[1].split("Other spaces")
    assert "a2: grassland, difficulty 1. Held by: Rome's control token." in pieces
    assert "c3: mountain, difficulty 5. Barbarian: A." in pieces
    assert "a1: grassland, difficulty 1. Next to: b1, a2." in rest
    assert len(re.findall(r"[a-e][1-3]: ", pieces + rest)) == 15


def test_the_board_as_text_keeps_secrets(play):
    board = play(["Rome", "China"], "classic")
    with board.game.edit() as position:
        position.begin("start")
        position.players["Rome"].markers = ["hut-spy"]
        position.players["China"].markers = ["village-uranium"]
    page.press(board, "Board as text")
    board.viewer = "Rome"
    page.press(board, "Board as text")
    assert not page.text(board, "cw-sheet")
    page.press(board, "Board as text")
    told = page.text(board, "cw-sheet").lower()
    assert "spy" in told
    assert "uranium" not in told


def test_the_live_region_tells_each_piece_of_news_once(play):
    board = play(map=TINY)
    board.click("culture")
    board.click("a2")
    news = board.game.log[-1].text
    assert page.text(board, "cw-at-announcement").startswith(f"{news} Rome: ")
    board.click("b3")
    assert "b3" in page.text(board, "cw-at-announcement")
    assert news not in page.text(board, "cw-at-announcement")


def test_the_rules_can_be_searched_on_a_bare_table(play):
    board = play(panels=[])
    page.press(board, "Rule search")
    page.fire(board, page.find(board, "cw-page-search").input, "input", "mature")
    assert cw.rules("dawn")["cities.mature"].text in page.text(board, "cw-sheet")


def test_the_summary_follows_the_options_and_downloads(play):
    board = play(epic=True, panels=[])
    page.press(board, "Turn summary")
    assert "four victory cards" in page.text(board, "cw-sheet")
    data = re.search('text/html;base64,([^"]+)', page.markup(board, "cw-sheet"))[1]
    assert base64.b64decode(data).decode() == guide.summary_page("dawn", epic=True)


def test_the_pages_share_their_widgets(play):
    board = play(2, "classic", autosave=False)
    page.press(board, "Legend")
    before = set(_instances)
    for name in ("Legal moves", "Board as text", "Turn summary", "Rule search", "Legend"):
        page.press(board, name)
    assert set(_instances) <= before
    assert "Outskirts" in page.text(board, "cw-sheet")


def test_a_page_takes_the_place_of_the_shelf(play):
    board = play()
    for label in ("Legend", "Shelf", "Legend"):
        page.press(board, label)
        assert page.find(board, f"cw-page-{label.lower()}")

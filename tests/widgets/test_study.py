"""The study panel, and following a real table."""

import pickle
import random

import pytest
from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from tests.core.helpers import STRIP, dice
from tests.widgets import page

FORESTS = "F F F G F F F / F G@ F G F G@ F"


@pytest.fixture
def board(play):
    board = play(map=STRIP, autosave=False)
    page.press(board, "Study")
    board.click("military")
    board.game.play("attack c1", chance=[1, 6])
    return board


def go_to(board, text):
    rows = page.find(board, "cw-tree").select("button")
    page.click(board, next(row for row in rows if text in page.words_of(row)))


def comment_box(board):
    return page.find(board, "cw-study").textarea


def choices(board):
    return [page.name_of(card) for card in page.ringed_cards(board)]


def test_chosen_dice_start_a_variation_that_can_be_visited_promoted_and_deleted(board):
    game = board.game
    page.press(board, "Choose the dice")
    page.press(board, "Roll 6")
    assert "defender's die" in page.text(board, "cw-prompt")
    assert dice(game) == [1, 6]
    page.press(board, "Roll 2")
    assert page.tree(board)[2:] == ["2. Rome: attack c1 [1, 6]", "├ 2. Rome: attack c1 [6, 2]"]
    page.press(board, "Promote")
    assert page.tree(board)[2:] == ["2. Rome: attack c1 [6, 2]", "├ 2. Rome: attack c1 [1, 6]"]
    go_to(board, "[1, 6]")
    assert dice(game) == [1, 6]
    page.press(board, "Delete", "cw-study")
    assert len(page.tree(board)) == 4
    page.press(board, "Delete 1 move", "cw-notice")
    assert page.tree(board) == ["Start", "1. Rome: focus military", "2. Rome: attack c1 [6, 2]"]


def test_choosing_can_be_cancelled_and_rolling_again_differs(board):
    page.press(board, "Choose the dice")
    page.press(board, "Roll 6")
    page.press(board, "Cancel")
    assert len(page.tree(board)) == 3
    page.press(board, "Roll again")
    assert (len(page.tree(board)), dice(board.game) != [1, 6]) == (4, True)


def test_comments_and_arrows_stay_with_their_position_and_are_saved(board, tmp_path):
    page.fire(board, comment_box(board), "input", "<b>Bad luck</b>")
    page.press(board, "Arrows")
    for space in ("a1", "c1", "e1", "d1", "a1", "c1"):
        page.click_map(board, space)
    page.press(board, "Stop drawing")
    (tmp_path / "a.json").write_bytes(page.saved_bytes(board))
    saved = cw.load(tmp_path / "a.json")
    assert (saved.comment, saved.arrows, saved.ply) == ("<b>Bad luck</b>", (("e1", "d1"),), 2)
    go_to(board, "Start")
    assert (comment_box(board).text.strip(), board.game.comment) == ("", "")
    go_to(board, "Bad luck")
    assert comment_box(board).text.strip() == "<b>Bad luck</b>"


def test_a_long_game_is_folded_and_needs_no_new_widgets(play):
    game, bot = cw.Game("dawn", seed=2), cw.bot("random", seed=2)
    for _ in range(150):
        game.play(bot.choose(game))
    board = cw.Board(game, autosave=False)
    page.press(board, "Study")
    assert page.tree(board)[1] == "⋯ moves 1 to 143"
    go_to(board, "⋯")
    assert (game.ply, len(page.tree(board))) == (72, 17)
    counts = []
    for _ in range(2):
        for ply in range(0, 150, 15):
            board.ply = ply
        counts.append(len(_instances))
    board.close()
    assert counts[0] == counts[1]


@pytest.fixture
def classic(play):
    board = play(["Rome", "China"], "classic", map=FORESTS, autosave=False)
    page.press(board, "Study")
    return board


def test_the_tree_seals_a_rivals_moves(classic):
    game = classic.game
    with game.edit() as position:
        position.players["Rome"].trade = position.players["China"].trade = 6
        position.begin("research")
    game.play("research pottery")
    assert "pottery" not in " ".join(page.tree(classic))  # behind the curtain
    page.press(classic, "I am China")
    assert page.tree(classic)[-1].endswith("Rome: research ?")
    classic.viewer = "Rome"
    assert page.tree(classic)[-1].endswith("Rome: research pottery")


def test_only_the_viewers_own_secret_draw_can_be_chosen(classic):
    game = classic.game
    with game.edit() as position:
        position.players["Rome"].units = []
        position.begin("city", "Rome")
    game.play("build infantry b2")
    classic.viewer = "China"
    page.press(classic, "Choose the dice")
    assert "a rival's secret" in page.text(classic, "cw-notice")
    classic.viewer = "Rome"
    page.press(classic, "Choose the dice")
    page.press(classic, "Spearman 3")
    assert game.players["Rome"].units == ("strong-infantry",)


def test_a_real_table_is_followed_past_a_misplayed_move(play):
    board = play(map=STRIP, chance="ask", autosave=False)
    game = board.game
    while not game.state.round:
        page.press(board, "At random")
    board.click("military")
    board.click("c1")
    assert choices(board) == [f"Roll {n}" for n in range(1, 7)]
    page.press(board, "Roll 1")
    page.press(board, "Roll 6")
    board.click("done")
    board.click("culture")
    board.click("b1")  # far from Egypt's city, but the real table let it pass
    page.press(board, "Enter it as an edit")
    board.click("Egypt's token")
    board.click("b1")
    page.press(board, "Apply")
    board.click("d1")
    assert (dice(game), game.players["Egypt"].tokens) == ([1, 6], ("b1", "d1"))
    assert pickle.loads(pickle.dumps(game)).to_dict() == game.to_dict()


def test_a_2010_tile_is_asked_for_by_picture_and_not_taken_for_a_square(play):
    game, rng = cw.Game("classic", 4, seed=1, chance="ask"), random.Random(1)
    while "turn up the tile" not in game.prompt:
        moves = game.legal_actions()
        game.play(next((m for m in moves if m.verb == "discover"), rng.choice(moves)))
    board = cw.Board(game, autosave=False)
    page.press(board, "No curtain")
    page.press(board, "Show every hand")
    ply = game.ply
    assert sum(bool(card.img) for card in page.ringed_cards(board)) == 14
    page.click_map(board, "n12")
    assert game.ply == ply
    page.press(board, "Tile n12")
    assert game.moves[ply] == "draw n12"
    board.close()


def test_one_person_can_do_without_the_curtain(play):
    board = play(["Rome", "China"], "classic", chance="ask", autosave=False)
    page.press(board, "I am Rome")
    while "I am China" not in page.buttons(board):
        page.press(board, "At random")
    page.press(board, "No curtain")
    page.press(board, "Show every hand")
    while board.game.to_move == 1:
        page.press(board, "At random")
    assert (board.viewer, "I am Rome" in page.buttons(board)) == (0, False)
    page.press(board, "Curtain")
    assert "I am Rome" in page.buttons(board)

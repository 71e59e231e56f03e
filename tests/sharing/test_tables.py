"""Copy and Paste at a table, at a lesson and on the welcome page."""

from pathlib import Path

import pytest

import civwidgets as cw
from civwidgets.core.sharing import finding
from tests.core.helpers import at_war
from tests.saves.games import mid_battle
from tests.teach.scenes import dawn, oil, play
from tests.widgets import page, shells


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path))
    boards = []

    def table(game, bots=None, **options):
        boards.append(cw.Board(game, bots, pace=0, **options))
        return boards[-1]

    yield table
    for board in boards:
        board.close()


def copies(board, item="Copy"):
    """Each code on offer, the usual one first."""
    page.press(board, item)
    found = [page.text(board, "cw-share-text")]
    for switch in page.find(board, "cw-page-copy").select('[aria-pressed="false"]'):
        page.click(board, switch)
        found.append(page.text(board, "cw-share-text"))
    page.press(board, "Close", "cw-page-copy")
    return found


def paste(board, text):
    if not page.find(board, "cw-page-paste"):
        page.press(board, "Paste", "cw-at-menu")
    page.fire(board, page.find(board, "cw-page-paste").input, "input", text)
    page.press(board, "Open it")


def test_copy_offers_only_a_side_while_there_are_secrets(table):
    game = mid_battle()
    board = table(game)
    (public,) = copies(board)  # the curtain is down
    assert "as an onlooker knew it" in cw.load(public).comment
    board.viewer = "China"
    assert copies(board) == [game.share(seat="China"), public]


def test_with_no_secrets_it_offers_the_position_or_the_game(table):
    game = at_war()
    assert copies(table(game)) == [game.share(), game.share(whole=True)]
    over = cw.load(Path(__file__).parents[1] / "saves/v1/classic-finished.civ.json")
    assert copies(table(over)) == [over.share(), over.share(whole=True)]


def test_paste_keeps_the_game_that_was_there_and_the_position_too(table):
    board, first = table(at_war()), cw.Game("classic", seed=1).share()
    paste(board, first[:-1])
    assert "cut off" in page.text(board, "cw-page-paste")
    assert board.game.moves == ("focus military",)
    paste(board, f"> {first}")
    assert board.game.name == "classic"
    paste(board, dawn().share())
    kept = {(it.name, it.open().moves) for it in cw.shelf()}
    assert kept == {("dawn", ("focus military",)), ("classic", ()), ("dawn", ())}


def test_with_no_shelf_it_asks_first(table):
    board = table(at_war(), autosave=False)
    paste(board, mid_battle().share())
    assert board.game.name == "dawn"
    page.press(board, "Replace it")
    assert board.game.name == "classic"


@pytest.mark.parametrize("seat", [0, 1])
def test_a_side_is_shown_from_its_seat_and_waits(table, seat):
    board, game = table(at_war(), "random"), mid_battle()
    paste(board, game.share(seat=seat))
    assert (board.viewer, board.game.ply) == (seat, 0)
    assert {at: bot.name for at, bot in board.screen.host.bots.items()} == {1 - seat: "random"}
    assert "dealt afresh" in page.text(board, "cw-comment")


def test_a_lesson_travels_with_its_answers_or_without(table):
    lesson = oil(success="SECRET")
    whole, bare = copies(lesson.board, "Copy lesson")
    assert (whole, bare) == (lesson.share(), lesson.share(hide_answers=True))
    assert cw.lessons(whole)["dawn/oil"].solution == ("focus culture", "place b1")
    inside = finding.read_text(bare).data.decode()
    assert not [word for word in ("SECRET", "place b1", "Click b1") if word in inside]
    opened = cw.lesson(f"Try <https://example.org/#{bare}>!")
    assert copies(opened.board, "Copy lesson") == [bare]
    play(opened, "focus culture", "place b1")
    assert opened.solved

    board = table(at_war())
    paste(board, whole)
    assert shells.find(board, "cw-lesson").id == "dawn/oil"
    assert board.game.moves == ("focus military",)


def test_the_course_does_not_hand_out_an_answer_that_a_teacher_has_hidden(table):
    id = "dawn/focus-row"
    cw.lesson(cw.lessons([id]).share(hide_answers=True))
    assert b'"solution"' not in finding.read_text(cw.lesson(id).share()).data


def test_a_code_of_the_wrong_kind_says_what_opens_it():
    with pytest.raises(cw.CivError, match=r"cw\.lesson"):
        cw.load(oil().share())
    with pytest.raises(cw.CivError, match=r"cw\.load"):
        cw.lesson(at_war().share())
    with pytest.raises(cw.CivError, match="at most 20 lessons"):
        cw.lessons().share()


def test_the_welcome_page_opens_either(table):
    welcome, game = cw.welcome(), at_war()
    shells.press(welcome, "Paste a position")
    box = shells.find(welcome, "cw-code-box")
    box.value = "hello"
    shells.press(welcome, "Open it")
    assert "the text has none" in shells.text(welcome)
    box.value = game.share()
    shells.press(welcome, "Open it")
    assert welcome.game.to_dict() == game.to_dict()
    assert list(shells.table(welcome).screen.host.bots) == [1]
    link = {"do": "follow_link", "text": f"#{oil().share()}"}
    shells.find(welcome, "cw-script")._handle_custom_msg(link, [])
    assert shells.find(welcome, "cw-lesson").id == "dawn/oil"
    shells.find(welcome, "cw-script")._handle_custom_msg({**link, "text": link["text"][:-9]}, [])
    assert shells.text(welcome).strip().startswith("The code cannot be opened: it is cut off")
    welcome.close()


def test_a_page_closes_though_the_kernel_drops_every_none(table):
    """As JupyterLite's does."""
    board = table(at_war())
    page.widget(board).listen(missed=False)
    copies(board)
    assert ["panels", "page"] in page.widget(board).get_state("change")["change"]["nulls"]


def test_a_board_shares_what_its_copy_does(table):
    game = mid_battle()
    board = table(game)
    assert [board.share()] == copies(board)  # the curtain is down
    board.viewer = "China"
    assert [board.share(), board.share(public=True)] == copies(board)
    assert game.share(public=True) == board.share(public=True)
    assert cw.load(board.share()).seed != game.seed
    board = table(at_war())
    assert board.share() == board.game.share()
    assert cw.load(board.share(public=True)).seed != board.game.seed


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("given", "rival"), [(None, "greedy"), ("random", "random")])
def test_play_opens_a_side_as_paste_does(seat, given, rival):
    board = cw.play(f"> {mid_battle().share(seat=seat)}", bots=given, pace=0, autosave=False)
    assert (board.viewer, board.game.ply, board.screen.side.seat) == (seat, 0, seat)
    assert {at: bot.name for at, bot in board.screen.host.bots.items()} == {1 - seat: rival}
    board.close()


def test_play_says_what_does_not_go_with_a_code():
    code = at_war().share()
    with pytest.raises(cw.CivError, match="its own players"):
        cw.play(code, seed=3)
    with pytest.raises(cw.CivError, match="cut off"):
        cw.play(code[:-9])
    with pytest.raises(cw.CivError, match=r"cw\.lesson"):
        cw.play(oil().share())
    with pytest.raises(cw.CivError, match=r"cw\.play\(code\)"):
        cw.Board(code)


def test_a_whole_game_is_not_seated_as_the_one_before_it_was(table):
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    game.play("focus science")
    board = table(at_war(), "random")
    paste(board, game.share(whole=True))
    assert (board.game.to_move, board.viewer, list(board.screen.host.bots)) == (1, 1, [0])


def test_a_lesson_opens_from_the_file_of_a_message(table, tmp_path):
    (path := tmp_path / "homework.txt").write_text(f"For Monday:\n{oil().share()}")
    assert cw.lesson(path).id == cw.lesson(str(path)).id == "dawn/oil"

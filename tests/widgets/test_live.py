"""`cw.live`. test_notebooks.py follows it through lessons, and test_replacing.py through reruns."""

import pytest

import civwidgets as cw
from tests.widgets import shells


@pytest.fixture
def board():
    board = cw.play("dawn", ["Rome", "Egypt"], seed=1, autosave=False)
    yield board
    board.close()


def test_it_shows_what_is_printed_or_returned_as_text_through_clicks_and_undo(board):
    @cw.live(board)
    def moves(game):
        print("<b>so far</b>")
        return len(game.moves)

    board.click("culture")
    assert shells.text(moves) == "<b>so far</b> 1"
    board.game.undo()
    assert shells.text(moves) == "<b>so far</b> 0"
    moves.close()


def test_the_function_cannot_disturb_the_table_and_its_error_is_shown(board):
    output = cw.live(board)(lambda game: game.play("place f5"))
    assert "cannot read the table just now: It is not the moment" in shells.text(output)
    board.click("culture")
    assert shells.text(output) == "Nothing to show just now."
    assert board.game.moves == ("focus culture",)
    output.close()


def test_once_closed_it_runs_no_more(board):
    runs = []
    cw.live(board)(runs.append).close()
    board.click("culture")
    assert len(runs) == 1


def test_it_takes_only_a_table_and_a_function(board):
    with pytest.raises(cw.CivError, match="a board or a lesson"):
        cw.live(board.game)
    with pytest.raises(cw.CivError, match="a function of the game"):
        cw.live(board)("players")

"""Resolving a focus card for no effect, at the table."""

from tests.widgets.page import buttons, find


def test_it_is_in_the_list_of_more_moves_and_on_no_button(play):
    board = play()
    assert not [label for label in buttons(board, "cw-prompt") if "no effect" in label]
    more = find(board, "cw-more")
    more.value = dict(more.options)["Resolve Astrology (science) for no effect"]
    assert (board.game.moves, board.game.players["Rome"].tech) == (("reset science",), 0)

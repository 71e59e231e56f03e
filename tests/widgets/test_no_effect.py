"""Resolving a focus card for no effect, at the table."""

from tests.widgets.page import buttons, press


def test_it_is_in_the_menu_and_on_no_button_of_the_bar(play):
    board = play()
    assert not [label for label in buttons(board, "cw-at-bar") if "no effect" in label]
    press(board, "Resolve Astrology (science) for no effect", "cw-at-menu")
    assert (board.game.moves, board.game.players["Rome"].tech) == (("reset science",), 0)

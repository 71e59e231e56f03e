"""The priority edition's words, which work in either edition."""

import pytest

import civwidgets as cw
from tests.dawn.table import (
    focus,
    offer,
    play,
    table,
)


@pytest.mark.parametrize("edition", ["standard", "priority"])
def test_moves_in_the_priority_editions_words(edition):
    game = table("G@ G", edition=edition, trade={"culture": 1})
    play(game, "priority culture", "spend box", "place pawn b1")
    assert game.moves[-3:] == ("focus culture", "spend trade", "place b1")


def test_antiquity_is_marble_and_stone_is_mercury():
    game = table("G@ G", resources={"antiquity": 1, "stone": 1}, trade={"industry": 2})
    offer(game, "stonehenge")
    focus(game, "industry", 3)
    play(game, "build stonehenge", "pay stone antiquity")
    assert game.moves[-1] == "pay marble mercury"


def test_a_box_is_gained_and_a_pawn_is_placed_by_hand():
    game = table("G@ G")
    with game.edit() as position:
        position.place("Rome", "pawn", "b1")
    focus(game, "mathematics", 1)
    game.play("box culture")
    assert (game["b1"].piece, game.players["Rome"].trade["culture"]) == ("token", 1)


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("priority row", "turn.row"),
        ("tech wheel", "science.dial"),
        ("pawn", "culture.place"),
        ("box", "trade.spend"),
    ],
)
def test_the_rules_can_be_searched_in_those_words(words, rule):
    assert rule in list(cw.rules("dawn").search(words))

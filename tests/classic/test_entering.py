"""Entering a real table's tiles and unknown cards."""

import pytest

import civwidgets as cw


@pytest.fixture
def game():
    game = cw.Game("classic", ["Rome", "China"], seed=1)
    with game.edit() as position:
        position.begin("trade", "Rome")
    return game


def test_a_tile_is_laid_by_name_and_arrow(game):
    # Upright, n01 has a village in its top left corner and a hut in its bottom left one.
    with game.edit() as position:
        position.lay("N01", "b6", "right")
    assert (game["d5"].marker, game["a5"].marker) == ("village", "hut")
    for arguments, cause in [(("n01", "f6"), "already"), (("n02", "a5"), "not on a face-down")]:
        with pytest.raises(cw.CivError, match=cause), game.edit() as position:
            position.lay(*arguments)


def test_backs_are_dealt_and_stay_unknown_to_a_rival(game):
    twin = game.copy()
    for each in (game, twin):
        with each.edit() as position:
            china = position.players["China"]
            china.hand, china.markers = ["ancient"], ["hut", "village"]
            china.units = ["infantry", "strong-mounted"]
    seen = game.view("Rome").players["China"]
    assert (seen.hand, seen.markers) == (("ancient",), ("hut", "village"))
    assert seen.units == ("infantry", "mounted")
    assert "strong-mounted" in game.players["China"].units
    assert cw.cards("classic")[game.players["China"].hand[0]].era == "ancient"
    assert game.to_dict() == twin.to_dict()


def test_there_are_no_more_backs_than_cards(game):
    with pytest.raises(cw.CivError, match="left to draw"), game.edit() as position:
        position.players["China"].markers = ["village"] * 9

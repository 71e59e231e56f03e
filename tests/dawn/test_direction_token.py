"""The token that says which way each face of the die sends the barbarians."""

import pytest

import civwidgets as cw
from tests.dawn.table import march, table


def turned(to):
    game = table("G@ G G G!A G G")
    with game.edit() as position:
        position.barbarian_direction = to
    return game


@pytest.mark.parametrize(
    ("one", "die", "lands"),
    [("north-east", 2, "e1"), ("east", 1, "e1"), ("east", 4, "c1"), ("north-west", 6, "c1")],
)
def test_the_numbers_go_clockwise_from_wherever_1_points(one, die, lands):
    game = turned(one)
    march(game, die)
    assert game.state.barbarians["A"] == lands
    assert f"Barbarians head {'east' if lands == 'e1' else 'west'}." in repr(game.log)


def test_it_survives_a_save(tmp_path):
    turned("West").save(tmp_path / "game.civ.json")
    game = cw.load(tmp_path / "game.civ.json")
    march(game, 1)
    assert (game.state.barbarian_direction, game.state.barbarians["A"]) == ("west", "c1")


def test_a_position_in_which_it_was_never_turned_is_stored_as_before():
    game = cw.Game("dawn", seed=1)
    assert game.state.barbarian_direction == "north-east"
    assert "barbarian_direction" not in game.to_dict()


def test_a_hexagon_has_no_north():
    with pytest.raises(cw.CivError, match="no direction 'north'"):
        turned("north")

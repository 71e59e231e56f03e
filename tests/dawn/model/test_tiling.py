"""Laying tiles and changing the map's shape in an edit."""

import pickle

import pytest

import civwidgets as cw


@pytest.fixture
def game():
    return cw.Game("dawn", ["Rome", "Egypt"], seed=1)


def test_laid_tiles_give_the_map_that_the_same_tiles_give_as_text(game):
    # If u21 is 0,0, then y21 is 4,0 and t25 is -3,4.
    with game.edit() as position:
        position.clear_map()
        position.lay("16A", "u21", 1)
        position.lay("9a", "y21", 2)
        position.lay("12b", "t25")
    text = "tile 16a 0,0 1\ntile 9a 4,0 2\ntile 12b -3,4 0"
    other = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map=text)
    assert str(game.state.map).replace("@", "") == str(other.state.map).replace("@0", "").replace(
        "@1", ""
    )
    assert [p.capital for p in game.players] == [p.capital for p in other.players]
    assert dict(game.state.barbarians) == dict(other.state.barbarians) != {}
    assert game.state.supply == other.state.supply
    bot = cw.bot("random", seed=1)
    for _ in range(80):
        game.play(bot.choose(game))
    assert pickle.loads(pickle.dumps(game)).to_dict() == game.to_dict()


def test_making_room_and_cropping_again_moves_nothing(game):
    with game.edit() as position:
        position.place("Rome", "reinforced token", "f3")
        position.place("Rome", "caravan", "e4")
        position["f4"].wonder = "Petra"
    before = game.to_dict()
    with game.edit() as position:
        position.make_room()
        assert position.players["Rome"].capital != "f4"
    assert game.to_dict() == before


def test_a_tile_over_a_capital_leaves_a_problem(game):
    with game.draft().edit() as position:
        position.lay("8a", "e4")
    assert "Rome must have a capital." in game.draft().problems


def test_a_city_state_goes_with_its_cards(game):
    with game.edit() as position:
        position.players["Rome"].diplomacy = ["geneva"]
    with game.edit() as position:
        position["f6"].city_state = "Mohenjo Daro"
        position["f3"].natural_wonder = "Mt Everest"
        position.remove("space", "b1")
    assert (game["f6"].city_state, game["f3"].difficulty) == ("mohenjo-daro", 5)
    assert game.players["Rome"].diplomacy == ()
    assert "b1" not in game.state.map


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda p: p.lay("17a", "e4"), "no tile"),
        (lambda p: p.lay("1a", "zz99"), "no place"),
        (lambda p: p.lay("1a", "e4", 6), "from 0 to 5"),
        (lambda p: p.lay("1a", "b1"), "Make room"),
        (lambda p: p.clear_map(), "no spaces"),
    ],
)
def test_a_bad_tile_changes_nothing(game, change, cause):
    with pytest.raises(cw.CivError, match=cause), game.edit() as position:
        change(position)
    assert game.ply == 0

"""Entering a real table's tiles, civilizations, discards and unknown cards."""

import pickle
from contextlib import suppress
from random import Random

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
    with pytest.raises(cw.CivError, match="already on the map, at a5"), game.edit() as position:
        position.lay("n01", "f6")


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


def test_a_turned_tile_takes_its_markers_along_and_leaves_the_pieces(game):
    with game.edit() as position:
        position.lay("tile 1", "b6")
        position["a8"].marker, position["b5"].terrain = None, "desert"
        position.place("Rome", "army", "b6")
        position.turn_tile("c7")
    assert (game["d5"].marker, game["a5"].marker, game["d6"].terrain) == ("village", None, "desert")
    assert (game["d5"].tile, game.players["Rome"].armies) == ("n01", ("b6",))
    with game.edit() as position:
        position.lay("n01", "b6", "down")
    assert (game["d8"].marker, game["d5"].marker) == ("village", None)


def test_a_replaced_tile_goes_back_to_the_stack(game):
    straight = game.copy()
    with game.edit() as position:
        position.lay("n01", "b6")
        position.lay("n03", "f6")
        position.place("Rome", "army", "b6")
    with game.edit() as position:
        position.lay("n02", "b6", "left")
        position.remove("tile", "f6")
        position.lay("n01", "b10")
    with straight.edit() as position:
        position.lay("n02", "b6", "left")
        position.lay("n01", "b10")
        position.place("Rome", "army", "b6")
    assert game.to_dict() == straight.to_dict()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda p: p.turn_tile("b10"), "b10 is face down"),
        (lambda p: p.turn_tile("b6"), "d5 holds a hut or village and something else"),
        (lambda p: p.remove("tile", "b6"), "pieces off d5"),
        (lambda p: p.lay("n15", "b6"), "Fame and Fortune"),
        (lambda p: p.lay("Spain's home tile", "b6"), "Fame and Fortune"),
        (lambda p: p.lay("china", "b6"), "already on the map"),
        (lambda p: setattr(p.players[0], "civilization", "Zulu"), "Wisdom and Warfare"),
        (lambda p: setattr(p, "discards", ["Spearman"]), "give the strength"),
        (lambda p: setattr(p, "discards", ["Drought"] * 2), "2 copies, with 1 in play"),
        (lambda p: setattr(p, "discards", ["Drouhgt"]), "Did you mean 'drought'"),
    ],
)
def test_what_would_lose_something_is_refused(game, change, cause):
    with game.edit() as position:
        position.lay("n01", "b6")
        position.place("Rome", "army", "d5")
        position.players["China"].hand = ["drought"]
    with pytest.raises(cw.CivError, match=cause), game.edit() as position:
        change(position)


def test_a_tile_that_is_being_drawn_cannot_be_laid_as_well():
    game = cw.Game("classic", ["Rome", "China"], seed=1, chance="ask")
    with game.edit() as position:  # the draws of setup need not be entered first
        position.wonders_on_offer = ["Stonehenge", "The Colossus", "The Oracle", "Hanging Gardens"]
        position.place("Rome", "army", "f4")
        position.begin("move", "Rome")
    game.play("discover f4 f5")
    with pytest.raises(cw.CivError, match="a tile is being turned up"), game.edit() as position:
        position.lay("n01", "f5")


def test_a_civilization_brings_its_tech_government_and_home_tile(game):
    with game.edit() as position:
        rome = position.players["Rome"]
        rome.techs, rome.coin_tokens = ["pottery"], {"rome": 2}
        rome.civilization = "russia"
    russia = game.players[0]
    assert (russia.name, russia.government) == ("Russia", "communism")
    assert (russia.techs, dict(russia.coin_tokens)) == (("communism", "pottery"), {"russia": 2})
    assert str(game.state.map) == str(cw.Game("classic", ["Russia", "China"]).state.map)
    with game.edit() as position:
        position.players[0].civilization = "China"
    assert [player.civilization for player in game.players] == ["china", "russia"]
    assert str(game.state.map) == str(cw.Game("classic", ["China", "Russia"]).state.map)


def test_a_home_tile_that_lies_elsewhere_is_not_laid_twice(game):
    with game.edit() as position:
        position.lay("egypt", "f6")
        position.players["Rome"].civilization = "Egypt"
    assert (game["f6"].tile, game["f2"].tile) == ("egypt", "rome")


def test_a_capital_that_the_new_home_tile_would_drown_goes_to_its_usual_square():
    game = cw.Game("classic", ["China", "Rome"], seed=1, expansions=["wisdom"])
    with game.edit() as position:
        position.players[0].civilization = "Aztec"  # which has water where China's capital is
    usual = cw.Game("classic", ["Aztec", "Rome"], expansions=["wisdom"]).players[0].capital
    assert game.players[0].capital == usual


def test_discards_leave_their_piles(game):
    before, wonder = game.state.supply["hut"], game.state.wonders_on_offer[0]
    with game.edit() as position:
        position.discards = ["Wheat (hut)", "2 Aircraft 5", wonder]
        position.discards += "Sabotage"
    assert set(game.state.discards) == {"hut-wheat", "weak-aircraft", "sabotage", wonder}
    assert (len(game.state.discards), game.state.supply["hut"]) == (5, before - 1)
    assert len(set(game.state.wonders_on_offer) - {wonder}) == 4


def test_random_changes_of_tiles_and_civilizations_play_on_and_are_saved():
    rng, bot = Random(0), cw.bot("random", seed=0)
    game = cw.Game("classic", 3, seed=1, expansions=["fame", "wisdom"])
    tiles = [card.id for card in cw.cards("classic").values() if card.kind == "tile"]
    changes = [
        lambda p, at: p.lay(rng.choice(tiles), at, rng.choice(["up", "left", "down"])),
        lambda p, at: p.turn_tile(at, rng.randint(-5, 5)),
        lambda p, at: p.remove("tile", at),
        lambda p, at: setattr(rng.choice(p.players), "civilization", rng.choice(tiles[:16])[:-5]),
    ]
    for _ in range(40):
        for _ in range(5):
            game.play(bot.choose(game))
        with suppress(cw.CivError), game.edit() as position:
            rng.choice(changes)(position, rng.choice(list(position.map)))
        told = {square.tile for square in game.state.map.values()} - {None}
        assert {tile for tile in told if tile[1:].isdigit()} == set(game.to_dict()["tiles"])
    assert game.moves.count("edit") > 15
    assert pickle.loads(pickle.dumps(game)).to_dict() == game.to_dict()

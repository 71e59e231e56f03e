"""The rules that only define things are cited too, where a learner meets them."""

import civwidgets as cw
from tests.classic.table import begin, duel, give, refusal, table


def cited(game, rule):
    return [entry.text for entry in game.log if entry.rule == rule]


def test_a_building_outside_the_outskirts_cites_them():
    game = table("China", "Rome")
    begin(game, "city", "China")
    assert refusal(game, "build library e4").rule == "cities.outskirts"
    assert refusal(game, "build library b2").rule == "cities.outskirts"


def test_a_new_city_says_what_its_terrain_shows():
    game = duel(squares={"d3": "F", "e3": "Mi", "f3": "D", "d4": "W*"})
    give(game, "Germany", scout="e4")
    begin(game, "start", "Germany")
    game.play("found e4")
    shown = "The squares around e4 show 2 trade, 3 production, 1 culture and iron."
    assert cited(game, "map.terrain")[-1] == shown


def test_so_does_a_capital():
    game = cw.Game("classic", ["Rome", "China"], seed=1)
    game.play("found f2")
    assert cited(game, "map.terrain")[0].startswith("The squares around f2 show 3 trade")


def test_a_coin_token_cites_the_count_of_coins():
    game = duel(squares={"a1": "M$"})
    give(game, "Germany", techs=["pottery"], resources={"silk": 2})
    begin(game, "city", "Germany")
    game.play("use pottery")
    assert cited(game, "coins.total") == ["Germany gains a coin token (Pottery), and has 2 coins."]


def test_a_move_of_another_phase_cites_the_start_of_turn():
    game = duel()
    give(game, "Germany", scout="e4")
    begin(game, "start", "Germany")
    assert refusal(game, "move e4 e5").rule == "turn.start"

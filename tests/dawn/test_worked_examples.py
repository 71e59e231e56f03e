"""The rulebook's examples, with its numbers."""

import civwidgets as cw
from tests.dawn.table import choices, focus, give, held, march, next_up, offer, play, refused, table


def test_a_city_on_the_edge_matures_with_four_neighbours():
    game = table("G G@ W / G G", tokens="a1 a2")
    assert len(game["b1"].neighbours) == 4
    assert not game["b1"].mature
    give(game, "Rome", tokens="b2")
    assert game["b1"].mature


def test_culture_in_the_second_slot_reaches_grassland_and_hills():
    game = table(". G H / F G@ D / . M W")
    focus(game, "early-empire", 2)
    assert choices(game, "place") == {"b1", "c1"}


def test_flight_replaces_iron_working_at_a_level_four_space():
    game = table("G@ G", tech=17, row=["culture", "science", "iron-working", "economy", "industry"])
    play(game, "focus science", "upgrade flight")
    assert game.players["Rome"].tech == 19
    assert game.players["Rome"].row == (
        "astrology",
        "early-empire",
        "flight",
        "foreign-trade",
        "pottery",
    )


def test_moving_a_caravan_to_seoul_from_the_third_slot():
    game = table("M G@ G F C=seoul")
    focus(game, "foreign-trade", 3)
    assert refused(game, "send a1") == "economy.terrain"
    game.play("send e1")
    rome = game.players["Rome"]
    assert (rome.caravans, rome.caravans_on_card) == ((), 1)
    assert held(rome.trade) == {"science": 2}
    assert rome.diplomacy == ("seoul",)


def test_pottery_in_the_second_slot_builds_on_hills_or_lower():
    game = table("G@ G H G / G F / G G")
    focus(game, "pottery", 2)
    assert choices(game, "build") == {"c1", "a3", "b3"}


def test_building_the_forbidden_city_from_the_third_slot():
    game = table("G@ G", resources={"marble": 1, "oil": 2})
    offer(game, "forbidden-city")
    focus(game, "pottery", 3)
    game.play("build forbidden-city a1")
    assert "Cost 9, production 9 (card +3, 1 marble +2, 2 oil +4)" in repr(game.log)
    assert game.players["Rome"].wonders == ("forbidden-city",)
    assert game["a1"].wonder == "forbidden-city"
    assert held(game.players["Rome"].resources) == {}


def test_the_second_slot_reinforces_any_two_tokens():
    game = table("G@ G G G M", tokens="b1 c1 e1")
    focus(game, "masonry", 2)
    play(game, "reinforce b1", "reinforce e1")
    assert [game[name].reinforced for name in ("b1", "c1", "e1")] == [True, False, True]
    assert next_up(game)


def test_performing_an_attack_with_iron_working():
    game = table("G@ G F G / . . G", trade={"military": 2})
    give(game, "Egypt", reinforced="c1 d1 c2")
    focus(game, "iron-working", 2)
    game.play("attack c1", chance=[5, 3])
    assert "attack 8, defence 9" in game.prompt
    play(game, "spend trade", "spend trade")
    assert "Rome wins the attack, 10 to 9." in repr(game.log)
    assert (game["c1"].owner, game["c1"].reinforced) == (0, False)


def test_barbarians_move_on_a_two():
    game = table("G@ G!D G G!F W G", cities="c1")
    march(game, 2)
    assert dict(game.state.barbarians) == {"D": "c1", "F": "f1"}
    assert game.players["Rome"].cities == ("a1",)


def test_romes_starting_row():
    row = cw.Game("dawn", players=["Rome", "Egypt"], seed=0).players["Rome"].row
    assert row == ("astrology", "foreign-trade", "masonry", "early-empire", "pottery")

"""What a won attack brings, in both editions."""

import pytest

from tests.dawn.table import (
    attack,
    choices,
    focus,
    give,
    held,
    play,
    refused,
    table,
    turn,
)

SEVEN = "e1 g1 i1 k1 m1 o1 q1"


def win(game, space):
    focus(game, "flight", 5)
    attack(game, space)


def test_a_token_is_replaced_unreinforced_with_its_natural_wonder():
    game = table("G@ N=pantanal")
    give(game, "Egypt", reinforced="b1")
    win(game, "b1")
    assert (game["b1"].owner, game["b1"].reinforced) == (0, False)
    assert [player.natural_wonders for player in game.players] == [("pantanal",), ()]
    assert game.players["Egypt"].tokens_left == 31


def test_a_city_is_replaced_and_its_wonder_stays_under_it():
    game = table("G@ G G")
    give(game, "Egypt", cities="c1", wonders={"c1": "oracle"})
    win(game, "c1")
    assert (game["c1"].owner, game["c1"].piece, game["c1"].wonder) == (0, "city", "oracle")
    assert [player.wonders for player in game.players] == [("oracle",), ()]


def test_a_capital_stays_but_loses_two_trade_tokens_and_its_wonder():
    game = table("G@ G G G G@", cities="c1")
    give(game, "Egypt", wonder="oracle", trade={"culture": 3, "science": 1})
    win(game, "e1")
    assert refused(game, "steal military") == "trade.spend"
    play(game, "steal culture", "trade industry", "steal science", "trade economy")
    assert refused(game, "carry b1") == "conquest.capital"
    game.play("carry c1")
    assert (game["e1"].owner, game["e1"].wonder, game["c1"].wonder) == (1, None, "oracle")
    assert [held(player.trade) for player in game.players] == [
        {"industry": 1, "economy": 1},
        {"culture": 2},
    ]
    assert [player.wonders for player in game.players] == [("oracle",), ()]


def test_a_capitals_wonder_stays_if_the_attacker_has_no_room():
    game = table("G@ G G@", wonder="colossus")
    give(game, "Egypt", wonder="oracle")
    win(game, "c1")
    assert game.players["Egypt"].wonders == ("oracle",)


@pytest.mark.parametrize(("edition", "cards"), [("standard", ()), ("priority", ("kumasi",))])
def test_conquering_a_city_state_and_what_becomes_of_its_cards(edition, cards):
    game = table("G@ C=kumasi", edition=edition)
    give(game, "Egypt", diplomacy=["kumasi"])
    win(game, "b1")
    assert (game["b1"].piece, game.players["Rome"].city_states) == ("city", ("kumasi",))
    assert game.players["Egypt"].diplomacy == cards


def test_a_conquered_city_state_is_an_extra_trade_token_once_a_turn():
    game = table("G@ C=seoul G", cities="b1", trade={"science": 3, "culture": 1}, tech=10)
    for tech in (12, 14):
        turn(game, "Rome")
        play(game, "focus science", "spend seoul")
        assert refused(game, "spend seoul") == "trade.spend"
        game.play("done")
        assert game.players["Rome"].tech == tech
    turn(game, "Rome")
    game.play("focus culture")
    assert choices(game, "spend") == {"trade"}


def test_a_military_city_state_can_be_spent_in_defence():
    game = table("G@ G C=kabul")
    give(game, "Egypt", cities="c1")
    game.play("focus military")
    assert attack(game, "c1", (1, 1)) == (3, 2)
    game.play("spend kabul")
    assert game["c1"].owner == 1


@pytest.mark.parametrize("piece", ["cities", "reinforced"])
@pytest.mark.parametrize(
    ("move", "left", "cards"), [("conquer", "city", ()), ("liberate", None, ("seoul",))]
)
def test_conquer_or_liberate(piece, move, left, cards):
    game = table("G@ G C=seoul")
    give(game, "Egypt", **{piece: "c1"})
    win(game, "c1")
    assert refused(game, "done") == "city-states.liberate"
    game.play(move)
    assert (game["c1"].piece, game.players["Rome"].diplomacy) == (left, cards)
    assert game.players["Egypt"].city_states == ()


def test_with_no_city_left_a_reinforced_token_holds_a_city_state_or_wonder():
    game = table("C=seoul G G@" + " G" * 16, cities=SEVEN)
    give(game, "Egypt", cities="s1", wonders={"s1": "oracle"})
    win(game, "a1")
    attack(game, "s1")
    assert [(game[name].piece, game[name].reinforced) for name in ("a1", "s1")] == [
        ("token", True)
    ] * 2
    assert (game.players["Rome"].city_states, game.players["Rome"].wonders) == (
        ("seoul",),
        ("oracle",),
    )


def test_priority_edition_unreinforces_first_but_hands_over_the_natural_wonder():
    game = table("G@ N=pantanal", edition="priority")
    give(game, "Egypt", reinforced="b1")
    win(game, "b1")
    assert (game["b1"].owner, game["b1"].reinforced) == (1, False)
    assert [player.natural_wonders for player in game.players] == [("pantanal",), ()]
    attack(game, "b1")
    assert game["b1"].owner == 0

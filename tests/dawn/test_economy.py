"""Caravans, trade tokens and diplomacy cards."""

import pytest

from tests.dawn.table import (
    THREE,
    choices,
    focus,
    give,
    held,
    next_up,
    play,
    refused,
    table,
    turn,
)


@pytest.mark.parametrize("obstacle", ["W", "F", "G!A"])
def test_a_caravan_can_neither_enter_nor_pass(obstacle):
    game = table(f"G@ H {obstacle} G")
    focus(game, "economy", 2)
    assert refused(game, "send c1") == "economy.terrain"
    assert refused(game, "send d1") == "economy.move"


def test_a_caravan_waits_on_the_map_and_goes_on_later():
    game = table("G@ G G G G G C=kumasi")
    play(game, "focus economy", "send d1")
    assert (game.players["Rome"].caravans, game["d1"].owner) == (("d1",), None)
    turn(game, "Rome")
    game.play("focus economy")
    assert refused(game, "send b1") == "economy.caravans"
    game.play("move d1 g1")
    assert held(game.players["Rome"].trade) == {"culture": 2}


def test_caravans_set_out_from_the_capital_and_mature_cities_only():
    game = table("G@ W G G W G G G", ["Egypt", "Rome"], cities="c1 g1", tokens="d1 f1")
    game.play("focus economy")
    assert choices(game, "send") == {"d1"}


def test_caravans_pass_through_city_states_and_rival_pieces():
    game = table("G@ C G G@ G")
    give(game, "Egypt", tokens="c1")
    focus(game, "currency", 1)
    play(game, "send e1", "done")
    rome = game.players["Rome"]
    assert (rome.caravans, rome.diplomacy, held(rome.trade)) == (("e1",), (), {})


def test_a_trade_token_gives_every_caravan_a_step():
    game = table("G@ G G G G G G", trade={"economy": 1})
    focus(game, "currency", 1)
    assert refused(game, "send f1") == "economy.move"
    game.play("spend trade")
    assert refused(game, "spend trade") == "trade.spend"
    assert refused(game, "send g1") == "economy.move"
    play(game, "send f1", "send f1")
    assert game.players["Rome"].caravans == ("f1", "f1")


def test_one_caravan_to_a_place_and_none_moves_after_coming_home():
    game = table("C=seoul G@ C=kumasi G")
    focus(game, "currency", 1)
    game.play("send a1")
    assert refused(game, "send a1") == "economy.one-visit"
    game.play("send c1")
    assert next_up(game)


def test_a_caravan_that_came_home_sits_out_a_second_resolution():
    game = table("G G@ C=seoul", wonder="venetian-arsenal")
    focus(game, "economy", 5)
    play(game, "send c1", "use venetian-arsenal")
    assert next_up(game)


def test_a_rival_city_gives_two_tokens_anywhere_and_a_card():
    game = table("G@ G G@")
    play(game, "focus economy", "send c1", "trade culture", "trade military")
    assert len(choices(game, "take")) == 4
    game.play("take joint-war egypt")
    assert held(game.players["Rome"].trade) == {"culture": 1, "military": 1}
    assert game.players["Rome"].diplomacy == ("joint-war egypt",)


def test_a_conquered_city_state_is_a_rival_city():
    game = table("G@ G C=seoul")
    give(game, "Egypt", cities="c1")
    play(game, "focus economy", "send c1", "trade culture", "trade culture", "take joint-war")
    assert game.players["Rome"].diplomacy == ("joint-war egypt",)


def test_a_second_card_from_a_rival_replaces_the_first_and_must_be_in_that_deck():
    game = table("G@ G G@", THREE, diplomacy=["joint-war egypt", "joint-war france"])
    give(game, "France", diplomacy=["embassy egypt"])
    play(game, "focus economy", "send c1", "trade culture", "trade culture")
    assert refused(game, "take embassy egypt") == "diplomacy.take"
    assert refused(game, "take embassy france") == "diplomacy.take"
    game.play("take open-borders egypt")
    assert set(game.players["Rome"].diplomacy) == {"open-borders egypt", "joint-war france"}


@pytest.mark.parametrize(("holders", "cards"), [([0], 1), ([1], 1), ([1, 2], 0)])
def test_a_city_state_has_two_cards_and_gives_each_player_one(holders, cards):
    game = table("G@ C=kumasi", THREE)
    for seat in holders:
        give(game, seat, diplomacy=["kumasi"])
    play(game, "focus economy", "send b1")
    assert game.players["Rome"].diplomacy == ("kumasi",) * cards
    assert game.players["Rome"].trade["culture"] == 2


def test_trade_beyond_three_on_a_card_is_lost():
    game = table("G@ C=seoul", trade={"science": 2})
    play(game, "focus economy", "send b1")
    assert held(game.players["Rome"].trade) == {"science": 3}


def test_a_full_card_refuses_a_token():
    game = table("G@ G G@", trade={"science": 3})
    play(game, "focus economy", "send c1")
    assert refused(game, "trade science") == "trade.limit"


@pytest.mark.parametrize("card", ["foreign-trade", "currency"])
def test_a_barbarian_closes_a_city_state_to_caravans(card):
    game = table("G@ G C G")
    with game.edit() as position:
        position["c1"].barbarian = "A"
    focus(game, card, 1)
    assert refused(game, "send c1") == "economy.terrain"
    assert choices(game, "send") == {"b1"}


@pytest.mark.parametrize(("beside", "can"), [("G", True), ("H", False), ("W", False)])
def test_a_caravan_that_a_city_was_built_under_arrives_by_stepping_out_and_back(beside, can):
    game = table(f"G@ G G W {beside} G", caravans="f1")
    give(game, "Egypt", cities="f1")
    focus(game, "currency", 1)
    assert (game.why_not("move f1 f1") is None) == can
    if can:
        play(game, "move f1 f1", "trade science", "trade science")
        rome = game.players["Rome"]
        assert (rome.caravans, held(rome.trade)) == ((), {"science": 2})


def test_no_caravan_steps_out_and_back_for_nothing():
    game = table("G@ G G", caravans="c1")
    focus(game, "currency", 1)
    assert refused(game, "move c1 c1") == refused(game, "send a1") == "economy.move"

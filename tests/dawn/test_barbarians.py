"""How barbarians move, raid and return."""

import pytest

from tests.dawn.table import (
    give,
    held,
    march,
    next_up,
    open_round,
    play,
    refused,
    table,
)


@pytest.mark.parametrize(("die", "space"), list(enumerate(["c1", "c2", "c3", "b3", "a2", "b1"], 1)))
def test_the_die_runs_clockwise_from_north_east(die, space):
    game = table(". G G / G G!A G / . G G")
    march(game, die)
    assert game.state.barbarians["A"] == space


@pytest.mark.parametrize(
    ("row", "space"),
    [
        ("G G!A W W M", "e1"),
        ("G G!A", "a1"),
        ("G W W G!A", "a1"),
        ("G G!A W", "b1"),
        ("G!A", "a1"),
        ("G!A C", "b1"),
    ],
)
def test_water_and_the_edge_on_the_way_east(row, space):
    game = table(row)
    march(game, 2)
    assert game.state.barbarians["A"] == space


def test_a_caravan_and_a_token_are_destroyed_and_the_natural_wonder_returns():
    game = table("G!A N=pantanal", tokens="b1", caravans="b1")
    march(game, 2)
    rome = game.players["Rome"]
    assert (rome.tokens_left, rome.caravans_on_card, rome.natural_wonders) == (31, 1, ())


@pytest.mark.parametrize("row", ["G!A W G", "G!A W"])
def test_a_caravan_on_water_is_destroyed_by_a_barbarian_that_crosses(row):
    game = table(row, caravans="b1")
    march(game, 2)
    assert game.players["Rome"].caravans == ()


@pytest.mark.parametrize("between", ["", "W W"])
def test_a_reinforced_token_is_flipped_and_sends_it_back(between):
    space = "d1" if between else "b1"
    game = table(f"G!A {between} G", reinforced=space)
    march(game, 2)
    assert (game[space].owner, game[space].reinforced, game["a1"].barbarian) == (0, False, "A")


def test_a_capital_loses_two_trade_tokens_of_its_owners_choice():
    game = table("G!A G@", trade={"culture": 2, "military": 2})
    march(game, 2)
    assert refused(game, "done") == "barbarians.raid"
    play(game, "discard culture", "discard military")
    assert held(game.players["Rome"].trade) == {"culture": 1, "military": 1}
    assert game["b1"].piece == "capital"
    assert next_up(game, "Rome")


def test_a_razed_citys_wonder_stays_with_no_owner():
    game = table("G!A G", cities="b1", wonders={"b1": "oracle"})
    march(game, 2)
    assert (game["b1"].wonder, game.players["Rome"].wonders) == ("oracle", ())


def test_a_razed_city_frees_its_city_state():
    game = table("G!A C=seoul", cities="b1")
    march(game, 2)
    assert (game["b1"].city_state, game.players["Rome"].city_states) == ("seoul", ())


def test_barbarians_on_one_space_roll_until_they_part():
    game = table("G!A G G!B")
    march(game, 2, 1, 5)
    assert dict(game.state.barbarians) == {"A": "b1", "B": "a1"}


def test_a_defeated_barbarian_returns_only_to_a_free_space_or_a_caravan():
    game = table("G!A G!B G!C G!D G!E G")
    with game.edit() as position:
        for name in ("a1", "b1", "c1", "d1"):
            position[name].barbarian = None
        position["d1"].barbarian = "E"
    give(game, "Rome", caravans="b1", tokens="c1")
    open_round(game, 6)
    assert dict(game.state.barbarians) == {"A": "a1", "B": "b1", "E": "d1"}
    assert game.players["Rome"].caravans == ()


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("G G!A G", "goes from b1 to c1"),
        ("G G!A W M", "goes from b1 to d1, over water"),
        ("G G!A", "must turn back, and goes from b1 to a1"),
    ],
)
def test_the_log_says_why_a_barbarian_did_not_take_one_step_east(row, told):
    game = table(row)
    march(game, 2)
    assert f"Barbarian A {told}." in [entry.text for entry in game.log]

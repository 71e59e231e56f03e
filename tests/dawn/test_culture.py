"""Placing control tokens, and what comes with a space."""

import pytest

from tests.dawn.table import (
    choices,
    focus,
    give,
    held,
    next_up,
    play,
    refused,
    table,
)

RING = ". G H / F G@ D / . M N"


@pytest.mark.parametrize(
    ("slot", "sites"),
    [(1, "b1"), (2, "b1 c1"), (3, "b1 c1 a2"), (4, "b1 c1 a2 c2"), (5, "b1 c1 a2 c2 b3 c3")],
)
def test_the_slot_limits_the_terrain(slot, sites):
    game = table(RING)
    focus(game, "culture", slot)
    assert choices(game, "place") == set(sites.split())


@pytest.mark.parametrize(
    ("space", "rule"),
    [
        ("b1", "culture.terrain"),
        ("c1", "culture.terrain"),
        ("a2", "culture.free-space"),
        ("b2", "culture.free-space"),
        ("c2", "culture.free-space"),
        ("b3", "culture.free-space"),
        ("d2", "culture.place"),
    ],
)
def test_where_a_token_cannot_go(space, rule):
    game = table(". W M / G!A G@ G G / . C G")
    give(game, "Egypt", tokens="c2", caravans="c3")
    focus(game, "culture", 4)
    assert refused(game, f"place {space}") == rule
    assert choices(game, "place") == {"c3"}


def test_tokens_may_be_split_among_cities_and_take_resources():
    game = table("G@ Gm G G Go", cities="d1")
    play(game, "focus culture", "place b1", "place e1")
    assert held(game.players["Rome"].resources) == {"marble": 1, "oil": 1}
    assert (game["b1"].resource, game["b1"].reinforced) == (None, False)
    assert game.players["Rome"].tokens_left == 29


def test_each_trade_token_places_one_more():
    game = table(RING, trade={"culture": 1, "science": 3})
    play(game, "focus culture", "place b1", "place c1")
    assert refused(game, "place a2") == "culture.place"
    play(game, "spend trade", "place a2")
    assert len(game.players["Rome"].tokens) == 3
    assert held(game.players["Rome"].trade) == {"science": 3}
    assert next_up(game)


def test_only_own_tokens_and_water_make_a_city_mature():
    game = table(". G W / G G@ W / . W W", tokens="b1", caravans="a2")
    assert not game["b2"].mature
    give(game, "Egypt", tokens="a2")
    assert not game["b2"].mature
    give(game, "Rome", tokens="a2")
    assert game.players["Rome"].mature_cities == ("b2",)

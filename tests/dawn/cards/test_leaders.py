"""The 8 leaders."""

import pytest

from tests.dawn.table import (
    attack,
    bonuses,
    choices,
    focus,
    give,
    held,
    next_up,
    offer,
    play,
    price,
    refused,
    table,
    turn,
    types,
)


@pytest.mark.parametrize(
    ("name", "leader", "row"),
    [
        ("America", "Teddy Roosevelt", "military science industry culture economy"),
        ("Aztec", "Montezuma", "science culture economy military industry"),
        ("Egypt", "Cleopatra", "science economy industry military culture"),
        ("France", "Catherine de Medici", "military science economy industry culture"),
        ("Japan", "Hojo Tokimune", "industry economy military science culture"),
        ("Rome", "Trajan", "science economy military culture industry"),
        ("Scythia", "Tomyris", "culture military science economy industry"),
        ("Sumeria", "Gilgamesh", "economy culture science military industry"),
    ],
)
def test_starting_rows(name, leader, row):
    game = table("G@ G", [name, "Egypt" if name == "Rome" else "Rome"])
    assert (game.players[0].leader, types(game)) == (leader, row.split())


def america():
    game = table(
        "G@ N=mt-everest", ["America", "Egypt"], trade={"science": 3}, resources={"diamond": 1}
    )
    focus(game, "culture", 5)
    play(game, "place b1", "put science")
    turn(game, "America")
    return game


def test_america_spends_a_natural_wonder_as_a_fourth_trade_token_once_a_turn():
    game = america()
    focus(game, "science", 1)
    play(game, "spend everest", "put science")
    assert refused(game, "spend everest") == "trade.spend"
    play(game, *["spend trade"] * 3)
    assert game.players["America"].tech == 5


def test_america_spends_it_as_its_resource_from_any_card_and_then_moves_it():
    game = america()
    offer(game, "colossus")
    focus(game, "industry", 5)
    play(game, "build colossus a1", "pay everest", "put economy")
    turn(game, "America")
    game.play("focus science")
    assert choices(game, "spend") == {"trade"}


def test_america_loses_the_token_from_its_card_with_the_space():
    game = america()
    give(game, "Egypt", tokens="b1")
    game.play("focus science")
    assert choices(game, "spend") == {"trade"}
    turn(game, "Egypt")
    game.play("focus science")
    assert next_up(game, "America")


def test_aztec_swaps_any_two_cards_after_a_won_attack_and_the_reset():
    game = table("G@ G!A", ["Aztec", "Egypt"])
    game.play("focus military")
    attack(game, "b1")
    play(game, "trade culture", "swap military industry")
    assert types(game) == ["industry", "science", "culture", "economy", "military"]


def test_aztec_swaps_nothing_after_a_lost_attack():
    game = table("G@ M!A", ["Aztec", "Egypt"])
    game.play("focus military")
    attack(game, "b1", (1, 6))
    game.play("done")
    assert next_up(game)


def test_egypt_alone_pays_one_less():
    assert price(table("G@ G G", ["Egypt", "Rome"]), "pentagon") == 11
    assert price(table("G@ G G"), "pentagon") == 12


@pytest.mark.parametrize(
    ("name", "wonders", "tokens"),
    [
        ("France", [], 2),
        ("France", ["petra", "oracle"], 3),
        ("France", ["alhambra"], 4),
        ("France", ["petra", "kremlin"], 5),
        ("Rome", ["kremlin"], 2),
    ],
)
def test_france_places_more_for_its_latest_era(name, wonders, tokens):
    game = table(
        "G@ G G",
        [name, "Egypt"],
        cities="c1",
        wonders=dict(zip(["a1", "c1"], wonders, strict=False)),
    )
    game.play("focus culture")
    assert game.prompt.endswith(f"({tokens} left)")


# Around c3: c2 lies by water, d3 is on the edge, and b3, b4 and c4 are inland.
ISLAND = "G G G W / G G M G / G D G@ D / G M N G / G G G G"


@pytest.mark.parametrize(
    ("name", "slot", "sites"),
    [("Japan", 3, {"b2", "c2", "d3"}), ("Japan", 2, {"b2"}), ("Rome", 3, {"b2"})],
)
def test_japan_finds_coastal_desert_and_mountain_as_easy_as_forest(name, slot, sites):
    game = table(ISLAND, [name, "Egypt"])
    focus(game, "culture", slot)
    assert choices(game, "place") == sites


def test_japan_does_not_lower_a_natural_wonder():
    game = table("N G@ M", ["Japan", "Egypt"])
    focus(game, "culture", 4)
    assert choices(game, "place") == {"c1"}


@pytest.mark.parametrize(("card", "move"), [("economy", "send c1"), ("industry", "build c1")])
def test_japan_also_moves_and_builds_there(card, move):
    game = table("G@ M D", ["Japan", "Egypt"])
    focus(game, card, 3)
    assert game.why_not(move) is None


def test_japan_lowers_a_defence_on_its_own_turn_only():
    game = table("M@ G M@", ["Japan", "Egypt"])
    assert (bonuses(game, "c1"), bonuses(game, "a1", "Egypt")) == ((1, 6), (1, 10))


def test_rome_sends_caravans_from_any_city():
    game = table("G@ W G G", cities="c1")
    game.play("focus economy")
    assert choices(game, "send") == {"d1"}


@pytest.mark.parametrize(
    ("terrain", "difficulty", "bonus"), [("G", 1, 3), ("H", 2, 3), ("F", 3, 0), ("N", 5, 0)]
)
def test_scythia_fights_better_on_grassland_and_hills(terrain, difficulty, bonus):
    game = table(f"G@ {terrain} G@", ["Scythia", "Egypt"], tokens="b1")
    assert bonuses(game, "b1", "Egypt") == (1, difficulty + bonus)
    give(game, "Egypt", tokens="b1")
    assert bonuses(game, "b1") == (1 + bonus, difficulty)


def test_scythia_finds_a_city_state_on_grassland():
    assert bonuses(table("M@ C", ["Scythia", "Egypt"]), "b1") == (4, 8)


@pytest.mark.parametrize(
    ("card", "move", "dice", "trade"),
    [("masonry", "attack b1", [6, 1], 5), ("currency", "send b1", None, 0)],
)
def test_sumeria_takes_a_resource_for_a_barbarian(card, move, dice, trade):
    game = table("G@ G!A", ["Sumeria", "Egypt"])
    focus(game, card, 1)
    game.play(move, chance=dice)
    game.play("gain diamond")
    assert held(game.players["Sumeria"].resources) == {"diamond": 1}
    assert len(choices(game, "trade")) == trade


def test_sumeria_takes_nothing_for_other_wins():
    game = table("G@ G", ["Sumeria", "Egypt"])
    give(game, "Egypt", tokens="b1")
    game.play("focus military")
    attack(game, "b1")
    assert next_up(game)

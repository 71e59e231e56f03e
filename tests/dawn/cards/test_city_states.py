"""The 8 city-states and their diplomacy cards."""

import pytest

from tests.dawn.table import (
    THREE,
    bonuses,
    choices,
    covers,
    focus,
    give,
    held,
    offer,
    play,
    price,
    refused,
    table,
)


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("carthage", "military"),
        ("kumasi", "culture"),
        ("brussels", "industry"),
        ("seoul", "science"),
        ("geneva", "science"),
        ("mohenjo-daro", "culture"),
        ("buenos-aires", "industry"),
        ("kabul", "military"),
    ],
)
def test_a_caravan_brings_trade_of_its_type_and_its_card(name, kind):
    game = table(f"G@ C={name}")
    play(game, "focus economy", "send b1")
    assert (held(game.players["Rome"].trade), game.players["Rome"].diplomacy) == (
        {kind: 2},
        (name,),
    )


def test_carthage_counts_free_city_states_and_own_cities_within_two():
    game = table("C=seoul G@ G C=geneva C=kabul G C=carthage", diplomacy=["carthage"])
    give(game, "Egypt", tokens="c1", cities="e1")
    assert bonuses(game, "c1")[0] == 1 + 3  # Seoul, the capital and Geneva
    assert bonuses(game, "b1", "Egypt")[1] == 2 + 3


def test_carthage_measures_plain_distance_across_a_gap_in_the_map():
    assert bonuses(table("G@ G!A . C=seoul", diplomacy=["carthage"]), "b1")[0] == 1 + 2


@covers("kabul")
@pytest.mark.parametrize("name", ["carthage", "kabul"])
def test_a_card_is_no_help_against_its_own_city_state(name):
    assert bonuses(table(f"G@ C={name}", diplomacy=[name]), "b1") == (1, 8)


@pytest.mark.parametrize(
    ("space", "bonus"), [("a1", 3), ("c1", 0), ("d1", 3), ("f1", 3), ("h1", 0)]
)
def test_kabul_helps_against_cities_and_city_states(space, bonus):
    game = table("C=seoul G@ G G G G@ G G!A", diplomacy=["kabul"], tokens="e1 g1")
    give(game, "Egypt", tokens="c1", cities="d1")
    assert bonuses(game, space)[0] == 1 + bonus
    assert bonuses(game, "b1", "Egypt")[1] == 2


@pytest.mark.parametrize(
    ("card", "verb", "spaces"),
    [("culture", "place", {"c1"}), ("industry", "build", {"d1"}), ("economy", "send", set())],
)
def test_kumasi_opens_forest_for_culture_and_industry(card, verb, spaces):
    game = table("H G@ F F", diplomacy=["kumasi"])
    focus(game, card, 1)
    assert choices(game, verb) == spaces


def test_kumasi_does_not_lower_a_defence():
    assert bonuses(table("G@ F!A", diplomacy=["kumasi"]), "b1") == (1, 3)


@pytest.mark.parametrize(("tokens", "cost"), [("f1", 12), ("b1", 11), ("b1 d1", 10)])
def test_brussels_takes_one_off_for_each_mature_city(tokens, cost):
    game = table("G@ G G G G G", cities="c1", tokens=tokens, diplomacy=["brussels"])
    assert price(game, "pentagon") == cost


def test_seoul_moves_a_barbarian_to_adjacent_empty_land():
    game = table(". M W / Gm G!A G G / . G@ C", diplomacy=["seoul"], caravans="c2")
    game.play("use seoul")
    assert choices(game, "move") == {"b2 b1"}
    game.play("move b2 b1")
    assert game.state.barbarians["A"] == "b1"
    assert refused(game, "use seoul") == "turn.start"


def test_geneva_trades_a_rivals_card_for_a_different_one_of_that_rival():
    game = table("G@", THREE, diplomacy=["geneva", "embassy egypt"])
    give(game, "France", diplomacy=["joint-war egypt"])
    play(game, "use geneva", "return embassy egypt")
    assert game.legal_actions() == ("take defensive-pact egypt", "take open-borders egypt")
    game.play("take open-borders")
    assert game.players["Rome"].diplomacy == ("geneva", "open-borders egypt")


def test_geneva_needs_a_rivals_card():
    assert refused(table("G@", diplomacy=["geneva", "kumasi"]), "use geneva") == "turn.start"


@pytest.mark.parametrize(
    ("card", "verb", "slot", "spaces"),
    [
        ("culture", "place", 1, {"b1"}),
        ("culture", "place", 4, {"b1", "c1", "a2"}),
        ("economy", "send", 1, set()),
    ],
)
def test_mohenjo_daro_eases_placing_tokens_only(card, verb, slot, spaces):
    game = table(". H F / N G@ W", diplomacy=["mohenjo-daro"])
    focus(game, card, slot)
    assert choices(game, verb) == spaces


def test_mohenjo_daro_subtracts_after_japan_sets_a_difficulty():
    game = table("N G@ M", ["Japan", "Egypt"], diplomacy=["mohenjo-daro"])
    focus(game, "culture", 2)
    assert choices(game, "place") == {"c1"}


def test_buenos_aires_takes_two_off_a_type_not_owned():
    game = table("G@ G G", diplomacy=["buenos-aires"], wonder="petra")
    assert (price(game, "kremlin"), price(game, "pentagon")) == (9, 12)


def test_discounts_add_up_until_nothing_need_be_spent():
    game = table(
        "G@", ["Egypt", "Rome"], diplomacy=["buenos-aires", "brussels"], resources={"oil": 1}
    )
    offer(game, "petra")
    play(game, "focus industry", "build petra a1")
    assert (game.players[0].wonders, held(game.players[0].resources)) == (("petra",), {"oil": 1})

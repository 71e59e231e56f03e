"""Reinforcing, targets and combat values."""

import pytest

import civwidgets as cw
from tests.dawn.table import (
    THREE,
    attack,
    bonuses,
    focus,
    give,
    held,
    play,
    refused,
    table,
    turn,
)


def test_a_card_reinforces_or_attacks_but_not_both():
    game = table("G@ G G M!A", tokens="b1 c1")
    game.play("focus military")
    assert refused(game, "reinforce a1") == "military.reinforce"
    game.play("reinforce b1")
    assert refused(game, "reinforce b1") == "military.reinforce"
    assert refused(game, "attack d1") == "military.choice"
    game.undo()
    attack(game, "d1", (1, 6))
    assert refused(game, "reinforce b1") == "military.choice"


@pytest.mark.parametrize("space", ["c1", "d1"])
def test_caravans_and_bare_land_are_no_targets(space):
    game = table("G@ G G G", tokens="b1")
    give(game, "Egypt", caravans="c1")
    game.play("focus military")
    assert refused(game, f"attack {space}") == "military.target"


@pytest.mark.parametrize(
    ("between", "open"),
    [("W", False), ("G!B", False), ("G@", False), ("M", True), ("N", True), ("C", True)],
)
def test_what_an_attack_counts_through(between, open):
    game = table(f"G!C G@ {between} G!A")
    focus(game, "military", 1)
    assert (
        (game.why_not("attack d1") is None)
        if open
        else refused(game, "attack d1") == "military.range"
    )


def test_no_attack_starts_from_a_space_taken_this_turn():
    game = table("G!A G@ G G G")
    give(game, "Egypt", tokens="d1 e1")
    game.play("focus military")
    attack(game, "d1")
    assert refused(game, "attack e1") == "military.range"
    turn(game, "Rome")
    game.play("focus military")
    assert game.why_not("attack e1") is None


def test_the_defender_wins_a_tie_and_the_target_can_be_attacked_again():
    game = table("G@ F!A")
    game.play("focus military")
    assert attack(game, "b1", (4, 4)) == (3, 3)
    assert game["b1"].barbarian == "A"
    attack(game, "b1", (5, 4))
    game.play("trade industry")
    assert game["b1"].barbarian is None
    assert held(game.players["Rome"].trade) == {"industry": 1}


@pytest.mark.parametrize(
    ("terrain", "difficulty"), [("G", 1), ("H", 2), ("F", 3), ("D", 4), ("M", 5)]
)
def test_terrain_defends_and_counts_double_for_a_city(terrain, difficulty):
    game = table(f"{terrain}!A G@ G {terrain}")
    assert bonuses(game, "a1") == (1, difficulty)
    give(game, "Egypt", tokens="d1")
    assert bonuses(game, "d1") == (1, difficulty)
    give(game, "Egypt", cities="d1")
    assert bonuses(game, "d1") == (1, 2 * difficulty)


def test_a_city_state_defends_with_eight_and_a_natural_wonder_with_five():
    game = table("C G@ N")
    give(game, "Egypt", tokens="c1")
    assert (bonuses(game, "a1"), bonuses(game, "c1")) == ((1, 8), (1, 5))


def test_only_the_defenders_adjacent_reinforced_tokens_count():
    game = table("G@ G H@ G G / . G G", reinforced="b1")
    give(game, "Egypt", reinforced="d1 e1 b2", tokens="c2")
    assert bonuses(game, "c1") == (1, 4 + 2)


def test_the_attacker_spends_first_and_the_defender_has_the_last_word():
    game = table("G@ F", trade={"military": 3})
    give(game, "Egypt", tokens="b1", trade={"military": 2, "culture": 3})
    game.play("focus military")
    attack(game, "b1", (3, 3))
    assert refused(game, "attack b1") == "combat.outcome"
    play(game, "spend trade", "done")
    assert game.to_move == 1
    play(game, "spend trade", "done")
    assert game["b1"].owner == 1
    assert [player.trade["military"] for player in game.players] == [2, 1]
    assert "attack (1 left)" in game.prompt


def test_a_barbarian_on_a_city_state_is_the_target():
    game = table("G@ C=seoul", diplomacy=["seoul"])
    with game.edit() as position:
        position["b1"].barbarian = "A"
    game.play("focus military")
    assert attack(game, "b1") == (3, 1)
    assert (game["b1"].owner, game.players["Rome"].diplomacy) == (None, ("seoul",))


@pytest.mark.parametrize(("space", "returned"), [("a1", "kumasi"), ("c1", "embassy egypt")])
def test_even_a_lost_attack_returns_the_targets_diplomacy_card(space, returned):
    cards = {"kumasi", "brussels", "embassy egypt", "embassy france"}
    game = table("C=kumasi G@ M", THREE, diplomacy=cards)
    give(game, "Egypt", tokens="c1")
    game.play("focus military")
    attack(game, space, (1, 6))
    assert set(game.players["Rome"].diplomacy) == cards - {returned}


def test_the_player_to_the_attackers_right_rolls_for_a_barbarian():
    game = cw.Game("dawn", players=THREE, map="G@ G!A . G@ . G@", chance="ask")
    while game.state.round == 0:
        game.play(game.legal_actions()[0])
    play(game, "focus military", "attack b1")
    assert (game.to_move, refused(game, "roll 7")) == (0, "combat.attack")
    game.play("roll 3")
    assert (game.to_move, refused(game, "roll 0")) == (2, "combat.defence")

"""Following a real table, where a card that was dealt at random turns out to be another."""

import pickle

import pytest

import civwidgets as cw


def fight(square, china="Spearman 2, Archer 2, Horseman 2, Horseman 2"):
    """Rome attacks China's army on c2, or the village on c1."""
    game = cw.Game("classic", ["Rome", "China"], seed=1, map="G G Gv G G / G@ G G G G@")
    with game.edit() as position:
        position.players["Rome"].units = "Spearman 1, Archer 1, Horseman 1"
        position.players["China"].units = china
        position.place("Rome", "army", "b1" if square == "c1" else "b2")
        position.place("China", "army", "c2")
        position.begin("move", "Rome")
    draws = ["Spearman 2", "Archer 2", "Horseman 2"]
    if square == "c1":
        game.play("move b1 c1", chance=["Archer 2", "Spearman 2", "Horseman 2"])
    else:
        game.play("move b2 c2", chance=draws)
    return game


def test_a_rival_plays_another_unit_than_was_dealt():
    game = fight("c2")
    with game.edit() as position:
        position.players["China"].battle_hand = "Spearman 3, Horseman 2, Horseman 1"
    china = game.players["China"]
    assert china.battle_hand == ("average-mounted", "strong-infantry", "weak-mounted")
    assert china.units == ("average-artillery", *china.battle_hand)
    assert game.view("Rome").players["China"].battle_hand == ("?",) * 3
    game.play("deploy Spearman 3")
    assert pickle.loads(pickle.dumps(game)).state == game.state


def test_the_barbarians_play_another_unit_than_was_dealt():
    game = fight("c1")
    units = game.players["China"].units
    with game.edit() as position:
        position.players["China"].battle_hand = "Spearman 3, Archer 1, Horseman 2"
    game.play("deploy Spearman 3")
    assert game.state.battle.defender.total == 3
    assert game.players["China"].units == units


@pytest.mark.parametrize(
    ("hand", "why"),
    [
        ("Spearman 3", "has 3 units, not 1"),
        ("2 Spearman 3, Archer 1", "China has 1 infantry unit left"),
        ("infantry, Archer 1, Horseman 1", "Give the strength of 'infantry'"),
        ("Spearman 9, Archer 1, Horseman 1", "No infantry card is"),
    ],
)
def test_a_battle_hand_keeps_to_what_everyone_has_seen(hand, why):
    with pytest.raises(cw.CivError, match=why), fight("c2").edit() as position:
        position.players["China"].battle_hand = hand


def test_the_four_ancient_wonders_are_not_asked_for():
    game = cw.Game("classic", ["Rome", "China"], chance="ask")
    with game.edit() as position:
        position.begin("city", "Rome")
    assert game.state.wonders_on_offer == ("colossus", "hanging-gardens", "oracle", "stonehenge")
    assert "draw" not in game.prompt


def test_an_edit_answers_the_draw_of_a_wonder():
    game = cw.Game("classic", ["Rome", "China"], chance="ask", expansions=["fame"])
    with game.edit() as position:
        position.begin("city", "Rome")
    assert game.prompt == "Rome: draw a wonder for the market"
    with game.edit() as position:
        position.wonders_on_offer = "Stonehenge, Colossus, Oracle, Louvre"
    assert "draw" not in game.prompt


def test_fields_take_what_a_person_types():
    game = cw.Game("classic", ["Rome", "China"], seed=1)
    with game.edit() as position:
        with pytest.raises(cw.CivError, match=r"position\.begin"):
            position.turn = "China"
        position.begin("city", "Rome")
        rome = position.players["Rome"]
        rome.techs, rome.hand = "Pottery, Writing", "Drought"
        rome.coin_tokens["Pottery"] += 2
    rome = game.players["Rome"]
    assert (rome.techs, rome.hand) == (("code-of-laws", "pottery", "writing"), ("drought",))
    assert dict(rome.coin_tokens) == {"pottery": 2}
    with pytest.raises(cw.CivError, match="edit"):
        rome.coin_tokens["pottery"] = 1


def test_a_tile_is_found_by_counting_what_is_on_it():
    search = cw.cards("classic").search
    assert {"n02", "n10"} <= {*search("tiles 2 huts incense")}
    assert "n07" not in search("tiles 2 huts incense")  # it has one hut, and 2 desert
    assert "n09" in search("tile 7 forest")
    assert "n05" not in search("tile 7 forest")  # it has 7 water

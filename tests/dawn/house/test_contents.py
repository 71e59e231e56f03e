"""Packs that add cards, take them out and correct tiles, and those that are refused."""

import pytest

import civwidgets as cw
from civwidgets.dawn.ruleset import DAWN
from civwidgets.draw.guide import legend
from tests.dawn.table import attack, bonuses, choices, focus, offer, price, table
from tests.harness.soak import soak

BOX = DAWN.boxes["standard"]
YS = {"kind": "wonder", "name": "Lighthouse of Ys", "type": "military", "era": "ancient"}
YS |= {"cost": 5, "resources": ["oil", "marble"]}


def ur(rows, *effects, **holdings):
    leader = {"kind": "civilization", "name": "Ur", "leader": "Puabi", "effects": effects}
    return table(rows, ("Puabi", "Rome"), packs={"add": [leader]}, **holdings)


def test_an_added_wonder_is_dealt_built_and_saved(tmp_path):
    effects = [{"effect": "Defence bonus", "amount": 4}]
    packs = {
        "name": "Mine",
        "add": YS | {"effects": effects},
        "remove": ["Petra", "Terracotta Army"],
    }
    game = table("G@ G", ("Rome", "Egypt", "Japan", "Aztec"), packs=packs)
    focus(game, "industry", 5)
    game.play("Build the Lighthouse of Ys")
    game.save(tmp_path / "a.civ.json")
    assert cw.load(tmp_path / "a.civ.json")["a1"].defence.terms[-1] == ("Lighthouse of Ys", 4)
    card = cw.cards(game)["lighthouse-of-ys"]
    assert (card.text, card.source) == ("+4 when defending.", "house rule")
    assert "lighthouse-of-ys" not in cw.cards("dawn")


def test_the_effects_on_a_fight():
    game = ur(
        "H!A F@ G!B / . G@",
        {"effect": "attack_bonus", "amount": 1, "against": "barbarian"},
        {"effect": "attack_bonus", "amount": 2, "terrains": ["hills"]},
        {"effect": "combat_bonus", "amount": 4, "terrains": ["hills", "forest"]},
        {"effect": "defence_bonus", "amount": 8},
    )
    assert [bonuses(game, space)[0] for space in ("b2", "c1", "a1")] == [1, 1 + 1, 1 + 1 + 2 + 4]
    assert bonuses(game, "b1", who=1)[1] == 2 * 3 + 4 + 8
    assert cw.cards(game)["ur"].text == (
        "+1 when attacking a barbarian. +2 when attacking on hills. +4 in combat on hills or "
        "forest, attacking or defending. +8 when defending."
    )
    later = [*game.options["packs"], {"cards": {"Puabi": {"attack_bonus_2": 3}}}]
    assert "barbarian. +3 when attacking on hills." in cw.cards("dawn", later)["ur"].text


@pytest.mark.parametrize(
    ("effect", "sites", "left"),
    [
        ({"effect": "easier_terrain", "difficulty": 1, "terrains": "desert"}, {"c1"}, 2),
        ({"effect": "easier_placing", "amount": 1}, {"a1"}, 2),
        ({"effect": "lowest_slot", "slot": 4}, {"a1", "c1"}, 2),
        ({"effect": "extra_tokens", "amount": 3}, set(), 5),
    ],
)
def test_the_effects_on_tokens(effect, sites, left):
    game = ur("H G@ D / W G", effect)
    focus(game, "culture", 1)
    assert choices(game, "place") == {"b2", *sites}
    assert f"({left} left)" in game.prompt


def test_the_other_effects():
    assert price(ur("G@ G G", {"effect": "wonder_discount", "amount": 3}), "pentagon") == 12 - 3

    steps = {"effect": "extra_steps", "amount": 1}
    game = ur("G@ G . G G G G G G", steps, "caravans_from_any_city", cities="d1")
    focus(game, "economy", 1)
    assert choices(game, "send") == {"b1", "e1", "f1", "g1", "h1"}

    game = ur("G@ G!A", "resource_for_barbarians")
    focus(game, "military", 1)
    attack(game, "b1")
    assert game.prompt == "Ur: take a resource from the supply (Ur)"


def test_a_printed_card_can_be_replaced():
    packs = {"remove": "Hanging Gardens", "add": YS | {"name": "Hanging Gardens"}}
    game = table("G@ G", packs=packs)
    offer(game, "hanging-gardens")
    assert game.state.wonders_on_offer["military"] == "hanging-gardens"
    assert cw.cards(game)["hanging-gardens"].text == "It has no ability."


def test_a_box_with_no_wonder_and_no_site():
    gone = [*BOX.wonders, *BOX.city_states, *BOX.natural_wonders, "Rome", "Currency"]
    game = cw.Game("dawn", 4, seed=0, packs={"remove": gone})
    assert set(game.state.wonders_on_offer.values()) == {None}
    assert not any(it.city_state or it.natural_wonder for it in game.state.map.values())
    assert "Natural wonder." not in legend("dawn", packs={"remove": gone})
    with game.edit() as position:
        position.players[0].tech = 2
    focus(game, "science", 1)
    assert len(choices(game, "upgrade") - {"currency"}) == len(choices(game, "upgrade")) == 4


def test_a_corrected_tile_lies_in_the_first_games_map():
    usual = cw.Game("dawn", seed=0)
    tiles = {"Tile 16A": {"b3": "Hm"}, "6a": {"d2": "C = Kabul"}, "15b": {"d1": "C=carthage"}}
    house = cw.Game("dawn", seed=0, packs={"tiles": tiles})

    def spaces(game):
        return {(it.name, it.terrain, it.resource, it.city_state) for it in game.state.map.values()}

    old, new = (
        {it[1:] for it in spaces(a) - spaces(b)} for a, b in [(usual, house), (house, usual)]
    )
    assert old == {("desert", "oil", None), ("grassland", None, "carthage")}
    assert new == {("hills", "marble", None), ("grassland", None, "kabul")}


def test_a_corrected_tile_says_so():
    cards = cw.cards("dawn", {"tiles": {"9a": {"a1": "G"}}})
    assert [id for id, card in cards.items() if "Corrected" in card.note] == ["9a"]
    assert cw.cards("dawn")["9a"].rows in cards["9a"].note


@pytest.mark.parametrize(
    ("agenda", "values", "cause"),
    [
        ("Populous", {"mature_cities": 9, "natural_wonders": 3}, "wonders, and the most is 2"),
        ("Explorer", {"spaces": 39, "wonders": 6}, "Explorer needs 39 spaces by water or the edge"),
    ],
)
def test_a_goal_must_be_within_reach_on_the_first_games_map(agenda, values, cause):
    packs = {"cards": {agenda: values}}
    with pytest.raises(cw.CivError, match=f"Nobody could mark .*{cause}"):
        cw.Game("dawn", 2, packs=packs)
    assert cw.Game("dawn", 4, packs=packs).legal_actions()
    assert table("G@ G", packs=packs).legal_actions()


def named(name):
    return {"add": [YS | {"name": name}]}


@pytest.mark.parametrize(
    ("pack", "message"),
    [
        (
            {"cards": {"petre": {}}},
            "at cards.petre: There is no card 'petre'. Did you mean 'petra'",
        ),
        ({"cards": {"petra": {"cots": 1}}}, "at cards.petra.cots: .* Did you mean 'cost'"),
        ({"cards": {"petra": {"txet": ""}}}, "Did you mean 'text'"),
        ({"cards": {"petra": {"cost": 21}}}, "at cards.petra.cost: It must be from 0 to 20"),
        ({"cards": {"petra": {"resources": ["oil"] * 2}}}, "resources: It has 'oil' twice"),
        ({"cards": {"flight": {"level": 1}}}, "one level I military card, .* Masonry and Flight"),
        ({"numbers": {"citys": 5}}, "at numbers: .* Did you mean 'cities'"),
        ({"numbers": {"tech_dial_end": 20}}, "level_4_cards_at has 24, but tech_dial_end is 20"),
        ({"numbers": {"tech_dial_restart": 24}}, "must be less than the end, 24"),
        ({"numbers": {"level_2_cards_at": 10}}, "and level_3_cards_at both have 10"),
        ({"numbers": {"victory_cards_to_win": 4}}, "is 4, but victory_cards deals only 3"),
        ({"numbers": {"resource_tokens": 2}}, "only 2 tokens. Raise numbers.resource_tokens"),
        ({"numbers": {"cities": 3}, "remove": [*BOX.wonders]}, "Civilized needs 8 cities, and the"),
        ({"remove": "Pottery"}, "at remove: Players start with one level I industry card"),
        ({"remove": [*BOX.leaders][2:]}, "only 2 leaders for 3 players"),
        ({"remove": [*BOX.victory][2:]}, "deals 3 victory cards, and there are only 2"),
        ({"remove": [*BOX.diplomacy]}, "at least 1 diplomacy card"),
        ({"tiles": {"17a": {}}}, "at tiles.17a: There is no tile"),
        ({"tiles": {"1a": {"c3": "G"}}}, "at tiles.1a.c3: .* Choose a1, b1"),
        ({"tiles": {"1a": {"a1": "X"}}}, "at tiles.1a.a1: 'X' is not a space"),
        ({"tiles": {"1a": {"a1": "."}}}, "no gaps"),
        ({"tiles": {"1a": {"rows": "G G"}}}, "at tiles.1a.rows: .* Choose a1, b1"),
        ({"tiles": {"1a": {"a1": "G@"}}}, "must have no capital, not 1"),
        ({"tiles": {"7a": {"c2": "G"}}}, "must have one capital, not 0"),
        ({"tiles": {"1a": {"a1": "C"}}}, "Name it, as in C=seoul"),
        ({"tiles": {"1a": {"a1": "G!B"}}}, "Barbarian B is then on 1A and 2A"),
        ({"tiles": {"1a": {"a1": "C=seoul"}}}, "Seoul is then on 1A and 12B"),
        ({"tiles": {"12b": {"a1": "G"}}}, "Seoul is then on no tile"),
        ({"add": [{"name": "Ys"}]}, r"at add\[0\]: It needs 'kind'"),
        ({"add": [{"kind": "tech"}]}, "Choose leader, civilization or wonder"),
        ({"add": [{"kind": "wonder", "name": "Ys", "cost": 1}]}, "'resources', 'type' and 'era'"),
        ({"add": [YS | {"effects": "atack_bonus"}]}, r"effects\[0\].effect: .* 'attack_bonus'"),
        ({"add": [YS | {"effects": "attack_bonus"}]}, "It also needs 'amount'"),
        ({"add": [YS | {"effects": ["caravans_from_any_city"] * 5}]}, "at most 4 effects"),
        ({"add": [YS, YS]}, r"add\[1\].name: .* is already the name of a card"),
        ({"add": [{"kind": "leader", "name": "Ur", "leader": "Trajan"}]}, "leader: 'Trajan' is"),
        *((named(it), "is already the name") for it in ("Petra", "Oil", "Build", "Edit", "Stone")),
        *((named(it), "other words of a move") for it in ("Build Petra", "C3", "Marble Mt")),
        *((named(it), "cannot be typed") for it in ("X", "b c d e f g h")),
        *((named(it), "needs a letter") for it in ("?!", "7")),
        (named("Ys {}"), "cannot have { or }"),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused_with_its_place_and_cause(pack, message):
    with pytest.raises(cw.CivError, match=f"pack 'Mine'.*{message}"):
        cw.Game("dawn", 3, packs=[{"name": "Mine", **pack}])


@pytest.mark.parametrize("seed", [4, 14])
def test_a_game_with_a_random_pack_passes_the_soak(seed, monkeypatch):
    monkeypatch.setattr("tests.harness.soak.MOST_WITH_A_PACK", 120)
    report = soak(seed, with_pack=True)
    assert report["end"] != "failed", report["error"]
    assert report["checks"]["game saved"] == 1

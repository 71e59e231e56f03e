"""The 20 focus cards."""

import pytest

import civwidgets as cw
from tests.dawn.table import (
    attack,
    choices,
    covers,
    focus,
    give,
    held,
    next_up,
    offer,
    play,
    refused,
    table,
    turn,
    types,
)

RING = ". G G / G G@ G G G / . G G"
ROAD = "G@" + " G" * 8


def road_to(last):
    return {f"{column}1" for column in "bcdefghi" if column <= last[0]}


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("culture", "Early Empire, Drama and Poetry, Civil Service, Mass Media"),
        ("science", "Astrology, Mathematics, Replaceable Parts, Nuclear Power"),
        ("economy", "Foreign Trade, Currency, Steam Power, Capitalism"),
        ("industry", "Pottery, Animal Husbandry, Nationalism, Urbanization"),
        ("military", "Masonry, Iron Working, Mass Production, Flight"),
    ],
)
def test_types_and_levels(kind, names):
    cards = [cw.cards("dawn")[name] for name in names.split(", ")]
    assert [(card.type, card.level) for card in cards] == [(kind, level) for level in (1, 2, 3, 4)]


def test_early_empire_places_two():
    game = table(RING)
    focus(game, "early-empire", 5)
    play(game, "place b1", "place c1")
    assert game.players["Rome"].tokens == ("b1", "c1")
    assert next_up(game)


def test_drama_and_poetry_then_shifts_a_token_to_any_empty_land():
    game = table("G@ G . . W Gm / G . . M G G / . . . . G G!A", reinforced="e2", caravans="f2")
    give(game, "Egypt", tokens="e3")
    focus(game, "drama-and-poetry", 1)
    play(game, "place b1", "place a2")
    assert choices(game, "move") == {"e2 d2"}
    assert refused(game, "move e3 d2") == "components.cards"
    assert refused(game, "move e2 f1") == "map.friendly"
    game.play("move e2 d2")
    assert (game["e2"].owner, game["d2"].reinforced) == (None, True)
    assert next_up(game)


def test_drama_and_poetry_leaves_a_natural_wonder_behind():
    game = table("G@ N G", tokens="b1")
    focus(game, "drama-and-poetry", 1)
    game.play("move b1 c1")
    assert game.players["Rome"].natural_wonders == ()


def test_civil_service_places_a_third_next_to_any_friendly_space():
    game = table("H G G@ G G G")
    focus(game, "civil-service", 1)
    play(game, "place b1", "place d1")
    assert choices(game, "place") == {"e1"}
    game.play("place e1")
    assert next_up(game)


def test_mass_media_places_three_first():
    game = table(RING)
    give(game, "Egypt", tokens="e2")
    focus(game, "mass-media", 1)
    play(game, "place b1", "place c1", "place c2")
    assert game.legal_actions() == ("sway e2", "done")


@pytest.mark.parametrize(("piece", "owner"), [("tokens", 0), ("reinforced", 1)])
def test_mass_media_swaps_or_unreinforces_within_two(piece, owner):
    game = table("G@ W N=pantanal G", diplomacy=["embassy egypt"])
    give(game, "Egypt", **{piece: "c1 d1"})
    focus(game, "mass-media", 1)
    assert refused(game, "sway d1") == "components.cards"
    game.play("sway c1")
    assert (game["c1"].owner, game["c1"].reinforced) == (owner, False)
    assert game.players[owner].natural_wonders == ("pantanal",)
    assert game.players["Rome"].diplomacy == ("embassy egypt",)


def test_mass_media_measures_plain_distance_across_a_gap_in_the_map():
    game = table("G@ . G G")
    give(game, "Egypt", tokens="c1 d1")
    focus(game, "mass-media", 1)
    assert choices(game, "sway") == {"c1"}


@pytest.mark.parametrize("slot", range(1, 6))
def test_astrology_advances_by_the_slot(slot):
    game = table(ROAD)
    focus(game, "astrology", slot)
    assert game.players["Rome"].tech == slot


def test_mathematics_gains_a_token_that_can_be_spent_at_once():
    game = table(ROAD)
    focus(game, "mathematics", 1)
    assert len(choices(game, "trade")) == 5
    play(game, "trade science", "spend trade")
    assert game.players["Rome"].tech == 2


def test_replaceable_parts_gives_a_type_not_held_and_a_natural_wonder_is_not_one():
    game = table("G@ N=pantanal", tokens="b1", resources={"oil": 1})
    focus(game, "replaceable-parts", 2)
    assert refused(game, "gain oil") == "components.cards"
    game.play("gain marble")
    assert (held(game.players["Rome"].resources), game.players["Rome"].tech) == (
        {"marble": 1, "oil": 1},
        2,
    )


def test_nuclear_power_strikes_everyones_tokens_from_slot_five():
    game = table(". G G / G G G G / . G@ N", tokens="b1", reinforced="a2")
    give(game, "Egypt", tokens="b2 c3 d2", reinforced="c2")
    focus(game, "nuclear-power", 5)
    game.play("strike b2")
    assert [player.tokens for player in game.players] == [("a2",), ("c2", "d2")]
    assert not any(space.reinforced for space in game.state.map.values())
    assert (game["b3"].piece, game.players["Egypt"].natural_wonders) == ("capital", ())
    assert game.players["Rome"].tech == 5


def test_nuclear_power_only_advances_from_slot_four():
    game = table(ROAD, tech=14)
    focus(game, "nuclear-power", 4)
    assert game.players["Rome"].tech == 18
    assert next_up(game)


@covers("foreign-trade")
@pytest.mark.parametrize(
    ("card", "caravans", "last", "water", "barbarians"),
    [
        ("foreign-trade", 1, "d1", False, False),
        ("currency", 2, "e1", False, True),
        ("steam-power", 2, "g1", True, False),
        ("capitalism", 3, "g1", True, False),
    ],
)
def test_what_each_economy_card_moves(card, caravans, last, water, barbarians):
    game = table(ROAD)
    focus(game, card, 1)
    assert choices(game, "send") == road_to(last)
    play(game, *["send b1"] * caravans)
    assert not choices(game, "send")
    game = table("G!A G@ W H")
    focus(game, card, 2)
    assert choices(game, "send") == ({"c1", "d1"} if water else {"a1"} if barbarians else set())


def test_currency_defeats_a_barbarian_for_no_trade_and_goes_on():
    game = table("G@ G G!A G G G")
    focus(game, "currency", 1)
    game.play("send c1")
    assert (game["c1"].barbarian, held(game.players["Rome"].trade)) == (None, {})
    assert choices(game, "move c1") == {"a1", "b1", "d1", "e1"}


def test_steam_power_then_exchanges_one_resource_token():
    game = table("G@ N=pantanal", tokens="b1", resources={"oil": 2})
    give(game, "Egypt", resources={"diamond": 8})
    focus(game, "steam-power", 1)
    assert choices(game, "exchange") == {"oil marble", "oil mercury"}
    game.play("exchange oil marble")
    assert held(game.players["Rome"].resources) == {"oil": 1, "marble": 1}
    assert next_up(game)


def test_capitalism_resolves_another_card_in_slot_one_without_resetting_it():
    game = table(
        "G@", trade={"science": 1}, row=["culture", "capitalism", "military", "industry", "science"]
    )
    game.play("focus economy")
    assert refused(game, "focus economy") == "components.cards"
    play(game, "focus science", "spend trade")
    assert game.players["Rome"].tech == 2
    assert types(game) == ["economy", "culture", "military", "industry", "science"]
    assert next_up(game)


@covers("pottery", "nationalism")
@pytest.mark.parametrize(
    ("card", "last", "water", "top"),
    [
        ("pottery", "c1", False, 5),
        ("animal-husbandry", "d1", False, 5),
        ("nationalism", "e1", True, 7),
        ("urbanization", "f1", True, 5),
    ],
)
def test_what_each_industry_card_builds(card, last, water, top):
    game = table(ROAD)
    offer(game, "pentagon")
    for slot, production in ((4, 4), (5, top)):
        turn(game, "Rome")
        focus(game, card, slot)
        assert {site for site in choices(game, "build") if " " not in site} == road_to(last) - {
            "b1"
        }
        assert f"only {production} production" in game.why_not("build pentagon a1").reason
    game = table("G@ W G W")
    focus(game, card, 1)
    assert choices(game, "build") == ({"c1"} if water else set())


@covers("animal-husbandry")
@pytest.mark.parametrize(
    ("card", "sites"), [("animal-husbandry", {"c1", "d1", "e1", "f1"}), ("pottery", set())]
)
def test_only_animal_husbandry_counts_from_a_caravan(card, sites):
    game = table("G@ M G G G G G", caravans="c1")
    focus(game, card, 1)
    assert choices(game, "build") == sites


def test_urbanization_places_two_tokens_next_to_the_new_city():
    game = table(". . . G H / G@ G G G G / . . . G G")
    focus(game, "urbanization", 1)
    game.play("build d2")
    assert choices(game, "place") == {"d1", "c2", "e2", "d3", "e3"}
    play(game, "place d1", "place e2")
    assert next_up(game)


def test_urbanization_places_none_after_a_wonder():
    game = table(ROAD, resources={"oil": 1})
    offer(game, "petra")
    focus(game, "urbanization", 5)
    game.play("build petra a1")
    assert next_up(game)


@covers("masonry", "iron-working")
@pytest.mark.parametrize(
    ("card", "attacks", "distance", "bonus", "against_barbarian"),
    [
        ("masonry", 2, 2, 0, 0),
        ("iron-working", 2, 3, 1, 3),
        ("mass-production", 2, 3, 2, 2),
        ("flight", 3, 5, 3, 3),
    ],
)
def test_how_each_military_card_attacks(card, attacks, distance, bonus, against_barbarian):
    game = table("M!A G@" + " G" * (distance - 1) + " C C")
    near, far = (f"{'bcdefgh'[steps]}1" for steps in (distance, distance + 1))
    focus(game, card, 1)
    assert refused(game, f"attack {far}") == "military.range"
    assert attack(game, "a1", (1, 6))[0] == 1 + against_barbarian
    for _ in range(attacks - 1):
        assert attack(game, near, (1, 6))[0] == 1 + bonus
    assert next_up(game)


@pytest.mark.parametrize("card", ["masonry", "iron-working", "mass-production", "flight"])
def test_each_military_card_reinforces_up_to_its_slot(card):
    game = table(ROAD, tokens="b1 c1 d1 i1")
    focus(game, card, 3)
    play(game, "reinforce b1", "reinforce c1", "reinforce i1")
    assert next_up(game)


def test_mass_production_crosses_water_and_reinforces_the_slot_less_its_attacks():
    game = table("G G G G@ W M!A C", tokens="a1 b1 c1")
    focus(game, "mass-production", 3)
    assert choices(game, "attack") == {"f1"}
    attack(game, "f1", (1, 6))
    game.play("reinforce a1")
    assert refused(game, "attack f1") == "military.choice"
    game.play("reinforce b1")
    assert next_up(game)


@covers("flight")
@pytest.mark.parametrize(
    ("card", "targets"), [("flight", {"c1", "d1", "e1", "f1"}), ("iron-working", set())]
)
def test_only_flight_counts_through_everything(card, targets):
    game = table("G@ W G@ G!A C G!B")
    focus(game, card, 1)
    assert choices(game, "attack") == targets


def test_currency_defeats_a_barbarian_on_the_capital_by_stepping_out_and_back():
    game = table("G@ G G G")
    with game.edit() as position:
        position["a1"].barbarian = "A"
    plain = game.copy()
    focus(plain, "foreign-trade", 1)
    assert refused(plain, "send a1") == "economy.move"
    focus(game, "currency", 1)
    game.play("send a1")
    assert game["a1"].barbarian is None
    assert choices(game, "move a1") == {"b1", "c1"}  # 2 of its 4 steps are left


def test_replaceable_parts_says_when_no_type_is_lacking():
    game = table("G@ G", resources={"marble": 1, "mercury": 1, "oil": 1, "diamond": 1})
    focus(game, "replaceable-parts", 1)
    assert "Rome has every type of resource" in repr(game.log)

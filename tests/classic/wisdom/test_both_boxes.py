"""Cards that meet, from this box, the base game and Fame and Fortune."""

import pytest

from tests.classic.table import (
    BOTH,
    ME,
    RIVAL,
    WISDOM,
    about,
    battle,
    choices,
    play,
    refusal,
    scene,
    types,
)

DECK = {**BOTH, "great_person_deck": True}


def test_communism_copies_a_metropolis_and_a_program_doubles_only_its_own_city():
    squares = {"a4": {"terrain": "forest"}, "k6": {"building_program": True}}
    fields = {"government": "communism", "techs": "agriculture"}
    game = scene("city", box=WISDOM, options=BOTH, at={"city": "k6"}, squares=squares, **fields)
    with game.edit() as position:
        position.players[ME].metropolis = "b3"
    assert (game["b2"].production, game["k6"].production) == (3 + 2, 2 * (3 + 2))
    game.play("program b3")
    assert (game["b2"].production, game["k6"].production) == (10, 10)


def test_the_feudal_harvest_names_a_metropolis_by_either_square():
    game = scene("city", box=WISDOM, options=BOTH, government="feudalism", techs="agriculture")
    with game.edit() as position:
        position.players[ME].metropolis = "b3"
        position.begin("start", ME)
    assert play(game, "harvest b3 silk").players[ME].resources["silk"] == 1


def test_a_monarchs_program_and_split_production_are_two_actions():
    game = scene("city", box=WISDOM, government="monarchy", techs="engineering", at={"scout": "j1"})
    play(game, "program b2", "build infantry b2", "build mounted b2")  # 2 * 5
    assert (types(game.players[ME]), game.players[ME].ready_cities) == (["infantry", "mounted"], ())


def test_a_monarchs_split_leaves_the_second_action_which_is_not_production():
    pieces = {"scout": "j1"}
    game = scene(
        "city", box=WISDOM, government="monarchy", techs="engineering", trade=27, at=pieces
    )
    play(game, "build infantry b2", "rush mounted b2")
    assert refusal(game, "build infantry b2").reason == "Its two actions must differ."
    assert play(game, "devote b2").players[ME].culture == 1


def test_atomic_theory_gives_a_monarchs_capital_a_third_action_and_two_may_be_alike():
    game = scene("city", box=WISDOM, government="monarchy", techs="atomic-theory", holds="uranium")
    play(game, "devote b2", "use atomic-theory", "devote b2")
    assert "must differ" in refusal(game, "devote b2").reason
    assert (play(game, "harvest b2 silk").players[ME].ready_cities, game.players[ME].culture) == (
        (),
        2,
    )


def test_greece_with_organized_religion_draws_three_great_people():
    fields = {"policies": "organized-religion", "culture": 3, "culture_level": 2}
    game = scene("city", box=WISDOM, civs="Greece Germany", options=BOTH, **fields)
    game.play("advance", chance=["artist", "builder", "general"])
    assert choices(game, "keep") == {"artist", "builder", "general"}
    game = scene("city", box=WISDOM, civs="Greece Germany", options=DECK, **fields)
    game.play("advance", chance=["valmiki", "leonidas", "adam-smith"])
    assert choices(game, "keep") == {"valmiki", "leonidas", "adam-smith"}


def test_the_aztecs_get_their_units_with_the_great_person_deck_too():
    game = scene(
        "city", box=WISDOM, civs="Aztecs Germany", options=DECK, culture=3, culture_level=2
    )
    play(game, "advance", "done", "build mounted", "build mounted")
    assert types(game.players[ME]) == ["mounted"] * 2


def test_greece_pays_notre_dames_6_from_the_trade_that_it_keeps():
    game = scene(
        "research",
        box=WISDOM,
        civs="Greece Germany",
        options=BOTH,
        government="despotism",
        trade=20,
        at={"notre-dame": "a3"},
        rival={"reserve": "artist"},
    )
    assert play(game, "research writing", "learn pottery").players[ME].trade == 14


@about("leonidas")
@pytest.mark.parametrize(("attacking", "defending", "bonus"), [(3, 2, 8), (2, 2, 0), (2, 3, 0)])
def test_leonidas_helps_only_an_outnumbered_defender(attacking, defending, bonus):
    units = ["sturdy-artillery", "sturdy-infantry", "sturdy-mounted"]
    card = {"great_people_face_up": "leonidas"}
    holder = {**card, "at": {"general": "j3"}}
    game = battle(units[:attacking], units[:defending], box=WISDOM, options=DECK, rival=holder)
    assert game.state.battle.defender.bonus == 4 + bonus
    game = battle(units[:2], units, box=WISDOM, options=DECK, at={"general": "a3"}, **card)
    assert game.state.battle.attacker.bonus == 4


@about("endowment-for-the-arts")
@pytest.mark.parametrize(("markers", "price"), [(1, 3), (2, 2), (3, 2), (4, 1)])
def test_the_endowment_for_the_arts_as_corrected(markers, price):
    investments = {"endowment-for-the-arts": markers}
    game = scene(
        "city",
        box=WISDOM,
        options={**BOTH, "investments": True},
        culture=3,
        investments=investments,
    )
    me = play(game, "advance").players[ME]
    assert (me.culture, me.hand_size) == (3 - price, 3)


def test_the_mongols_extra_loot_outlasts_the_great_wall():
    theirs = {"trade": 9, "at": {"great-wall": "j3"}}
    game = battle(
        "sturdy-infantry", "", box=WISDOM, civs="Mongols Germany", options=BOTH, rival=theirs
    )
    assert (play(game, "loot trade").players[RIVAL].trade, choices(game, "loot")) == (6, set())


def test_mysticism_works_for_patronage():
    game = scene("start", box=WISDOM, options=BOTH, techs="mysticism", culture=1)
    game.play("use patronage", chance=["migrants", "drought"])
    assert choices(game, "keep") == {"migrants", "drought"}


def test_a_caravan_is_not_doubled_and_lies_beside_a_program():
    game = scene(
        "city",
        box=WISDOM,
        options=BOTH,
        squares={"b2": {"building_program": True, "caravan": True}},
    )
    assert play(game, "use caravan")["b2"].production == 2 * 3 + 1 + 2


def test_both_boxes_markers_are_in_the_piles():
    for options, huts, villages in ({}, 25, 15), (BOTH, 35, 20):
        supply = scene("city", box=WISDOM, options=options).state.supply
        assert (supply["hut"], supply["village"]) == (huts, villages)

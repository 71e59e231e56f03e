"""Positions of the expansions with one plainly right move."""

import pytest

import civwidgets as cw
from tests.bots.classic.test_moves import choice, play_part
from tests.classic.table import FAME, INVESTING, WISDOM, battle, march, mark, scene, stand_off

DECK = {"great_person_deck": True}
THREE_CITIES = {"techs": "irrigation", "at": {"city": "b6 f3"}}


def test_a_metropolis_grows_towards_the_richer_squares():
    forests = dict.fromkeys(["a4", "b4", "c4"], "F")
    assert choice(scene("start", box=FAME, techs="agriculture", squares=forests)) == "grow b3"
    forests = dict.fromkeys(["d1", "d2", "d3"], "F")
    assert choice(scene("start", box=FAME, techs="agriculture", squares=forests)) == "grow c2"


def test_an_idle_army_fortifies_a_city_that_is_threatened():
    rival = {"units": "strong-infantry strong-mounted strong-artillery", "at": {"army": "e2 e2"}}
    rival["techs"] = "chivalry democracy mathematics writing pottery currency masonry"
    game = scene("move", box=FAME, at={"army": "a3"}, rival=rival, squares={"e6": "G", "h6": "G"})
    play_part(game)
    assert game["b2"].fortification


def test_a_scout_with_no_work_becomes_a_caravan_and_a_settler_does_not():
    bare = dict.fromkeys(["a7", "d4", "e4"], "G")
    at = {"city": "b6 f3", "scout": "c3"}
    game = scene("move", box=FAME, techs="irrigation", at=at, squares=bare)
    play_part(game)
    assert any(game[city].caravan for city in ("b2", "b6", "f3"))
    game = scene("move", box=FAME, at={"scout": "c3"}, squares=bare)
    play_part(game)
    assert not game["b2"].caravan


def test_a_caravan_pays_for_what_the_city_could_not_afford():
    game = mark(scene("city", box=FAME, techs="writing"), "b2", "caravan")
    play_part(game)
    assert game.moves[-1].startswith("build")
    assert not game["b2"].caravan


@pytest.mark.parametrize(("civs", "invests"), [("Russia Germany", True), ("America Rome", False)])
def test_a_coin_is_invested_unless_the_aim_is_wealth(civs, invests):
    game = scene(
        "start", box=INVESTING, civs=civs, coin_tokens={civs.split()[0].lower(): 1}, **THREE_CITIES
    )
    play_part(game)
    assert any(game.players[0].investments.values()) == invests


def test_the_richest_rival_loses_a_coin():
    rival, third = {"coin_tokens": {"germany": 1}}, {"coin_tokens": {"rome": 9}}
    game = scene("start", box=FAME, hand="counterfeiters", rival=rival, third=third)
    play_part(game)
    assert [player.coins for player in game.players[1:]] == [1, 8]


def test_a_teacher_teaches():
    game = scene("start", box=FAME, markers="hut-teacher")
    known = len(game.players[0].techs)
    play_part(game)
    assert len(game.players[0].techs) == known + 1


def test_an_army_prefers_a_relic_to_a_hut():
    game = scene("move", box=FAME, at={"army": "e5"}, squares={"f5": "Mr"})
    assert choice(game) == "move e5 f5"


def test_figures_leave_the_outskirts_of_the_brandenburg_gate():
    rival = {"at": {"brandenburg-gate": "l1"}}
    game = scene("move", box=FAME, at={"army": "j3 j1", "scout": "k3"}, rival=rival)
    assert "done" not in game.legal_actions()
    play_part(game)
    assert not any(game[square].figures for square in ("j1", "j2", "j3", "k1", "k3", "l3"))


def test_a_great_person_who_stays_is_turned_up():
    cards = {"great_people_face_down": "susan-b-anthony", "at": {"humanitarian": "a3"}}
    assert choice(scene("start", box=FAME, options=DECK, **cards)) == "play susan-b-anthony"


@pytest.mark.parametrize(("trade", "played"), [(0, True), (27, False)])
def test_marco_polo_waits_until_trade_is_short(trade, played):
    cards = {"great_people_face_down": "marco-polo", "at": {"industrialist": "a3"}}
    game = scene("research", box=FAME, options=DECK, trade=trade, **cards)
    assert (choice(game) == "play marco-polo") == played


def test_two_loot_take_the_coin_that_wins():
    rival = {"at": {"city": "f3"}, "coin_tokens": {"germany": 1}, "trade": 9}
    units = "strong-infantry strong-mounted strong-artillery"
    game = scene(
        "move", box=FAME, units=units, at={"army": "e3"}, coin_tokens={"america": 14}, rival=rival
    )
    stand_off(march(game, "move e3 f3"))
    assert choice(game) == "loot coin germany"


def test_a_policy_is_switched_for_the_coin_that_wins():
    game = scene("city", box=WISDOM, hand="migrants", coin_tokens={"america": 14})
    play_part(game)
    assert "organized-religion" in game.players[0].policies
    assert game.result.winners == (0,)


def test_the_policy_that_does_least_is_abandoned():
    game = scene("start", box=WISDOM, policies="organized-religion military-tradition")
    assert choice(game) == "abandon military-tradition"


def test_rationalism_spends_leftover_trade_on_a_tech():
    game = scene("start", box=WISDOM, civs="Russia Germany", policies="rationalism", trade=6)
    assert choice(game) == "use rationalism"


def test_patronage_fills_an_empty_hand_and_spares_a_full_one():
    mine = {"policies": "patronage", "culture": 3}
    assert choice(scene("start", box=WISDOM, **mine)) == "use patronage"
    game = scene("start", box=WISDOM, hand="a-gift-from-afar bread-and-circuses", **mine)
    assert choice(game) == "done"


def test_a_monarch_starts_a_program_and_builds_with_it_at_once():
    game = scene("city", box=WISDOM, techs="writing", government="monarchy")
    play_part(game)
    assert [move.split()[0] for move in game.moves[-2:]] == ["program", "build"]


def test_an_army_takes_a_city_state_and_stays():
    squares = {"d5": {"city_state": "trading-city-state"}}
    game = scene("move", box=WISDOM, at={"army": "c4"}, squares=squares)
    play_part(game)
    assert game["d5"].figures
    with game.edit() as position:
        position.begin("move", 0)
    assert choice(game) == "done"


def test_the_zulu_walk_into_a_village_with_no_units():
    assert choice(scene("move", box=WISDOM, civs="Zulu Rome", at={"army": "h5"})) == "move h5 h6"


def test_the_unit_that_kills_and_survives_attacks():
    game = battle("fierce-infantry sturdy-artillery", "balanced-mounted", box=WISDOM)
    if "deploy balanced-mounted" in game.legal_actions():
        game.play("deploy balanced-mounted")
    assert choice(game) == "attack fierce-infantry 1"


LEVEL_3 = "writing pottery masonry engineering construction"


def test_ecology_plants_a_forest_in_the_outskirts():
    game = scene("start", box=FAME, techs=f"{LEVEL_3} ecology", holds="wheat")
    play_part(game)
    assert game.moves[-1] == "target forest"
    assert game["b2"].production == 5


def test_education_trades_four_resources_for_a_tech():
    game = scene("city", box=WISDOM, techs=f"{LEVEL_3} education", holds="incense iron silk wheat")
    assert choice(game).startswith("use education")


@pytest.mark.parametrize(("coins", "used"), [(1, False), (12, True)])
def test_a_spy_is_spent_only_on_a_rich_rival(coins, used):
    rival = {"coin_tokens": {"germany": coins}}
    game = scene("city", box=FAME, techs="pottery masonry mysticism", holds="spy", rival=rival)
    assert choice(game).startswith("use mysticism") == used


def test_tesla_opens_level_two_to_a_narrow_pyramid():
    cards = {"great_people_face_down": "nikola-tesla", "at": {"builder": "a3"}}
    assert (
        choice(scene("research", box=FAME, options=DECK, trade=11, **cards)) == "play nikola-tesla"
    )


def test_joan_of_arc_defends_with_culture():
    rival = {"great_people_face_down": "joan-of-arc", "culture": 8, "at": {"general": "l3"}}
    game = battle("weak-infantry", "weak-infantry", box=FAME, rival=rival, options=DECK)
    assert choice(game) == "play joan-of-arc"


def test_galileo_ships_an_army_to_the_capital_that_it_can_take():
    mine = {"great_people_face_down": "galileo-galilei", "at": {"scientist": "a3", "army": "a8"}}
    units = "strong-infantry strong-mounted strong-artillery " * 2
    game = scene("city", box=FAME, options=DECK, units=units, **mine)
    play_part(game)
    assert any(game[square].figures for square in ("k1", "l3", "j1", "l1"))


def test_the_better_of_two_events_is_kept():
    game = scene("city", box=FAME, techs="pottery masonry mysticism", culture=3)
    game.play("advance", chance=["disoriented", "exchange-of-ideas"])
    assert choice(game) == "keep exchange-of-ideas"


def test_a_free_building_goes_where_it_hides_nothing():
    game = scene("start", box=FAME, techs="writing", at={"taj-mahal": "a3"})
    assert choice(game).split()[::2] in (["build", "b3"], ["build", "c3"])


def test_research_takes_the_coin_that_wins():
    game = scene("research", box=WISDOM, techs="pottery", trade=11, coin_tokens={"america": 14})
    assert cw.bot("greedy", 0).choose(game) == "research bureaucracy"

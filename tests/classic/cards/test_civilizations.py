import pytest

import civwidgets as cw
from tests.classic.table import (
    ME,
    RIVAL,
    about,
    battle,
    choices,
    figures,
    play,
    refusal,
    scene,
    until,
)

ANCIENT = {"stonehenge", "colossus", "hanging-gardens", "oracle"}


@pytest.mark.parametrize(
    ("card", "tech", "government"),
    [
        ("america", "currency", "despotism"),
        ("china", "writing", "despotism"),
        ("egypt", "construction", "despotism"),
        ("germany", "metalworking", "despotism"),
        ("rome", "code-of-laws", "republic"),
        ("russia", "communism", "communism"),
    ],
)
def test_a_civilization_starts_with_its_own_bonus_and_no_other(card, tech, government):
    game = cw.Game("classic", players=[card, "China" if card == "rome" else "Rome"], seed=3)
    while game.state.phase == "setup":
        game.play(game.legal_actions()[0])
    me = game.players[ME]
    capital = game[me.capital]
    around = [game[square] for square in capital.outskirts]
    assert (me.pyramid[0], me.techs, me.government) == ((tech,), (tech,), government)
    assert sum(bool(square.great_person) for square in around) == (card == "america")
    assert capital.walls == (card == "china")
    assert len(ANCIENT & set(me.wonders)) == len(me.wonders) == (card == "egypt")
    assert len(ANCIENT & set(game.state.wonders_on_offer)) == 4 - (card == "egypt")
    types = sorted(unit.split("-")[1] for unit in me.units)
    assert types == ["artillery", *["infantry"] * (3 if card == "germany" else 1), "mounted"]
    assert (len(me.armies), len(me.scouts)) == (2 if card == "russia" else 1, 1)


@about("america")
def test_america_starts_with_one_great_person():
    assert len(cw.Game("classic", ["America", "China"], seed=1).players[ME].reserve) == 1


@about("america")
def test_america_rushes_2_production_for_3_trade_and_keeps_no_change():
    game = play(scene("city", trade=12, at={"city": "b6"}), "rush scout a3")
    assert game.players[ME].trade == 6
    assert "9 trade" in refusal(game, "rush infantry b6").reason


def storm_village(civs):
    game = scene("move", civs=civs, at={"army": "h5", "general": "a3 b3 c3"})
    game.play("move h5 h6")
    while game.state.battle:
        game.play(game.legal_actions()[0])
    assert (game["h6"].marker, figures(game, "h6")) == (None, ["army"])
    return game.players[ME]


@about("china")
@pytest.mark.parametrize(("civs", "culture"), [("China Germany", 3), ("Germany China", 0)])
def test_china_gains_3_culture_for_a_hut_or_a_village(civs, culture):
    game = play(scene("move", civs=civs, at={"army": "e5"}), "move e5 e6")
    assert [player.culture for player in game.players] == [culture, 0]
    assert storm_village(civs).culture == culture


@about("china")
def test_china_gains_nothing_from_a_village_that_beats_it():
    game = play(scene("move", civs="China Germany", at={"army": "h5"}), "move h5 h6")
    while game.state.battle:
        game.play(game.legal_actions()[0])
    assert (game["h6"].marker, game.players[ME].culture) == ("village", 0)


@about("china")
def test_china_saves_one_killed_unit_after_its_armies_are_counted():
    game = scene(
        "move",
        civs="China Germany",
        units="weak-infantry weak-mounted",
        at={"army": "d3 d3", "general": "a3"},
        rival={"units": "weak-infantry weak-mounted", "at": {"army": "d4"}},
    )
    play(game, "move d3 d4", "send all", "deploy weak-infantry", "attack weak-infantry 1")
    play(game, "attack weak-mounted 2")
    assert figures(game, "d4") == ["army"]
    assert choices(game, "save") == {"weak-infantry", "weak-mounted"}
    game.play("save weak-mounted")
    assert [player.units for player in game.players] == [("weak-mounted",), ()]
    assert not choices(game, "save")


@about("china")
def test_china_saves_a_unit_when_it_defends_and_loses():
    game = battle("strong-infantry", "weak-mounted", civs="America China")
    play(game, "attack strong-infantry 1", "save weak-mounted")
    assert (game.players[RIVAL].units, game["d4"].figures) == (("weak-mounted",), ((ME, "army"),))


@about("egypt")
def test_egypt_builds_one_unlocked_building_free_each_turn_as_a_city_action():
    game = scene("city", civs="Egypt Germany", techs="masonry writing", at={"city": "b6"})
    assert choices(play(game, "use egypt"), "target") == {"workshop", "library", "city-walls"}
    game.play("target workshop")
    assert (game["b1"].building, game.players[ME].ready_cities) == ("workshop", ("b6",))
    assert "already used" in refusal(game, "use egypt").reason
    play(until(game, "city"), "use egypt", "target city-walls", "target b6")
    assert game["b6"].walls


@about("egypt")
def test_egypts_free_building_is_not_split_and_needs_a_city_that_can_act():
    game = scene("city", civs="Egypt Germany", techs="engineering", trade=27, at={"city": "b6"})
    play(game, "use egypt", "target workshop")
    assert "taken its action" in refusal(game, "rush army a3").reason
    game = scene("city", civs="Egypt Germany", government="anarchy", culture=3)
    assert "there is none" in refusal(game, "use egypt").reason


@about("germany")
@pytest.mark.parametrize(
    ("tech", "type"), [("chivalry", "mounted"), ("mathematics", "artillery"), ("sailing", None)]
)
def test_germany_gains_a_unit_and_a_resource_with_a_military_tech_even_an_outdated_one(tech, type):
    known, theirs = "pottery railroad", {"holds": "silk silk"}
    game = scene("research", civs="Germany America", techs=known, trade=11, rival=theirs)
    game.play(f"research {tech}")
    assert [unit.split("-")[1] for unit in game.players[ME].units] == [type] * bool(type)
    assert choices(game, "take") == ({"incense", "iron", "wheat"} if type else set())
    if type:
        assert play(game, "take iron").players[ME].resources["iron"] == 1
        assert not choices(game, "take")


@about("germany")
def test_germanys_bonus_comes_with_a_free_tech_too():
    game = scene(
        "start",
        civs="Germany America",
        techs="currency",
        at={"statue-of-liberty": "a3"},
        rival={"techs": "democracy"},
    )
    me = play(game, "take wheat").players[ME]
    assert (me.units[0].split("-")[1], me.resources["wheat"]) == ("infantry", 1)


@about("rome")
@pytest.mark.parametrize(("civs", "spaces"), [("Rome Germany", 1), ("America Germany", 0)])
def test_rome_advances_for_a_city_a_wonder_and_a_conquest(civs, spaces):
    founded = play(scene("start", civs=civs, at={"scout": "b6"}), "found b6")
    built = play(scene("city", civs=civs, trade=27), "rush stonehenge a3")
    army = {"army": "j6", "general": "a3 b3"}
    won = play(
        scene("move", civs=civs, at=army, rival={"at": {"city": "k6"}}), "move j6 k6", "done"
    )
    assert won["k6"].city is None
    for me in (*(game.players[ME] for game in (founded, built, won)), storm_village(civs)):
        assert (me.culture_level, len(me.hand), me.culture) == (spaces, spaces, 0)


@about("rome")
def test_rome_does_not_advance_for_a_hut_a_building_or_a_field_battle():
    for game in (
        play(scene("move", civs="Rome Germany", at={"army": "e5"}), "move e5 e6"),
        play(scene("city", civs="Rome Germany", trade=27), "rush trading-post c1"),
        battle("weak-infantry", "", civs="Rome Germany"),
    ):
        assert game.players[ME].culture_level == 0


@about("russia")
def test_russia_stacks_one_more_and_can_rebuild_its_seventh_army():
    six = {"army": "a3 a3 a5 b5 c5 d5"}
    game = play(scene("city", civs="Russia Germany", at=six), "build army a3")
    assert (figures(game, "a3"), game.players[ME].stacking_limit) == (["army"] * 3, 3)
    assert scene("city", civs="Russia Germany", techs="masonry").players[ME].stacking_limit == 4
    assert "all on the map" in refusal(until(game, "city"), "build army b3").reason


@about("russia")
@pytest.mark.parametrize(("square", "kind"), [("i2", "army"), ("k4", "scout")])
def test_russia_gives_up_a_figure_in_a_city_for_a_tech_once_a_turn(square, kind):
    game = scene(
        "move",
        civs="Russia Germany",
        government="democracy",
        at={"army": "i2 h2", "scout": "k4"},
        rival={"techs": "pottery sailing"},
    )
    assert choices(play(game, "use russia"), "target") == {"i2", "k4"}
    game.play(f"target {square}")
    assert choices(game, "learn") == {"metalworking", "pottery"}  # no room for a level II tech
    game.play("learn pottery")
    assert game.players[ME].techs == ("communism", "pottery")
    assert (figures(game, square), figures(game, "k2"), game["k2"].city) == ([], [], "capital")
    assert len(game.players[ME].scouts) == (kind == "army")
    assert "already used" in refusal(game, "use russia").reason


@about("russia")
def test_russia_learns_nothing_if_its_figure_is_killed_on_the_way():
    game = scene("move", civs="Russia Germany", at={"scout": "i2"}, rival={"hand": "defection"})
    play(game, "use russia", "pass", "play defection")
    assert (game.players[ME].techs, game.players[ME].scouts) == (("communism",), ())

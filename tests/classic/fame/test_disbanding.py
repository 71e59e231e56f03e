import pytest

import civwidgets as cw
from tests.classic.table import (
    FAME,
    ME,
    RIVAL,
    about,
    choices,
    figures,
    mark,
    play,
    refusal,
    scene,
    stand_off,
    until,
)


def markers(game, city="b2"):
    return game[city].fortification, game[city].caravan


@about("fortification")
def test_an_army_walks_into_its_city_and_fortifies_only_that_one():
    game = play(scene("move", box=FAME, at={"army": "b4", "city": "b6"}), "disband army b4 b2")
    assert (game.players[ME].armies, markers(game)) == ((), (True, False))
    assert (game["b2"].defence, game["b6"].defence) == (12 + 2, 6)


def test_one_figure_of_several_is_disbanded_and_the_others_may_still_move():
    game = scene("move", box=FAME, at={"army": "b3", "scout": "b3"})
    assert choices(game, "disband") == {"army b3 b2", "scout b3 b2"}
    assert "Name a figure" in refusal(game, "disband b3 b2").reason
    play(game, "disband scout b3 b2", "move b3 b5")
    assert (markers(game), figures(game, "b5")) == ((False, True), ["army"])


def test_a_figure_may_be_disbanded_with_the_steps_that_it_has_left():
    game = scene("move", box=FAME, at={"army": "b4 l6"})
    assert markers(play(game.copy(), "move b4 b3", "disband b3 b2")) == (True, False)
    assert "too far for 1 step" in refusal(play(game, "move b4 b5"), "disband b5 b2").reason


def test_passing_through_a_city_disbands_nothing():
    game = play(scene("move", box=FAME, at={"army": "b3"}), "move b3 b1")
    assert (figures(game, "b1"), markers(game)) == (["army"], (False, False))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("disband army k3 k2", "k2 is not one of your city centres."),
        ("disband army b3 c3", "c3 is not one of your city centres."),
        ("disband scout b3 b2", "Name a figure of yours that can still move"),
        ("move b3 b2", "To give it up there, write `disband army b3 b2`."),
    ],
)
def test_wrong_ways_to_disband(move, reason):
    why = refusal(scene("move", box=FAME, at={"army": "b3 b5 k3"}), move)
    assert why.rule == "fame.disband"
    assert reason in why.reason


def test_either_square_of_a_metropolis_will_do():
    game = play(scene("move", box=FAME, metropolis="b3", at={"army": "b5"}), "disband b5 b3")
    assert markers(game, "b2") == markers(game, "b3") == (True, False)


def test_a_city_holds_one_marker_and_its_owner_may_change_the_kind():
    game = scene("move", box=FAME, at={"army": "a2 b3", "scout": "b1"})
    play(game, "disband a2 b2", "disband b3 b2")
    assert (game["b2"].defence, game.players[ME].armies) == (14, ())
    game.play("disband b1 b2")
    assert markers(play(game.copy(), "done")) == (True, False)
    assert markers(play(game, "take caravan")) == (False, True)
    with pytest.raises(cw.CivError, match="cannot have both"):
        mark(game, "b2", "fortification")
    with pytest.raises(cw.CivError, match="not a city's centre"):
        mark(game, "c3", "caravan")


def test_a_figure_stopped_on_its_way_is_not_disbanded():
    game = scene("move", box=FAME, at={"army": "b4"}, rival={"techs": "communism", "holds": "spy"})
    play(game, "disband b4 b2", "pass", "use communism")
    assert (figures(game, "b3"), markers(game)) == (["army"], (False, False))


def siege(generals):
    """2 + 4 for each general, against a fortified city's 6 + 2."""
    at, rival = {"army": "k5", "general": generals}, {"at": {"city": "k6"}}
    game = scene("move", box=FAME, at=at, units="average-infantry", rival=rival)
    return stand_off(play(mark(game, "k6", "fortification"), "move k5 k6"))


@about("fortification")
def test_a_fortification_is_used_up_by_a_defence_and_lost_with_its_city():
    game = siege("a1")
    assert (game["k6"].city, game["k6"].fortification, game["k6"].defence) == ("city", False, 6)
    game = siege("a1 b1")
    assert (game["k6"].city, game["k6"].fortification) == (None, False)


@about("fortification")
def test_a_fortification_has_no_part_in_a_battle_in_the_outskirts():
    rival = {"at": {"army": "k3"}, "units": "weak-mounted strong-mounted"}
    game = scene("move", box=FAME, at={"army": "k4"}, rival=rival)
    play(mark(game, "k2", "fortification"), "move k4 k3")
    assert game.state.battle.defender.bonus == 0
    assert stand_off(game)["k2"].fortification


@about("caravan")
def test_a_caravan_adds_two_production_once_and_only_to_its_city():
    game = mark(scene("city", box=FAME, at={"city": "b6"}), "b2", "caravan")
    assert "costs 5 production, and that city has 3" in refusal(game, "build infantry b2").reason
    game.play("use caravan")
    assert (game["b2"].production, game["b6"].production) == (5, 0)
    assert "there is none" in refusal(game, "use caravan").reason
    game.play("build infantry b2")
    assert (markers(game), game["b2"].production) == ((False, False), 3)


@about("caravan")
def test_two_cities_each_use_their_own_caravan_in_one_turn():
    game = mark(mark(scene("city", box=FAME, at={"city": "b6"}), "b2", "caravan"), "b6", "caravan")
    play(game, "use caravan", "target b6", "use caravan")
    assert (game["b2"].production, game["b6"].production) == (5, 2)


@about("caravan")
@pytest.mark.parametrize(
    "moves",
    [
        ["rush army a1", "pass"],
        ["use caravan", "devote b2", "pass"],
        ["use caravan", "build infantry b2", "use writing"],
    ],
)
def test_a_caravan_stays_unless_its_production_is_spent(moves):
    game = scene("city", box=FAME, trade=3, rival={"techs": "writing", "holds": "spy"})
    until(play(mark(game, "b2", "caravan"), *moves), "city", RIVAL)
    assert (markers(game), game["b2"].production) == ((False, True), 3)

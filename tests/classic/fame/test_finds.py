"""The new faces of huts and villages."""

import pytest

from tests.classic.table import (
    FAME,
    ME,
    RIVAL,
    about,
    choices,
    figures,
    play,
    refusal,
    scene,
    stand_off,
    until,
)


def hut(face, **more):
    game = scene("move", box=FAME, **{"at": {"army": "e5"}, **more})
    game.play("move e5 e6", chance=[face])
    return game


def village(face, **more):
    """Three generals' 12 beat any barbarians."""
    game = scene("move", box=FAME, at={"army": "h5 l6", "general": "a1 b1 c1"}, **more)
    stand_off(play(game, "move h5 h6"))
    last = game.moves[-1 if game.moves[-1].verb != "draw" else -2]
    game.undo()
    game.play(last, chance=[face])
    return game


@about("friendly-barbarian")
def test_a_friendly_barbarian_is_an_unlocked_unit():
    game = hut("friendly-barbarian")
    assert choices(game, "build") == {"army e6", "scout e6", "artillery", "infantry", "mounted"}
    assert "Friendly Barbarian gives" in refusal(game, "build aircraft").reason
    game.play("build mounted", chance=["strong-mounted"])
    assert (game.players[ME].units, game.players[ME].markers) == (("strong-mounted",), ())


@about("friendly-barbarian")
def test_or_a_figure_on_the_hut_s_square_that_waits_a_turn():
    game = hut("friendly-barbarian", at={"army": "e5 l6"})
    assert refusal(game, "build scout a1").reason == "The marker was not on a1."
    assert figures(play(game, "build scout"), "e6") == ["army", "scout"]
    assert "finished moving" in refusal(game, "move e6 e5").reason


@about("friendly-barbarian")
def test_its_figure_keeps_to_the_stacking_limit():
    game = play(scene("move", box=FAME, at={"army": "e5 e5"}), "move e5 e6")
    game.play("send all", chance=["friendly-barbarian"])
    assert refusal(game, "build army e6").rule == "move.stacking"


@about("native-art")
def test_native_art_gives_three_culture_in_a_hut_and_six_in_a_village():
    for game, culture in ((hut("native-art"), 3), (village("native-art"), 6)):
        assert (game.players[ME].culture, game.players[ME].markers) == (culture, ())


@about("wealth")
def test_wealth_is_a_coin_token_on_the_sheet():
    game = village("wealth")
    assert (dict(game.players[ME].coin_tokens), game.players[ME].markers) == ({"america": 1}, ())


@about("hut-teacher")
def test_a_teacher_is_kept_secret_and_teaches_a_level_one_tech_at_the_start_of_a_turn():
    game = hut("teacher", techs="pottery", at={"army": "e5 l6"})
    assert game.view(RIVAL).players[ME].markers == ("hut",)
    assert "Start of Turn" in refusal(game, "play teacher").reason
    until(game, "start").play("play teacher")
    assert refusal(game, "learn chivalry").reason == "Teacher cannot teach you that."
    me = play(game, "learn writing").players[ME]
    assert ("writing" in me.techs, me.markers) == (True, ())


@about("village-friendly-workers")
def test_friendly_workers_are_kept_and_give_one_city_four_production():
    assert village("friendly-workers").players[ME].markers == ("village-friendly-workers",)
    game = scene("city", box=FAME, markers="village-friendly-workers", at={"city": "b6"})
    play(game, "play friendly-workers", "target b2")
    assert (game["b2"].production, game["b6"].production, game.players[ME].markers) == (7, 0, ())


@pytest.mark.parametrize("marker", ["hut-teacher", "village-friendly-workers"])
def test_a_kept_marker_is_no_resource(marker):
    game = scene(
        "city", box=FAME, civs="India Germany", techs="pottery", holds="silk", markers=marker
    )
    assert "which you do not have" in refusal(game, "use pottery").reason

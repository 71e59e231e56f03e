import pytest

from tests.classic.table import (
    FAME,
    INVESTING,
    ME,
    RIVAL,
    about,
    choices,
    figures,
    held,
    play,
    refusal,
    scene,
    until,
)

# The cost, the discount's tech, the cost with it, and the culture.
WONDERS = {
    "chichen-itza": (15, "currency", 10, 1),
    "great-wall": (15, "masonry", 10, 1),
    "pyramids": (15, "pottery", 10, 1),
    "brandenburg-gate": (15, "", 15, 2),
    "machu-picchu": (20, "irrigation", 15, 2),
    "taj-mahal": (20, "chivalry", 15, 2),
    "big-ben": (25, "banking", 20, 3),
    "cristo-redentor": (25, "mass-media", 15, 3),
    "kremlin": (25, "communism", 20, 3),
}
GATE = {"at": {"brandenburg-gate": "l1", "city": "k6"}}


@pytest.mark.parametrize("card", WONDERS)
def test_a_wonder_has_a_cost_a_discount_and_culture(card):
    cost, tech, less, culture = WONDERS[card]
    assert (
        scene("city", box=INVESTING, civs="China Germany", offer=card).players[ME].costs[card]
        == cost
    )
    game = scene("city", box=INVESTING, techs=tech, offer=card, trade=27)
    assert game.players[ME].costs[card] == less
    game.play(f"rush {card} a2")
    assert game["a2"].icons.culture == culture


@pytest.mark.parametrize("card", WONDERS)
def test_monarchy_reaches_the_ancient_and_gunpowder_the_medieval_too(card):
    more = {"offer": "colossus oracle", "rival": {"at": {card: "j3"}}}
    game = scene("city", box=INVESTING, techs="monarchy gunpowder", holds="silk iron", **more)
    for tech, eras in (("monarchy", 1), ("gunpowder", 2)):
        targets = choices(play(game.copy(), f"use {tech}"), "target")
        assert (card in targets) == (WONDERS[card][3] <= eras)


@about("chichen-itza")
def test_chichen_itza_adds_three_production_in_every_city_unless_it_is_blockaded():
    at = {"chichen-itza": "a3", "city": "b6"}
    game = scene("city", box=FAME, at=at)
    assert (game["b2"].production, game["b6"].production) == (6, 3)
    assert scene("city", box=FAME, at=at, rival={"at": {"scout": "a3"}})["b6"].production == 0


@about("great-wall")
def test_the_great_wall_walls_one_city_each_turn():
    game = scene("start", box=FAME, at={"great-wall": "a3", "city": "b6"})
    game.play("build walls b6")
    assert (game["b6"].walls, game["b2"].walls) == (True, False)
    assert choices(game, "build") == set()
    assert refusal(until(game, "start"), "build walls b6").reason == "The city on b6 has walls."
    assert play(game, "build walls b2")["b2"].walls


@about("pyramids")
def test_the_pyramids_change_straight_to_any_government_once_a_turn():
    game = scene("start", box=FAME, at={"pyramids": "a3"}, reserve="artist")
    others = {"republic", "monarchy", "democracy", "feudalism", "communism", "fundamentalism"}
    assert choices(game, "govern") == others
    assert "immune to anarchy" in refusal(game, "govern anarchy").reason
    assert "already changed" in refusal(play(game, "govern communism"), "govern monarchy").reason
    assert play(until(game, "start"), "govern monarchy").players[ME].government == "monarchy"


@about("pyramids")
def test_no_revolt_touches_the_pyramids_owner():
    card = "the-citizens-are-revolting"
    game = scene("start", box=FAME, hand=card, rival={"at": {"pyramids": "j3"}})
    assert "not immune to anarchy, and there is none" in refusal(game, f"play {card}").reason


@about("pyramids")
@pytest.mark.parametrize(("techs", "left"), [("", "anarchy"), ("chivalry", "feudalism")])
@pytest.mark.parametrize(
    ("phase", "moves"),
    [
        ("city", ["use monarchy", "target pyramids"]),
        ("move", ["move i3 j3"]),
        ("move", ["move i3 k3"]),
    ],
)
def test_losing_the_pyramids_topples_a_government_with_no_tech(phase, moves, techs, left):
    rival = {"at": {"pyramids": "j3"}, "government": "feudalism", "techs": techs}
    game = scene(phase, box=FAME, techs="monarchy", holds="silk", at={"scout": "i3"}, rival=rival)
    assert play(game, *moves).players[RIVAL].government == left


@about("pyramids")
def test_after_the_fall_only_a_government_with_a_tech_can_be_chosen():
    rival = {"at": {"pyramids": "j3"}, "government": "feudalism", "techs": "code-of-laws"}
    game = play(scene("move", box=FAME, at={"scout": "i3"}, rival=rival), "move i3 j3")
    assert choices(until(game, "start", RIVAL), "govern") == {"despotism", "republic"}


@about("brandenburg-gate")
def test_rivals_pass_through_the_gate_s_outskirts_but_stop_only_in_a_city():
    rival = {"at": {**GATE["at"], "army": "j5"}}
    game = scene("move", box=FAME, at={"army": "j4 k4"}, rival=rival)
    for square in ("j3", "j5"):
        reason = f"Germany's Brandenburg Gate lets no rival stop on {square}."
        assert refusal(game, f"move j4 {square}").reason == reason
    assert {"k4 k2", "k4 k6"} < choices(game, "move")


@about("brandenburg-gate")
def test_figures_that_are_already_there_must_leave_unless_they_blockade_the_gate():
    game = scene("move", box=FAME, at={"army": "j3 d4"}, rival=GATE)
    assert (
        refusal(game, "done").reason
        == "Germany's Brandenburg Gate makes your figures on j3 leave first."
    )
    assert play(game, "move j3 j4").why_not("done") is None
    game = scene("move", box=FAME, at={"army": "l1 j4"}, rival=GATE)
    assert figures(play(game, "move j4 j3"), "j3") == ["army"]


@about("brandenburg-gate")
def test_they_cannot_stay_by_discovering_but_do_if_there_is_no_way_out():
    frontier = {f"{column}{row}": "?" for column in "fghi" for row in "1234"}
    game = scene("move", box=FAME, squares=frontier, at={"scout": "j3 j1"}, rival=GATE)
    assert "leave first" in refusal(game, "discover j3 i3").reason
    assert choices(game, "discover") == {"j1 i1"}
    assert play(game, "move j3 j4").why_not("done") is None


@about("machu-picchu")
def test_machu_picchu_gives_a_resource_for_investing():
    game = scene("start", box=INVESTING, at={"machu-picchu": "a3"}, coin_tokens={"america": 1})
    assert not choices(game, "take")
    assert held(play(game, "invest infrastructure", "take iron").players[ME].resources) == {
        "iron": 1
    }


@about("machu-picchu")
def test_machu_picchu_gives_only_one_a_turn():
    game = scene(
        "move", box=INVESTING, squares={"d4": "Fr"}, at={"machu-picchu": "a3", "army": "d3"}
    )
    until(play(game, "move d3 d4"), "start")
    play(game, "invest infrastructure", "take iron", "invest infrastructure")
    assert not choices(game, "take")


@about("taj-mahal")
def test_the_taj_mahal_builds_one_unlocked_building_free():
    game = scene("start", box=FAME, techs="banking writing", at={"taj-mahal": "a3"})
    assert {choice.split()[0] for choice in choices(game, "build")} == {"bank", "library"}
    assert refusal(game, "build library a1").rule == "cities.buildings"
    game.play("build bank b3")
    assert (game["b3"].building, choices(game, "build")) == ("bank", set())


@about("taj-mahal")
def test_the_taj_mahal_can_build_what_atlantis_has_just_unlocked():
    at = {"taj-mahal": "a3", "army": "d4"}
    game = play(scene("move", box=FAME, squares={"e4": "Wr"}, techs="sailing", at=at), "move d4 e4")
    play(until(game, "start"), "learn writing", "build library b3")
    assert game["b3"].building == "library"


@about("big-ben")
def test_big_ben_takes_one_of_each_resource_that_the_market_has():
    game = scene("start", box=FAME, at={"big-ben": "a3"}, rival={"holds": "iron iron"})
    assert held(game.players[ME].resources) == {"incense": 1, "silk": 1, "wheat": 1}


@about("cristo-redentor")
def test_cristo_redentor_draws_two_events_from_any_deck_into_a_larger_hand():
    game = scene("start", box=FAME, at={"cristo-redentor": "a3"}, hand="drought drought")
    assert choices(game, "take") == {"ancient", "medieval", "modern"}
    game.play("take modern", chance=["patriotism", "disaster"])
    me = game.players[ME]
    assert (me.hand, me.hand_size) == (("disaster", "drought", "drought", "patriotism"), 6)


@about("kremlin")
def test_the_kremlin_pays_two_resources_for_a_spy_once_a_turn():
    rival = {"coin_tokens": {"germany": 1}}
    more = {"techs": "mysticism writing", "at": {"kremlin": "a3"}, "rival": rival}
    assert (
        "do not have"
        in refusal(scene("city", box=FAME, holds="silk", **more), "use mysticism").reason
    )
    game = scene("city", box=FAME, holds="silk silk iron iron", **more)
    cancelling = play(game.copy(), "done", "devote k2", "use writing iron silk")
    assert cancelling.players[RIVAL].culture == 0
    play(game, "use mysticism silk silk", "done", "devote k2")
    assert (game.players[RIVAL].coins, game.players[RIVAL].culture) == (0, 1)


@about("kremlin")
def test_a_real_spy_does_not_use_up_the_kremlin():
    rival = {"coin_tokens": {"germany": 1}}
    more = {"techs": "mysticism writing", "at": {"kremlin": "a3"}, "rival": rival}
    game = play(
        scene("city", box=FAME, holds="silk iron spy", **more), "use mysticism", "done", "devote k2"
    )
    assert choices(game, "use") == {"writing iron silk"}

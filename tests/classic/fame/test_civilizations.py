import pytest

import civwidgets as cw
from tests.classic.table import FAME, ME, RIVAL, about, choices, held, play, refusal, scene, until

FRONTIER = {f"{column}{row}": "?" for column in "efgh" for row in "1234"}


def new(civilization):
    """At its choice of a capital. Its home tile is e1 to h4, upside down."""
    return cw.Game("classic", [civilization, "Rome"], seed=1, expansions=["fame"])


@pytest.mark.parametrize(
    ("card", "tech", "government", "rank_two"),
    [
        ("arabia", "mathematics", "despotism", ["artillery"]),
        ("greece", "democracy", "democracy", ["infantry"]),
        ("india", "agriculture", "despotism", []),
        ("spain", "navigation", "despotism", []),
    ],
)
def test_each_starts_with_its_tech_at_level_one(card, tech, government, rank_two):
    player = new(card).players[ME]
    assert (player.pyramid[0], player.government) == ((tech,), government)
    assert [type for type, rank in player.ranks.items() if rank == 2] == rank_two


@about("arabia")
def test_arabia_starts_with_one_of_each_resource_from_the_market():
    game = new("Arabia")
    assert held(game.players[ME].resources) == {"incense": 1, "iron": 1, "silk": 1, "wheat": 1}
    assert game.state.supply["iron"] == 1


@about("arabia")
def test_arabia_gains_two_culture_for_each_token_marker_or_gift_that_it_spends():
    techs = "pottery construction democracy"
    game = scene(
        "city",
        box=FAME,
        civs="Arabia Germany",
        techs=techs,
        holds="silk spy",
        hand="a-generous-gift",
        trade=6,
    )
    assert play(game, "use democracy").players[ME].culture == 0
    assert play(game, "use pottery silk spy").players[ME].culture == 4
    assert play(game, "use construction").players[ME].culture == 6


@about("arabia")
def test_arabia_keeps_the_culture_from_a_cancelled_ability():
    rival = {"techs": "mass-media", "holds": "spy"}
    game = scene(
        "city", box=FAME, civs="Arabia Germany", techs="currency", holds="incense", rival=rival
    )
    assert play(game, "use currency", "use mass-media").players[ME].culture == 2


@about("arabia")
def test_arabia_advances_free_when_it_invests():
    game = scene(
        "start", box=FAME, civs="Arabia Germany", coin_tokens={"arabia": 1}, culture_level=7
    )
    me = play(game, "invest infrastructure").players[ME]
    assert (me.culture_level, me.culture, me.trade, len(me.hand)) == (8, 0, 0, 1)


@about("greece")
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("theirs", "kept"), [("pottery", 9), ("writing", 0)])
def test_greece_keeps_its_trade_unless_a_rival_chooses_the_same_tech(seat, theirs, kept):
    civs, moves = ["Greece", "Germany"], ["research writing", f"research {theirs}"]
    order = -1 if seat else 1
    game = scene("research", box=FAME, civs=" ".join(civs[::order]), trade=9, rival={"trade": 9})
    play(game, *moves[::order])
    said = [line.text for line in game.log if " keeps " in line.text]
    assert sorted(said) == ["Germany keeps 0 of 9 trade.", f"Greece keeps {kept} of 9 trade."]


@about("greece")
def test_greece_needs_the_usual_trade_and_pays_for_a_tech_that_a_rival_knows():
    game = scene(
        "research", box=FAME, civs="Greece Germany", trade=10, techs="pottery", rival={"trade": 6}
    )
    assert refusal(game, "research chivalry").reason == "Chivalry needs 11 trade, and you have 10."
    play(game, "research metalworking", "research nothing")
    assert "Greece keeps 0 of 10 trade." in [line.text for line in game.log]


@about("greece")
def test_greece_draws_two_great_people_and_returns_one():
    game = scene("city", box=FAME, civs="Greece Germany", culture=3, culture_level=2)
    game.play("advance", chance=["artist", "general"])
    assert choices(game, "keep") == {"artist", "general"}
    assert "one of the 2 that you drew" in game.prompt
    assert refusal(game, "keep builder").reason == "Name one of those that you drew."
    play(game, "keep general", "place a3")
    assert (game["a3"].great_person, game.players[ME].reserve) == ("general", ())
    assert game.state.supply["great-person"] == 18 - 1


@about("india", "agriculture")
def test_india_s_metropolis_takes_two_centre_squares_before_its_figures_are_placed():
    game = play(new("India"), "found g3")
    assert choices(game, "grow") == {"f3", "g2"}
    why = refusal(game, "grow f2")
    assert (why.rule, why.reason) == ("fame.growing", "f2 shares no side with your capital.")
    assert refusal(game, "grow h3").rule == "fame.growing"
    game.play("grow f3")
    assert refusal(game, "place army f3").reason == "f3 is not next to the city."
    play(game, "place army e4", "place scout e3")
    assert (game.players[ME].trade, len(game["f3"].outskirts)) == (3, 10)


@about("india")
@pytest.mark.parametrize("paid", ["silk", "spy", "uranium"])
def test_india_spends_any_resource_as_a_market_one(paid):
    game = scene("city", box=FAME, civs="India Germany", techs="currency", holds=paid)
    assert play(game, f"use currency {paid}").players[ME].culture == 3


@about("india")
def test_india_makes_no_spy_or_uranium_and_spends_the_printed_resource_first():
    rival = {"coin_tokens": {"germany": 1}}
    techs = "atomic-theory currency mysticism"
    game = scene(
        "city", box=FAME, civs="India Germany", techs=techs, holds="silk incense", rival=rival
    )
    assert (
        "costs 1 uranium, which you do not have" in refusal(game, "use atomic-theory silk").reason
    )
    assert "costs 1 spy, which you do not have" in refusal(game, "use mysticism silk").reason
    assert held(play(game, "use currency").players[ME].resources) == {"silk": 1}


@about("india")
@pytest.mark.parametrize(
    ("more", "culture"),
    [
        ({}, 2 + 1),
        ({"at": {"scout": "a7"}}, 2 + 2),
        ({"at": {"granary": "a2"}}, 2),
        ({"rival": {"at": {"scout": "a2"}}}, 2),
    ],
)
def test_india_s_arts_count_the_resource_squares_that_the_city_has(more, culture):
    game = scene("city", box=FAME, civs="India Germany", metropolis="b3", **more)
    assert play(game, "devote b2").players[ME].culture == culture


@about("spain")
def test_spain_starts_with_two_scouts_and_an_army_not_all_on_one_square():
    game = play(new("Spain"), "found f3", "place army g3", "place scout g3")
    assert refusal(game, "place scout g3").rule == "move.stacking"
    me = play(game, "place scout g2").players[ME]
    assert (me.armies, me.scouts) == (("g3",), ("g2", "g3"))


@about("spain")
def test_spain_may_have_three_scouts():
    game = scene(
        "city", box=FAME, civs="Spain Germany", trade=27, at={"scout": "d4 d5", "city": "b6"}
    )
    game.play("rush scout a1")
    assert refusal(game, "rush scout a5").reason == "They are all on the map."


@about("spain")
@pytest.mark.parametrize(("techs", "far", "too_far"), [("", "g5", "h5"), ("sailing", "i5", "j5")])
def test_spain_travels_one_square_further(techs, far, too_far):
    game = scene("move", box=FAME, civs="Spain Germany", techs=techs, at={"army": "d5"})
    assert f"d5 {far}" in choices(game, "move")
    assert refusal(game, f"move d5 {too_far}").rule == "move.speed"


def discovering(**more):
    game = scene("move", box=FAME, civs="Spain Germany", squares=FRONTIER, **more)
    return play(game, "discover d4 e4")


@about("spain")
def test_spain_builds_a_basic_building_free_on_each_discovery():
    game = discovering(at={"army": "d4", "temple": "a3"})
    assert "Spain gives" in refusal(game, "build bank a3").reason
    assert refusal(game, "build market b3").rule == "cities.limited"
    assert "needs mountain" in refusal(game, "build workshop b3").reason
    assert {"market a3", "city-walls b2", "harbor c2"} < choices(game, "build")
    game.play("build workshop b1")
    assert (game["b1"].building, choices(game, "build")) == ("workshop", set())
    assert "2 steps left" in game.prompt


@about("spain")
def test_spain_s_free_building_is_upgraded_if_it_knows_how_and_may_be_declined():
    game = discovering(at={"army": "d4"}, techs="railroad")
    assert play(game.copy(), "build workshop b1")["b1"].building == "iron-mine"
    assert until(game, "city", RIVAL)["b1"].building is None

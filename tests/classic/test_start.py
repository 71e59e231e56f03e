"""The Start of Turn: the first player, cities, governments, gathering and great people."""

import pytest

from tests.classic.table import begin, choices, duel, give, next_turn, play, refusal, skip_to, table


def test_the_phases_go_round_from_a_first_player_who_changes_each_turn():
    game = table("Germany", "China", "Rome")
    for seat, square in enumerate(("e1", "e3", "e5")):
        give(game, seat, army=square, trade=6, techs=["code of laws"])
    next_turn(game)
    seen = []
    while game.state.round == 2:
        seen.append((game.state.phase, game.to_move))
        game.play("done")
    phases = ("start", "trade", "city", "move", "research")
    assert seen == [(phase, seat) for phase in phases for seat in (1, 2, 0)]
    assert game.state.first_player == 2


def test_a_new_city_costs_the_scout_and_works_at_once():
    game = duel(squares={"e5": "F", "d4": "D", "f6": "F"})
    give(game, "Germany", scout="e5")
    begin(game, "start")
    game.play("found e5")
    germany = game.players["Germany"]
    assert (germany.scouts, germany.cities, germany.trade) == ((), ("b2", "e5"), 1)
    skip_to(game, "city")
    assert game["e5"].production == 2
    assert choices(game, "devote") == {"b2", "e5"}


def test_other_figures_step_aside_to_where_they_may_stay():
    game = duel(squares={"d4": "W"})
    give(game, "Germany", scout="e5", army="e5 f5 f5")
    begin(game, "start")
    game.play("found e5")
    assert choices(game, "place army") == {"e4", "f4", "d5", "d6", "e6", "f6"}


@pytest.mark.parametrize(
    ("holdings", "square", "rule"),
    [
        ({"army": "e5"}, "e5", "founding.scout"),
        ({"scout": "e5", "city": "b5"}, "e5", "founding.scout"),
        ({"scout": "e8"}, "e8", "founding.room"),
        ({"scout": "g4"}, "g4", "founding.distance"),
        ({"scout": "h6"}, "h6", "founding.neighbours"),
    ],
)
def test_where_no_city_can_be_built(holdings, square, rule):
    game = duel(squares={"i7": "Gh"})
    give(game, "Germany", techs=["code of laws"], **holdings)
    begin(game, "start")
    assert refusal(game, f"found {square}").rule == rule


def test_irrigation_allows_two_new_cities_in_one_turn():
    game = duel()
    give(game, "Germany", techs=["irrigation"], scout="b5 e5")
    begin(game, "start")
    play(game, "found b5", "found e5")
    assert game.players["Germany"].cities == ("b2", "b5", "e5")


@pytest.fixture
def new_laws():
    """Germany has just researched Code of Laws, and it is its Start of Turn."""
    game = duel()
    give(game, "Germany", trade=6)
    begin(game, "research")
    game.play("research code of laws")
    skip_to(game, "start", "Germany")
    return game


def test_a_government_just_unlocked_needs_no_anarchy(new_laws):
    assert refusal(new_laws, "govern monarchy").rule == "government.change"
    new_laws.play("govern republic")
    assert new_laws.players["Germany"].government == "republic"


def test_a_later_change_goes_through_a_turn_of_anarchy(new_laws):
    game = new_laws
    give(game, "Germany", city="e5", scout="h6")
    next_turn(game)
    skip_to(game, "start", "Germany")
    assert choices(game, "govern") == {"anarchy"}
    game.play("govern anarchy")
    assert not choices(game, "govern")
    skip_to(game, "city", "Germany")
    assert choices(game, "devote") == {"e5"}
    next_turn(game)
    skip_to(game, "start", "Germany")
    assert choices(game, "govern") == {"despotism", "republic"}


def test_a_scout_sends_its_square_to_the_city_named():
    game = duel(squares={"h6": "F"})
    give(game, "Germany", city="e5", scout="h6")
    begin(game, "start")
    assert (game["b2"].production, game["e5"].production) == (2, 0)
    assert refusal(game, "gather h6 i2").rule == "cities.gathering"
    assert refusal(game, "gather h7 e5").rule == "cities.gathering"
    game.play("gather h6 e5")
    assert (game["b2"].production, game["e5"].production) == (0, 2)


def test_a_new_city_does_not_overrule_a_scouts_orders():
    game = duel(squares={"f5": "F"})
    give(game, "Germany", techs=["irrigation"], city="b5", scout="e5 f5")
    begin(game, "start")
    play(game, "gather f5 b5", "found e5")
    assert (game["b5"].production, game["e5"].production) == (2, 0)


def test_a_scout_gathers_a_new_square_from_the_next_turn():
    game = duel(squares={"e5": "F"})
    give(game, "Germany", scout="e4")
    begin(game, "move")
    game.play("move e4 e5")
    assert game["b2"].production == 0
    next_turn(game)
    assert game["b2"].production == 2


def test_two_scouts_gather_a_square_once():
    game = duel(squares={"e5": "F", "a1": "F"})
    give(game, "Germany", scout="e5 e5")
    assert game["b2"].production == 4


def test_a_great_person_from_the_reserve_goes_on_free_land_in_the_outskirts():
    game = duel(squares={"a1": "W"})
    give(game, "America", army="a2")
    give(game, "Germany", reserve=["builder"], library="a3")
    begin(game, "start")
    assert game.players["Germany"].coins == 0
    assert choices(game, "place builder") == {"a3", "b1", "b3", "c1", "c2", "c3"}
    assert refusal(game, "place builder a2").rule == "cities.blockade"
    game.play("place builder a3")
    assert (game.players["Germany"].coins, game.state.supply["library"]) == (1, 6)


def test_a_great_person_who_is_replaced_returns_to_the_reserve():
    game = duel()
    give(game, "Germany", reserve=["builder"], artist="a1")
    begin(game, "start")
    game.play("place builder a1")
    assert game.players["Germany"].reserve == ("artist",)

"""City Management: producing, rushing, the arts and harvesting."""

import pytest

import civwidgets as cw
from tests.classic.table import begin, choices, duel, give, held, play, refusal, table

# Germany's capital has 8 production, and a square of each terrain.
LAND = {"a1": "F", "b1": "F", "c1": "Fs", "a2": "M", "c2": "Mi", "a3": "D", "b3": "W"}


def city(**holdings):
    game = duel(squares=LAND)
    give(game, "Germany", **holdings)
    begin(game, "city")
    return game


def test_a_city_takes_one_action():
    game = city(city="e5")
    game.play("devote b2")
    for move in ("devote b2", "build army a1", "harvest b2 silk"):
        assert refusal(game, move).rule == "cities.actions"


def test_cities_do_not_pool_their_production():
    game = duel(squares={"a1": "F", "e4": "F"})
    give(game, "Germany", city="e5")
    begin(game, "city")
    assert refusal(game, "build army a1").rule == "cities.produce"


def test_figures_go_on_land_in_the_outskirts_within_the_stacking_limit():
    game = city(army="a1 a1")
    assert (game.players[0].costs["army"], game.players[0].costs["scout"]) == (4, 6)
    assert choices(game, "build scout") == {"b1", "c1", "a2", "c2", "a3", "c3"}
    assert refusal(game, "build army a1").rule == "move.stacking"
    assert refusal(game, "build army b3").rule == "move.water"
    assert refusal(game, "build army b2").rule == "cities.figures"


@pytest.mark.parametrize(("tech", "allowed"), [("navigation", False), ("sailing", True)])
def test_a_figure_is_produced_on_water_only_if_it_may_stay_there(tech, allowed):
    assert ("b3" in choices(city(techs=[tech]), "build army")) == allowed


def test_there_are_six_armies_and_two_scouts():
    game = city(army="e1 e2 e3 e4 e5 e6", scout="f1 f2")
    assert {refusal(game, "build army a1").rule, refusal(game, "build scout a1").rule} == {
        "cities.figures"
    }


@pytest.mark.parametrize(
    ("techs", "cost"),
    [([], 5), (["democracy"], 7), (["gunpowder"], 9), (["replaceable parts"], 11)],
)
def test_a_unit_costs_by_its_rank(techs, cost):
    assert city(techs=techs).players[0].costs["infantry"] == cost


def test_a_unit_is_drawn_into_the_standing_forces():
    game = city(units=[])
    assert refusal(game, "build aircraft b2").rule == "cities.units"
    game.play("build mounted b2", chance=["average-mounted"])
    assert game.players[0].units == ("average-mounted",)


def test_an_empty_deck_gives_no_unit():
    game = duel(squares=LAND)
    give(game, "America", units=[])
    deck = ["weak-mounted"] * 3 + ["average-mounted"] * 9 + ["strong-mounted"] * 3
    give(game, "Germany", units=deck)
    begin(game, "city")
    assert refusal(game, "build mounted b2").rule == "cities.units"


def test_a_building_needs_its_tech_and_its_terrain():
    game = city(techs=["writing"])
    assert refusal(game, "build granary c3").rule == "cities.buildings"
    assert refusal(game, "build library a1").rule == "cities.buildings"
    assert choices(game, "build library") == {"c3"}
    assert choices(game, "build barracks") == {"a1", "b1", "c1", "a2", "c2", "a3", "c3"}


def test_a_building_and_its_upgrade_share_their_markers():
    game = city(techs=["writing"])
    give(game, "America", library="h1 h2 h3", university="j1 j2 j3")
    assert refusal(game, "build library c3").rule == "cities.buildings"


def test_a_limited_building_may_replace_the_one_that_is_there():
    game = city(temple="c3")
    assert choices(game, "build barracks") == {"c3"}
    game.play("build barracks c3")
    assert (game["c3"].building, game.state.supply["temple"]) == ("barracks", 5)


def test_a_wonder_that_is_replaced_leaves_the_game():
    game = city(louvre="c3")
    game.play("build barracks c3")
    assert (game.players[0].wonders, game.state.discards) == ((), ("louvre",))


def test_a_building_sends_a_great_person_to_the_reserve():
    game = city(artist="c3")
    game.play("build barracks c3")
    assert game.players[0].reserve == ("artist",)


def test_walls_go_on_the_centre_once():
    game = city(techs=["masonry"], temple="c3")
    game.play("build walls b2")
    assert (game["b2"].walls, game["b2"].defence) == (True, 16)
    begin(game, "city")
    assert refusal(game, "build walls b2").rule == "cities.buildings"


def test_each_3_trade_rushes_1_production():
    game = city(trade=5)
    assert refusal(game, "build stonehenge c3").rule == "cities.produce"
    assert refusal(game, "rush stonehenge c3").rule == "cities.rush"
    give(game, "Germany", trade=7, coin_tokens={"germany": 4})
    game.play("rush stonehenge c3")
    assert (game["c3"].wonder, game.players[0].trade) == ("stonehenge", 1)


def test_a_wonder_stands_on_land_and_one_to_a_city():
    game = city(trade=27, temple="a3")
    assert refusal(game, "rush stonehenge b3").rule == "wonders.market"
    assert refusal(game, "rush louvre c3").rule == "wonders.market"
    give(game, "Germany", louvre="c3")
    assert choices(game, "rush stonehenge") == {"c3"}


def test_a_blockade_withholds_every_icon_and_admits_only_an_army():
    game = city(temple="a3")
    give(game, "America", army="a3 c1")
    capital = game["b2"]
    assert (capital.production, capital.culture, capital.resources) == (6, 1, ("iron",))
    give(game, "Germany", trade=27)
    for move in ("build scout c1", "rush barracks a3", "rush stonehenge c1"):
        assert refusal(game, move).rule == "cities.blockade"
    assert "c1" in choices(game, "build army")


def test_a_blockaded_wonder_loses_its_ability():
    game = duel()
    give(game, "Germany", stonehenge="a1")
    give(game, "America", scout="a1")
    begin(game, "start")
    assert game.players[0].culture == 0
    with game.edit() as position:
        position.remove("scout", "a1")
        position.begin("start")
    assert game.players[0].culture == 1


def test_an_obsolete_wonder_keeps_only_its_culture():
    game = duel()
    with game.edit() as position:
        position.place(0, "louvre", "a1")
        position.obsolete = ["louvre"]
        position.begin("start")
    assert (game.players[0].culture, game["b2"].culture) == (0, 3)


def test_the_arts_give_1_and_the_culture_icons():
    game = city(temple="a1", library="c3")
    game.play("devote b2")
    assert game.players[0].culture == 4


@pytest.mark.parametrize("space", range(1, 21))
def test_the_price_and_reward_of_each_culture_space(space):
    culture, trade, era = [(3, 0, "ancient"), (5, 3, "medieval"), (7, 6, "modern")][
        (space - 1) // 7
    ]
    game = city(culture_level=space - 1, culture=culture - 1, trade=trade)
    assert refusal(game, "advance").rule == "culture.track"
    if trade:
        give(game, 0, culture=culture, trade=trade - 1)
        assert refusal(game, "advance").rule == "culture.track"
    give(game, 0, culture=culture, trade=trade)
    game.play("advance")
    germany = game.players[0]
    assert (germany.culture_level, germany.culture, germany.trade) == (space, 0, 0)
    drawn = [cw.cards("classic")[card].era for card in germany.hand], len(germany.reserve)
    assert drawn == (([], 1) if space in (3, 7, 12, 18) else ([era], 0))


def test_a_third_event_forces_a_discard_before_any_is_played():
    game = city(culture=3, hand=["we love the despot day", "drought"])
    game.play("advance", chance=["sabotage"])
    assert {move.verb for move in game.legal_actions()} == {"discard"}


def test_a_new_great_person_may_wait_in_reserve():
    game = city(culture=3, culture_level=2)
    game.play("advance", chance=["general"])
    game.play("done")
    assert (game.players[0].reserve, game.players[0].combat_bonus) == (("general",), 0)
    assert game.why_not("place general a1")


def test_harvesting_needs_an_icon_and_a_token_in_the_market():
    game = city(barracks="c2")
    assert choices(game, "harvest b2") == {"silk"}
    give(game, "America", resources={"silk": 2})
    assert refusal(game, "harvest b2 silk").rule == "cities.harvest"


def test_a_spent_token_returns_to_the_market_and_a_hut_to_the_box():
    game = table("America", "Germany")
    give(game, 0, techs=["chivalry"], resources={"incense": 1}, markers=["hut-incense"])
    begin(game, "city")
    play(game, "use currency incense", "use chivalry hut-incense")
    assert held(game.players[0].resources) == {}
    assert (game.state.supply["incense"], game.state.supply["hut"]) == (2, 19)


def two_actions_and_engineering():
    """The capital has 5 production, and 5 more for its first item."""
    game = duel(squares={"a1": "F", "a2": "F", "a3": "M"})
    techs = ["engineering", "atomic-theory", "construction"]
    give(game, 0, techs=techs, markers=["village-uranium"], resources={"wheat": 1}, trade=9)
    begin(game, "city", 0)
    game.play("use atomic-theory")
    return game


@pytest.mark.parametrize(("move", "trade"), [("build scout c3", 9), ("rush barracks c3", 6)])
def test_a_larger_leftover_pays_before_a_citys_other_action(move, trade):
    game = two_actions_and_engineering()
    game.play("use construction")
    game.play("build army c2")  # 6 is left
    game.play(move)
    assert (game.players[0].trade, game.players[0].ready_cities) == (trade, ("b2",))


def test_a_leftover_too_small_for_the_item_gives_way_to_the_other_action():
    game = two_actions_and_engineering()
    game.play("build army c2")  # 1 is left
    game.play("build army c3")
    assert (game.players[0].trade, game.players[0].ready_cities) == (9, ())
    game.play("rush army c1")  # the split is still to be had, with what that action left
    assert (game.players[0].trade, len(game.players[0].armies)) == (0, 3)

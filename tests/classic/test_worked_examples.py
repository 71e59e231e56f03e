"""The rulebook's worked examples, with its numbers."""

import pytest

from tests.classic.table import attack, begin, choices, duel, give, held, play, refusal, table

# The sample city is America's capital on c2. Germany's is on i2.
SAMPLE = """
    tile america 0,0 up
    . . . . G G  G  G G  G
    . . . . G F  G  G G@ G
    . . . . G F* G  G G  G
    . . . . G Gw G  G G  G
"""


def sample(scout=None):
    game = table("America", "Germany", map=SAMPLE)
    if scout:
        give(game, "America", scout=scout)
    return game


@pytest.fixture
def diagram():
    game = table(
        "America",
        "Germany",
        map="""
            G G  G G G G G  G ? ? ? ?
            G G@ G G G G G  G ? ? ? ?
            G G  G W G G G  G ? ? ? ?
            G G  G G G G G  G ? ? ? ?
            G G  G G G G Gv G G G G G
            G G  G G G G G  G G G G@ G
            G G  G G G G G  G G G G G
        """,
    )
    give(game, "Germany", army="d7")
    return game


@pytest.mark.parametrize(
    ("square", "rule"),
    [
        ("d3", "founding.land"),  # A: water
        ("f5", "founding.neighbours"),  # B: a village to its right
        ("h2", "founding.room"),  # C: by a face-down tile
        ("d6", "founding.neighbours"),  # D: an enemy army below it
        ("b4", "founding.distance"),  # E: too near the city above it
    ],
)
def test_city_placement_red_squares(diagram, square, rule):
    give(diagram, "America", scout=square)
    assert refusal(diagram, f"found {square}").rule == rule


def test_city_placement_green_squares(diagram):
    legal = set()
    for square in diagram.state.map:
        here = diagram[square]
        if here.terrain and not (here.city or here.marker or here.figures):
            game = diagram.copy()
            give(game, "America", scout=square)
            legal |= choices(game, "found")
    assert legal == {"e2", "f2", "g2", "e3", "f3", "g3", "e4", "b5", "c5", "d5", "e5", "b6"}


def test_city_placement_b_is_legal_once_the_village_is_gone(diagram):
    with diagram.edit() as position:
        position["g5"].marker = None
        position.place("America", "scout", "f5")
    diagram.play("found f5")
    assert diagram["f5"].city == "city"


def test_the_sample_city():
    game = sample()
    begin(game, "trade")
    city = game["c2"]
    assert game.players["America"].trade == 3
    assert (city.trade, city.production, city.culture) == (3, 5, 1)
    begin(game, "city", "America")
    give(game, "America", trade=0)
    assert choices(game, "harvest c2") == {"silk", "incense"}
    assert {item.split()[0] for item in choices(game, "build")} == {
        "army",
        "artillery",
        "infantry",
        "mounted",
    }


def test_gathering_1_a_forest():
    city = sample(scout="f2")["c2"]
    assert (city.trade, city.production) == (3, 7)


def test_gathering_2_a_natural_wonder():
    game = sample(scout="f3")
    assert (game["c2"].trade, game["c2"].production) == (3, 7)
    begin(game, "city", "America")
    game.play("devote c2")
    assert game.players["America"].culture == 2


def test_gathering_3_wheat():
    game = sample(scout="f4")
    assert (game["c2"].trade, game["c2"].production) == (3, 5)
    begin(game, "city", "America")
    assert choices(game, "harvest c2") == {"wheat", "silk", "incense"}
    game.play("harvest c2 wheat")
    assert held(game.players["America"].resources) == {"wheat": 1}


def test_an_enemy_scout_in_a_forest_moves_two_production():
    game = sample()
    assert game["i2"].production == 0
    give(game, "Germany", scout="d3")
    assert (game["c2"].trade, game["c2"].production, game["i2"].production) == (3, 3, 2)


def test_two_cities_of_four_and_eight_trade_collect_twelve():
    game = table("Germany", "America", map="D D D D D D G G / D G@ G D G D G G@ / G G G D D D G G")
    give(game, "Germany", city="e2")
    begin(game, "trade")
    assert (game["b2"].trade, game["e2"].trade, game.players["Germany"].trade) == (4, 8, 12)


def test_three_trade_and_three_more_reach_the_first_tech_level():
    game = sample()
    give(game, "America", trade=3)
    begin(game, "trade")
    begin(game, "research")
    assert game.players["America"].trade == 6
    assert "pottery" in choices(game, "research")


@pytest.mark.parametrize(("coins", "kept"), [(0, 0), (4, 4)])
def test_researching_sailing_with_18_trade(coins, kept):
    game = duel()
    give(game, "Germany", techs=["pottery"], trade=18, coin_tokens={"pottery": coins})
    begin(game, "research")
    game.play("research sailing")
    assert "sailing" in game.players["Germany"].techs
    assert game.players["Germany"].trade == kept


def test_a_temple_hides_a_forest():
    game = duel(squares={"a1": "F"})
    assert game["b2"].production == 2
    give(game, "Germany", temple="a1")
    assert (game["a1"].icons.culture, game["b2"].production) == (2, 0)


def test_a_market_keeps_a_temple_out():
    game = duel()
    give(game, "Germany", techs=["philosophy"], market="a1", trade=27)
    begin(game, "city")
    assert refusal(game, "rush temple a2").rule == "cities.limited"


def test_the_colossus_costs_15_or_10_with_metalworking():
    game = duel()
    assert [player.costs["colossus"] for player in game.players] == [10, 15]


@pytest.mark.parametrize("second", ["silk", "iron"])
def test_a_harvest_is_one_token(second):
    game = duel(squares={"a1": "Gs", "a2": "Gs", "a3": "Gi"})
    begin(game, "city")
    game.play(f"harvest b2 {second}")
    assert held(game.players["Germany"].resources) == {second: 1}


def test_code_of_laws_unlocks_the_trading_post_and_the_republic():
    game = duel()
    give(game, "America", techs=["code of laws", "pottery"])
    america = game.players["America"]
    assert (america.costs["trading-post"], america.costs["granary"]) == (7, 5)
    assert america.governments == ("despotism", "republic")


def test_chivalry_makes_knights_of_horsemen():
    game = duel()
    assert game.players["America"].costs["mounted"] == 5
    give(game, "America", techs=["chivalry"])
    assert game.players["America"].costs["mounted"] == 7
    attack(game, ["weak-infantry"] * 2, ["weak-mounted"])
    (front,) = game.state.battle.defender.fronts
    assert (front.name, front.strength) == ("Knight", 2)


def test_engineering_turns_granaries_into_aqueducts():
    game = duel()
    give(game, "Germany", techs=["pottery"], granary="a1 a2", trade=11)
    give(game, "America", granary="h1")
    begin(game, "research")
    game.play("research engineering")
    assert [game[s].building for s in ("a1", "a2", "h1")] == ["aqueduct", "aqueduct", "granary"]
    assert game.players["Germany"].costs["aqueduct"] == 8
    begin(game, "city", "Germany")
    assert refusal(game, "build granary a3").rule == "research.upgrades"


def test_currency_gives_three_culture_once_a_turn():
    game = duel()
    give(game, "America", resources={"incense": 2})
    begin(game, "city", "America")
    game.play("use currency")
    assert game.players["America"].culture == 3
    assert game.why_not("use currency")


def test_a_tile_discovered_to_the_right_gets_its_hut_and_village():
    rows = ["G@ G G G ? ? ? ?", "G G G G ? ? ? ?", "G G G G ? ? ? ?", "G@ G G G ? ? ? ?"]
    game = duel(map="/".join(rows))
    give(game, "Germany", army="d2")
    begin(game, "move")
    game.play("discover d2 e2", chance=["n01"])
    assert (game["e1"].marker, game["h1"].marker) == ("hut", "village")
    assert game.players["Germany"].armies == ("d2",)
    assert refusal(game, "move d2 b2").rule == "move.speed"
    assert game.why_not("move d2 c2") is None


def test_two_armies_and_a_scout_all_die():
    game = duel()
    give(game, "America", techs=["masonry"], scout="e4", trade=5)
    attack(game, ["strong-infantry"], [], armies=(1, 2))
    assert (game.players["America"].armies, game.players["America"].scouts) == ((), ())
    game.play("loot trade")
    assert [player.trade for player in game.players] == [3, 2]


def test_a_bonus_of_12_against_8_is_worth_4():
    game = duel()
    give(game, "Germany", general="a1 a2", academy="a3")
    give(game, "America", general="h1", academy="h2")
    attack(game, [], ["weak-infantry", "weak-mounted"])
    battle = game.state.battle
    assert (battle.attacker.total, battle.defender.total) == (12, 8)


def fronts(force):
    return [(front.number, front.strength, front.wounds) for front in force.fronts]


# Spare units keep each battle open, so that it can be looked at.
SPARE = ["weak-artillery"]


def test_battle_1_a_new_front():
    game = duel()
    attack(game, ["average-mounted", *SPARE], ["strong-mounted", "weak-infantry", *SPARE])
    play(game, "deploy strong-mounted", "deploy average-mounted")
    battle = game.state.battle
    assert (fronts(battle.defender), fronts(battle.attacker)) == ([(1, 3, 0)], [(2, 2, 0)])


def example_2(third):
    game = duel()
    attack(game, ["strong-mounted", *SPARE], ["average-mounted", third, *SPARE])
    play(game, "deploy average-mounted", "attack strong-mounted 1")
    return game


def test_battle_2_three_kills_two_and_takes_two_wounds():
    battle = example_2("strong-mounted").state.battle
    assert (fronts(battle.attacker), fronts(battle.defender)) == ([(1, 3, 2)], [])
    assert battle.defender.killed == ("average-mounted",)


def test_battle_3_a_wounded_unit_deals_its_full_strength():
    game = example_2("strong-mounted")
    game.play("attack strong-mounted 1")
    battle = game.state.battle
    assert battle.attacker.killed == ("strong-mounted",)
    assert battle.defender.killed == ("average-mounted", "strong-mounted")


def test_battle_4_a_trump_kills_without_a_wound():
    game = example_2("strong-infantry")
    game.play("attack strong-infantry 1")
    battle = game.state.battle
    assert battle.attacker.killed == ("strong-mounted",)
    assert fronts(battle.defender) == [(1, 3, 0)]

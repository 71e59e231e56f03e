"""The official corrections and rulings. Each holds with and without `errata=True`.

Those that replace a rule are beside that rule: loot in `test_battles.py`, and the tie-breaker's
wonders in `test_research.py`, which also has the ruling on simultaneous tech victories.
"""

import pytest

import civwidgets as cw
from tests.classic.table import (
    attack,
    begin,
    choices,
    give,
    held,
    play,
    refusal,
    skip_to,
    stand_off,
    table,
)

FORESTS = dict.fromkeys(["a1", "b1", "c1"], "F")  # 6 production for the first capital
TWO = ["weak-infantry", "weak-mounted"]


@pytest.fixture(params=[False, True], ids=["rulebook", "errata"])
def new(request):
    def make(*players, squares=None):
        game = table(*(players or ("Germany", "America")), squares=squares, errata=request.param)
        for player in game.players:
            give(game, player.seat, reserve=[])
        return game

    return make


def passing(game):
    while "pass" in game.legal_actions():
        game.play("pass")


def eras(game):
    return sorted(cw.cards("classic")[wonder].era for wonder in game.state.wonders_on_offer)


# Corrections


def test_the_next_wonder_joins_the_market(new):
    game = new(squares=FORESTS)
    give(game, 0, trade=12)
    begin(game, "city")
    game.play("rush stonehenge a2")
    assert eras(game) == ["ancient"] * 3 + ["medieval"]


def test_four_players_have_16_market_tokens(new):
    supply = new("Germany", "America", "Rome", "China").state.supply
    assert sum(supply[resource] for resource in ("wheat", "silk", "incense", "iron")) == 16


def test_abilities_are_used_before_or_after_a_unit_on_ones_own_battle_turn(new):
    game = new()
    give(game, 0, techs=["mathematics"], resources={"iron": 1})
    attack(game, TWO, [*TWO, "weak-artillery"])
    assert game.why_not("use mathematics")  # it is the defender's turn
    game.play("deploy weak-infantry")
    assert "use mathematics iron" in game.legal_actions()
    game.play("deploy weak-infantry")
    assert set(game.legal_actions()) == {"use mathematics iron", "done"}


def test_a_side_gets_no_battle_turn_after_its_last_unit(new):
    game = new()
    give(game, 1, techs=["mathematics"], resources={"iron": 1})
    attack(game, [*TWO, "weak-artillery"], ["strong-mounted"])
    asked = []
    while game.state.battle:
        asked.append(game.to_move)
        game.play(f"deploy {min(choices(game, 'deploy'))}")
    assert asked == [0, 0, 0]  # the defender's lone unit played itself


def test_a_wonder_made_obsolete_in_the_market_leaves_the_game(new):
    game = new()
    give(game, 0, techs=["monarchy"], resources={"silk": 1})
    begin(game, "city")
    play(game, "use monarchy", "target oracle")
    assert (game.state.discards, eras(game)) == (("oracle",), ["ancient"] * 3 + ["medieval"])


def test_aircraft_cost_12(new):
    game = new()
    give(game, 0, techs=["flight"])
    assert game.players[0].costs["aircraft"] == 12


def test_railroad_has_the_coin_and_metal_casting_none(new):
    game = new()
    give(game, 0, techs=["railroad"])
    give(game, 1, techs=["metal casting"])
    assert [player.coins for player in game.players] == [1, 0]


def test_writing_answers_only_city_actions(new):
    game = new("America", "China")
    give(game, 0, resources={"incense": 1}, culture=3, army="e5")
    give(game, 1, markers=["hut-spy"])
    begin(game, "city")
    play(game, "use currency", "advance", "devote b2")
    assert choices(game, "use") == {"writing hut-spy"}
    passing(game)
    skip_to(game, "move")
    game.play("move e5 e6")
    assert game.players[0].armies == ("e6",)


def test_metalworking_lasts_the_battle_and_makes_the_unit_harder_to_kill(new):
    game = new()
    give(game, 0, resources={"iron": 1})
    attack(game, ["weak-mounted"], ["strong-mounted", "average-mounted", "weak-artillery"])
    play(game, "deploy strong-mounted", "use metalworking", "attack weak-mounted 1")
    (front,) = game.state.battle.attacker.fronts
    assert (front.strength, front.wounds, game.state.battle.attacker.total) == (4, 3, 4)


# Rulings


def test_several_cities_may_take_the_same_action(new):
    game = new()
    give(game, 0, city="e5")
    begin(game, "city")
    play(game, "devote b2", "devote e5")
    assert game.players[0].culture == 2


def test_an_icon_is_harvested_once_a_turn_unless_atomic_theory_is_used(new):
    game = new(squares={"a1": "Gs"})
    give(game, 0, city="e5", government="feudalism", techs=["atomic theory"])
    give(game, 0, markers=["village-uranium"])
    begin(game, "city")
    game.play("harvest e5 silk")
    assert refusal(game, "harvest b2 silk").rule == "cities.harvest"
    play(game, "use atomic theory", "harvest b2 silk")
    assert held(game.players[0].resources) == {"silk": 2}


def test_a_production_bonus_serves_one_action(new):
    game = new()
    give(game, 0, techs=["atomic theory", "construction"], resources={"wheat": 1})
    give(game, 0, markers=["village-uranium"])
    begin(game, "city")
    play(game, "use atomic theory", "use construction", "build army a1")
    assert refusal(game, "build army a1").rule == "cities.produce"


def test_a_scout_wins_the_game_as_it_crosses_a_coin(new):
    game = new(squares={"e6": "M$"})
    give(game, 0, scout="e5", coin_tokens={"germany": 14})
    begin(game, "move")
    game.play("move e5 e7")
    assert (game.result.kind, game.players[0].scouts) == ("economic", ("e6",))


def test_a_blockader_that_leaves_a_coin_can_lose_the_game(new):
    game = new(squares={"h2": "M$"})
    give(game, 0, army="h2")
    give(game, 1, coin_tokens={"america": 14})
    begin(game, "move")
    assert game.players[1].coins == 14
    game.play("move h2 g2")
    assert (game.result.kind, game.result.winners) == ("economic", (1,))


def test_the_coin_on_a_new_tech_keeps_trade(new):
    game = new()
    give(game, 0, techs=["pottery"], trade=11)
    begin(game, "research")
    game.play("research civil service")
    assert game.players[0].trade == 1


def test_a_card_with_four_tokens_is_refilled_after_losing_one():
    game = table("Germany", "America", errata=True)
    give(game, 1, techs=["democracy"], coin_tokens={"democracy": 4}, trade=6)
    give(game, 0, general="a1")
    begin(game, "city", 1)
    assert game.why_not("use democracy")
    attack(game, [], [])
    game.play("loot discard democracy")
    begin(game, "city", 1)
    game.play("use democracy")
    assert game.players[1].coins == 4


def test_a_scout_gathers_buildings_and_wonders_but_no_combat_bonus(new):
    game = new()
    give(game, 1, barracks="h1", louvre="h2")
    give(game, 0, scout="h1 h2")
    assert (game["b2"].trade, game["b2"].culture, game.players[0].combat_bonus) == (2, 3, 0)
    assert (game["i2"].trade, game["i2"].culture, game.players[1].combat_bonus) == (0, 1, 0)


def test_a_scout_gathers_from_another_city_of_its_own(new):
    game = new()
    give(game, 0, city="e5", barracks="e4", scout="e4")
    begin(game, "start")
    game.play("gather e4 b2")
    assert (game["b2"].trade, game["e5"].trade, game.players[0].combat_bonus) == (2, 0, 2)


def test_an_army_produced_into_a_blockade_fights_at_once(new):
    game = new(squares=FORESTS)
    give(game, 1, army="c3")
    begin(game, "city")
    game.play("build army c3")
    battle = game.state.battle
    assert (battle.square, battle.attacker.seat, battle.defender.seat) == ("c3", 0, 1)


def test_an_army_that_leaves_a_barracks_to_attack_gives_its_bonus_back(new):
    game = new()
    give(game, 1, barracks="h2")
    give(game, 0, army="h2")
    begin(game, "move")
    assert game["i2"].defence == 12
    game.play("move h2 i2")
    assert game.state.battle.defender.bonus == 14


def test_a_government_unlocked_in_movement_needs_no_anarchy(new):
    game = new()
    give(game, 0, general="a1 a2", units=[], army="d4")
    give(game, 1, techs=["code of laws"], city="e4", units=[])
    begin(game, "move")
    play(game, "move d4 e4", "loot code of laws")
    skip_to(game, "start", "Germany")
    assert "republic" in choices(game, "govern")


def test_a_government_unlocked_after_ones_start_of_turn_may_be_adopted_then(new):
    game = new()
    give(game, 1, techs=["code of laws"], hand=["exchange of ideas"])
    begin(game, "start", 1)
    play(game, "play exchange of ideas", "learn code of laws", "govern republic")
    assert game.players[0].government == "republic"


def test_the_capital_collects_trade_in_anarchy(new):
    game = new(squares={"a1": "D"})
    give(game, 0, government="anarchy", trade=0)
    begin(game, "trade")
    assert game.players[0].trade == 1


def test_a_democracy_cannot_attack_a_city_but_may_bomb_it(new):
    game = new()
    give(game, 0, government="democracy", techs=["atomic theory"], army="d4")
    give(game, 0, markers=["village-uranium"])
    give(game, 1, city="e4")
    begin(game, "move")
    assert refusal(game, "move d4 e4").rule == "cards.effects"
    game.play("use atomic theory")
    assert game["e4"].city is None


def test_americas_rush_is_not_shared_between_two_actions(new):
    game = new("America", "Germany", squares={"a1": "F", "b1": "M", "e4": "F", "f4": "M"})
    give(game, 0, city="e5", trade=3)
    begin(game, "city")
    game.play("rush army a2")
    assert refusal(game, "build army e6").rule == "cities.produce"
    assert refusal(game, "rush army e6").rule == "cities.rush"


def test_china_loses_its_army_before_it_saves_a_unit(new):
    game = new("China", "America")
    give(game, 0, general="a1")
    attack(game, ["average-mounted"] * 2, ["average-mounted"] * 2, (2, 1))
    play(game, "deploy average-mounted", "attack average-mounted 1")
    play(game, "attack average-mounted 2", "save average-mounted")
    assert (game.players[0].armies, game.players[0].units) == (("e4",), ("average-mounted",))


def test_egypts_free_building_may_be_walls_and_is_no_half_of_a_split(new):
    game = new("Egypt", "America", squares=FORESTS | {"a2": "F", "c2": "F"})
    give(game, 0, techs=["masonry", "engineering"], city="e5")
    begin(game, "city")
    split = game.copy()
    play(split, "build army a1", "use egypt", "target walls")
    assert (split["b2"].walls, split["e5"].walls) == (False, True)
    play(game, "use egypt", "target walls", "target b2")
    assert game["b2"].walls
    assert refusal(game, "build army a1").rule == "cities.actions"


def test_germanys_bonus_comes_with_a_free_tech_of_a_lower_rank(new):
    game = new()
    give(game, 0, techs=["pottery", "gunpowder"], general="a1 a2", units=[], army="d4")
    give(game, 1, techs=["democracy"], city="e4", units=[])
    begin(game, "move")
    game.play("move d4 e4")
    game.play("loot democracy", chance=["average-infantry"])
    game.play("take silk")
    germany = game.players[0]
    assert (germany.units, held(germany.resources)) == (("average-infantry",), {"silk": 1})


def test_russias_seventh_army_can_be_built(new):
    game = new("Russia", "America", squares=FORESTS)
    give(game, 0, army="e1 e2 e3 e4 e5 e6")
    begin(game, "city")
    game.play("build army a1")
    assert len(game.players[0].armies) == 7


def test_writing_returns_what_was_spent_but_not_the_action(new):
    game = new("Germany", "China")
    give(game, 0, techs=["construction"], resources={"wheat": 1}, trade=3, culture=3)
    give(game, 0, hand=["we love the despot day"])
    give(game, 1, markers=["hut-spy"])
    begin(game, "city")
    play(game, "use construction", "play we love the despot day", "rush stonehenge a1")
    game.play("use writing")
    germany = game.players[0]
    assert (held(germany.resources), germany.trade, len(germany.hand)) == ({"wheat": 1}, 3, 1)
    assert (germany.ready_cities, game["a1"].wonder) == ((), None)


def test_an_ability_cancelled_by_mass_media_counts_as_used(new):
    game = new("America", "Germany")
    give(game, 0, resources={"incense": 2})
    give(game, 1, techs=["mass media"], markers=["hut-spy"])
    begin(game, "city")
    play(game, "use currency", "use mass media")
    assert (game.players[0].culture, game.players[0].resources["incense"]) == (0, 1)
    assert "already used" in game.why_not("use currency").reason


def test_communism_may_hold_ones_own_figures(new):
    game = new("Russia", "America")
    give(game, 0, army="b6 d6", markers=["hut-spy"])
    begin(game, "move")
    play(game, "use communism", "target b6")
    assert refusal(game, "move b6 b7").rule == "cards.effects"


def test_a_figure_that_communism_stops_on_water_stays_there(new):
    game = new("Germany", "Russia", squares={"e6": "W"})
    give(game, 0, techs=["navigation"], army="e5")
    give(game, 1, markers=["hut-spy"])
    begin(game, "move")
    play(game, "move e5 e7", "pass", "use communism")
    assert game.players[0].armies == ("e6",)


def test_both_of_atomic_theorys_abilities_work_in_one_turn(new):
    game = new()
    give(game, 0, techs=["atomic theory"], markers=["village-uranium"] * 2)
    give(game, 1, city="e4")
    begin(game, "city")
    play(game, "use atomic theory", "devote b2", "devote b2")
    skip_to(game, "move", "Germany")
    game.play("use atomic theory")
    assert (game.players[0].culture, game["e4"].city) == (2, None)


@pytest.mark.parametrize(("attackers", "left"), [(TWO, None), ([], "library")])
def test_combustion_destroys_a_defended_building_only_after_a_win(new, attackers, left):
    game = new()
    give(game, 0, techs=["combustion"], units=attackers, army="g2")
    give(game, 1, library="h2", army="h2", units=["weak-artillery"])
    begin(game, "move")
    game.play("move g2 h2")
    stand_off(game)
    assert game["h2"].building == "library"
    if not game.why_not("use combustion"):
        game.play("use combustion")
    assert game["h2"].building == left


@pytest.mark.parametrize(
    ("tech", "again"), [("animal-husbandry", True), ("biology", True), ("mathematics", False)]
)
def test_healing_works_in_each_battle_and_a_resource_ability_once_a_turn(new, tech, again):
    game = new()
    give(game, 0, techs=[tech], army="d4 d6", units=["strong-infantry"], general="a1")
    give(game, 0, resources={"iron": 2 * (tech == "mathematics")})
    give(game, 1, army="e4 e6", units=["weak-infantry"] * 2)
    begin(game, "move")
    used = []
    for row in "46":
        game.play(f"move d{row} e{row}")
        while game.state.battle:
            moves = game.legal_actions()
            uses = [move for move in moves if move.startswith(f"use {tech}")]
            strikes = [m for m in moves if m.verb == "attack" and game.to_move == 0]
            plain = "done" if "done" in moves else max(m for m in moves if m.verb == "deploy")
            used += [row] * len(uses)
            game.play((uses or strikes or [plain])[0])
    assert used == ["4", "6"][: 1 + again]


def test_a_side_with_no_units_uses_an_ability_and_wins_on_its_bonus(new):
    game = new()
    give(game, 0, techs=["mathematics"], resources={"iron": 1}, barracks="a1")
    attack(game, [], ["strong-mounted"])
    play(game, "use mathematics", "wound 1", "wound 1", "wound 1")
    assert game["e4"].figures == ((0, "army"),)


@pytest.mark.parametrize("card", ["exchange of ideas", "a gift from afar"])
def test_only_its_target_answers_an_event_with_bread_and_circuses(new, card):
    game = new("America", "Germany", "China")
    give(game, 0, hand=[card], techs=["animal husbandry"])
    for seat in (1, 2):
        give(game, seat, hand=["bread and circuses"])
    begin(game, "city" if "gift" in card else "start")
    play(game, "use animal husbandry" if "gift" in card else f"play {card}", "target china")
    assert (game.to_move, choices(game, "play")) == (2, {"bread-and-circuses"})


@pytest.mark.parametrize("answer", ["bread and circuses", "jousting tourney", "primetime tv"])
def test_bread_and_circuses_cancels_a_cancellation(new, answer):
    game = new()
    give(game, 0, hand=["the citizens are revolting", "bread and circuses"])
    give(game, 1, hand=[answer])
    begin(game, "start")
    play(game, "play the citizens are revolting", f"play {answer}", "play bread and circuses")
    assert game.players[1].government == "anarchy"


@pytest.mark.parametrize(
    ("card", "terrain"), [("drought", "desert"), ("deforestation", "grassland")]
)
@pytest.mark.parametrize("square", ["e4", "e5", "h1"])
def test_a_hut_village_or_great_person_stays_on_changed_terrain(new, card, terrain, square):
    game = new(squares={"e4": "Fh", "e5": "Fv", "h1": "F"})
    give(game, 0, hand=[card])
    give(game, 1, artist="h1")
    begin(game, "start")
    play(game, f"play {card}", f"target {square}")
    assert game[square].terrain == terrain
    assert (game["e4"].marker, game["e5"].marker) == ("hut", "village")
    assert game["h1"].great_person == "artist"


@pytest.mark.parametrize("word", ["Fs", "M$", "D*"])
def test_a_wonder_hides_every_icon_of_its_square(new, word):
    game = new(squares={"a1": word})
    give(game, 0, oracle="a1")
    city = game["b2"]
    assert (city.trade, city.production, city.culture, city.resources) == (0, 0, 2, ())
    assert game.players[0].coins == 0


def test_the_panama_canals_tokens_are_not_looted_gathered_or_counted_under_a_blockade(new):
    game = new()
    give(game, 1, panama_canal="h1", coin_tokens={"panama canal": 3}, trade=1)
    give(game, 0, general="a1")
    attack(game, [], [])
    assert (choices(game, "loot"), game.players[1].coins) == ({"trade"}, 3)
    game.play("done")
    give(game, 0, scout="h1")
    assert [player.coins for player in game.players] == [0, 0]


@pytest.mark.parametrize(
    ("phase", "moves"),
    [
        ("start", ["play sabotage"]),
        ("start", ["play drought", "target j3"]),
        ("start", ["play the citizens are revolting"]),
        ("move", ["play defection", "target e4"]),
    ],
)
def test_the_united_nations_prevents_targeting_even_with_mass_media(new, phase, moves):
    game = new()
    give(game, 0, techs=["mass media"], hand=[moves[0].removeprefix("play ")], army="f2")
    give(game, 1, united_nations="h1", library="h2", army="e4")
    begin(game, phase)
    play(game, *moves, "forbid")
    america = game.players[1]
    assert (game["h2"].building, game["j3"].terrain) == ("library", "grassland")
    assert (america.government, america.armies) == ("despotism", ("e4",))

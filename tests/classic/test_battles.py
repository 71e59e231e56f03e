"""Battles, losses and loot."""

import pytest

from tests.classic.table import attack, begin, choices, duel, give, held, play, refusal, stand_off

MANY = ["average-infantry"] * 6, ["average-mounted"] * 7
TWO = ["weak-infantry", "weak-mounted"]


def siege(game, attackers, defenders, city):
    """Germany's army attacks America's capital on i2, or its city on e4."""
    if city == "e4":
        give(game, "America", city="e4")
    origin = {"e4": "d4", "i2": "h2"}[city]
    give(game, "Germany", units=attackers, army=origin)
    give(game, "America", units=defenders)
    begin(game, "move", "Germany")
    game.play(f"move {origin} {city}")


def hands(game):
    return len(game.state.battle.attacker.hand), len(game.state.battle.defender.hand)


@pytest.mark.parametrize(
    ("armies", "sizes"), [((1, 1), (3, 3)), ((2, 1), (5, 3)), ((1, 2), (3, 5))]
)
def test_each_army_after_the_first_adds_two_units(armies, sizes):
    game = duel()
    attack(game, *MANY, armies)
    assert hands(game) == sizes


def test_fundamentalism_adds_a_unit_and_a_scout_none():
    game = duel()
    give(game, "Germany", government="fundamentalism")
    give(game, "America", scout="e4")
    attack(game, *MANY)
    assert hands(game) == (4, 3)


@pytest.mark.parametrize(
    ("city", "walls", "bonus", "first"),
    [("e4", False, 6, 1), ("e4", True, 10, 0), ("i2", False, 12, 1), ("i2", True, 16, 0)],
)
def test_defending_a_city(city, walls, bonus, first):
    game = duel()
    give(game, "America", city="e4", **({"walls": city} if walls else {}))
    siege(game, *MANY, city)
    assert (hands(game), game.state.battle.defender.bonus, game.to_move) == ((3, 6), bonus, first)


def test_barracks_academies_and_generals_add_up():
    game = duel()
    give(game, "Germany", barracks="a1", general="a2", city="b6", academy="a6")
    attack(game, TWO, TWO)
    assert game.state.battle.attacker.bonus == 2 + 4 + 4


def test_a_unit_must_be_played_and_attacks_only_an_enemy_front():
    game = duel()
    attack(game, TWO, [*TWO, "weak-artillery"])
    assert (
        refusal(game, "done").rule == refusal(game, "deploy strong-mounted").rule == "battle.turns"
    )
    play(game, "deploy weak-infantry", "deploy weak-infantry")
    assert refusal(game, "attack weak-mounted 1").rule == "battle.fronts"
    assert choices(game, "attack weak-mounted") == {"2"}


@pytest.mark.parametrize("trump_attacks", [True, False])
@pytest.mark.parametrize(
    ("trump", "victim"),
    [("infantry", "mounted"), ("mounted", "artillery"), ("artillery", "infantry")],
)
def test_a_trump_strikes_first_attacking_or_attacked(trump, victim, trump_attacks):
    units = [f"average-{trump}", f"average-{victim}"]
    second, first = units if trump_attacks else units[::-1]
    game = duel()
    attack(game, [second], [first, *TWO])
    play(game, f"deploy {first}", f"attack {second} 1")
    battle = game.state.battle
    (survivor,) = battle.attacker.fronts + battle.defender.fronts
    assert (survivor.unit, survivor.wounds) == (f"average-{trump}", 0)


def test_a_trump_that_does_not_kill_is_struck_back():
    game = duel()
    attack(game, ["average-infantry"], ["strong-mounted", *TWO])
    play(game, "deploy strong-mounted", "attack average-infantry 1")
    battle = game.state.battle
    assert (battle.attacker.killed, battle.defender.fronts[0].wounds) == (("average-infantry",), 2)


def test_wounds_heal_before_the_count_and_the_dead_go_under_their_deck():
    game = duel()
    attack(game, ["strong-mounted"], ["average-mounted", "average-artillery"])
    play(game, "deploy average-mounted", "attack strong-mounted 1", "deploy average-artillery")
    assert game["e4"].figures == ((0, "army"),)  # 3 to 2
    assert [p.units for p in game.players] == [("strong-mounted",), ("average-artillery",)]
    assert game.state.discards == ("average-mounted",)


def test_the_defender_wins_a_tie_and_loots_the_attacker():
    game = duel()
    give(game, "Germany", culture=2)
    attack(game, TWO, TWO)
    stand_off(game)
    assert game["e4"].figures == ((1, "army"),)
    game.play("loot culture")
    assert [player.culture for player in game.players] == [0, 2]


@pytest.mark.parametrize(("armies", "killed", "left"), [(2, 1, 2), (2, 2, 1), (1, 2, 1), (3, 3, 2)])
def test_the_winner_loses_an_army_for_two_units_but_never_the_last(armies, killed, left):
    game = duel()
    give(game, "Germany", general="a1", techs=["masonry"])
    attack(game, ["average-mounted"] * killed, ["average-mounted"] * killed, (armies, 1))
    while game.state.battle:
        fronts = choices(game, "attack average-mounted")
        game.play(f"attack average-mounted {min(fronts)}" if fronts else "deploy average-mounted")
    assert game.players[0].armies == ("e4",) * left


def test_lone_scouts_die_without_a_battle_and_give_loot():
    game = duel()
    give(game, "America", scout="e4 e4", trade=2)
    attack(game, [], TWO, (1, 0))
    assert (game.state.battle, game.players[1].scouts) == (None, ())
    game.play("loot trade")
    assert [player.trade for player in game.players] == [2, 0]


def rich(errata, city=False):
    """Germany has just beaten an army of America's, or its city."""
    game = duel(errata=errata)
    give(game, "Germany", general="a1 a2")
    give(game, "America", trade=7, culture=7, resources={"silk": 2}, markers=["hut-wheat"])
    give(
        game, "America", hand=["drought"], techs=["pottery", "sailing"], coin_tokens={"pottery": 2}
    )
    if city:
        siege(game, [], [], "e4")
    else:
        attack(game, [], [])
    game.play("pass")  # for all that Germany knows, the event could have stopped its army
    return game


SMALL = {"trade", "culture", "silk", "hut"}
LARGE = {"ancient", "currency", "pottery"}  # Germany's pyramid has no place for Sailing


@pytest.mark.parametrize(("errata", "loot"), [(False, SMALL), (True, {*SMALL, "discard pottery"})])
def test_the_loot_for_beating_figures(errata, loot):
    game = rich(errata)
    assert choices(game, "loot") == loot
    assert refusal(game, "loot ancient").rule == "battle.loot" + "-errata" * errata
    game.play("loot hut")
    assert [player.markers for player in game.players] == [("hut-wheat",), ()]
    assert not choices(game, "loot")


@pytest.mark.parametrize(
    ("errata", "loot", "then"),
    [
        (False, {"silk", "hut", *LARGE}, {"silk", "hut"}),
        (True, {*SMALL, *LARGE, "discard pottery", "coin pottery"}, {*SMALL, "discard pottery"}),
    ],
)
def test_the_loot_for_taking_a_city(errata, loot, then):
    game = rich(errata, city=True)
    assert choices(game, "loot") == loot
    assert refusal(game, "loot sailing").rule == "research.pyramid"
    game.play("loot silk")
    assert choices(game, "loot") == then
    game.play("loot silk")
    assert held(game.players[0].resources) == {"silk": 2}
    assert not choices(game, "loot")


@pytest.mark.parametrize("errata", [False, True])
@pytest.mark.parametrize(
    ("prize", "field", "after"),
    [("pottery", "techs", ("metalworking", "pottery")), ("ancient", "hand", ("drought",))],
)
def test_a_tech_or_an_event_is_all_of_a_citys_loot(errata, prize, field, after):
    game = rich(errata, city=True)
    game.play(f"loot {prize}")
    assert getattr(game.players[0], field) == after
    assert not choices(game, "loot")


@pytest.mark.parametrize(
    ("moves", "field", "after"),
    [
        (["loot trade"] * 2, "trade", [6, 1]),
        (["loot culture"] * 2, "culture", [6, 1]),
        (["loot discard pottery"] * 2, "coins", [0, 0]),
        (["loot coin pottery"], "coins", [1, 1]),
    ],
)
def test_corrected_loot(moves, field, after):
    game = rich(errata=True, city=True)
    play(game, *moves)
    assert [getattr(player, field) for player in game.players] == after


def test_a_conquered_city_is_razed():
    game = duel()
    give(game, "Germany", general="a1 a2 a3")
    give(game, "America", city="e4", walls="e4", library="f4", louvre="f5", builder="f3")
    siege(game, [], [], "e4")
    america = game.players["America"]
    assert (america.cities, america.reserve, america.coins) == (("i2",), (), 0)
    assert (game["e4"].figures, game["e4"].walls) == (((0, "army"),), False)
    assert (game.state.supply["library"], game.state.discards) == (6, ("builder", "louvre"))


def test_a_city_that_holds_loots_as_for_figures():
    game = duel()
    give(game, "Germany", trade=4, hand=["drought"])
    siege(game, [], [], "e4")
    assert (game.to_move, choices(game, "loot"), game.players[0].armies) == (1, {"trade"}, ())


def test_the_square_fought_over_gives_no_bonus():
    game = duel()
    give(game, "America", city="f5", general="e4", barracks="f4")
    attack(game, TWO, TWO)
    assert game.state.battle.defender.bonus == 2

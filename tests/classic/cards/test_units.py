import pytest

from tests.classic.table import ME, about, battle, figures, fronts, refusal, scene

GRADES = {"weak": 1, "average": 2, "strong": 3}
RANKS = {
    "artillery": {"": "Archer", "mathematics": "Catapult", "metal-casting": "Cannon"}
    | {"ballistics": "Mobile Artillery"},
    "infantry": {"": "Spearman", "democracy": "Pikeman", "gunpowder": "Rifleman"}
    | {"replaceable-parts": "Modern Infantry"},
    "mounted": {"": "Horseman", "chivalry": "Knight", "railroad": "Cavalry", "combustion": "Tank"},
}
TRUMPS = {"artillery": "infantry", "infantry": "mounted", "mounted": "artillery"}
BASIC = [f"{grade}-{type}" for type in RANKS for grade in GRADES]
SPARE = " weak-aircraft weak-aircraft"  # keeps a battle going


def deployed(unit, techs=""):
    game = battle(f"{unit} strong-aircraft", SPARE, techs=techs)
    game.play("deploy weak-aircraft")
    game.play(f"deploy {unit}")
    return game.state.battle.attacker.fronts[0]


@pytest.mark.parametrize("card", BASIC)
def test_a_units_strength_and_name_follow_its_owners_rank(card):
    grade, type = card.split("-")
    for rank, (tech, name) in enumerate(RANKS[type].items()):
        front = deployed(card, tech)
        assert (front.name, front.strength) == (name, GRADES[grade] + rank)


@pytest.mark.parametrize(
    ("card", "type", "rank"),
    [(tech, type, n) for type in RANKS for n, tech in enumerate(RANKS[type], 1) if tech],
)
def test_a_tech_raises_the_rank_and_cost_of_one_type_and_the_best_applies(card, type, rank):
    me = scene("city", techs=" ".join(list(RANKS[type])[:rank])).players[ME]
    for other in RANKS:
        expected = (rank, {2: 7, 3: 9, 4: 11}[rank]) if other == type else (1, 5)
        assert (me.ranks[other], me.costs[other]) == expected


@pytest.mark.parametrize("card", BASIC)
def test_a_unit_strikes_first_against_the_type_that_it_trumps_and_no_other(card):
    grade, type = card.split("-")
    for other in RANKS:
        game = battle(f"{card} strong-aircraft", f"{grade}-{other}{SPARE}")
        game.play(f"deploy {grade}-{other}")
        game.play(f"attack {card} 1")
        fight = game.state.battle
        assert fronts(fight.attacker) == [(GRADES[grade], 0)] * (TRUMPS[type] == other)
        assert fronts(fight.defender) == [(GRADES[grade], 0)] * (TRUMPS[other] == type)


@pytest.mark.parametrize(
    ("card", "strength"), [("weak-aircraft", 5), ("average-aircraft", 6), ("strong-aircraft", 7)]
)
@pytest.mark.parametrize("type", RANKS)
def test_aircraft_never_trump(card, strength, type):
    game = battle(f"{card} weak-infantry", f"strong-{type} weak-mounted")
    game.play(f"deploy strong-{type}")
    game.play(f"attack {card} 1")
    assert fronts(game.state.battle.attacker) == [(strength, 3)]


@about("flight")
def test_aircraft_need_flight_and_cost_12():
    assert "Flight" in refusal(scene("city", trade=27), "rush aircraft b2").reason
    game = scene("city", civs="China Germany", techs="flight", trade=27)
    game.play("rush aircraft b2", chance=["strong-aircraft"])
    assert (game.players[ME].units, game.players[ME].trade) == (("strong-aircraft",), 0)


@pytest.mark.parametrize(("card", "cost", "supply"), [("army", 4, 6), ("scout", 6, 2)])
def test_a_figure_has_a_cost_and_a_supply(card, cost, supply):
    squares = [f"{column}5" for column in "abcdef"[:supply]]
    game = scene("city", civs="China Germany", trade=9, at={card: " ".join(squares[1:])})
    game.play(f"rush {card} a3")
    assert (figures(game, "a3"), game.players[ME].trade) == ([card], 9 - 3 * (cost - 3))
    game = scene("city", trade=9, at={card: " ".join(squares)})
    assert "all on the map" in refusal(game, f"rush {card} a3").reason

import pytest

import civwidgets as cw
from tests.classic.table import ME, about, battle, choices, play, refusal, scene

LAND = "a1 b1 c1 a2 a3 b3 c3"
GRASS = "a2 a3 b3 c3"
# The tech, cost and legal squares; then trade, production, culture, coins and combat.
BUILDINGS = {
    "harbor": ("navigation", 7, "c2", (2, 1, 0, 0, 0)),
    "trading-post": ("code-of-laws", 7, "c1", (2, 0, 1, 0, 0)),
    "workshop": ("construction", 7, "b1", (0, 3, 0, 0, 0)),
    "iron-mine": ("railroad", 10, "b1", (0, 4, 0, 0, 0)),
    "library": ("writing", 5, GRASS, (1, 0, 1, 0, 0)),
    "university": ("printing-press", 8, GRASS, (2, 0, 2, 0, 0)),
    "granary": ("pottery", 5, GRASS, (1, 1, 0, 0, 0)),
    "aqueduct": ("engineering", 8, GRASS, (2, 2, 0, 0, 0)),
    "market": ("currency", 7, LAND, (1, 1, 1, 0, 0)),
    "bank": ("banking", 10, LAND, (1, 1, 1, 1, 0)),
    "temple": ("philosophy", 7, LAND, (0, 0, 2, 0, 0)),
    "cathedral": ("theology", 10, LAND, (0, 0, 3, 0, 0)),
    "barracks": ("metalworking", 7, LAND, (2, 0, 0, 0, 2)),
    "academy": ("military-science", 10, LAND, (2, 0, 0, 0, 4)),
}
UPGRADES = {
    "iron-mine": "workshop",
    "university": "library",
    "aqueduct": "granary",
    "bank": "market",
    "cathedral": "temple",
    "academy": "barracks",
}
SUPPLY = {"harbor": 10, "trading-post": 6, "workshop": 6, "library": 6, "granary": 6}
LIMITED = ["market", "bank", "temple", "cathedral", "barracks", "academy"]


def holdings(game):
    city, me = game["b2"], game.players[ME]
    return city.trade, city.production, city.culture, me.coins, me.combat_bonus


def rich(**fields):
    """China has no help in rushing, and can afford 12."""
    return scene("city", civs="China Germany", trade=27, **fields)


def plots(game, building):
    return {move.split()[1] for move in choices(game, "rush") if move.split()[0] == building}


@pytest.mark.parametrize("card", BUILDINGS)
def test_a_building_costs_its_price_and_replaces_the_icons_of_its_terrain(card):
    tech, cost, squares, icons = BUILDINGS[card]
    game, square = rich(techs=tech), squares.split()[0]
    assert plots(game, card) == set(squares.split())
    hidden = {"a1": (0, 2), "b1": (0, 1), "c1": (1, 0), "c2": (1, 0), "a2": (0, 0)}[square]
    before = holdings(game)
    game.play(f"rush {card} {square}")
    assert game.players[ME].trade == 27 - 3 * (cost - 3)
    changes = zip(before, icons, (*hidden, 0, 0, 0), strict=True)
    assert holdings(game) == tuple(had + new - lost for had, new, lost in changes)
    assert game[square].building == card
    assert game.state.supply[card] == SUPPLY.get(UPGRADES.get(card, card), 5) - 1


@pytest.mark.parametrize(("card", "building"), [(row[0], b) for b, row in BUILDINGS.items()])
def test_a_building_needs_its_tech(card, building):
    move = f"rush {building} {BUILDINGS[building][2].split()[0]}"
    russia = {"civs": "Russia Germany", "government": "despotism", "trade": 27}
    without = scene("city", **russia)
    assert cw.cards("classic")[card].name in refusal(without, move).reason
    assert scene("city", techs=card, **russia).why_not(move) is None


@pytest.mark.parametrize(("card", "basic"), UPGRADES.items())
def test_learning_an_upgrade_turns_over_your_own_markers_and_ends_the_basic_building(card, basic):
    tech, (basic_tech, _, squares, _) = BUILDINGS[card][0], BUILDINGS[basic]
    mine, theirs = squares.split()[0], "k1" if basic == "workshop" else "j3"
    base = "masonry navigation horseback-riding animal-husbandry irrigation sailing monarchy"
    game = scene(
        "research",
        techs=f"{base} {basic_tech}",
        trade=27,
        at={basic: mine},
        rival={"at": {basic: theirs}},
    )
    game.play(f"research {tech}")
    assert (game[mine].building, game[theirs].building) == (card, basic)
    assert basic not in game.players[ME].costs


@pytest.mark.parametrize("card", LIMITED)
def test_a_city_has_one_limited_building_which_another_may_replace(card):
    other = "temple" if card in ("market", "bank") else "market"
    game = rich(
        techs=BUILDINGS[card][0],
        at={other: "a3", "stonehenge": "b3", "city": "b6", "builder": "a5"},
    )
    assert "limited" in refusal(game, f"rush {card} c3").reason
    assert "b5" in plots(game, card)
    game.play(f"rush {card} a3")
    assert (game["a3"].building, game.state.supply[other]) == (card, 5)


@about("library", "university")
def test_an_upgrade_shares_its_markers_with_the_basic_building():
    theirs = {"techs": "printing-press", "at": {"university": "j2 j3 k3 l3"}}
    game = rich(at={"library": "a3"}, rival=theirs)
    assert game.why_not("rush library b3") is None
    game = rich(at={"library": "a3 c3"}, rival=theirs)
    assert "none left" in refusal(game, "rush library b3").reason


@pytest.mark.parametrize(("card", "bonus"), [("barracks", 2), ("academy", 4), ("general", 4)])
def test_a_combat_bonus_counts_in_any_battle_unless_it_is_blockaded(card, bonus):
    units = "weak-infantry weak-mounted"
    assert battle(units, units, at={card: "a3"}).state.battle.attacker.bonus == bonus
    game = battle(units, units, at={card: "a3"}, rival={"at": {"scout": "a3"}})
    assert game.state.battle.attacker.bonus == 0


@about("city-walls", "masonry")
def test_walls_cost_7_go_on_a_centre_and_defend_that_city_alone():
    assert "Masonry" in refusal(scene("city", trade=27), "rush walls b2").reason
    game = scene("city", civs="Germany America", techs="masonry", trade=27, at={"city": "b6"})
    assert plots(game, "city-walls") == {"b2", "b6"}
    game.play("rush walls b2")
    assert (game["b2"].walls, game.players[ME].trade) == (True, 15)
    assert (game["b2"].defence, game["b6"].defence, game.players[ME].combat_bonus) == (16, 6, 0)
    assert "has walls" in refusal(rich(techs="masonry"), "rush walls b2").reason


@about("city-walls")
@pytest.mark.parametrize(("pieces", "first"), [({"walls": "k2"}, 0), ({}, 1)])
def test_walls_make_the_attacker_play_first(pieces, first):
    units = "weak-infantry weak-mounted"
    game = scene("move", units=units, at={"army": "j2"}, rival={"units": units, "at": pieces})
    assert play(game, "move j2 k2").to_move == first


@pytest.mark.parametrize(
    ("card", "icons"),
    [
        ("artist", (1, 0, 2, 0, 0)),
        ("builder", (0, 2, 0, 1, 0)),
        ("general", (0, 0, 0, 0, 4)),
        ("humanitarian", (1, 1, 1, 1, 0)),
        ("industrialist", (0, 0, 2, 1, 0)),
        ("scientist", (2, 1, 0, 0, 0)),
    ],
)
def test_a_great_person_gives_icons_on_land_and_none_in_reserve(card, icons):
    game = scene("start", reserve=card)
    assert holdings(game) == (2, 3, 1, 0, 0)
    assert choices(game, "place") == {f"{card} {square}" for square in LAND.split()}
    game.play(f"place {card} a2")
    assert holdings(game) == tuple(a + b for a, b in zip((2, 3, 1, 0, 0), icons, strict=True))
    assert game["b2"].resources == ()

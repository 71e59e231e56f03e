"""The new units, engaged fronts, the battle total and loot points."""

import pytest

import civwidgets as cw
from tests.classic.table import (
    ME,
    RIVAL,
    WISDOM,
    about,
    battle,
    choices,
    play,
    refusal,
    scene,
    standing,
)

TYPES = ("artillery", "infantry", "mounted")
VALUES = {
    "sturdy": [(1, 3), (2, 4), (3, 5), (4, 6)],
    "balanced": [(2, 2), (3, 3), (4, 4), (5, 5)],
    "fierce": [(3, 1), (4, 2), (5, 3), (6, 4)],
}
RANKS = {
    "artillery": ["writing", "mathematics", "metal-casting", "ballistics"],
    "infantry": ["writing", "democracy", "gunpowder", "replaceable-parts"],
    "mounted": ["writing", "chivalry", "railroad", "combustion"],
}
LAND = [f"{grade}-{type}" for grade in VALUES for type in TYPES]
WAITING = "sturdy-artillery sturdy-infantry"


def opened(card, techs):
    """The defender's card, alone on front 1 while the attacker has a choice."""
    return battle(WAITING, card, box=WISDOM, rival={"techs": techs}).state.battle.defender


@pytest.mark.parametrize("card", LAND)
def test_a_land_units_strength_and_health_at_each_rank(card):
    grade, type = card.split("-")
    for tech, values in zip(RANKS[type], VALUES[grade], strict=True):
        assert standing(opened(card, tech)) == [(*values, 0)]


@pytest.mark.parametrize(
    ("card", "values"),
    [("sturdy-aircraft", (5, 7)), ("balanced-aircraft", (6, 6)), ("fierce-aircraft", (7, 5))],
)
def test_an_aircrafts_strength_and_health(card, values):
    assert standing(opened(card, "flight")) == [(*values, 0)]


@pytest.mark.parametrize("card", LAND)
def test_a_trump_that_kills_takes_no_wounds(card):
    prey = {"artillery": "infantry", "infantry": "mounted", "mounted": "artillery"}
    victim = f"fierce-{prey[card.split('-')[1]]}"
    game = play(battle(f"{victim} {WAITING}", card, box=WISDOM), f"attack {victim} 1")
    fight = game.state.battle
    assert (fight.attacker.killed, [f.wounds for f in fight.defender.fronts]) == ((victim,), [0])


def test_a_trump_that_does_not_kill_is_struck_back():
    game = play(
        battle(f"sturdy-mounted {WAITING}", "balanced-infantry", box=WISDOM),
        "attack sturdy-mounted 1",
    )
    fight = game.state.battle
    assert (standing(fight.attacker), standing(fight.defender)) == ([(1, 3, 2)], [(2, 2, 1)])


def test_an_engaged_front_cannot_be_attacked_until_one_of_its_units_dies():
    mine, theirs = f"sturdy-infantry {WAITING}", "sturdy-infantry sturdy-infantry sturdy-mounted"
    game = battle(mine, theirs, box=WISDOM, rival={"techs": "mathematics", "holds": "iron"})
    play(game, "deploy sturdy-infantry", "attack sturdy-infantry 1")
    why = refusal(game, "attack sturdy-mounted 1")
    assert (why.rule, why.reason) == (
        "battle.fronts",
        "That front is engaged: it has a unit of each side.",
    )
    assert choices(game, "attack") == set()
    play(game, "use mathematics", "wound 1", "wound 1", "deploy sturdy-mounted")
    assert "sturdy-artillery 1" in choices(game, "attack")


@pytest.mark.parametrize(("barracks", "winner"), [({}, RIVAL), ({"barracks": "a3"}, ME)])
def test_the_total_is_health_less_wounds_plus_the_bonus_and_ties_go_to_the_defender(
    barracks, winner
):
    game = battle("sturdy-infantry", "sturdy-infantry", box=WISDOM, at=barracks)
    game.play("attack sturdy-infantry 1")  # 3 less 1 each
    assert game["d4"].figures == ((winner, "army"),)
    assert game.players[ME].units == game.players[RIVAL].units == ("sturdy-infantry",)
    assert any(entry.rule == "wisdom.battle-total" for entry in game.log)


def test_strength_does_not_count_in_the_total_and_wounds_do():
    game = play(
        battle(
            "fierce-mounted sturdy-infantry sturdy-mounted",
            "sturdy-infantry sturdy-infantry",
            box=WISDOM,
        ),
        "deploy sturdy-infantry",
        "attack sturdy-infantry 1",
        "deploy fierce-mounted",
    )
    fight = game.state.battle
    assert (fight.attacker.total, fight.defender.total) == (3 - 1 + 1, 3 - 1 + 3)


def test_a_bonus_to_strength_adds_no_health():
    pieces, mine = {"himeji-samurai-castle": "a3"}, f"balanced-mounted {WAITING}"
    game = battle(mine, "", box=WISDOM, techs="metalworking", holds="iron", at=pieces)
    play(game, "use metalworking", "deploy balanced-mounted")
    assert standing(game.state.battle.attacker) == [(2 + 1 + 3, 2, 0)]


def test_the_old_units_are_gone_and_the_costs_are_the_same():
    with pytest.raises(cw.CivError, match="replaces the Weak infantry"):
        scene("city", box=WISDOM, units="weak-infantry")
    costs = scene("city", box=WISDOM, techs="mathematics gunpowder flight").players[ME].costs
    assert [costs[type] for type in ("mounted", "artillery", "infantry", "aircraft")] == [
        5,
        7,
        9,
        12,
    ]


@about("pentagon")
def test_the_pentagons_units_are_never_trumped_and_still_trump():
    pentagon = {"pentagon": "a3"}
    game = battle(f"fierce-mounted {WAITING}", "balanced-infantry", box=WISDOM, at=pentagon)
    assert play(game, "attack fierce-mounted 1").state.battle.defender.killed == (
        "balanced-infantry",
    )
    game = battle(f"fierce-mounted {WAITING}", "balanced-artillery", box=WISDOM, at=pentagon)
    assert play(game, "attack fierce-mounted 1").state.battle.attacker.killed == ()


RICH = {"trade": 9, "culture": 2, "techs": "pottery", "coin_tokens": {"pottery": 2}, "hand": "lost"}


def test_beating_figures_gives_1_loot():
    game = battle("sturdy-infantry", "", box=WISDOM, rival=RICH)
    assert choices(game, "loot") == {"trade", "culture", "discard pottery"}
    why = refusal(game, "loot pottery")
    assert (why.rule, why.reason) == ("battle.loot-errata", "That takes 2 loot, and you have 1.")
    game.play("loot discard pottery")
    assert (game.players[ME].coins, game.players[RIVAL].coins) == (0, 1)


def test_taking_a_city_gives_2_loot_to_spend_in_any_way():
    pieces = {"army": "j6", "statue-of-zeus": "a3"}
    game = scene(
        "move", box=WISDOM, units="sturdy-infantry", at=pieces, rival={**RICH, "at": {"city": "k6"}}
    )
    play(game, "move j6 k6", "pass", "abandon patronage")
    assert {"pottery", "coin pottery", "medieval"} <= choices(game, "loot")
    assert play(game.copy(), "loot trade", "loot trade").players[RIVAL].trade == 3
    game.play("loot coin pottery")
    assert (game.players[ME].coins, game.players[RIVAL].coins, choices(game, "loot")) == (
        1,
        1,
        set(),
    )

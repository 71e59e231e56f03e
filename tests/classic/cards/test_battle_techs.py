import pytest

from tests.classic.table import (
    ME,
    RIVAL,
    about,
    battle,
    choices,
    figures,
    fronts,
    play,
    refusal,
    scene,
    until,
)

PLANES = "weak-aircraft average-aircraft strong-aircraft"
FOOT = "strong-infantry strong-infantry average-infantry"


def wounded(tech):
    """Seat 0 is to play, with 3 wounds on front 1 and 2 on front 2."""
    game = battle(PLANES, FOOT, techs=tech)
    play(game, "deploy strong-infantry", "attack strong-aircraft 1", "done")
    return play(game, "deploy average-infantry", "attack average-aircraft 2")


@about("animal-husbandry")
def test_animal_husbandry_shares_out_3_healing_once_a_battle():
    game = play(wounded("animal-husbandry"), "use animal-husbandry", "heal 1", "heal 2", "heal 1")
    assert fronts(game.state.battle.attacker) == [(7, 1), (6, 1)]
    assert (
        "already used this battle"
        in refusal(play(game, "deploy strong-infantry"), "use animal-husbandry").reason
    )


@about("biology")
def test_biology_heals_everything_once_a_battle():
    game = play(wounded("biology"), "use biology")
    assert fronts(game.state.battle.attacker) == [(7, 0), (6, 0)]
    game.play("deploy strong-infantry")
    assert "already used this battle" in refusal(game, "use biology").reason


@pytest.mark.parametrize("card", ["animal-husbandry", "biology"])
def test_healing_needs_a_wound_and_works_again_in_the_next_battle(card):
    theirs = {"units": "average-infantry average-infantry", "at": {"army": "d4 g4"}}
    game = scene("move", techs=card, units="strong-aircraft", at={"army": "d3 g3"}, rival=theirs)
    for move in "move d3 d4", "move g3 g4":
        game.play(move)
        if game.to_move == RIVAL:
            game.play("deploy average-infantry")
        assert "wounded" in refusal(game, f"use {card}").reason
        play(game, "attack strong-aircraft 1", f"use {card}")
        if game.state.battle:
            assert fronts(game.state.battle.attacker) == [(7, 0)]
            game.play("deploy average-infantry")
    assert game.players[ME].armies == ("d4", "g4")


@about("metalworking")
def test_iron_gives_one_unit_3_strength_for_the_whole_battle():
    game = battle("weak-infantry " * 3, FOOT, techs="metalworking", holds="iron iron")
    play(game, "deploy strong-infantry")
    play(game, "use metalworking", "attack weak-infantry 1", "deploy strong-infantry")
    assert "already used" in refusal(game, "use metalworking").reason
    fight = play(game, "deploy weak-infantry").state.battle
    assert (fronts(fight.attacker), fight.attacker.total) == ([(4, 3), (1, 0)], 5)
    assert game.players[ME].resources["iron"] == 1


@about("metalworking")
def test_metalworking_is_too_late_once_the_unit_is_played():
    game = battle(PLANES, FOOT, techs="metalworking mathematics", holds="iron")
    play(game, "deploy strong-infantry", "deploy weak-aircraft")
    assert "before you play" in refusal(game, "use metalworking").reason


@pytest.mark.parametrize(("card", "wounds"), [("mathematics", 3), ("ballistics", 6)])
def test_iron_shares_wounds_among_the_enemy_once_a_turn(card, wounds):
    game = battle(FOOT, PLANES, techs=card, holds="iron iron")
    play(game, "deploy strong-aircraft", "deploy average-infantry", "done", "deploy weak-aircraft")
    play(game, f"use {card}", "wound 1", *["wound 3"] * (wounds - 1))
    assert fronts(game.state.battle.defender) == ([(7, 1), (5, 2)] if wounds == 3 else [(7, 1)])
    assert (choices(game, "wound"), game.players[ME].resources["iron"]) == (set(), 1)
    assert "already used this turn" in refusal(game, f"use {card}").reason


@pytest.mark.parametrize("card", ["mathematics", "ballistics"])
def test_iron_is_not_spent_with_no_enemy_in_play(card):
    game = battle(PLANES, FOOT, rival={"techs": card, "holds": "iron"})
    assert "No enemy" in refusal(game, f"use {card}").reason


@about("mathematics")
def test_a_defender_with_no_units_can_still_shoot_and_win():
    game = battle("strong-infantry", "", rival={"techs": "mathematics", "holds": "iron"})
    play(game, "use mathematics", "wound 1", "wound 1", "wound 1")
    assert game["d4"].figures == ((RIVAL, "army"),)


@about("mathematics")
def test_whoever_plays_the_barbarians_uses_no_tech_for_them():
    theirs = {"techs": "mathematics", "holds": "iron"}
    game = play(scene("move", units=FOOT, at={"army": "h5"}, rival=theirs), "move h5 h6")
    play(game, game.legal_actions()[0], "deploy strong-infantry")
    assert (game.to_move, choices(game, "use")) == (RIVAL, set())


@about("code-of-laws")
@pytest.mark.parametrize(("tokens", "then", "later"), [(0, 1, 2), (3, 4, 4)])
def test_code_of_laws_gives_a_coin_for_one_victory_a_turn_up_to_four(tokens, then, later):
    game = scene(
        "move",
        techs="code-of-laws",
        coin_tokens={"code-of-laws": tokens},
        at={"army": "d3 g3", "general": "a3"},
        rival={"at": {"army": "d4 g4 g5"}},
    )
    assert play(game, "move d3 d4", "move g3 g4").players[ME].coins == then
    play(until(game, "move"), "move g4 g5")
    assert game.players[ME].coins == later


@about("code-of-laws")
def test_code_of_laws_rewards_a_defence_but_not_a_defeat_or_killing_scouts():
    game = battle("", "", techs="code-of-laws", rival={"techs": "code-of-laws"})
    assert [player.coins for player in game.players] == [0, 1]
    game = scene("move", techs="code-of-laws", at={"army": "d3"}, rival={"at": {"scout": "d4"}})
    assert play(game, "move d3 d4").players[ME].coins == 0


@about("combustion")
def test_combustion_destroys_one_building_a_turn_where_an_army_stops():
    theirs = {"at": {"library": "j2 j3 k3 l3"}}
    pieces = {"army": "i2 i3 k3", "scout": "l4"}
    game = scene("move", techs="combustion", at=pieces, rival=theirs)
    assert "there is none" in refusal(play(game, "move l4 l3"), "use combustion").reason
    play(game, "move i2 j2", "use combustion", "move i3 j3")
    assert [game[square].building for square in ("j2", "j3")] == [None, "library"]
    assert "finished moving" in refusal(game, "move j2 i2").reason
    assert "already used" in refusal(game, "use combustion").reason


@about("combustion")
@pytest.mark.parametrize(("units", "wins"), [("weak-infantry", True), ("", False)])
def test_a_defended_building_falls_to_combustion_only_after_a_win(units, wins):
    theirs = {"at": {"library": "j2", "army": "j2"}}
    game = scene("move", techs="combustion", units=units, at={"army": "i2 a5"}, rival=theirs)
    game.play("move i2 j2")
    assert (choices(game, "use"), figures(game, "j2")) == (
        {"combustion"} if wins else set(),
        ["army"],
    )


@about("combustion")
def test_combustion_breaks_walls_before_the_battle():
    theirs = {"units": FOOT, "at": {"walls": "k2"}}
    game = scene("move", techs="combustion", units=PLANES, at={"army": "j2"}, rival=theirs)
    game.play("move j2 k2")
    assert (game["k2"].walls, game.state.battle.defender.bonus, game.to_move) == (False, 12, RIVAL)

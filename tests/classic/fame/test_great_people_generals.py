import pytest

from tests.classic.table import (
    ME,
    PEOPLE,
    RIVAL,
    THIRD,
    about,
    battle,
    choices,
    dials,
    figures,
    fronts,
    play,
    refusal,
    reloaded,
    scene,
    seen_by,
    skip_to,
)

# A general's marker has a combat bonus of 4. Units have strength 1, 2 or 3.
PAIR = "average-infantry weak-infantry"


@about("georgy-zhukov")
def test_zhukov_wounds_at_once_before_the_opponents_next_ability():
    rival = {"up": "georgy-zhukov"}
    game = battle(
        "strong-infantry weak-mounted", "weak-infantry", box=PEOPLE, techs="biology", rival=rival
    )
    play(game, "attack strong-infantry 1")
    assert (game.to_move, choices(game, "wound")) == (RIVAL, {"1"})
    assert refusal(game, "wound 2").reason == "That front has no unit for you to wound."
    game = play(reloaded(game), "wound 1")
    assert (game.to_move, fronts(game.state.battle.attacker)) == (ME, [(3, 2)])
    assert "biology" in choices(game, "use")


def test_zhukovs_wound_can_kill_and_a_killed_enemy_gives_none():
    game = battle(
        "average-infantry weak-mounted strong-mounted",
        PAIR,
        box=PEOPLE,
        rival={"up": "georgy-zhukov"},
    )
    play(game, "deploy weak-infantry", "attack average-infantry 1", "wound 1")
    assert game.state.battle.attacker.killed == ("average-infantry",)
    assert choices(game, "wound") == set()


def test_zhukov_does_not_avenge_the_barbarians_that_his_holder_runs():
    game = scene(
        "move",
        box=PEOPLE,
        units="strong-aircraft",
        at={"army": "h5"},
        rival={"up": "georgy-zhukov"},
    )
    game.play("move h5 h6", chance=["weak-artillery", "weak-infantry", "weak-mounted"])
    play(game, "deploy weak-infantry", "attack strong-aircraft 1")
    assert (game.state.battle.defender.killed, choices(game, "wound")) == (
        ("weak-infantry",),
        set(),
    )


@pytest.mark.parametrize("card", ["georgy-zhukov", "sun-tzu", "leonidas"])
def test_a_kept_general_can_be_turned_up_in_the_battle_while_he_still_matters(card):
    game = battle(PAIR, PAIR, box=PEOPLE, rival={"down": card})
    assert choices(game, "play") == {card}
    assert choices(play(game, "pass"), "play") == {card} - {"leonidas"}


@about("gustavus-adolphus")
def test_gustavus_swaps_the_battle_hand_for_as_many_new_units():
    game = play(battle(PAIR, PAIR, box=PEOPLE, down="gustavus-adolphus"), "play gustavus-adolphus")
    assert choices(game, "build") == {"artillery", "infantry", "mounted"}
    assert (
        refusal(game, "build aircraft").reason
        == "Gustavus Adolphus gives artillery, infantry or mounted."
    )
    game.play("build mounted", chance=["strong-mounted"])
    assert (
        refusal(game, "done").reason == "Gustavus Adolphus builds a unit for each that was killed."
    )
    game = reloaded(game)
    game.play("build artillery", chance=["strong-artillery"])
    new = ("strong-artillery", "strong-mounted")
    assert (game.state.battle.attacker.hand, game.players[ME].units) == (new, new)
    assert set(PAIR.split()) <= set(game.state.discards)
    assert not any(f"strong{gap}mounted" in seen_by(game, RIVAL) for gap in " -")


def test_gustavus_leaves_the_units_that_were_not_drawn():
    game = battle("strong-infantry " * 3 + PAIR, PAIR, box=PEOPLE, down="gustavus-adolphus")
    play(game, "play gustavus-adolphus", *["build mounted"] * 3)
    assert game.view(RIVAL).players[ME].units == ("infantry",) * 2 + ("mounted",) * 3


def test_the_units_that_gustavus_kills_cost_an_army_and_cannot_be_saved():
    game = battle(
        PAIR, "", box=PEOPLE, civs="China Germany", down="gustavus-adolphus", at={"army": "d3 d3"}
    )
    play(game, "play gustavus-adolphus", "build mounted", "build mounted")
    while game.state.battle:
        game.play(min(game.legal_actions()))
    assert (figures(game, "d4"), choices(game, "save")) == (["army"], set())
    assert [unit.partition("-")[2] for unit in game.players[ME].units] == ["mounted", "mounted"]


def test_gustavus_needs_a_battle_hand():
    game = battle("", PAIR, box=PEOPLE, down="gustavus-adolphus")
    assert refusal(game, "play gustavus-adolphus").reason == "You drew no units."


@about("hannibal")
def test_hannibal_takes_the_figures_that_you_pick_to_another_of_yours():
    at = {"army": "d3 d3 j7", "scout": "d3"}
    game = play(scene("city", box=PEOPLE, down="hannibal", techs="masonry", at=at), "play hannibal")
    assert choices(game, "target") == {"0", "1", "2"}
    game = play(reloaded(game), "target 1", "target 1")
    assert (figures(game, "d3"), figures(game, "j7")) == (["army"], ["army", "army", "scout"])
    assert "j7 h7" in choices(skip_to(game, "move", ME), "move")


def test_hannibal_keeps_to_the_stacking_limit():
    game = scene("city", box=PEOPLE, down="hannibal", at={"army": "d3 d3 g3 g3 j7 j5"})
    play(game, "play hannibal", "target d3")
    assert choices(game, "target") == {"j5", "j7"}
    assert (
        refusal(game, "target g3").reason
        == "Hannibal needs another square with figures of yours, and room."
    )
    assert play(game, "target j7").players[ME].armies == ("d3", "g3", "g3", "j5", "j7", "j7")


def test_hannibal_needs_two_squares_and_leaves_figures_that_cannot_move_again():
    assert (
        "that could join others"
        in refusal(
            scene("city", box=PEOPLE, down="hannibal", at={"army": "d3"}), "play hannibal"
        ).reason
    )
    game = scene(
        "city",
        box=PEOPLE,
        down="hannibal",
        techs="steam-power",
        holds="silk",
        at={"army": "d3 g3 j7"},
    )
    play(game, "use steam-power", "target d3", "target e4", "play hannibal")
    assert choices(game, "target") == {"g3", "j7"}


@about("joan-of-arc")
def test_joan_adds_the_defenders_culture_to_the_bonus_and_keeps_it():
    game = battle("strong-aircraft", "", box=PEOPLE, rival={"down": "joan-of-arc", "culture": 3})
    play(game, "play joan-of-arc")  # 4 + 3 against 7, and the defender wins a tie
    assert (game.players[ME].armies, dials(game, RIVAL)) == ((), (0, 3))
    assert game.players[RIVAL].combat_bonus == 4


def test_joan_adds_exactly_the_culture():
    game = play(
        battle(PAIR, PAIR, box=PEOPLE, rival={"down": "joan-of-arc", "culture": 9}),
        "play joan-of-arc",
    )
    assert reloaded(game).state.battle.defender.bonus == 4 + 9


def test_joan_does_not_attack():
    game = battle(PAIR, PAIR, box=PEOPLE, down="joan-of-arc", culture=9)
    assert refusal(game, "play joan-of-arc").reason == "You are not the defender."


@about("khalid-ibn-al-walid")
def test_khalid_goes_first_at_once_and_the_marker_passes_on_from_him():
    game = scene("trade", box=PEOPLE, third={"down": "khalid-ibn-al-walid"})
    while game.state.phase == "trade":
        game.play("done")
    assert (game.to_move, game.state.phase) == (THIRD, "city")
    game = play(reloaded(game), "play khalid-ibn-al-walid")
    assert (game.state.first_player, game.to_move, game.state.phase) == (THIRD, THIRD, "city")
    assert play(game, "done").to_move == ME
    assert skip_to(game, "trade", ME).state.first_player == ME


def test_khalid_is_offered_as_each_phase_begins_but_not_to_the_first_player():
    game, asked = scene("start", box=PEOPLE, rival={"down": "khalid-ibn-al-walid"}), []
    while (game.state.round, game.state.phase) != (2, "city"):
        asked += [game.state.phase] * bool(choices(game, "play"))
        game.play("done")
    assert asked == ["trade", "city", "move", "research"]


@about("leonidas")
@pytest.mark.parametrize(("theirs", "bonus"), [("", 12), ("weak-mounted", 12), (PAIR, 4)])
def test_leonidas_adds_8_for_a_defender_with_fewer_units(theirs, bonus):
    game = battle(PAIR, theirs, box=PEOPLE, rival={"up": "leonidas"})
    assert game.state.battle.defender.bonus == bonus


def test_leonidas_counts_the_hand_and_not_the_standing_forces():
    game = battle(f"{PAIR} {PAIR}", "weak-mounted " * 3, box=PEOPLE, rival={"up": "leonidas"})
    assert game.state.battle.defender.bonus == 4


def test_leonidas_does_nothing_for_the_attacker_or_from_the_square_fought_over():
    fight = battle(PAIR, "weak-mounted " * 3, box=PEOPLE, up="leonidas").state.battle
    assert (fight.attacker.bonus, fight.defender.bonus) == (4, 0)
    game = scene(
        "move",
        box=PEOPLE,
        units=PAIR,
        at={"army": "j4"},
        rival={"up": "leonidas", "at": {"army": "j3"}},
    )
    assert play(game, "move j4 j3").state.battle.defender.bonus == 0


@about("sun-tzu")
def test_sun_tzu_pays_3_trade_to_pass_once_in_a_battle():
    game = play(battle(PAIR, PAIR, box=PEOPLE, rival={"up": "sun-tzu", "trade": 7}), "use sun-tzu")
    assert (game.to_move, dials(game, RIVAL), game.state.battle.defender.fronts) == (ME, (4, 0), ())
    game = play(reloaded(game), "deploy weak-infantry")
    assert refusal(game, "use sun-tzu").reason == "Sun Tzu was already used this battle."
    assert len(game.state.battle.defender.hand) == 2


@about("sun-tzu")
def test_sun_tzu_needs_the_trade_and_a_unit_still_to_play():
    game = battle(PAIR, PAIR, box=PEOPLE, rival={"up": "sun-tzu", "trade": 2})
    assert refusal(game, "use sun-tzu").reason == "Sun Tzu costs 3 trade."
    rival = {"up": "sun-tzu", "trade": 3, "techs": "mathematics", "holds": "iron"}
    game = play(
        battle(PAIR, PAIR, box=PEOPLE, rival=rival), "deploy weak-infantry", "deploy weak-infantry"
    )
    assert game.why_not("use sun-tzu") is None
    play(game, "deploy average-infantry")
    assert refusal(game, "use sun-tzu").reason == "Use it in place of playing a unit."


def test_sun_tzu_works_again_in_the_next_battle_of_the_turn():
    rival = {"units": "weak-mounted", "at": {"army": "d4 g4"}}
    game = scene(
        "move", box=PEOPLE, up="sun-tzu", trade=6, units=PAIR, at={"army": "d3 g3"}, rival=rival
    )
    for move in ("move d3 d4", "move g3 g4"):
        play(game, move, "use sun-tzu", "deploy weak-infantry")
        while "move your figures" not in game.prompt and game.state.phase == "move":
            game.play(min(game.legal_actions()))
    assert dials(game) == (0, 0)

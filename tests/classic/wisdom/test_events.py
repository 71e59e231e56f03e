import pytest

from tests.classic.table import (
    ME,
    RIVAL,
    WISDOM,
    about,
    choices,
    figures,
    logged,
    play,
    refusal,
    scene,
    stand_off,
)

NEWCOMERS = [("migrants", 1, 2), ("colonists", 2, 4), ("immigrants", 3, 6)]
HORDE = ["balanced-artillery", "balanced-infantry", "balanced-mounted"]  # 3 health each at rank 2


@pytest.mark.parametrize(("card", "policies", "steps"), NEWCOMERS)
def test_in_city_management_newcomers_switch_policies(card, policies, steps):
    game = scene("city", box=WISDOM, hand=card, techs="irrigation", at={"city": "b6 k6"})
    game.play(f"play {card}")
    switches = [
        "patronage rationalism",
        "military-tradition expansionism",
        "natural-religion pacifism",
    ]
    for switch in switches[:policies]:
        game.play(f"switch {switch}")
    assert {switch.split()[1] for switch in switches[:policies]} <= set(game.players[ME].policies)
    assert (choices(game, "switch"), choices(game, "target"), game.players[ME].hand) == (
        set(),
        set(),
        (),
    )


def test_a_switch_flips_a_card_or_takes_an_unused_one():
    game = scene(
        "city", box=WISDOM, hand="colonists", policies="patronage pacifism", at={"city": "b6"}
    )
    game.play("play colonists")
    assert (
        refusal(game, "switch patronage military-tradition").reason
        == "That is the other side of your Pacifism."
    )
    assert refusal(game, "switch expansionism rationalism").rule == "wisdom.switch"
    assert refusal(game, "switch patronage patronage").rule == "wisdom.switch"
    play(game, "switch pacifism military-tradition", "done")
    assert game.players[ME].policies == ("military-tradition", "patronage")


@pytest.mark.parametrize(("card", "policies", "steps"), NEWCOMERS)
def test_in_movement_newcomers_carry_one_figure_to_an_empty_square(card, policies, steps):
    game = scene("move", box=WISDOM, hand=card, at={"army": "d4", "scout": "d4"})
    far, too_far = (f"{'defghijk'[n]}4" for n in (steps, steps + 1))
    play(game, f"play {card}", "target scout")
    assert not choices(game, "target") & {too_far, "e4", "e6", "b2", "d4"}
    game.play(f"target {far}")
    assert (figures(game, "d4"), figures(game, far)) == (["army"], ["scout"])
    assert (choices(game, "switch"), game.why_not(f"move {far} {far[0]}3")) == (set(), None)


def test_an_event_with_two_effects_names_both_phases_when_it_is_refused():
    why = refusal(scene("start", box=WISDOM, hand="migrants", reserve="artist"), "play migrants")
    assert (why.rule, "City Management" in why.reason, "Movement" in why.reason) == (
        "cards.timing",
        True,
        True,
    )


@about("supply-drop")
def test_supply_drop_gives_trade_or_a_lesser_city_an_action():
    game = play(
        scene("start", box=WISDOM, hand="supply-drop", trade=1, reserve="artist"),
        "play supply-drop",
    )
    assert game.players[ME].trade == 8
    assert (
        "other than your capital"
        in refusal(scene("city", box=WISDOM, hand="supply-drop"), "play supply-drop").reason
    )
    game = scene("city", box=WISDOM, hand="supply-drop", trade=1, at={"city": "b6"})
    me = play(game, "devote b6", "play supply-drop", "devote b6").players[ME]
    assert (me.culture, me.trade, me.ready_cities) == (2, 1, ("b2",))


def test_an_extra_action_cannot_harvest_an_icon_again():
    game = scene("city", box=WISDOM, hand="supply-drop", at={"city": "b6"})
    play(game, "play supply-drop", "harvest b6 wheat")
    assert refusal(game, "harvest b6 wheat").rule == "cities.harvest"


@about("barbarian-encampment")
def test_an_encampment_is_a_village_on_empty_land_outside_all_outskirts():
    squares = {"f2": {"city_state": "trading-city-state"}, "g2": {"relic": "attilas-village"}}
    game = scene(
        "start", box=WISDOM, hand="barbarian-encampment", at={"army": "d4"}, squares=squares
    )
    game.play("play barbarian-encampment")
    assert not choices(game, "target") & {
        "a3",
        "j3",
        "b2",
        "d4",
        "e4",
        "e6",
        "h6",
        "f2",
        "g2",
        "l8",
    }
    assert play(game, "target d3")["d3"].marker == "village"


@about("barbarian-encampment")
@pytest.mark.parametrize(("more", "playable"), [(13, True), (14, False)])
def test_an_encampment_needs_one_of_the_15_village_markers(more, playable):
    names = [f"{column}{row}" for row in (5, 7) for column in "abcdefg"][:more]
    squares = {name: {"marker": "village"} for name in names}
    game = scene(
        "start", box=WISDOM, hand="barbarian-encampment", reserve="artist", squares=squares
    )
    refusal = game.why_not("play barbarian-encampment")
    assert (refusal and refusal.reason) == (None if playable else "No village marker is left.")


def raid(target, rival, **mine):
    game = scene("move", box=WISDOM, hand="roaming-horde", rival=rival, **mine)
    game.play("play roaming-horde")
    game.play(f"target {target}", chance=HORDE)
    return game


@about("roaming-horde")
def test_the_horde_reaches_armies_and_cities_4_steps_from_a_village_or_its_icon():
    theirs = {"at": {"army": "h2 h1 d5", "scout": "h5", "city": "k6"}}
    for squares in {}, {"h6": {"marker": None}}:
        game = scene(
            "move",
            box=WISDOM,
            hand="roaming-horde",
            at={"army": "g6"},
            rival=theirs,
            squares=squares,
        )
        assert choices(play(game, "play roaming-horde"), "target") == {"h2", "k6"}


@about("roaming-horde")
def test_the_horde_is_of_rank_2_and_has_nothing_of_its_players():
    theirs = {"trade": 9, "at": {"army": "h4 h3", "scout": "h4"}}
    pieces = {"barracks": "a3", "himeji-samurai-castle": "b3"}
    game = raid(
        "h4", theirs, civs="Aztecs Germany", techs="gunpowder", units="fierce-mounted", at=pieces
    )
    game.play("deploy balanced-infantry")
    horde = game.state.battle.attacker
    assert (horde.barbarian, horde.bonus, horde.fronts[0][2:]) == (True, 0, ("Pikeman", 3, 3, 0))
    stand_off(game)
    me = game.players[ME]
    assert (figures(game, "h4"), choices(game, "loot"), game.players[RIVAL].trade) == ([], set(), 9)
    assert (me.units, me.trade, game.state.supply["infantry"]) == (("fierce-mounted",), 0, 15)


def test_a_defender_who_beats_the_horde_gets_no_loot():
    pieces = {"army": "h4 h3", "statue-of-zeus": "j3", "general": "k3"}
    game = raid("h4", {"at": pieces}, trade=9)
    stand_off(game)  # 10 to 9
    assert (figures(game, "h4"), choices(game, "loot"), game.players[ME].trade) == (
        ["army"],
        set(),
        9,
    )


def test_the_horde_destroys_a_city_with_no_reward_for_its_player():
    theirs = {"at": {"city": "k6", "army": "h4", "library": "j6"}}
    game = raid("k6", theirs, civs="Rome Germany")
    assert (game.state.battle.target, game.state.battle.defender.bonus) == ("city", 6)
    stand_off(game)
    game.play("abandon patronage")
    assert (game["k6"].city, game["j6"].building, choices(game, "loot")) == (None, None, set())
    assert game.players[ME].culture_level == 0


def test_walls_make_the_horde_play_first_and_do_not_fall_to_its_players_combustion():
    theirs = {"units": "sturdy-mounted sturdy-infantry", "at": {"city": "k6", "army": "h4"}}
    assert raid("k6", theirs).to_move == RIVAL
    theirs["at"]["walls"] = "k6"
    game = raid("k6", theirs, techs="combustion")
    assert (game.to_move, game.state.battle.defender.bonus, game["k6"].walls) == (ME, 10, True)


def test_the_best_horde_only_ties_with_an_undefended_capital():
    near = {"h2": {"marker": "village"}}
    game = scene(
        "move", box=WISDOM, hand="roaming-horde", rival={"at": {"army": "h4"}}, squares=near
    )
    game.play("play roaming-horde")
    game.play("target k2", chance=["sturdy-artillery", "sturdy-infantry", "sturdy-mounted"])
    stand_off(game)
    assert logged(game, "Germany wins the battle, 12 (capital +12) to 12")
    assert (game["k2"].city, game.result) == ("capital", None)


def test_the_united_nations_may_forbid_the_horde():
    theirs = {"at": {"army": "h4", "united-nations": "j3"}}
    game = play(
        scene("move", box=WISDOM, hand="roaming-horde", rival=theirs),
        "play roaming-horde",
        "forbid",
    )
    assert (game.state.battle, game.players[ME].hand) == (None, ("roaming-horde",))

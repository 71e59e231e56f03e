"""Building programs, city-states and relics."""

import pytest

from tests.classic.table import (
    ME,
    RIVAL,
    WISDOM,
    about,
    battle,
    choices,
    figures,
    play,
    refusal,
    scene,
    types,
    until,
)

PROGRAM = {"b2": {"building_program": True}}
TRADING = {"e2": {"city_state": "trading-city-state"}}


@about("building-program")
def test_a_program_waits_and_doubles_the_outskirts_for_one_item():
    game = play(scene("city", box=WISDOM, at={"city": "b6"}), "program b2")
    why = refusal(game, "devote b2")
    assert (why.rule, why.reason) == ("cities.actions", "The city on b2 has taken its action.")
    assert (game["b2"].production, game["b6"].production) == (2 * 3 + 1, 1)
    why = refusal(until(game, "city"), "program b2")
    assert (why.rule, why.reason) == ("wisdom.programs", "b2 already has one.")
    play(game, "devote b2")
    assert until(game, "city")["b2"].building_program
    game.play("build scout a3")
    assert (game["b2"].building_program, game["b2"].production) == (False, 4)


@about("building-program")
def test_a_program_doubles_what_scouts_gather_but_no_card():
    pieces = {"scout": "j1"}
    game = scene(
        "city", box=WISDOM, techs="construction", holds="wheat", at=pieces, squares=PROGRAM
    )
    assert play(game, "use construction")["b2"].production == 2 * (3 + 2) + 1 + 5


def test_a_program_is_spent_even_where_it_is_not_needed():
    assert not play(scene("city", box=WISDOM, squares=PROGRAM), "build army a3")[
        "b2"
    ].building_program


def test_a_cancelled_action_neither_starts_a_program_nor_spends_one():
    spy = {"techs": "writing", "holds": "spy"}
    assert not play(scene("city", box=WISDOM, rival=spy), "program", "use writing")[
        "b2"
    ].building_program
    game = play(
        scene("city", box=WISDOM, rival=spy, squares=PROGRAM), "build scout a3", "use writing"
    )
    assert (game["b2"].building_program, game.players[ME].scouts) == (True, ())


def test_a_program_is_lost_with_its_city():
    theirs, squares = {"at": {"city": "k6"}}, {"k6": {"building_program": True}}
    game = scene(
        "move", box=WISDOM, techs="atomic-theory", holds="uranium", rival=theirs, squares=squares
    )
    play(game, "use atomic-theory", "abandon patronage")
    with game.edit() as position:
        position.place(RIVAL, "city", "k6")
    assert not game["k6"].building_program


def test_the_base_game_has_no_programs():
    assert scene("city").why_not("program b2") is not None


def test_engineering_splits_a_programs_production():
    game = scene("city", box=WISDOM, techs="engineering", at={"scout": "j1"}, squares=PROGRAM)
    play(game, "build scout a3", "build infantry b2")  # 6 and 5 of 2 * 5 + 1
    assert (types(game.players[ME]), game["b2"].building_program) == (["infantry"], False)


def test_engineerings_leftover_pays_when_it_beats_an_extra_actions_production():
    """In the base game. 3 and 7 for wheat, less 4, leaves 6, and the extra action has only 3."""
    game = scene("city", techs="engineering banking atomic-theory", holds="wheat uranium", trade=0)
    play(game, "use atomic-theory", "use banking", "build army a3", "build scout b3")
    me = game.players[ME]
    assert (me.armies, me.scouts, me.ready_cities) == (("a3",), ("b3",), ("b2",))
    assert refusal(game, "build army c3").reason == "Army costs 4 production, and that city has 3."


@about("city-state")
@pytest.mark.parametrize(("move", "square"), [("move e5 e6", "e6"), ("move h5 h6", "h6")])
def test_a_hut_or_village_may_be_a_city_state(move, square):
    game = scene("move", box=WISDOM, civs="Zulu Germany", at={"army": "e5 h5"})
    game.play(move, chance=["city-state", "trading-city-state"])
    assert (game[square].city_state, game[square].marker) == ("trading-city-state", None)
    assert (game.players[ME].income, game.players[ME].markers) == (2 + 3, ())


@about("wealth")
def test_wealth_is_a_coin_token():
    game = scene("move", box=WISDOM, civs="Zulu Germany", at={"army": "h5"})
    game.play("move h5 h6", chance=["wealth"])
    assert (dict(game.players[ME].coin_tokens), game.players[ME].markers) == ({"zulu": 1}, ())


def _yields(game):
    city, me = game["b2"], game.players[ME]
    return city.trade - 2, city.production - 4, city.culture - 1, me.coins, me.combat_bonus


@pytest.mark.parametrize(
    ("card", "icons"),
    [
        ("trading-city-state", (3, 0, 0, 0, 0)),
        ("cultured-city-state", (0, 0, 3, 0, 0)),
        ("wealthy-city-state", (0, 1, 0, 1, 0)),
        ("martial-city-state", (0, 0, 1, 0, 2)),
        ("fertile-city-state", (1, 1, 0, 0, 0)),
    ],
)
def test_a_city_state_serves_the_capital_of_whoever_stands_there(card, icons):
    squares = {"e2": {"city_state": card}}
    game = scene("move", box=WISDOM, at={"army": "d2", "city": "b6"}, squares=squares)
    assert _yields(game) == (0,) * 5
    assert (_yields(play(game, "move d2 e2")), game["b6"].production) == (icons, 1)
    assert (_yields(play(game, "move e2 f2")), game["e2"].city_state) == ((0,) * 5, card)
    game = battle(
        "sturdy-mounted sturdy-infantry", "", box=WISDOM, squares={"d4": {"city_state": card}}
    )
    assert (game.state.battle.attacker.bonus, game.state.battle.defender.bonus) == (0, 4)


@about("fertile-city-state")
def test_the_fertile_city_state_gives_the_capital_any_one_resource():
    squares = {"e2": {"city_state": "fertile-city-state"}}
    pieces = {"scout": "e2", "city": "b6"}
    game = scene("city", box=WISDOM, government="feudalism", at=pieces, squares=squares)
    wanted = {"b2 incense", "b2 iron", "b2 silk", "b2 wheat", "b6 wheat"}
    assert choices(game, "harvest") == wanted
    game = play(
        scene("start", box=WISDOM, government="feudalism", at=pieces, squares=squares),
        "harvest b2 iron",
    )
    while game.state.phase != "city":
        game.play("done")
    assert choices(game, "harvest") == {"b2 silk", "b6 wheat"}


def test_a_scout_cannot_send_a_city_state_elsewhere():
    game = scene(
        "start", box=WISDOM, at={"scout": "e2", "city": "b6"}, reserve="artist", squares=TRADING
    )
    assert game.players[ME].income == 2 + 3
    assert "counts for your capital" in refusal(game, "gather e2 b6").reason


def test_only_the_capital_places_figures_on_a_held_city_state():
    pieces = {"scout": "e2", "city": "b6"}
    game = scene(
        "city",
        box=WISDOM,
        policies="pacifism",
        trade=27,
        techs="writing",
        at=pieces,
        squares=TRADING,
    )
    why = refusal(game, "build army e2")
    assert (why.rule, why.reason) == (
        "cities.figures",
        "Choose the city that produces it first, and then place it on e2.",
    )
    assert refusal(game, "build library e2").reason == "Nothing can be built on e2."
    assert refusal(game, "rush army b6").rule == "cities.figures"
    assert figures(play(game, "build army b2"), "e2") == ["army", "scout"]
    assert refusal(until(game, "city"), "build army b2").rule == "cities.figures"  # it is full


def test_a_scout_on_a_city_state_dies_with_no_battle_and_the_killer_holds_it():
    game = scene(
        "move", box=WISDOM, at={"army": "d2"}, rival={"at": {"scout": "e2"}}, squares=TRADING
    )
    game.play("move d2 e2")
    assert (game.state.battle, game.players[ME].income, game.players[RIVAL].income) == (None, 5, 2)


def test_a_city_may_replace_a_city_state_but_not_stand_by_one():
    squares = {"b6": {"city_state": "trading-city-state"}}
    game = scene("start", box=WISDOM, at={"scout": "b6 c7"}, squares=squares)
    why = refusal(game, "found c7")
    assert (why.rule, why.reason) == ("founding.neighbours", "c7 is next to a city-state.")
    me = play(game, "found b6").players[ME]
    assert (game["b6"].city_state, me.culture, me.cities, me.income) == (None, 3, ("b2", "b6"), 2)


@pytest.mark.parametrize(
    ("card", "terrain"), [("attilas-village", "grassland"), ("ark-of-the-covenant", "desert")]
)
def test_a_relic_bars_lone_scouts_and_cities_until_an_army_stops_there(card, terrain):
    squares = {"e2": {"terrain": terrain, "relic": card}}
    pieces = {"army": "e1 d2", "scout": "d2"}
    game = scene("move", box=WISDOM, at=pieces, squares=squares, options={"errata": True})
    assert play(game, "move e1 e3")["e2"].relic == card
    game.play("move d2 e2")
    assert refusal(game, "send scout").rule == "move.relics"
    assert (play(game, "send all")["e2"].relic, figures(game, "e2")) == (None, ["army", "scout"])
    game = scene("start", box=WISDOM, at={"scout": "f3"}, hand="drought", squares=squares)
    why = refusal(game, "found f3")
    assert (why.rule, why.reason) == ("move.relics", "f3 is by a relic.")
    assert "e2" not in choices(play(game, "play drought"), "target")


@about("ark-of-the-covenant")
def test_the_ark_gives_two_free_advances():
    ark = {"e2": {"terrain": "desert", "relic": "ark-of-the-covenant"}}
    me = play(scene("move", box=WISDOM, at={"army": "d2"}, squares=ark), "move d2 e2").players[ME]
    assert (me.culture_level, len(me.hand), me.culture) == (2, 2, 0)


@about("attilas-village")
def test_attilas_village_gives_two_unlocked_units():
    game = scene(
        "move", box=WISDOM, at={"army": "d2"}, squares={"e2": {"relic": "attilas-village"}}
    )
    assert refusal(play(game, "move d2 e2"), "build aircraft").rule == "cards.effects"
    play(game, "build mounted", "build mounted")
    assert (types(game.players[ME]), choices(game, "build")) == (["mounted"] * 2, set())


@pytest.mark.parametrize("kind", ["wealthy", "martial"])
def test_a_city_state_that_nobody_holds_gives_nothing_even_in_the_outskirts(kind):
    player = scene(
        "city", box=WISDOM, squares={"c3": {"city_state": f"{kind}-city-state"}}
    ).players[ME]
    assert (player.coins, player.combat_bonus) == (0, 0)

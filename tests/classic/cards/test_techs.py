"""Techs outside battle. What they unlock is tested with the buildings, units and governments."""

import pytest

from tests.classic.table import ME, RIVAL, about, choices, figures, play, refusal, scene, until

ROWS = [
    """animal-husbandry code-of-laws currency horseback-riding masonry metalworking navigation
    philosophy pottery writing""",
    """chivalry civil-service construction democracy engineering irrigation mathematics monarchy
    printing-press sailing""",
    """banking biology communism gunpowder metal-casting military-science railroad steam-power
    theology""",
    """atomic-theory ballistics combustion computers flight mass-media
    replaceable-parts""",
    "space-flight",
]
LEVELS = [row.split() for row in ROWS]
LEVEL_OF = {tech: level for level, techs in enumerate(LEVELS, 1) for tech in techs}
SPEED = {"horseback-riding": 3, "sailing": 4, "steam-power": 5, "flight": 6}
STACKING = {"masonry": 3, "printing-press": 4, "biology": 5, "replaceable-parts": 6}


@pytest.mark.parametrize(("card", "level"), LEVEL_OF.items())
def test_a_tech_is_researched_at_its_level_and_has_only_its_own_traits(card, level):
    civs = "Germany America" if card == "currency" else "America Germany"
    me = scene("city", civs=civs, techs=card).players[ME]
    assert (me.speed, me.stacking_limit) == (SPEED.get(card, 2), STACKING.get(card, 2))
    assert me.hand_size == 2 + (card in ("pottery", "civil-service", "theology"))
    assert me.coins == (card in ("civil-service", "railroad", "computers"))
    below = " ".join(tech for techs in LEVELS[: level - 1] for tech in techs[-5:])
    below = below.replace("metalworking", "masonry")
    game = scene("research", civs=civs, techs=below, trade=1 + 5 * level)
    assert card in play(game, f"research {card}").players[ME].pyramid[level - 1]
    assert (game.result and game.result.kind) == ("tech" if level == 5 else None)


@pytest.mark.parametrize(("card", "speed"), SPEED.items())
def test_the_best_speed_applies(card, speed):
    game = scene("move", techs=f"{card} horseback-riding", at={"army": "a5"})
    assert "steps" in refusal(game, f"move a5 {'abcdefgh'[speed + 1]}5").reason
    assert play(game, f"move a5 {'abcdefgh'[speed]}5").to_move == RIVAL


@pytest.mark.parametrize(("card", "limit"), STACKING.items())
def test_the_best_stacking_limit_applies(card, limit):
    pieces = {"army": "a5 " * (limit - 1), "scout": "a4 b5"}
    game = play(scene("move", techs=f"{card} masonry", at=pieces), "move a4 a5")
    assert "too many" in refusal(game, "move b5 a5").reason


@pytest.mark.parametrize(
    ("card", "crosses", "stays"),
    [
        ("pottery", False, False),
        ("navigation", True, False),
        ("sailing", True, True),
        ("steam-power", True, True),
        ("flight", True, True),
    ],
)
def test_crossing_water_and_staying_on_it(card, crosses, stays):
    moves = choices(scene("move", techs=card, at={"scout": "d4"}), "move")
    assert ("d4 f4" in moves, "d4 e4" in moves) == (crosses, stays)
    assert ("army c2" in choices(scene("city", techs=card, trade=3), "rush")) == stays


@about("flight")
@pytest.mark.parametrize(("start", "end"), [("a6", "g6"), ("f6", "l6"), ("a5", "g5"), ("k1", "k7")])
def test_flight_passes_over_huts_villages_figures_and_cities(start, end):
    game = scene("move", techs="flight", at={"scout": start}, rival={"at": {"army": "c5"}})
    assert figures(play(game, f"move {start} {end}"), end) == ["scout"]
    assert (game["e6"].marker, game["h6"].marker, figures(game, "c5")) == (
        "hut",
        "village",
        ["army"],
    )


@about("flight")
def test_a_figure_with_flight_still_explores_where_it_stops():
    game = play(scene("move", techs="flight", at={"army": "a6"}), "move a6 e6")
    assert (len(game.players[ME].markers), game.to_move) == (1, RIVAL)


@about("irrigation")
def test_irrigation_allows_a_third_city_and_no_fourth():
    pieces = {"city": "b6", "scout": "f2 k6"}
    assert "only 2" in refusal(scene("start", techs="chivalry", at=pieces), "found f2").reason
    game = play(scene("start", techs="irrigation chivalry", at=pieces), "found f2")
    assert "only 3" in refusal(game, "found k6").reason


@pytest.mark.parametrize(("card", "gain"), [("currency", 3), ("chivalry", 5), ("metal-casting", 7)])
def test_incense_buys_culture_once_a_turn_in_city_management(card, gain):
    game = play(scene("city", techs=card, holds="incense incense"), f"use {card}")
    assert (game.players[ME].culture, game.state.supply["incense"]) == (gain, 1)
    assert "already used" in refusal(game, f"use {card}").reason
    assert "City Management" in refusal(until(game, "trade"), f"use {card}").reason
    assert play(until(game, "city"), f"use {card}").players[ME].culture == 2 * gain
    assert "1 incense" in refusal(scene("city", techs=card, holds="silk"), f"use {card}").reason


@about("currency", "chivalry")
def test_like_abilities_each_work_and_a_spent_hut_leaves_the_game():
    game = scene("city", techs="chivalry", holds="incense", markers="hut-incense")
    play(game, "use currency hut-incense", "use chivalry")
    assert (game.players[ME].culture, game.state.supply["hut"]) == (8, 19)


@pytest.mark.parametrize(
    ("card", "gain"), [("animal-husbandry", 3), ("construction", 5), ("banking", 7)]
)
def test_wheat_adds_production_to_one_city_for_one_turn(card, gain):
    game = scene("city", techs=card, holds="wheat wheat", at={"city": "b6"})
    play(game, f"use {card}", "target b2")
    assert (game["b2"].production, game["b6"].production) == (3 + gain, 0)
    assert game.players[ME].resources["wheat"] == 1
    assert "already used" in refusal(game, f"use {card}").reason
    assert figures(play(game.copy(), "build scout a3"), "a3") == ["scout"]
    assert until(game, "city")["b2"].production == 3


@about("horseback-riding")
def test_silk_gives_9_trade_and_6_to_a_rival_up_to_the_top_of_the_dial():
    game = scene("trade", techs="horseback-riding", holds="silk silk", third={"trade": 25})
    assert choices(play(game, "use horseback-riding"), "target") == {"germany", "egypt"}
    assert [p.trade for p in play(game.copy(), "target germany").players] == [9, 6, 25]
    assert [p.trade for p in play(game, "target egypt").players] == [9, 0, 27]
    assert game.players[ME].resources["silk"] == 1
    assert "already used" in refusal(game, "use horseback-riding").reason


@about("philosophy")
def test_any_three_resources_buy_a_great_person():
    game = scene("city", techs="philosophy", holds="silk silk spy")
    game.play("use philosophy", chance=["artist"])
    me = play(game, "place artist a3").players[ME]
    assert (game["a3"].great_person, me.markers, me.resources["silk"]) == ("artist", (), 0)
    game = scene("city", techs="philosophy", holds="silk spy")
    assert "3 resources" in refusal(game, "use philosophy").reason
    everyone = "artist builder general humanitarian industrialist scientist " * 3
    game = scene("city", techs="philosophy", holds="silk silk spy", rival={"reserve": everyone})
    assert "left" in refusal(game, "use philosophy").reason


@pytest.mark.parametrize(
    ("card", "left", "too_little"),
    [
        ("pottery", (12, 10, 0), {"holds": "silk"}),
        ("democracy", (6, 10, 2), {"trade": 5}),
        ("printing-press", (12, 5, 2), {"culture": 4}),
    ],
)
def test_a_coin_token_is_bought_once_a_turn_up_to_four(card, left, too_little):
    means = {"techs": card, "trade": 12, "culture": 10, "holds": "silk silk"}
    game = play(scene("city", coin_tokens={card: 3}, **means), f"use {card}")
    me = game.players[ME]
    assert (me.coins, (me.trade, me.culture, me.resources["silk"])) == (4, left)
    assert "already used" in refusal(game, f"use {card}").reason
    assert "holds 4" in refusal(scene("city", coin_tokens={card: 4}, **means), f"use {card}").reason
    assert "costs" in refusal(scene("city", **means | too_little), f"use {card}").reason


@about("engineering")
def test_engineering_splits_one_action_a_turn_between_two_items():
    pieces = {"city": "b6", "builder": "a3 b3 c3", "aqueduct": "a5 b5 c5 a6"}
    game = play(scene("city", techs="engineering", at=pieces), "build army a1")
    assert "has 5" in refusal(game, "build scout a1").reason
    play(game, "build infantry b2", "build army a5")
    me = game.players[ME]
    assert (me.armies, len(me.units), game.to_move) == (("a1", "a5"), 1, RIVAL)
    game = play(scene("city", at=pieces), "build army a1")
    assert "taken its action" in refusal(game, "build army a1").reason


@about("military-science", "computers")
@pytest.mark.parametrize(
    ("coins", "production", "hand"), [(2, 3, 2), (4, 4, 2), (5, 4, 3), (10, 6, 4)]
)
def test_coins_add_production_by_threes_and_cards_by_fives(coins, production, hand):
    game = scene(
        "move",
        techs="military-science computers",
        coin_tokens={"america": coins - 1},
        units="average-infantry " * 6,
        at={"city": "b6", "army": "d3"},
        rival={"units": "weak-mounted weak-mounted", "at": {"army": "d4"}},
    )
    assert (game["b2"].production, game["b6"].production) == (production, production - 3)
    assert game.players[ME].hand_size == hand
    assert len(play(game, "move d3 d4").state.battle.attacker.hand) == hand + 1


@about("monarchy")
def test_monarchy_kills_a_random_unit_of_a_rival():
    theirs = {"units": "weak-infantry strong-mounted"}
    game = scene("city", techs="monarchy", holds="silk silk", units="weak-mounted", rival=theirs)
    assert "america" not in choices(play(game, "use monarchy"), "target")
    game.play("target germany", chance=["strong-mounted"])
    assert (game.players[RIVAL].units, game.players[ME].resources["silk"]) == (
        ("weak-infantry",),
        1,
    )
    assert "already used" in refusal(game, "use monarchy").reason


@about("gunpowder")
def test_gunpowder_destroys_a_building_anywhere_but_no_great_person():
    theirs = {"at": {"library": "l3", "walls": "k2", "artist": "k3", "panama-canal": "j3"}}
    game = play(scene("city", techs="gunpowder", holds="silk iron", rival=theirs), "use gunpowder")
    assert choices(game, "target") - set(game.state.wonders_on_offer) == {"l3", "k2"}
    assert not play(game.copy(), "target k2")["k2"].walls
    game.play("target l3")
    assert (game["l3"].building, game.state.supply["library"]) == (None, 6)
    assert not any(game.players[ME].resources.values())


@about("steam-power")
def test_steam_power_ships_a_whole_square_to_free_water_for_the_rest_of_the_turn():
    pieces, theirs = {"army": "a5 b5", "scout": "a5"}, {"techs": "sailing", "at": {"army": "e4"}}
    game = scene("city", techs="steam-power", holds="silk", at=pieces, rival=theirs)
    assert choices(play(game, "use steam-power", "target a5"), "target") == {"c2", "l2"}
    play(game, "target l2", "done", "done")
    assert (figures(game, "l2"), game.players[ME].resources["silk"]) == (["army", "scout"], 0)
    assert "finished moving" in refusal(game, "move l2 l3").reason


@about("communism")
def test_communism_holds_any_square_for_one_turn():
    theirs = {"at": {"army": "g4"}}
    game = scene("move", techs="communism", holds="spy", at={"army": "a5"}, rival=theirs)
    own = play(game.copy(), "use communism", "target a5")
    assert not any(move.startswith("a5") for move in choices(own, "move"))
    play(game, "use communism", "target g4", "done")
    assert "No figure may leave" in refusal(game, "move g4 g5").reason
    assert game.players[ME].markers == ()
    assert "g4 g5" in choices(until(game, "move", RIVAL), "move")


@about("communism")
def test_communism_stops_a_figure_in_mid_move_even_on_water():
    theirs = {"techs": "navigation", "at": {"army": "d4"}}
    game = scene("move", who=RIVAL, techs="communism", holds="spy", rival=theirs)
    play(game, "move d4 f4", "pass", "use communism")
    assert (figures(game, "e4"), figures(game, "f4")) == (["army"], [])
    assert "e4 f4" in choices(until(game, "move", RIVAL), "move")


@about("atomic-theory")
@pytest.mark.parametrize("nth", [0, 1])
def test_uranium_gives_each_city_another_action_which_may_harvest_the_same_icon(nth):
    game = scene("city", techs="atomic-theory", holds="uranium", at={"city": "b6"})
    moves = ["harvest b2 silk", "harvest b2 silk", "devote b6", "devote b6"]
    me = play(game, *moves[:nth], "use atomic-theory", *moves[nth:]).players[ME]
    assert (me.resources["silk"], me.culture, me.markers, game.to_move) == (2, 2, (), RIVAL)


@about("atomic-theory", "construction")
def test_a_production_bonus_serves_one_action_of_two():
    game = scene("city", techs="atomic-theory construction", holds="uranium wheat")
    play(game, "use atomic-theory", "use construction", "build scout a3")
    assert "has 3" in refusal(game, "build army a3").reason


@about("atomic-theory")
def test_uranium_destroys_a_city_with_all_around_it_even_for_a_democracy():
    pieces = {"city": "k6", "library": "j5", "louvre": "k5", "artist": "l5", "army": "j7 i6"}
    game = scene(
        "city",
        techs="atomic-theory",
        government="democracy",
        holds="uranium uranium",
        at={"army": "l7"},
        rival={"at": pieces, "trade": 5},
    )
    play(game, "use atomic-theory", "done", "done", "use atomic-theory")
    me, rival = game.players
    assert (rival.cities, rival.armies, rival.reserve, rival.trade) == (
        ("k2",),
        ("i6", "l8"),
        (),
        5,
    )
    assert (me.armies, me.markers, choices(game, "loot")) == ((), (), set())
    assert {"louvre", "artist"} <= set(game.state.discards)
    assert game.state.supply["library"] == 6
    game = scene("move", techs="atomic-theory", holds="uranium", at={"army": "a5"})
    assert "other than a capital" in refusal(game, "use atomic-theory").reason

"""Culture events played in one's own part of a phase. Responses have a file of their own."""

import pickle

import pytest

from tests.classic.table import ME, RIVAL, about, choices, figures, play, refusal, scene, until

TIMING = {
    "start": """drought exchange-of-ideas sabotage the-citizens-are-revolting catastrophe
        deforestation knowledge-shared the-citizens-are-revolting-medieval disaster think-tank""",
    "city": """disoriented we-love-the-despot-day lost we-love-the-queen-day out-of-position
        we-love-the-president-day""",
    "move": "defection mass-defection wholesale-defection",
    None: """a-gift-from-afar bread-and-circuses a-generous-gift jousting-tourney a-princely-gift
        primetime-tv""",
}


@pytest.mark.parametrize(("event", "when"), [(e, w) for w in TIMING for e in TIMING[w].split()])
def test_an_event_is_played_only_in_its_phase(event, when):
    for phase in "start", "trade", "city", "move":
        theirs = {"at": {"city": "f2", "library": "e2", "army": "d3"}}
        game = scene(phase, hand=event, at={"scout": "b6"}, rival=theirs)
        assert (game.to_move, choices(game, "play")) == (ME, {event} if phase == when else set())


@pytest.mark.parametrize(
    ("card", "gain"),
    [("we-love-the-despot-day", 4), ("we-love-the-queen-day", 6), ("we-love-the-president-day", 8)],
)
def test_a_holiday_adds_production_to_one_of_your_cities_for_one_turn(card, gain):
    game = play(scene("city", hand=card, at={"city": "b6"}), f"play {card}")
    assert choices(game, "target") == {"b2", "b6"}
    game.play("target b6")
    assert (game["b2"].production, game["b6"].production) == (3, gain)
    assert (game.players[ME].hand, game.state.discards) == ((), (card,))
    assert until(game, "city")["b6"].production == 0


@about("we-love-the-despot-day")
def test_two_copies_of_an_event_work_in_one_turn():
    day = "we-love-the-despot-day"
    game = play(
        scene("city", hand=f"{day} {day}"), f"play {day}", f"play {day}", "build stonehenge a3"
    )
    assert game["a3"].wonder == "stonehenge"


@pytest.mark.parametrize(
    "card", ["the-citizens-are-revolting", "the-citizens-are-revolting-medieval"]
)
def test_a_revolt_holds_a_rival_in_anarchy_until_the_next_turn(card):
    game = scene("start", hand=card, rival={"techs": "monarchy", "government": "monarchy"})
    game.play(f"play {card}")
    assert [player.government for player in game.players] == ["despotism", "anarchy"]
    assert (game.to_move, choices(game, "govern")) == (RIVAL, set())
    assert choices(until(game, "start", RIVAL), "govern") == {"despotism", "monarchy"}


@pytest.mark.parametrize(
    ("card", "top"), [("exchange-of-ideas", 1), ("knowledge-shared", 2), ("think-tank", 3)]
)
def test_both_players_pick_a_tech_up_to_the_cards_level(card, top):
    shared = (
        "pottery writing philosophy masonry animal-husbandry irrigation engineering civil-service"
    )
    theirs, mine = (
        ["navigation", "sailing", "steam-power"],
        ["horseback-riding", "construction", "theology"],
    )
    game = scene(
        "start",
        hand=card,
        trade=4,
        techs=f"{shared} {' '.join(mine)} computers",
        rival={"techs": f"{shared} {' '.join(theirs)} mass-media"},
    )
    game.play(f"play {card}")
    assert (game.to_move, choices(game, "learn")) == (ME, {"metalworking", *theirs[:top]})
    game.play(f"learn {theirs[top - 1]}")
    assert (game.to_move, choices(game, "learn")) == (RIVAL, {"currency", *mine[:top]})
    me, rival = play(game, f"learn {mine[top - 1]}").players
    assert (theirs[top - 1] in me.techs, mine[top - 1] in rival.techs, me.trade) == (True, True, 4)


@about("exchange-of-ideas")
def test_a_starting_tech_is_shared_at_its_printed_level_and_the_rival_learns_regardless():
    game = play(
        scene("start", civs="America Russia", hand="exchange-of-ideas"), "play exchange-of-ideas"
    )
    assert [player.techs for player in game.players] == [("currency",), ("communism", "currency")]


@about("exchange-of-ideas")
def test_a_government_learned_after_your_part_of_the_phase_needs_no_anarchy():
    game = scene("start", civs="America Rome", who=RIVAL, rival={"hand": "exchange-of-ideas"})
    assert (
        play(game, "play exchange-of-ideas", "govern republic").players[ME].government == "republic"
    )


@pytest.mark.parametrize(("card", "army"), [("sabotage", "f3"), ("catastrophe", "d3")])
def test_sabotage_destroys_one_building_in_range_and_nothing_else(card, army):
    theirs = {"at": {"library": "j3 k3", "louvre": "j2"}}
    game = play(scene("start", hand=card, at={"army": army}, rival=theirs), f"play {card}")
    assert (game["j3"].building, game["k3"].building) == (None, "library")
    assert game.state.supply["library"] == 5
    theirs = {"at": {"library": "k3", "louvre": "j3"}}
    game = scene("start", hand=card, at={"army": army}, rival=theirs)
    assert "there is none" in refusal(game, f"play {card}").reason


@about("disaster")
def test_disaster_destroys_one_or_two_of_the_rivals_buildings():
    theirs, third = (
        {"at": {"library": "j3", "walls": "k2", "louvre": "k3"}},
        {"at": {"granary": "f7"}},
    )
    game = scene("start", hand="disaster", at={"library": "a3"}, rival=theirs, third=third)
    assert choices(play(game, "play disaster"), "target") == {"j3", "k2", "f7"}
    assert choices(play(game, "target f7"), "target") == {"j3", "k2"}
    one = play(game.copy(), "done")
    assert (one["f7"].building, one["k2"].walls) == (None, True)
    game.play("target k2")
    assert (game["f7"].building, game["k2"].walls, game["j3"].building) == (None, False, "library")


@about("drought")
def test_drought_makes_bare_desert_of_any_open_square_but_a_mountain():
    theirs = {"at": {"library": "j3", "louvre": "k3", "artist": "l3"}}
    game = play(scene("start", hand="drought", rival=theirs), "play drought")
    spared = set(game.state.map) - choices(game, "target")
    assert spared == {"b1", "k1", "c1", "l1", "b2", "k2", "j3", "k3"}
    for square, kept in ("a2", None), ("j1", None), ("e4", None), ("e6", "hut"), ("l3", "artist"):
        after = play(game.copy(), f"target {square}")[square]
        assert (after.terrain, after.feature) == ("desert", None)
        assert (after.marker or after.great_person) == kept
    game = pickle.loads(pickle.dumps(play(game, "target j1")))
    assert (until(game, "city")["k2"].production, game["k2"].trade) == (1, 5)


@about("deforestation")
def test_deforestation_makes_grassland_of_an_open_forest():
    game = scene("start", hand="deforestation", at={"market": "a1"}, rival={"at": {"artist": "j1"}})
    game.play("play deforestation")
    assert (game["a1"].terrain, game["j1"].terrain) == ("forest", "grassland")
    assert game["j1"].great_person == "artist"


@pytest.mark.parametrize(
    ("card", "steps"), [("disoriented", 2), ("lost", 3), ("out-of-position", 4)]
)
def test_a_rivals_whole_square_is_led_astray_over_free_land(card, steps):
    theirs = {"techs": "flight", "at": {"army": "e5", "scout": "e5"}}
    game = play(scene("city", hand=card, at={"army": "d5"}, rival=theirs), f"play {card}")
    assert choices(game, "target") == {"e5", "l8"}
    ends = choices(play(game, "target e5"), "target")
    far, beyond = f"{'efghij'[steps]}5", f"{'efghij'[steps + 1]}5"
    assert not ends & {beyond, "e5", "e4", "e6", "d5", "h6", "c5"}
    assert ("e3" in ends) == (steps == 4)  # round the water
    game.play(f"target {far}")
    assert (figures(game, "e5"), figures(game, far)) == ([], ["army", "scout"])


@about("defection")
def test_defection_kills_one_figure_in_range_4():
    theirs = {"at": {"army": "f2 g2", "scout": "f2"}}
    game = play(
        scene("move", hand="defection", at={"artist": "a3"}, rival=theirs), "play defection"
    )
    assert choices(game, "target") == {"army", "scout"}
    game.play("target scout")
    assert (figures(game, "f2"), figures(game, "g2")) == (["army"], ["army"])


@pytest.mark.parametrize(
    ("card", "beyond"), [("mass-defection", ""), ("wholesale-defection", "i2 l8")]
)
def test_a_mass_defection_kills_a_great_person_or_up_to_two_figures(card, beyond):
    pieces = {"city": "g3", "artist": "h2", "library": "f2", "army": "h2 h2 i2", "scout": "h2"}
    game = play(scene("move", hand=card, rival={"techs": "masonry", "at": pieces}), f"play {card}")
    if beyond:
        assert choices(game, "target") == {"h2", *beyond.split()}
        game.play("target h2")
    assert choices(game, "target") == {"artist", "army", "scout"}
    assert choices(play(game.copy(), "target army"), "target") == {"army", "scout"}
    assert figures(play(game.copy(), "target army", "target army"), "h2") == ["scout"]
    assert figures(play(game.copy(), "target scout", "done"), "h2") == ["army", "army"]
    game.play("target artist")
    assert (game["h2"].great_person, game.players[RIVAL].reserve) == (None, ())
    assert len(figures(game, "h2")) == 3


@pytest.mark.parametrize("card", ["a-gift-from-afar", "a-generous-gift", "a-princely-gift"])
@pytest.mark.parametrize(
    ("resource", "tech", "phase"),
    [
        ("wheat", "construction", "city"),
        ("silk", "horseback-riding", "trade"),
        ("spy", "communism", "move"),
        ("iron", "metalworking", "move"),
        ("uranium", "atomic-theory", "city"),
        ("incense", "currency", "city"),
    ],
)
def test_a_gift_stands_for_the_resources_that_it_lists(card, resource, tech, phase):
    units = {"units": "weak-infantry", "at": {"army": "d4"}}
    game = scene(phase, hand=card, techs=tech, units="weak-mounted", at={"army": "d3"}, rival=units)
    if resource == "iron":
        game.play("move d3 d4")
    if resource == "incense" or (resource == "uranium" and card != "a-princely-gift"):
        assert f"costs 1 {resource}" in refusal(game, f"use {tech} {card}").reason
        return
    game.play(f"use {tech} {card}")
    assert (game.players[ME].hand, game.state.discards) == ((), (card,))
    coins = {"germany": 1} if card == "a-gift-from-afar" else {}
    assert dict(game.players[RIVAL].coin_tokens) == coins


@about("a-gift-from-afar")
def test_a_gift_is_one_of_any_resources_and_its_coin_can_hand_a_rival_the_game():
    third = {"coin_tokens": {"egypt": 14}}
    game = scene("city", techs="pottery", holds="silk", hand="a-gift-from-afar", third=third)
    assert choices(play(game, "use pottery"), "target") == {"germany", "egypt"}
    assert [p.coins for p in play(game.copy(), "target germany").players] == [1, 1, 14]
    assert play(game, "target egypt").result.winners == (2,)

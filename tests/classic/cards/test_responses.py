"""Techs and culture events used out of turn."""

import pytest

from tests.classic.table import ME, RIVAL, THIRD, about, choices, figures, play, refusal, scene

REVOLT, DAY = "the-citizens-are-revolting", "we-love-the-despot-day"
WRITER = {"techs": "writing", "holds": "spy"}


def armed(card, **more):
    """The fields of a player who has this card and its price, and the move that uses it."""
    if card in ("civil-service", "mass-media"):
        return {"techs": card, "holds": "spy", **more}, f"use {card}"
    return {"hand": card, **more}, f"play {card}"


@pytest.mark.parametrize(
    "card", ["bread-and-circuses", "jousting-tourney", "primetime-tv", "civil-service"]
)
def test_an_event_aimed_at_you_is_cancelled_and_both_sides_stay_spent(card):
    theirs, answer = armed(card)
    game = play(scene("start", hand=REVOLT, rival=theirs), f"play {REVOLT}")
    assert play(game.copy(), "pass").players[RIVAL].government == "anarchy"
    me, rival = play(game, answer).players
    assert (rival.government, me.hand, rival.hand, rival.markers) == ("despotism", (), (), ())


@pytest.mark.parametrize(
    ("card", "events", "abilities"),
    [
        ("bread-and-circuses", False, False),
        ("jousting-tourney", True, False),
        ("primetime-tv", True, True),
        ("civil-service", True, False),
        ("mass-media", False, True),
    ],
)
def test_what_each_card_can_cancel_when_you_are_not_the_target(card, events, abilities):
    theirs, answer = armed(card)
    mine = {"hand": DAY, "techs": "construction", "holds": "wheat wheat"}
    for move, able, production in (
        (f"play {DAY}", events, 7),
        ("use construction wheat", abilities, 8),
    ):
        game = play(scene("city", rival=theirs, **mine), move)
        assert (game.to_move == RIVAL and game.why_not(answer) is None) == able
        if game.to_move == RIVAL:
            game.play(answer if able else "pass")
        while game.why_not("devote b2"):  # seat 0's ancient card might answer an event
            game.play("pass")
        assert game["b2"].production == (3 if able else production)
        assert (game.players[RIVAL].hand + game.players[RIVAL].markers == ()) == able
    assert game.players[ME].resources["wheat"] == 1
    assert "already used" in refusal(game, "use construction").reason


@pytest.mark.parametrize("card", ["mass-media", "primetime-tv"])
def test_an_ability_without_a_resource_cannot_be_cancelled(card):
    game = play(scene("city", techs="democracy", trade=6, rival=armed(card)[0]), "use democracy")
    assert (game.to_move, game.players[ME].coins) == (ME, 1)


@about("mass-media")
def test_nothing_cancels_the_events_of_mass_media():
    theirs = {"hand": "jousting-tourney primetime-tv", "techs": "civil-service", "holds": "spy"}
    game = play(scene("start", hand=REVOLT, techs="mass-media", rival=theirs), f"play {REVOLT}")
    assert game.players[RIVAL].government == "anarchy"


@about("mass-media", "civil-service")
def test_mass_media_cancels_civil_service_and_the_event_goes_ahead():
    game = scene("city", hand=DAY, rival=armed("civil-service")[0], third=armed("mass-media")[0])
    play(game, f"play {DAY}", "use civil-service", "use mass-media")
    assert (game["b2"].production, game.players[RIVAL].markers) == (7, ())


@about("bread-and-circuses")
@pytest.mark.parametrize("answer", ["bread-and-circuses", "jousting-tourney", "primetime-tv"])
def test_bread_and_circuses_cancels_a_cancelling_event(answer):
    game = scene("start", hand=f"{REVOLT} bread-and-circuses", rival={"hand": answer})
    play(game, f"play {REVOLT}", f"play {answer}", "play bread-and-circuses")
    assert game.players[RIVAL].government == "anarchy"


@about("bread-and-circuses")
@pytest.mark.parametrize(
    ("phase", "moves"),
    [
        ("start", "play drought, target j1"),
        ("start", "play disaster"),
        ("start", "play exchange-of-ideas, target germany"),
        ("city", "play lost, target l7"),
        ("move", "play wholesale-defection, target l8"),
        ("move", "play wholesale-defection, target j3"),
        ("city", "use construction a-gift-from-afar, target germany"),
    ],
)
def test_only_the_target_may_play_bread_and_circuses(phase, moves):
    first, *rest = moves.split(", ")
    bread = {"hand": "bread-and-circuses"}
    theirs = bread | {"at": {"library": "k3", "artist": "j3"}}
    game = scene(phase, hand=first.split()[-1], techs="construction", rival=theirs, third=bread)
    play(game, first, *rest)
    assert (game.to_move, choices(game, "play")) == (RIVAL, {"bread-and-circuses"})
    assert not choices(play(game, "pass"), "play") & {"bread-and-circuses"}


@pytest.mark.parametrize("card", ["a-gift-from-afar", "a-generous-gift", "a-princely-gift"])
def test_a_cancelled_gift_pays_for_nothing(card):
    game = scene(
        "city", techs="pottery", holds="silk", hand=card, rival={"hand": "jousting-tourney"}
    )
    me, rival = play(game, "use pottery", "play jousting-tourney").players
    assert (me.coins, rival.coins, me.hand, me.resources["silk"]) == (0, 0, (), 0)


@about("writing")
@pytest.mark.parametrize("action", ["devote b2", "harvest b2 silk", "rush infantry b2"])
def test_writing_cancels_one_city_action_a_turn(action):
    theirs = WRITER | {"holds": "spy spy"}
    game = play(scene("city", trade=3, at={"city": "b6"}, rival=theirs), action, "use writing")
    me = game.players[ME]
    assert (me.culture, me.resources["silk"], me.units, me.trade) == (0, 0, (), 3)
    assert (me.ready_cities, game.players[RIVAL].markers) == (("b6",), ("hut-spy",))
    assert play(game, "devote b6").players[ME].culture == 1


@about("writing")
def test_writings_victim_gets_back_what_went_into_the_action():
    mine = {"techs": "construction", "holds": "wheat", "hand": DAY, "at": {"city": "b6"}}
    game = scene("city", rival=WRITER, **mine)
    play(game, "use construction wheat", "target b2", f"play {DAY}", "target b2")
    me = play(game, "build stonehenge a3", "use writing").players[ME]
    assert (me.hand, me.resources["wheat"], me.wonders) == ((DAY,), 1, ())
    assert play(game, "use construction wheat")["b6"].production == 5


@about("writing")
def test_writing_cannot_cancel_a_resource_ability_or_a_step_up_the_culture_track():
    game = play(scene("city", holds="incense", rival=WRITER), "use currency", "advance")
    assert (game.to_move, game.players[ME].culture_level) == (ME, 1)


@about("writing", "egypt")
def test_writing_cancels_egypts_free_building():
    game = play(scene("city", civs="Egypt Germany", rival=WRITER), "use egypt", "use writing")
    assert (game["b1"].building, game.players[ME].ready_cities) == (None, ())


@about("writing", "mass-media")
def test_a_city_action_goes_ahead_when_writing_is_cancelled():
    game = scene("city", rival=WRITER, third=armed("mass-media")[0])
    assert play(game, "devote b2", "use writing").to_move == THIRD
    assert play(game, "use mass-media").players[ME].culture == 1


@pytest.mark.parametrize("card", ["defection", "mass-defection", "wholesale-defection"])
def test_a_defection_kills_an_army_in_mid_move_before_it_can_attack(card):
    game = scene("move", who=RIVAL, hand=card, rival={"at": {"army": "b4"}})
    play(game, "move b4 b2", "pass", f"play {card}")
    assert (game.players[RIVAL].armies, game.state.battle, game.result) == (("l8",), None, None)


@about("defection")
def test_the_rest_of_a_group_walks_on_and_a_figure_out_of_range_is_safe():
    theirs = {"techs": "horseback-riding", "at": {"army": "g2", "scout": "g2"}}
    game = play(scene("move", who=RIVAL, hand="defection", rival=theirs), "move g2 d2", "send all")
    assert (game.to_move, figures(game, "f2")) == (ME, ["army", "scout"])
    assert figures(play(game, "play defection", "target army"), "d2") == ["scout"]

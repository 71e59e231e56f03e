"""A face-down card can be turned up just as it would protect its owner."""

import pytest

import civwidgets as cw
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
    play,
    refusal,
    reloaded,
    scene,
    seen_by,
)

KING = "martin-luther-king"
WRITER = {"techs": "writing", "holds": "spy"}
CANCELLERS = {
    "use writing": WRITER,
    "play mark-twain": {"down": "mark-twain"},
}


def cancelled(card, how="use writing", **more):
    game = scene("city", box=PEOPLE, down=card, rival=CANCELLERS[how], **more)
    return play(game, "build army b3", how)


def revolt(card, **mine):
    mine = {"hand": "the-citizens-are-revolting", **mine}
    return play(
        scene("start", box=PEOPLE, rival={"down": card}, **mine), "play the-citizens-are-revolting"
    )


def blockaded(card):
    rival = {"down": card, "at": {"pyramids": "l3"}, "government": "feudalism"}
    return play(scene("move", box=PEOPLE, at={"scout": "l4"}, rival=rival), "move l4 l3")


@about(KING)
@pytest.mark.parametrize("how", CANCELLERS)
def test_king_saves_a_city_action_and_the_rival_s_payment_stays_spent(how):
    game = reloaded(cancelled(KING, how))
    assert (game.to_move, game.legal_actions()) == (ME, (f"play {KING}", "pass"))
    assert figures(play(game.copy(), "pass"), "b3") == []
    rival = reloaded(play(game, f"play {KING}")).players[RIVAL]
    assert figures(game, "b3") == ["army"]
    assert (rival.markers, rival.great_people_face_down) == ((), ())


def test_nobody_else_is_asked_about_an_action_that_king_has_saved():
    game = play(cancelled(KING, third=WRITER), f"play {KING}")
    assert (figures(game, "b3"), game.players[THIRD].markers) == (["army"], ("hut-spy",))


@about(KING)
@pytest.mark.parametrize("techs", ["", "mass-media"])
def test_king_stops_a_revolt_even_if_the_event_cannot_be_cancelled(techs):
    game = reloaded(revolt(KING, techs=techs))
    assert play(game.copy(), "pass").players[RIVAL].government == "anarchy"
    assert play(game, f"play {KING}").players[RIVAL].government == "despotism"
    assert "the-citizens-are-revolting" in game.state.discards


def test_king_spares_anarchy_when_the_pyramids_are_lost():
    game = reloaded(blockaded(KING))
    assert play(game.copy(), "pass").players[RIVAL].government == "anarchy"
    assert play(game, f"play {KING}").players[RIVAL].government == "despotism"


@pytest.mark.parametrize(("threat", "other"), [(cancelled, RIVAL), (revolt, ME), (blockaded, ME)])
def test_being_asked_does_not_betray_the_card(threat, other):
    king, henson = threat(KING), threat("jim-henson")
    assert henson.legal_actions() == ("pass",)
    assert seen_by(king, other) == seen_by(henson, other)
    assert seen_by(play(king, "pass"), other) == seen_by(play(henson, "pass"), other)


def test_nobody_is_asked_whose_card_could_not_work():
    assert "pass" not in cancelled("henry-ford").legal_actions()
    idle = cancelled(KING, marker=False, reserve="humanitarian", at={"builder": "a3"})
    assert "pass" not in idle.legal_actions()


def over_the_limit(card, **more):
    game = scene("city", box=PEOPLE, down=card, hand="drought drought", culture=3, **more)
    game.play("advance", chance=["sabotage"])
    assert game.prompt.endswith("discard down to 2 culture events")
    return game


@about("valmiki")
def test_valmiki_spares_a_discard():
    game = play(reloaded(over_the_limit("valmiki")), "play valmiki")
    assert (len(game.players[ME].hand), choices(game, "discard")) == (3, set())
    assert seen_by(over_the_limit("valmiki"), RIVAL) == seen_by(
        over_the_limit("michelangelo"), RIVAL
    )


def coins(number):
    """Computers has one, and the industrialist's marker another."""
    return {"techs": "computers", "coin_tokens": {"america": number - 2}}


@about("adam-smith")
def test_smith_s_coin_spares_a_discard_if_it_is_the_fifth_for_computers():
    assert choices(over_the_limit("adam-smith", **coins(3)), "play") == set()
    game = play(over_the_limit("adam-smith", **coins(4)), "play adam-smith")
    assert (len(game.players[ME].hand), choices(game, "discard")) == (3, set())


@about("adam-smith")
def test_smith_s_coin_enlarges_a_battle_hand_if_it_is_the_fifth_for_computers():
    game = battle(
        "average-infantry " * 5, "weak-mounted", box=PEOPLE, down="adam-smith", **coins(4)
    )
    assert len(play(game, "play adam-smith").state.battle.attacker.hand) == 4


@about("akira-kurosawa")
def test_kurosawa_is_turned_up_as_a_rival_devotes_a_city():
    game = scene("city", box=PEOPLE, who=RIVAL, down="akira-kurosawa", rival={"trade": 9})
    assert dials(play(game.copy(), "devote k2", "play akira-kurosawa")) == (0, 1)
    assert "not being devoted" in refusal(play(game, "rush army k3"), "play akira-kurosawa").reason


@pytest.mark.parametrize(
    ("threat", "card"),
    [(cancelled, KING), (revolt, KING), (blockaded, KING), (over_the_limit, "valmiki")],
)
def test_the_greedy_bot_takes_its_chance(threat, card):
    assert cw.bot("greedy", seed=0).choose(threat(card)) == f"play {card}"

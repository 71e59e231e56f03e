import pytest

import civwidgets as cw
from tests.classic.table import (
    FAME,
    INVESTING,
    ME,
    RIVAL,
    about,
    battle,
    choices,
    march,
    play,
    refusal,
    scene,
)

FIVE = ["America", "Germany", "China", "Russia", "Rome"]


def moneyed(card, tokens, nations=None):
    """Five seats, with so many coin tokens on each one's sheet."""
    rows = ["G " * 15, "G G@ G " * 5, "G " * 15]
    game = cw.Game("classic", FIVE, seed=1, map="/".join(rows), expansions=["fame"])
    with game.edit() as position:
        position.begin("start", ME)
        position.players[ME].hand, position.players[ME].reserve = [card], ["artist"]
        for player, number in zip(position.players, tokens, strict=True):
            player.coin_tokens = {player.name: number}
        if nations:
            position.place(nations, "united-nations", f"{'adgjm'[nations]}1")
    return game


def coins(game):
    return [int(player.coins) for player in game.players]


@about("counterfeiters")
def test_counterfeiters_cost_one_rival_a_coin_token():
    game = play(moneyed("counterfeiters", [1, 2, 0, 1, 1]), "play counterfeiters")
    assert choices(game, "target") == {"germany", "russia", "rome"}
    assert coins(play(game, "target germany")) == [1, 1, 0, 1, 1]


@about("depression")
def test_a_depression_costs_up_to_two_different_rivals_one_each():
    game = play(moneyed("depression", [1, 2, 0, 1, 1]), "play depression", "target germany")
    assert choices(game, "target") == {"russia", "rome"}
    assert coins(play(game.copy(), "done")) == [1, 1, 0, 1, 1]
    assert coins(play(game, "target rome")) == [1, 1, 0, 1, 0]


@about("bank-scandal")
@pytest.mark.parametrize(
    ("before", "after"), [([1, 2, 1, 1, 1], [1, 1, 0, 0, 0]), ([1, 0, 2, 0, 1], [1, 0, 1, 0, 0])]
)
def test_a_bank_scandal_costs_every_rival_one(before, after):
    assert coins(play(moneyed("bank-scandal", before), "play bank-scandal")) == after


@about("bank-scandal")
@pytest.mark.parametrize("nations", [1, 2, 4])
def test_a_bank_scandal_leaves_out_only_the_rival_who_forbade_it(nations):
    game = play(moneyed("bank-scandal", [1] * 5, nations), "play bank-scandal", "forbid")
    assert coins(play(game, "play bank-scandal")) == [seat in (ME, nations) for seat in range(5)]


@pytest.mark.parametrize("card", ["counterfeiters", "depression", "bank-scandal"])
def test_the_player_picks_the_token_and_cannot_touch_other_wealth(card):
    rival = {"techs": "pottery", "coin_tokens": {"pottery": 1, "germany": 1}}
    game = play(scene("start", box=FAME, hand=card, rival=rival), f"play {card}", "target pottery")
    assert dict(game.players[RIVAL].coin_tokens) == {"germany": 1}
    rival = {
        "techs": "civil-service",
        "investments": {"infrastructure": 1},
        "at": {"panama-canal": "j3"},
        "coin_tokens": {"panama-canal": 1},
    }
    assert (
        "there is none"
        in refusal(scene("start", box=INVESTING, hand=card, rival=rival), f"play {card}").reason
    )


@about("flooding")
def test_flooding_makes_plain_water_of_a_square_with_nothing_built_and_no_figure():
    at = {"army": "a3", "granary": "b3", "artist": "c3", "colossus": "c1"}
    game = play(scene("start", box=FAME, hand="flooding", at=at), "play flooding")
    assert choices(game, "target").isdisjoint({"b1", "b2", "k2", "a3", "b3", "c1", "c2", "l8"})
    for square, field, stays in (("c3", "great_person", "artist"), ("e6", "marker", "hut")):
        flooded = play(game.copy(), f"target {square}")[square]
        assert (flooded.terrain, getattr(flooded, field)) == ("water", stays)
    game.play("target a2")
    assert (game["a2"].terrain, game["a2"].feature, game["a2"].icons.trade) == ("water", None, 1)


@about("flooding")
def test_the_disaster_markers_do_not_run_out():
    game = scene("start", box=FAME)
    for square in [f"{column}{row}" for column in "abcdefg" for row in "58"]:
        with game.edit() as position:
            position.players[ME].hand = ["flooding"]
            position.begin("start", ME)
        assert play(game, "play flooding", f"target {square}")[square].terrain == "water"


@pytest.mark.parametrize(
    ("card", "units"), [("duty-and-honor", 1), ("nationalism", 2), ("patriotism", 3)]
)
def test_a_call_up_builds_units_before_the_battle_hands_are_drawn(card, units):
    assert (
        "before the battle hands"
        in refusal(scene("city", box=FAME, hand=card), f"play {card}").reason
    )
    game = play(battle("", "weak-mounted average-mounted", box=FAME, hand=card), f"play {card}")
    assert choices(game, "build") == {"artillery", "infantry", "mounted"}
    play(game, *["build infantry"] * units)
    assert (len(game.state.battle.attacker.hand), choices(game, "build")) == (units, set())


@about("patriotism")
def test_a_defender_may_call_up_too_and_build_fewer():
    game = battle("weak-mounted average-mounted", "", box=FAME, rival={"hand": "patriotism"})
    play(game, "play patriotism", "build artillery", "done")
    defender = game.state.battle.defender
    assert len(defender.hand + defender.fronts) == 1


@about("patriotism")
def test_whoever_runs_the_barbarians_cannot_call_up_for_them():
    game = march(
        scene("move", box=FAME, at={"army": "h5"}, rival={"hand": "patriotism"}), "move h5 h6"
    )
    assert (game.to_move, choices(game, "play")) == (RIVAL, set())
    assert len(game.state.battle.defender.hand) == 3


def test_each_deck_has_its_copies():
    cards = cw.cards("classic")
    decks = {
        "ancient": {"counterfeiters": 2, "duty-and-honor": 2},
        "medieval": {"depression": 1, "flooding": 1, "nationalism": 2},
        "modern": {"bank-scandal": 1, "patriotism": 1},
    }
    for era, copies in decks.items():
        assert {c: cards[c].copies for c in copies if cards[c].era == era} == copies

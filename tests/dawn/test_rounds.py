"""The event dial, and the end of the game."""

import random

import pytest

import civwidgets as cw
from tests.dawn.table import (
    THREE,
    choices,
    give,
    march,
    next_up,
    open_round,
    play,
    table,
)


@pytest.mark.parametrize(
    ("number", "event"), list(enumerate(["nothing", "move", "trade", "move", "spawn"] * 2, 2))
)
def test_the_event_before_each_round(number, event):
    game = table("G@ W . G!A G . G!B . G@ G")
    with game.edit() as position:
        position["g1"].barbarian = None
    open_round(game, number, [2] if event == "move" else None)
    assert (game["e1"].barbarian == "A") == (event == "move")
    assert (game["g1"].barbarian == "B") == (event == "spawn")
    assert bool(choices(game, "trade")) == (event == "trade")


def test_the_trade_event_gives_a_token_for_each_mature_city():
    game = table("G@ W G W G G . G@ G", cities="c1 e1")
    open_round(game, 4)
    play(game, "trade culture", "trade military")
    assert [sum(player.trade.values()) for player in game.players] == [2, 0]
    assert next_up(game, "Rome")


ALL = ["civilized", "populous", "technophile"]


def test_the_round_is_finished_before_anyone_wins():
    game = table("G@ G", claims=ALL)
    game.play("focus military")
    assert game.result is None
    game.play("focus military")
    assert (game.result.winners, game.to_move, game.legal_actions()) == ((0,), None, ())
    assert game.why_not("focus science").reason == "The game is over."


@pytest.mark.parametrize("epic", [False, True])
def test_every_victory_card_is_needed_and_the_epic_game_has_four(epic):
    game = cw.Game("dawn", players=2, seed=0, epic=epic)
    assert len(game.state.victory_cards) == (4 if epic else 3)
    give(game, 1, claims=game.state.victory_cards[1:])
    open_round(game, 2)
    assert game.result is None
    give(game, 1, claims=game.state.victory_cards)
    open_round(game, 2)
    assert game.result.winners == (1,)


@pytest.mark.parametrize(
    ("rome", "egypt", "winners"),
    [
        ({"tokens": "b1 c1"}, {"wonder": "oracle"}, (1,)),
        ({"cities": "a1", "tokens": "b1"}, {"tokens": "c1"}, (0,)),
        ({"caravans": "a1"}, {"tokens": "c1"}, (1,)),
        ({}, {}, (0, 1)),
    ],
)
def test_ties_go_to_wonders_and_then_to_spaces(rome, egypt, winners):
    game = table("G G G G", THREE, claims=ALL, **rome)
    give(game, "Egypt", claims=ALL, **egypt)
    give(game, "France", wonder="petra", tokens="d1", wonders={"d1": "kremlin"})
    open_round(game, 2)
    assert game.result.winners == winners


def test_the_event_comes_before_the_tie_is_broken():
    game = table("G!A G", claims=ALL, tokens="b1")
    give(game, "Egypt", claims=ALL)
    march(game, 2)
    assert game.result.winners == (0, 1)


@pytest.mark.parametrize("seed", range(6))
def test_later_moves_leave_earlier_positions_as_they_were(seed):
    game, rng, positions = cw.Game("dawn", 4, seed=seed), random.Random(seed), []
    while game.result is None and game.ply < 600:
        positions.append(game.to_dict())
        game.play(rng.choice(game.legal_actions()))
    for ply, position in enumerate(positions):
        game.goto(ply)
        assert game.to_dict() == position


def test_a_rule_may_change_any_player_of_a_copy():
    game = table("G@ G")
    game.play("reset science")
    before = [node.state for node in game.engine.node.path()]
    for player in before[-1].copy().players:
        player.tech = 9
    assert {player.tech for state in before for player in state.players} == {0}


def test_the_history_keeps_no_second_copy_of_a_player_whom_a_move_left_alone():
    game = table("G@ G")
    before = game.engine.node.state.players
    game.play("reset culture")
    after = game.engine.node.state.players
    assert [new is old for new, old in zip(after, before, strict=True)] == [False, True]

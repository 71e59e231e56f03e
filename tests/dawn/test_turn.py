"""Choosing, resolving and resetting a card."""

import pytest

import civwidgets as cw
from tests.dawn.table import (
    FOUR,
    choices,
    held,
    next_up,
    play,
    refused,
    table,
    types,
)


def test_a_reset_card_goes_to_slot_one_and_only_lower_cards_shift():
    game = table("G@ G", trade={"economy": 2})
    game.play("focus military")
    assert types(game) == ["military", "science", "economy", "culture", "industry"]
    assert held(game.players["Rome"].trade) == {"economy": 2}


def test_turns_go_in_seat_order():
    game, seats = table("G@ G", FOUR), []
    for _ in range(5):
        seats.append((game.state.round, game.to_move))
        game.play("focus military")
    assert seats == [(1, 0), (1, 1), (1, 2), (1, 3), (2, 0)]


@pytest.mark.parametrize("card", ["culture", "economy", "industry", "military"])
def test_a_card_may_be_resolved_for_no_effect(card):
    game = table("G G@ G G G!A", tokens="c1")
    before = [repr(space) for space in game.state.map.values()]
    play(game, f"focus {card}", "done")
    assert [repr(space) for space in game.state.map.values()] == before
    assert types(game)[0] == card
    assert next_up(game)


@pytest.mark.parametrize("move", ["focus culture", "focus 4", "Focus  Early Empire"])
def test_a_card_is_named_by_type_slot_or_name(move):
    game = table("G@ G")
    game.play(move)
    assert game.moves[-1] == "focus culture"


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("place b1", "turn.steps"),
        ("done", "turn.steps"),
        ("focus flight", "turn.row"),
        ("use oracle", "turn.start"),
    ],
)
def test_a_refused_move_changes_nothing(move, rule):
    game = table("G@ G")
    before = game.to_dict()
    with pytest.raises(cw.IllegalAction) as error:
        game.play(move)
    assert error.value.rule == rule
    assert game.to_dict() == before


@pytest.mark.parametrize("first", ["oracle", "hanging-gardens"])
def test_turn_start_effects_come_in_any_order_once_each(first):
    game = table("G@ G G G", cities="c1", wonders={"a1": "oracle", "c1": "hanging-gardens"})
    play(game, f"use {first}", "swap 1 2" if first == "oracle" else "place b1")
    assert choices(game, "use") == {"oracle", "hanging-gardens"} - {first}
    assert refused(game, f"use {first}") == "turn.start"

"""A space out of range is refused for its distance, or for what is in the way."""

import pytest

import civwidgets as cw

from .table import focus, give, table


@pytest.mark.parametrize(
    ("rows", "card", "move", "reason"),
    [
        (
            "G@ G G G",
            "pottery",
            "build d1",
            "d1 is 3 steps from your nearest space, and the limit is 2.",
        ),
        (
            "G@ W G / G G / G G",
            "pottery",
            "build c1",
            "The way to c1 is blocked: b1 is water. Going round takes 3 steps, and the limit is 2.",
        ),
        (
            "G@ F G / G G / G G",
            "pottery",
            "build c1",
            "The way to c1 is blocked: b1 is forest (difficulty 3), and your card is in slot 1. "
            "Going round takes 3 steps, and the limit is 2.",
        ),
        (
            "G@ G G . G",
            "pottery",
            "build e1",
            "No way across the map leads to e1 from your nearest space.",
        ),
        ("G@ G!A G!B", "masonry", "attack c1", "The way to c1 is blocked: a barbarian is on b1."),
        (
            "G@ G!A G G!B",
            "masonry",
            "attack d1",
            "d1 is 3 steps from your nearest space, and the limit is 2.",
        ),
        (
            "G@ G G G G",
            "foreign-trade",
            "send e1",
            "e1 is 4 steps from your capital, and the limit is 3.",
        ),
        (
            "G@ G M G",
            "foreign-trade",
            "send d1",
            "The way to d1 is blocked: c1 is a mountain (difficulty 5), and your card is in "
            "slot 1.",
        ),
    ],
)
def test_too_far_is_told_from_blocked(rows, card, move, reason):
    game = table(rows)
    focus(game, card, 1)
    assert game.why_not(move).reason == reason


def test_a_rival_blocks_an_attack():
    game = table("G@ G G!A")
    give(game, "Egypt", tokens="b1")
    focus(game, "masonry", 5)
    assert game.why_not("attack c1").reason == "The way to c1 is blocked: a rival holds b1."


def test_a_space_just_taken_is_no_base():
    game = table("G@ G G G!A / G!B")
    give(game, "Egypt", tokens="c1")
    focus(game, "masonry", 5)
    game.play("attack c1", chance=[6, 1])
    assert "d1 is in range only of a space that you took" in game.why_not("attack d1").reason


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("lay 0 m11", "On m11 it would overlap another tile."),
        ("lay 0 a1", "On a1 it would hang over the table's edge."),
        ("lay 0 e4", "On e4 it would not touch four spaces."),
        ("lay 3 l8", "On l8 it would not touch the core, as it must if it can."),
    ],
)
def test_a_tile_is_refused_for_its_own_cause(move, reason):
    game = cw.Game("dawn", ["Rome", "Egypt"], map="build", seed=1)
    for laid in ("tile 10b", "lay 0 m11", "tile 2a"):
        game.play(laid)
    assert game.why_not(move).reason == reason

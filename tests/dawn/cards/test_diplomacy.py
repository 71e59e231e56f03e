"""The players' 4 diplomacy cards. Rome holds Egypt's."""

import pytest

from tests.dawn.table import (
    THREE,
    bonuses,
    give,
    held,
    next_up,
    play,
    table,
)


def neighbours(card):
    """Egypt on a1, Rome on c1 and France on e1."""
    return table("G@1 G G@0 G G@2 / . . G!A", THREE, diplomacy=[f"{card} egypt"])


def test_joint_war_helps_against_all_but_the_giver():
    game = neighbours("joint-war")
    assert [bonuses(game, space)[0] for space in ("e1", "c2", "a1")] == [3, 3, 1]
    assert bonuses(game, "c1", "France") == (1, 2)
    assert bonuses(game, "c1", "Egypt") == (1, 2)


def test_defensive_pact_helps_against_all_but_the_giver():
    game = neighbours("defensive-pact")
    assert [bonuses(game, "c1", who)[1] for who in ("France", "Egypt")] == [4, 2]
    assert bonuses(game, "e1") == (1, 2)


@pytest.mark.parametrize(("owner", "mature"), [("Egypt", True), ("France", False)])
def test_open_borders_counts_the_givers_tokens(owner, mature):
    game = table("G@ G", THREE, diplomacy=["open-borders egypt"])
    give(game, owner, tokens="b1")
    assert game["a1"].mature == mature


@pytest.mark.parametrize(
    ("cards", "move"),
    [(["embassy egypt"], "done"), ([], "take embassy"), (["embassy egypt"], "take joint-war")],
)
def test_embassy_pays_once_whether_kept_just_taken_or_then_given_up(cards, move):
    game = table("G@ G G@", diplomacy=cards)
    play(game, "focus economy", "send c1", "trade culture", "trade culture", move)
    assert game.to_move == 0
    play(game, "trade military", "gain oil")
    assert held(game.players["Egypt"].trade) == {"military": 1}
    assert held(game.players["Rome"].resources) == {"oil": 1}
    assert next_up(game)


@pytest.mark.parametrize("space", ["a1", "e1"])
def test_embassy_pays_nothing_at_another_city_or_capital(space):
    game = table("G G G@0 G G@2", THREE, diplomacy=["embassy egypt"])
    give(game, "Egypt", cities="a1")
    play(game, "focus economy", f"send {space}", "trade culture", "trade culture", "done")
    assert next_up(game)

"""The 5 victory cards. Each agenda is one short, and then met in play."""

import pytest

import civwidgets as cw
from tests.dawn.table import (
    attack,
    covers,
    focus,
    give,
    offer,
    play,
    table,
)


def dealt(agenda, rows, **holdings):
    game = table(rows)
    with game.edit() as position:
        position.victory_cards = [agenda]
    give(game, "Rome", **holdings)
    assert game.players["Rome"].claims == ()
    return game


def claimed(game):
    return [len(player.claims) for player in game.players] == [1, 0]


@covers("civilized-money-grubber")
def test_civilized_is_eight_cities_with_the_capital():
    game = dealt("civilized", "G@" + " G" * 14, cities="c1 e1 g1 i1 k1 m1")
    play(game, "focus industry", "build o1")
    assert claimed(game)
    assert game.players["Rome"].tokens_left == 30


@pytest.mark.parametrize(
    ("agenda", "card", "first", "other", "second"),
    [
        ("money-grubber", "civilized-money-grubber", "big-ben", "petra", "colossus"),
        ("paranoid", "warmonger-paranoid", "alhambra", "oracle", "petra"),
        ("aesthetic", "explorer-aesthetic", "chichen-itza", "petra", "stonehenge"),
        ("scholarly", "technophile-scholarly", "kremlin", "petra", "oracle"),
    ],
)
def test_two_wonders_of_a_type(agenda, card, first, other, second):
    resources = {cw.cards("dawn")[second].resources[0]: 2}
    game = dealt(
        agenda,
        "G@ G G G G",
        cities="c1 e1",
        wonders={"a1": first, "c1": other},
        resources=resources,
    )
    offer(game, second)
    play(game, "focus industry", f"build {second} e1")
    assert game.players["Rome"].claims == (card,)


@covers("warmonger-paranoid")
@pytest.mark.parametrize(
    ("target", "dice", "met"),
    [("g1", (6, 1), True), ("a1", (6, 1), True), ("e1", (6, 1), False), ("a1", (1, 6), False)],
)
def test_warmonger_is_a_beaten_capital_or_two_city_states(target, dice, met):
    game = dealt("warmonger", "M@1 C=seoul G@0 G G G C", cities="b1")
    give(game, "Egypt", cities="e1")
    focus(game, "flight", 5)
    attack(game, target, dice)
    assert claimed(game) == met


@covers("explorer-aesthetic")
@pytest.mark.parametrize(("space", "met"), [("b2", False), ("a1", True), ("b3", True)])
def test_explorer_is_fifteen_spaces_by_water_or_the_edge(space, met):
    rows = "G " * 17 + "/ G@ G G G / G G G / G W G"
    game = dealt("explorer", rows, tokens=" ".join(f"{column}1" for column in "efghijklmnopq"))
    play(game, "focus culture", f"place {space}")
    assert claimed(game) == met


@covers("technophile-scholarly")
@pytest.mark.parametrize(("slot", "met"), [(1, False), (2, True), (4, True)])
def test_technophile_is_reaching_or_passing_24(slot, met):
    game = dealt("technophile", "G@", tech=22)
    focus(game, "science", slot)
    assert claimed(game) == met


FIVE_CITIES = {"rows": "G W G W G W G W G@ G G@", "cities": "a1 c1 e1 g1"}


@covers("populous-preservationist")
def test_populous_is_five_mature_cities():
    game = dealt("populous", **FIVE_CITIES)
    play(game, "focus culture", "place j1")
    assert claimed(game)


def test_populous_can_be_met_on_a_rivals_turn():
    game = dealt("populous", **FIVE_CITIES, diplomacy=["open-borders egypt"])
    play(game, "focus science", "focus culture", "place j1")
    assert claimed(game)


def test_preservationist_is_two_natural_wonders_and_a_claim_is_for_good():
    game = dealt("preservationist", "N G@ N", tokens="a1")
    focus(game, "culture", 5)
    game.play("place c1")
    assert claimed(game)
    give(game, "Egypt", tokens="a1 c1")
    assert [len(player.claims) for player in game.players] == [1, 1]

"""The tech dial."""

import pytest

from tests.dawn.table import (
    arrange,
    choices,
    focus,
    give,
    held,
    play,
    refused,
    table,
)

LEVELS = {
    2: {"drama-and-poetry", "mathematics", "currency", "animal-husbandry", "iron-working"},
    3: {"civil-service", "replaceable-parts", "steam-power", "nationalism", "mass-production"},
    4: {"mass-media", "nuclear-power", "capitalism", "urbanization", "flight"},
}


@pytest.mark.parametrize("space", range(1, 25))
def test_which_spaces_give_which_level(space):
    game = table("G@ G", tech=space - 1)
    game.play("focus science")
    level = {3: 2, 6: 2, 10: 3, 14: 3, 19: 4, 24: 4}.get(space)
    assert choices(game, "upgrade") == LEVELS.get(level, set())


def test_two_levels_in_one_turn_give_two_cards_and_trade_moves_to_the_new_card():
    game = table("G@ G", tech=2, trade={"economy": 2})
    focus(game, "science", 4)
    assert refused(game, "upgrade flight") == "science.upgrade"
    game.play("upgrade currency")
    assert refused(game, "upgrade currency") == "science.upgrade"
    game.play("upgrade mathematics")
    rome = game.players["Rome"]
    assert rome.row == ("mathematics", "currency", "masonry", "early-empire", "pottery")
    assert (held(rome.trade), rome.caravans_on_card) == ({"economy": 2}, 2)


def test_the_level_must_match_exactly_and_the_card_may_be_declined():
    game = table("G@ G", tech=9)
    before = game.players["Rome"].row
    game.play("focus science")
    assert refused(game, "upgrade currency") == "science.upgrade"
    game.play("done")
    assert game.players["Rome"].row == before


def test_after_24_comes_15_and_19_pays_again():
    game = table("G@ G", tech=24)
    focus(game, "science", 5)
    assert game.players["Rome"].tech == 19
    assert choices(game, "upgrade") == LEVELS[4]


def test_each_trade_token_is_one_more_step():
    game = table("G@ G", tech=6, trade={"science": 3})
    game.play("focus science")
    assert refused(game, "place b1") == "science.dial"
    play(game, "spend trade", "spend trade", "done")
    assert (game.players["Rome"].tech, game.players["Rome"].trade["science"]) == (9, 1)


def test_a_lower_economy_card_recalls_the_caravans_over_its_number():
    game = table("G@ G G G", tech=2)
    arrange(game, "capitalism", 2)
    give(game, "Rome", caravans="b1 c1 d1")
    play(game, "focus science", "upgrade currency")
    assert refused(game, "recall a1") == "economy.caravans"
    game.play("recall c1")
    assert game.players["Rome"].caravans == ("b1", "d1")

import hashlib
import random
from collections import Counter

import numpy as np
import pytest

import civwidgets as cw
from tests.core.helpers import at_war, dice, play_on
from tests.harness.checks import whole


def test_a_seed_fixes_the_game_and_leaves_the_global_generator_alone():
    before = random.getstate()
    one, same, other = (play_on(cw.Game(map="random", seed=seed), 60) for seed in (4, 4, 5))
    assert whole(one) == whole(same)
    assert one.to_dict() != other.to_dict()
    assert random.getstate() == before


def test_a_game_without_a_seed_can_be_started_again():
    game = cw.Game(players=3, map="random", epic=True)
    assert cw.Game(game.name, seed=game.seed, **game.options).to_dict() == game.to_dict()


@pytest.mark.parametrize("seed", [0, 1, 99, -3])
def test_dice_follow_the_formula_in_the_manual(seed):
    def die(count):
        digest = hashlib.blake2b(f"{seed}/combat/{count}".encode(), digest_size=8).hexdigest()
        return int(digest, 16) % 6 + 1

    game = at_war(seed)
    game.play("attack c1")
    assert dice(game) == [die(0), die(1)]


def test_dice_are_fair():
    rolls, view = Counter(), at_war().view("Rome")
    for seed in range(600):
        game = view.sample(random.Random(seed))
        game.play("attack c1")
        rolls.update(dice(game))
    # 20.5 is chi-squared for 5 degrees of freedom at p = 0.001.
    assert sum((rolls[face] - 200) ** 2 / 200 for face in range(1, 7)) < 20.5


@pytest.mark.parametrize("chance", [[5, 3], ("5", " 3"), np.array([5, 3]), iter([5, 3])])
def test_rigged_dice_come_up_in_order(chance):
    game = at_war()
    game.play("attack c1", chance=chance)
    assert dice(game) == [5, 3]


def test_rigged_dice_do_not_shift_the_ones_that_follow():
    plain, rigged = at_war(), at_war()
    plain.play("attack c1")
    rigged.play("attack c1", chance=[7 - dice(plain)[0]])
    assert dice(rigged) == [7 - dice(plain)[0], dice(plain)[1]]


@pytest.mark.parametrize(
    ("chance", "message"),
    [
        ([7], "'7' cannot come up here .* 1, 2, 3, 4, 5 or 6"),
        ([5, "oracle"], "'oracle' cannot come up here"),
        ([-5], "'-5' cannot come up"),
        ([None], "cannot come up"),
        ([5, 3, 2], "made 2 rolls or draws, so it has no use for '2'"),
        (5, "must be a list"),
        ("53", "must be a list"),
    ],
)
def test_impossible_dice_change_nothing(chance, message):
    game = at_war()
    before = whole(game)
    with pytest.raises(cw.CivError, match=message):
        game.play("attack c1", chance=chance)
    assert whole(game) == before


def test_asked_dice_are_moves():
    game = at_war(chance="ask")
    game.play("attack c1")
    assert game.legal_actions() == tuple(f"roll {face}" for face in range(1, 7))
    assert "1, 2, 3, 4, 5 or 6" in game.why_not("roll 7").reason
    game.play("roll 6")
    game.play("roll 1")
    assert dice(game) == [6, 1]
    assert game["c1"].barbarian is None


def test_asked_draws_take_printed_names_and_can_be_rigged():
    game = cw.Game(players=2, chance="ask")
    assert len(game.legal_actions()) == 8
    game.play("draw Rome", chance=["Cleopatra", "Hanging Gardens"])
    assert [player.name for player in game.players] == ["Rome", "Egypt"]
    assert game.state.wonders_on_offer["culture"] == "hanging-gardens"
    assert game.legal_actions()[0].verb == "draw"
    game.undo()
    game.play("draw rome")
    assert game.why_not("draw rome")

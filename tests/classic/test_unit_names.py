"""People read one name for a unit: that of its owner's rank, with its strength."""

import re
from random import Random

import pytest

import civwidgets as cw
from civwidgets.classic.model.units import unit_name
from tests.classic.table import (
    ME,
    RIVAL,
    WISDOM,
    battle,
    give,
    logged,
    march,
    play,
    refusal,
    scene,
)
from tests.harness.classic import CLASSIC
from tests.harness.classic_expansions import EXPANSIONS
from tests.harness.play import choose


def state_of(game):
    return game.engine.node.state


@pytest.mark.parametrize(
    ("unit", "more", "name"),
    [
        ("weak-artillery", {}, "Archer 1"),
        ("weak-artillery", {"techs": "mathematics"}, "Catapult 2"),
        ("strong-infantry", {"at": {"himeji-samurai-castle": "a3"}}, "Spearman 4"),
        ("weak-aircraft", {}, "Aircraft 5"),
        ("sturdy-infantry", {"box": WISDOM}, "Spearman 1/3"),
    ],
)
def test_a_unit_has_the_same_name_at_home_in_hand_and_in_its_front(unit, more, name):
    game = scene("city", units=unit, **more)
    assert unit_name(state_of(game), ME, unit) == name
    assert f"units: {name}" in repr(game.players[ME])
    others = "balanced-mounted" if "box" in more else "average-mounted"
    game = battle(f"{unit} {others}", others, **more)
    assert name in repr(game.state.battle)
    assert f"{name} is `{unit}`" in refusal(game, "deploy aircraft").reason
    assert logged(play(game, f"deploy {unit}"), f"{name} starts front 2")


def test_a_back_keeps_its_title():
    game = scene("city", units="weak-artillery")
    assert "units: artillery" in repr(game.view(RIVAL).players[ME])


def test_barbarians_are_of_the_first_rank_whoever_plays_them():
    game = scene("move", at={"army": "h5"}, units="weak-mounted", rival={"techs": "mathematics"})
    state = state_of(march(game, "move h5 h6"))
    assert unit_name(state, RIVAL, "weak-artillery", fighting=True) == "Archer 1"
    assert unit_name(state, RIVAL, "weak-artillery") == "Catapult 2"


def test_the_log_keeps_the_name_that_a_unit_had_then():
    game = scene("city", trade=6)
    game.play("rush artillery b2", chance=["weak-artillery"])
    give(game, ME, techs=["mathematics"])
    assert logged(game, "America draws Archer 1.")
    assert logged(game.view(RIVAL), "America draws an artillery unit.")


@pytest.mark.parametrize(("entry", "seed"), [(CLASSIC, 4), (EXPANSIONS, 3)])
def test_no_prompt_label_or_line_of_the_log_has_another_name(entry, seed):
    other = re.compile(r"(?i)(weak|average|strong|sturdy|balanced|fierce) (art|inf|mou|air)")
    game, rng = cw.Game("classic", seed=seed, **entry.setups[seed]), Random(seed)
    while not game.result and game.ply < 300:
        state = state_of(game)
        labels = [state.steps[-1].label(state, move) for move in game.legal_actions()[:12]]
        assert not other.search(" ".join([game.prompt, *labels]))
        game.play(choose(game, rng, entry.weights))
        entry.hasten(game, rng)
    assert logged(game, "starts front")
    assert not other.search(str(game.log))

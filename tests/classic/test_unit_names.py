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
    assert f"{name} is `{unit}`" in refusal(game, "deploy artillery 9").reason
    assert logged(play(game, f"deploy {unit}"), f"{name} starts front 2")


def fight(attacker="Spearman 3", defender="Spearman 3, Spearman 1, Archer 2", **options):
    """The defender has begun with its archer."""
    game = cw.battle("classic", f"{attacker}, 2 mounted 2", defender, **options)
    game.play("deploy Archer 2")
    return game


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("deploy Spearman 3", "deploy strong-infantry"),
        ("Deploy my spearman", "deploy strong-infantry"),
        ("deploy infantry 3", "deploy strong-infantry"),
        ("deploy Pikeman 4", "deploy strong-infantry"),
        ("attack Spearman 3 1", "attack strong-infantry 1"),
        ("attack with Horseman 2 on front 1", "attack average-mounted 1"),
        ("attack horseman 1", "attack average-mounted 1"),
        ("attack strong infantry 1", "attack strong-infantry 1"),
    ],
)
def test_a_move_takes_the_name_that_the_table_shows(typed, move):
    game = fight()
    game.play(typed)
    assert game.moves[-1] == move


def test_a_health_is_not_taken_for_a_front():
    game = fight("Spearman 3/1, Spearman 1/3", "Archer 2, Horseman 1", expansions=["wisdom"])
    for unclear in ("attack Spearman 3/1", "deploy Spearman", "deploy Spearman 2/2"):
        assert game.why_not(unclear)
    assert "Spearman 3/1 is `fierce-infantry`" in game.why_not("deploy Spearman").reason
    game.play("attack Spearman 3/1 1")
    assert game.moves[-1] == "attack fierce-infantry 1"


def test_units_are_built_and_drawn_by_name():
    game = scene("city", trade=6)
    assert "artillery is the Archer now" in refusal(game, "rush Cannon b2").reason
    game.play("rush Archer b2", chance=["Archer 3"])
    assert "strong-artillery" in game.players[ME].units
    asked = cw.Game("classic", ["Rome", "China"], chance="ask")
    assert asked.why_not("draw Archer")
    asked.play("draw Archer 1")
    asked.play("draw Spearman 3 china")
    assert asked.players[0].units == ("strong-infantry", "weak-artillery")


@pytest.mark.parametrize(
    ("typed", "more", "cards"),
    [
        ("Spearman 3, 2 archers 2", {}, "average-artillery average-artillery strong-infantry"),
        (["Archer 1 ×2", "Tank 5"], {}, "average-mounted weak-artillery weak-artillery"),
        (["artillery 2"], {"techs": "mathematics"}, "weak-artillery"),
        (["Archer 2"], {"techs": "mathematics"}, "average-artillery"),
        (["Mobile Artillery 6", "Aircraft 5"], {}, "strong-artillery weak-aircraft"),
        (["Spearman 4"], {"at": {"himeji-samurai-castle": "a3"}}, "strong-infantry"),
        (["Spearman 1/3", "fierce mounted"], {"box": WISDOM}, "fierce-mounted sturdy-infantry"),
    ],
)
def test_an_edit_takes_the_words_of_a_made_up_battle(typed, more, cards):
    game = scene("city", **more)
    with game.edit() as position:
        position.players[ME].units = typed
    assert game.players[ME].units == tuple(cards.split())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Spearman 4", "Spearman 1, Spearman 2 or Spearman 3"),
        ("Speerman 1", "Did you mean 'spearman'"),
        ("999 archers", "number of units"),
        ([3], "Name a type"),
        ("archer " * 9999, "no unit"),
    ],
    ids=range(5),
)
def test_a_unit_that_cannot_be_is_refused(typed, cause):
    with pytest.raises(cw.CivError, match=cause), scene("city").edit() as position:
        position.players[ME].units = typed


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

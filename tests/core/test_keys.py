"""`key()`, and a position as a dict key."""

import json
import os
import pickle
import subprocess
import sys
from random import Random

import pytest

import civwidgets as cw
from tests.classic.table import ME, RIVAL, play, scene

EVERYTHING = {"expansions": ["fame", "wisdom"], "great_person_deck": True, "investments": True}
TABLES = [("dawn", {"map": "build"}), ("dawn", {}), ("classic", EVERYTHING)]


def dawn(*moves, seed=1, **options):
    return play(cw.Game("dawn", ["Rome", "Egypt"], seed=seed, **options), *moves)


def test_moves_in_another_order_reach_the_same_key():
    first, second, third = (m for m in dawn("focus culture").legal_actions()[:3])
    one, other = dawn("focus culture", first, second), dawn("focus culture", second, first)
    assert one.key() == other.key() == one.view(1).key()
    assert {one.state: "seen"}[other.state] == "seen"
    assert dawn("focus culture", first, third).key() != one.key()

    start = scene("move", at={"army": "d5 f5 h3"})
    one, other = play(start.copy(), "move d5 b5"), play(start.copy(), "move f5 h5")
    assert one.key() != other.key()
    one.play("move f5 h5")
    other.play("move d5 b5")
    assert (one.key(), {one.state}) == (other.key(), {other.state})


def test_dice_that_came_to_the_same_reach_the_same_key():
    one, other = (cw.battle("dawn", "slot 1", "city, mountain", seed=1) for _ in range(2))
    one.play("attack c2", chance=[1, 6])
    other.play("attack c2", chance=[2, 3])
    assert one.key() == other.key()


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_keys_are_equal_just_when_the_positions_are_and_stay_as_they_were(name, options):
    game, rng, taken = cw.Game(name, 3, seed=2, **options), Random(0), []
    while game.ply < 100:
        taken.append((game.key(), hash(game.state)))
        game.play(rng.choice(game.legal_actions()))
    # This one plays in place, as nobody reads its positions until it goes back.
    again, rules, pairs = cw.Game(name, 3, seed=2, **options), game.engine.rules, set()
    play(again, *game.moves)
    for ply, (key, hashed) in enumerate(taken):
        again.goto(ply)
        assert (again.key(), hash(again.state)) == (key, hashed)
        pairs.add((key, json.dumps(again.to_dict(), sort_keys=True)))
        if not ply % 10:
            assert rules.key(rules.from_data(again.to_dict())) == key
    assert len(pairs) == len({key for key, _ in pairs}) == len({data for _, data in pairs})


def test_the_map_and_the_options_matter_but_the_seed_and_the_notes_do_not():
    game, edited = dawn(), dawn()
    with edited.edit() as position:
        position["f5"].terrain = "forest"
    assert (
        len({game.key(), edited.key(), dawn(epic=True).key(), dawn(edition="priority").key()}) == 4
    )
    game.comment = "A quiet start."
    assert game.view(0).sample(Random(5), chance="ask").key() == game.key() == dawn().key()


def test_house_rules_matter_though_no_field_shows_them():
    def costing(cost):
        return dawn(packs=[{"name": "Mine", "cards": {"petra": {"cost": cost}}}])

    assert (
        costing(3).key() == costing(3).view(1).key() == pickle.loads(pickle.dumps(costing(3))).key()
    )
    assert len({dawn().key(), costing(3).key(), costing(4).key()}) == 3


def test_a_view_s_key_has_its_own_secrets_and_no_others():
    def holding(card, unit):
        return scene("city", rival={"hand": card, "units": unit})

    game = holding("drought", "weak-infantry")
    for twin in holding("sabotage", "weak-infantry"), holding("drought", "strong-infantry"):
        assert game.view(ME).key() == twin.view(ME).key()
        assert hash(game.view(ME).state) == hash(twin.view(ME).state)
        assert game.view(RIVAL).key() != twin.view(RIVAL).key()
        assert game.key() != twin.key()
    assert game.view(ME).key() != holding("drought", "weak-mounted").view(ME).key()


def test_a_key_is_the_same_in_another_process():
    games = [dawn("focus culture"), cw.Game("classic", seed=1, **EVERYTHING)]
    script = "import pickle, sys; print(*(g.key() for g in pickle.load(sys.stdin.buffer)))"
    done = subprocess.run(
        [sys.executable, "-c", script],
        input=pickle.dumps(games),
        capture_output=True,
        env={**os.environ, "PYTHONHASHSEED": "7"},
    )
    assert done.stdout.decode().split() == [game.key() for game in games], done.stderr


def test_games_and_views_still_go_by_identity():
    game = dawn()
    views, notes = {game.view(0), game.view(0)}, {game: "mine"}
    game.play("focus science")
    assert (len(views), notes[game], game == game.copy()) == (2, "mine", False)


def test_a_position_that_is_being_edited_can_be_compared_but_is_no_key():
    game = dawn()
    with game.edit() as position:
        assert position == game.state
        with pytest.raises(TypeError, match="being edited"):
            hash(position)

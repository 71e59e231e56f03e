"""A draft is saved with its game, whether or not its position is possible yet."""

import json
from contextlib import suppress
from random import Random

import pytest

import civwidgets as cw
from tests.core.helpers import play_on
from tests.harness import classic, dawn


def reopened(game, tmp_path):
    game.save(tmp_path / "a.json")
    return cw.load(tmp_path / "a.json")


@pytest.mark.parametrize(
    ("name", "options", "edit"),
    [
        ("dawn", {}, dawn.edit),
        ("classic", {}, classic.edit),
        ("classic", {"expansions": ["fame", "wisdom"]}, classic.edit),
    ],
)
def test_a_random_draft_comes_back_and_applies_alike(name, options, edit, tmp_path):
    start, applied = play_on(cw.Game(name, 3, seed=2, **options), 40), 0
    for seed in range(24):
        game, rng = start.copy(), Random(seed)
        for _ in range(1 + seed % 4):
            with suppress(cw.CivError), game.draft().edit() as position:
                edit(position, rng)
        game.undo()  # a draft stays with the position that it began from
        twin = reopened(game, tmp_path)
        if game.draft().changes:
            assert twin.draft().problems == game.draft().problems
        if game.draft().changes and not game.draft().problems:
            game.draft().apply()
            twin.draft().apply()
            assert (twin.ply, twin.to_dict()) == (41, game.to_dict())
            applied += 1
    assert applied


def test_a_map_with_room_for_tiles_or_with_no_spaces_comes_back(tmp_path):
    game = cw.Game("dawn", seed=1, map="G@ G G@")
    with game.draft().edit() as position:
        position.clear_map()
    assert reopened(game, tmp_path).draft().problems == ("The map has no spaces.",)


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [("node", 7, "draft.node is 7"), ("check", "0", "its draft was changed")],
)
def test_a_damaged_draft_is_named(key, value, message, tmp_path):
    game = cw.Game("dawn", seed=1)
    with game.draft().edit() as position:
        position.players[0].tech = 9
    game.save(path := tmp_path / "a.json")
    data = json.loads(path.read_bytes())
    (data["draft"] if key == "node" else data["draft"]["steps"][0])[key] = value
    path.write_text(json.dumps(data))
    with pytest.raises(cw.CivError, match=message):
        cw.load(path)


def test_undo_takes_back_one_change_of_a_saved_draft(tmp_path):
    game = cw.Game("dawn", seed=1, map="G@ G G@")
    for change in range(1, 41):
        with game.draft().edit() as position:
            position.round = change
    draft = reopened(game, tmp_path).draft()
    draft.undo()
    assert (draft.changes, draft.state.round) == (29, 39)

"""A save outlives a change in the rules."""

import json

import pytest

import civwidgets as cw
from tests.core.helpers import dice, play_on
from tests.harness.checks import now


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.civ.json"


def with_move(path, number, move):
    data = json.loads(path.read_text())
    data["nodes"][number]["move"] = move
    path.write_text(json.dumps(data))


def load_with_warning(path, match):
    with pytest.warns(UserWarning, match=match) as caught:
        game = cw.load(path)
    assert [warning.filename for warning in caught] == [__file__]
    return game


@pytest.fixture
def outdated(game, path):
    """A game of 30 moves, saved with its second move changed to an illegal one."""
    game.play("focus culture")
    game.play("place f3")
    game.comment = "kept"
    play_on(game, 28).save(path)
    with_move(path, 2, "place a7")
    return game


def test_a_move_that_is_now_illegal_is_named_and_the_stored_position_wins(outdated, path):
    opened = load_with_warning(path, r"node 2 \('place a7'\)")
    assert now(opened) == now(outdated)
    assert opened.moves == ("focus culture", "place a7", *outdated.moves[2:])
    assert "'place a7' could not be replayed" in repr(opened.log)
    assert now(play_on(opened, 20)) == now(play_on(outdated, 20))


@pytest.mark.parametrize("ply", [30, 2, 3])
def test_saving_an_outdated_game_again_loses_nothing(outdated, path, ply):
    opened = load_with_warning(path, "node 2")
    opened.goto(ply)
    opened.save(path)
    with_move(path, 2, "place f3")  # as if the rules had been put back
    restored = cw.load(path)
    for at in range(31):
        restored.goto(at)
        outdated.goto(at)
        assert (now(restored), restored.comment) == (now(outdated), outdated.comment)


def test_a_variation_from_an_unreplayed_move_is_saved(outdated, path):
    opened = load_with_warning(path, "node 2")
    opened.goto(2)
    opened.play("place g3")
    opened.save(path)
    assert now(load_with_warning(path, "node 2")) == now(opened)


def test_moves_that_now_lead_elsewhere_give_way_to_the_stored_position(outdated, path):
    with_move(path, 2, "place g3" if "place g3" not in outdated.moves[:4] else "place e4")
    assert now(load_with_warning(path, "lead to another position")) == now(outdated)


def test_an_unreplayed_move_stays_text_in_the_log(outdated, path):
    with_move(path, 2, "<img src=x>")
    html = load_with_warning(path, "node 2").log._repr_html_()
    assert "&lt;img src=x&gt;" in html
    assert "<img" not in html


ASKED = [(), (1,), (2,), (1, 2)]


@pytest.mark.parametrize("last", [[], ["rest"]])
@pytest.mark.parametrize("then", ASKED)
@pytest.mark.parametrize("today", ASKED)
def test_a_missing_or_surplus_pass_does_not_matter(
    duel_rules, monkeypatch, path, then, today, last
):
    monkeypatch.setattr(duel_rules, "responders", then)
    game = cw.Game("duel", players=3, seed=1)
    for _ in range(3):
        game.play("bid low")
    for die in (1, 2, 3):
        *early, final = ["strike", *["pass"] * len(then)]
        for move in early:
            game.play(move)
        game.play(final, chance=[die])
    for move in last:
        game.play(move)
    game.save(path)

    monkeypatch.setattr(duel_rules, "responders", today)
    for _ in range(2):
        opened = cw.load(path)  # a warning would fail the test
        assert (now(opened), dice(opened)) == (now(game), [1, 2, 3])
        opened.save(path)

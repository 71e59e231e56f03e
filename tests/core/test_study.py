"""Promoting and deleting lines, other dice, and drafts."""

import pickle
from itertools import product

import pytest

import civwidgets as cw
from tests.core.helpers import at_war, dice


def reopened(game):
    return pickle.loads(pickle.dumps(game))


@pytest.fixture
def forked(game):
    """Two forks deep in a side line: culture, e4, g3."""
    game.play("focus science")
    game.undo()
    for move in ("focus culture", "place f3", "place g3"):
        game.play(move)
    game.goto(1)
    game.play("place e4")
    game.play("place g3")
    return game


def test_promote_puts_the_line_first_at_every_fork_and_is_saved(forked):
    twin = forked.copy()
    forked.promote()
    assert forked.moves == ("focus culture", "place e4", "place g3")
    for game in (forked, reopened(forked)):
        game.goto(1)
        assert game.variations == ("place e4", "place f3")
        game.goto(0)
        assert game.variations == ("focus culture", "focus science")
    twin.goto(0)
    assert twin.variations == ("focus science", "focus culture")


def test_delete_takes_a_move_with_its_sequel_and_notes(forked, tmp_path):
    forked.comment = "Doomed."
    twin = forked.copy()
    forked.undo()
    forked.delete_line()
    forked.save(tmp_path / "a.json")
    assert "Doomed" not in (tmp_path / "a.json").read_text()
    for game in (forked, cw.load(tmp_path / "a.json")):
        assert (game.moves, game.variations) == (("focus culture",), ("place f3",))
        game.goto(3)
        assert game.moves == ("focus culture", "place f3", "place g3")
    assert (twin.comment, twin.ply) == ("Doomed.", 3)


def test_deleting_the_only_line_leaves_a_game_that_plays_on(game):
    game.play("focus culture")
    game.delete_line()
    with pytest.raises(cw.CivError, match="no move to delete"):
        game.delete_line()
    with pytest.raises(cw.CivError, match="no move to redo"):
        game.redo()
    game.play("focus science")
    assert reopened(game).moves == ("focus science",)


def test_rolling_again_meets_each_throw_of_two_dice_once():
    game = at_war()
    game.play("attack c1")
    twin, throws = game.copy(), [tuple(dice(game))]
    for _ in range(35):
        game.roll_again()
        throws.append(tuple(dice(game)))
    assert sorted(throws) == list(product(range(1, 7), repeat=2))
    with pytest.raises(cw.CivError, match="already a variation"):
        game.roll_again()
    twin.roll_again()
    assert tuple(dice(twin)) == throws[1]
    game = reopened(game)
    for number in (0, 17, 35):
        game.undo()
        game.redo(number)
        assert tuple(dice(game)) == throws[number]


def test_chosen_dice_go_back_to_the_latest_roll_and_keep_the_old_line():
    game = at_war()
    game.play("attack c1", chance=[1, 6])
    game.play("done")
    game.choose_dice([6, 1])
    assert (game.moves[-1], dice(game), game["c1"].barbarian) == ("attack c1", [6, 1], None)
    game = reopened(game)
    game.choose_dice([1, 6])
    game.redo()
    assert (game.moves[-1], game["c1"].barbarian) == ("done", "A")


@pytest.mark.parametrize(
    ("chance", "cause"),
    [([7], "cannot come up"), ([1, 2, 3], "no use for"), ([], "at least one"), (5, "a list")],
)
def test_bad_dice_change_nothing(chance, cause):
    game = at_war()
    game.play("attack c1")
    before = pickle.dumps(game)
    with pytest.raises(cw.CivError, match=cause):
        game.choose_dice(chance)
    assert pickle.dumps(game) == before


def test_there_is_nothing_to_roll_again_before_the_first_die():
    with pytest.raises(cw.CivError, match="No move so far"):
        at_war().roll_again()


def test_an_asked_die_is_rolled_again_as_another_move():
    game = at_war(chance="ask")
    game.play("attack c1")
    game.play("roll 2")
    game.choose_dice([5])
    assert game.moves[-1] == "roll 5"
    for _ in range(4):
        game.roll_again()
    game.undo()
    assert sorted(reopened(game).variations) == [f"roll {n}" for n in range(1, 7)]


def test_a_draw_of_the_2010_game_can_be_chosen_and_drawn_again():
    game = cw.Game("classic", ["Rome", "China"], seed=1, map="F F F G G G / F G@ F G G G@")
    with game.edit() as position:
        position.players["Rome"].units = []
        position.begin("city", "Rome")
    game.play("build infantry b2")
    game.choose_dice(["strong infantry"])
    assert game.players["Rome"].units == ("strong-infantry",)
    game.roll_again()
    assert reopened(game).players["Rome"].units in [("weak-infantry",), ("average-infantry",)]


def test_a_draft_lists_its_problems_until_it_is_mended(game):
    before, draft = game.to_dict(), game.draft()
    with draft.edit() as position:
        position.place("Rome", "city", "f3")
    assert draft.problems == ("f3 holds a city next to another city or city-state.",)
    assert "1 change and 1 problem" in repr(draft)
    with pytest.raises(cw.CivError, match="f3 holds a city"):
        draft.apply()
    assert (game.to_dict(), game.draft(), draft.state["f3"].piece) == (before, draft, "city")
    with draft.edit() as position:
        position.place("Rome", "token", "f3")
    draft.apply()
    assert (reopened(game)["f3"].piece, game.moves) == ("token", ("edit",))
    with pytest.raises(cw.CivError, match="closed"):
        draft.apply()


def test_a_failed_step_keeps_the_draft_and_undo_takes_back_one(game):
    draft = game.draft()
    for tech in (3, 4):
        with draft.edit() as position:
            position.players["Rome"].tech = tech

    def slip():
        with draft.edit() as position:
            position.players["Rome"].tech = 5
            position["f3"].terrain = "lava"

    with pytest.raises(cw.CivError, match="lava"):
        slip()
    assert draft.state.players["Rome"].tech == 4
    draft.undo()
    assert draft.state.players["Rome"].tech == 3
    draft.discard()
    assert (game.ply, game.draft().changes) == (0, 0)


def test_a_draft_stays_with_the_position_that_it_began_from(game):
    game.play("focus culture")
    with game.draft().edit() as position:
        position.players["Rome"].tech = 9
    with pytest.raises(cw.CivError, match="A draft begins on this line"):
        game.delete_line()
    game.play("place f3")
    game.draft().apply()
    assert game.moves == ("focus culture", "edit")

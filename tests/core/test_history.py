import copy

import pytest

import civwidgets as cw
from tests.core.helpers import at_war, dice, play_on
from tests.harness.checks import whole


def test_undo_redo_and_goto_visit_the_positions_that_were_played(game):
    seen = [game.to_dict()]
    for seed in range(20):
        seen.append(play_on(game, 1, seed).to_dict())
    for ply in (0, 20, 7, 19, 1):
        game.goto(ply)
        assert (game.ply, len(game.moves), game.to_dict()) == (ply, ply, seen[ply])
    game.undo()
    assert game.to_dict() == seen[0]
    game.redo()
    assert game.to_dict() == seen[1]


def test_the_log_ends_at_the_current_move(game):
    before = list(game.log)
    game.play("focus science")
    assert "Astrology" in repr(game.log[len(before) :])
    game.undo()
    assert list(game.log) == before


def test_playing_after_an_undo_keeps_the_old_line(game):
    for move in ("focus culture", "place f3", "place g3"):
        game.play(move)
    game.goto(1)
    game.play("place e4")
    with pytest.raises(cw.CivError, match="no move to redo"):
        game.redo()
    game.undo()
    assert game.variations == ("place f3", "place e4")
    game.redo()
    assert game.moves[-1] == "place e4"
    game.undo()
    game.redo(0)
    game.redo()
    assert game.moves == ("focus culture", "place f3", "place g3")


def test_a_move_played_again_rejoins_its_line(game):
    game.play("focus culture")
    game.play("place f3")
    game.goto(0)
    game.play("Focus Early Empire")
    game.redo()
    assert game.moves == ("focus culture", "place f3")
    game.goto(0)
    assert game.variations == ("focus culture",)


@pytest.mark.parametrize("seed", range(5))
def test_the_same_move_meets_the_same_dice(seed):
    game = at_war(seed)
    twin = game.copy()
    game.play("attack c1")
    first = dice(game)
    game.undo()
    game.play("attack c1", chance=[7 - first[0], 7 - first[1]])
    game.undo()
    game.play("attack c1")
    twin.play("attack c1")
    assert dice(game) == dice(twin) == first
    game.undo()
    assert game.variations == ("attack c1", "attack c1")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda game: game.undo(), "no move to undo"),
        (lambda game: game.redo(1), "from 0 to 0, not 1"),
        (lambda game: game.redo("focus"), "whole number"),
        (lambda game: game.goto(2), "from 0 to 1, not 2"),
        (lambda game: game.goto(-1), "from 0 to 1, not -1"),
        (lambda game: game.goto(0.5), "whole number"),
        (lambda game: game.goto(True), "whole number"),
        (lambda game: setattr(game, "comment", 3), "must be a text"),
        (lambda game: setattr(game, "arrows", "f4 f5"), "must be a list"),
        (lambda game: setattr(game, "arrows", ("f4", "f5")), "must be a list"),
        (lambda game: setattr(game, "arrows", [("f4",)]), "joins two spaces"),
        (lambda game: setattr(game, "arrows", [("f4", "f5"), ("f4", "z9")]), "no space 'z9'"),
    ],
)
def test_bad_requests_change_nothing(game, call, message):
    game.play("focus science")
    game.undo()
    before = whole(game)
    with pytest.raises(cw.CivError, match=message):
        call(game)
    assert whole(game) == before


def test_comments_and_arrows_stay_with_their_position(game):
    game.comment = "Start here."
    game.arrows = [("F4", "f 5")]
    game.play("focus science")
    assert (game.comment, game.arrows) == ("", ())
    game.undo()
    assert (game.comment, game.arrows) == ("Start here.", (("f4", "f5"),))


@pytest.mark.parametrize("make", [cw.Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_has_the_past_but_its_own_future(game, make):
    game.play("focus culture")
    game.comment = "mine"
    before, twin = whole(game), make(game)
    assert whole(twin) == before
    twin.comment = "theirs"
    twin.play("place f3")
    with twin.edit() as position:
        position.players["Rome"].tech = 9
    twin.goto(0)
    assert whole(game) == before

"""Leaving the rest of a battle to a bot."""

from contextlib import ExitStack, closing

import pytest

import civwidgets as cw
from tests.classic.table import face_off, march, scene
from tests.widgets import page
from tests.widgets.classic_tables import by_hand, stage

FOR_ME, THE_REST = "Play it for me", "Play the rest"
THREE = "strong-infantry strong-mounted strong-artillery"


@pytest.fixture
def seat():
    with ExitStack() as boards:

        def seat(game, bots={1: "greedy"}):  # noqa: B006
            return boards.enter_context(closing(cw.Board(game, bots, pace=0, autosave=False)))

        yield seat


def attack(ours, theirs):
    game = face_off(ours, theirs)
    with game.edit() as position:
        position.players[0].techs = ["metalworking"]
        position.players[0].resources = {"iron": 1}
        position.players[1].trade, position.players[1].culture = 5, 5
    return march(game, "move d3 d4")


def test_it_plays_every_unit_spends_nothing_and_leaves_the_loot(seat):
    board = seat(attack(THREE, "weak-infantry weak-mounted"))
    game, ply = board.game, board.game.ply
    assert "use metalworking iron" in game.legal_actions()
    page.press(board, FOR_ME)
    assert game.state.battle is None
    assert game.players[0].resources["iron"] == 1
    assert {move.verb for move in game.legal_actions()} - {"done"} == {"loot"}
    assert not {FOR_ME, THE_REST} & {*page.buttons(board)}
    page.press(board, "Undo")
    assert game.ply == ply
    # After an Undo the battle is the person's again.
    by_hand(board, "deploy strong-infantry")
    assert len(game.state.battle.attacker.hand) == 2


def test_with_no_enemy_left_one_click_plays_the_rest(seat):
    board = seat(attack(THREE, "weak-mounted"))
    assert THE_REST not in page.buttons(board)
    by_hand(board, "attack strong-infantry 1")
    page.press(board, THE_REST)
    assert "won with 9" in stage(board)  # three units of strength 3


def test_it_plays_the_barbarians_of_one_battle_only(seat):
    rival = {"at": {"army": "h5 h7"}, "units": THREE}
    game = scene("move", who=1, squares={"h6": "Gv", "g7": "Gv"}, rival=rival)
    marches = ["move h5 h6", "move h7 g7"]

    def raider(view, moves, rng):
        return next((move for move in marches if move in moves), moves[0])

    board = seat(game, {1: raider})
    assert game.state.battle.square == "h6"
    page.press(board, FOR_ME)
    page.press(board, "Continue")
    assert (game.state.battle.square, game.to_move) == ("g7", 0)
    assert len(game.state.battle.defender.hand) == 3


def test_a_second_click_does_not_play_for_the_next_person(seat):
    board = seat(cw.battle("classic", "infantry 3, mounted 2", "mounted 3, artillery 1"), None)
    asked = {"do": "call_stand_in", "ply": board.game.ply}
    for _ in range(2):
        page.send(board, asked)
    assert len(board.game.state.battle.attacker.hand) == 2
    assert len(board.game.state.battle.defender.hand) == 1


def test_a_lesson_has_none():
    with closing(cw.lesson("classic/trumps")) as lesson:
        ply = lesson.game.ply
        assert lesson.game.state.battle
        assert FOR_ME not in page.buttons(lesson.board)
        page.send(lesson.board, {"do": "call_stand_in", "ply": ply})
        assert lesson.game.ply == ply

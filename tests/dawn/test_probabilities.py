"""What an asked die or draw is likely to give."""

import pytest

import civwidgets as cw


def test_a_die_has_six_faces_for_every_seat():
    fight = cw.battle("dawn", "slot 3", "city, hills", chance="ask")
    assert fight.probabilities() == fight.view(0).probabilities() == {}
    fight.play("attack c2")
    for reader in (fight, fight.view(0), fight.view(1)):
        assert reader.probabilities() == {f"roll {face}": 1 / 6 for face in range(1, 7)}


def test_a_leader_is_one_of_the_eight_that_nobody_has():
    game = cw.Game("dawn", chance="ask")
    assert list(game.probabilities().values()) == [1 / 8] * 8
    game.play("draw rome")
    assert list(game.probabilities().values()) == [1 / 7] * 7
    assert "draw rome" not in game.probabilities()


def test_the_core_has_two_tiles_of_each_kind():
    game = cw.Game("dawn", ["Rome", "Egypt"], map="build", chance="ask")
    while "core tile 2" not in game.prompt:
        game.play(game.legal_actions()[0])
    # One place is left for the 3 other tiles of the kind drawn, and two for the 4 of the other.
    assert sorted(game.probabilities().values()) == pytest.approx([1 / 3 / 3] * 3 + [2 / 3 / 4] * 4)

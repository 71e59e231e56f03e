"""A sample of whole games. The soak plays hundreds."""

import pytest

import civwidgets as cw
from tests.bots.classic.games import new_game, play_out


@pytest.mark.parametrize("seed", range(0, 48, 5))
def test_a_greedy_game_ends_in_a_win(seed):
    game = play_out(new_game(seed), [cw.bot("greedy", seed)] * 4)
    assert game.result.winners
    assert game.result.kind in ("culture", "tech", "economic", "military")
    assert game.state.round <= 25

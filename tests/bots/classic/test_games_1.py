"""The first hundred whole games. They lie in two files, so that two workers can share them."""

import pytest

from tests.bots.classic.games import CHUNK, check_chunk


@pytest.mark.parametrize("first", range(0, 100, CHUNK))
def test_greedy_games_end_in_a_win(first):
    check_chunk(first)

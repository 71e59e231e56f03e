import random

import pytest

import civwidgets as cw
from tests.widgets import page
from tests.widgets.player import play_by_clicks


@pytest.mark.parametrize(
    "options",
    [
        {"players": 4, "map": "build", "seed": 5},
        {"players": 2, "chance": "ask", "map": "random", "seed": 6},
        {"players": ["America", "Aztec", "Sumeria"], "seed": 7},
        {"name": "classic", "players": 2, "seed": 8},
        {"name": "classic", "players": 3, "chance": "ask", "errata": True, "seed": 9},
    ],
)
def test_any_legal_move_can_be_reached_by_clicks(play, options):
    board, rng = play(autosave=False, **options), random.Random(0)
    game, adviser = board.game, cw.bot("greedy", seed=0)
    overlays = page.find(board, "cw-overlays")
    overlays.value = overlays.options[1][1]
    for _ in range(200):
        if game.to_move is None:
            break
        if page.buttons(board, "cw-curtain"):
            page.press(board, "I am")
        if rng.random() < 0.1:
            rng.choice(list(page.buttons(board, "cw-tab-row").values())).click()
        move = rng.choice(game.legal_actions()) if rng.random() < 0.3 else adviser.choose(game)
        play_by_clicks(board, move)
        assert not page.text(board, "cw-notice")

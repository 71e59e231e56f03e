import random

import pytest

import civwidgets as cw
from tests.table.games import ALL, wander
from tests.widgets import page
from tests.widgets.player import look_around, play_by_clicks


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
    board.screen.side.do_trust()
    board.overlay = board.screen.choices.table.overlays[0]
    for _ in range(70):
        if game.to_move is None:
            break
        if rng.random() < 0.1:
            look_around(board, rng)
        move = rng.choice(game.legal_actions()) if rng.random() < 0.3 else adviser.choose(game)
        play_by_clicks(board, move)
        assert not page.text(board, "cw-notice")


def test_so_can_those_of_a_late_game_with_everything():
    """One move for each verb of each kind of decision, where that last came up."""
    game, rng = cw.Game("classic", 3, seed=4, **ALL), random.Random(0)
    adviser, places = cw.bot("greedy", seed=0), {}
    while game.result is None and game.ply < 500:
        legal = game.legal_actions()
        for verb in {move.verb for move in legal if len(legal) > 1}:  # the table plays a lone one
            places[type(game.engine.node.decision), verb] = game.ply
        game.play(wander(game, rng) if rng.random() < 0.15 else adviser.choose(game))
    board = cw.Board(game, autosave=False, panels=["cards"])
    board.screen.side.do_trust()
    for (_, verb), ply in sorted(places.items(), key=lambda it: (-it[1], it[0][1])):
        game.goto(ply)
        play_by_clicks(board, rng.choice([it for it in game.legal_actions() if it.verb == verb]))
    board.close()
    assert len(places) > 30

"""How much a table sends. `tests/benchmarks/traffic.py` measures whole games."""

from statistics import median_high

import pytest

import civwidgets as cw
from tests.widgets import page, traffic


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [("dawn", 4, {}), ("classic", 5, {"expansions": ["fame", "wisdom"]})],
    ids=["dawn", "largest"],
)
def test_a_table_has_few_models_and_a_usual_move_is_small(
    name, players, options, tmp_path, monkeypatch
):
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path))
    game, bot = cw.Game(name, players, seed=1, **options), cw.bot("greedy", seed=0)
    while game.state.round < 4 or game.to_move != 0:
        game.play(bot.choose(game))
    models, _, moves = traffic.play(game, most_moves=30)

    assert 0 < models <= 60
    assert {move.by_person for move in moves} == {True, False}
    assert {"canvas", "spare", "shelved", "side panel"} <= {
        it for move in moves for it in move.parts
    }
    assert median_high(move.messages for move in moves) <= 4
    assert median_high(move.kilobytes for move in moves) <= 30


def test_the_spare_copy_is_the_save_and_a_move_changes_little_of_it(play):
    board = play(["Rome", "Egypt", "China", "Russia"], "classic")
    before = set(page.parts(board)["spare_pieces"].values())
    board.game.play(board.game.legal_actions()[0])
    assert page.spare_bytes(board) == page.saved_bytes(board)
    after = set(page.parts(board)["spare_pieces"].values())
    assert 0 < len("".join(after - before)) < len("".join(after)) / 2

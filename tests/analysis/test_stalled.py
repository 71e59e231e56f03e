"""On a map where nobody can get anywhere, whatever needs no table still comes to an end."""

import pytest

import civwidgets as cw
from civwidgets.bots.classic import cards

STALLED = [("dawn", "G@ G G!A G G@"), ("dawn", "G@ . G@"), ("classic", "G@ . . G@")]


@pytest.mark.parametrize(("kind", "map"), STALLED)
def test_a_stalled_game_is_stopped_and_can_be_studied(kind, map):
    runs = cw.simulate(kind, ["greedy"] * 2, 1, seed=1, map=map, max_moves=150, progress=False)
    game = runs.game(0)
    assert (runs.unfinished, game.ply, cw.review(game).plies[-1]) == (1, 150, 150)
    assert cw.hint(game, positions=50)[0].move in game.legal_actions()
    assert cw.bot("search", positions=50).choose(game) in game.legal_actions()


def test_a_bot_lists_an_events_targets_once_however_large_the_map(monkeypatch):
    game = cw.Game(
        "classic", ["Rome", "China"], seed=1, map="G@ G G G G G G@" + "/G G G G G G G" * 6
    )
    with game.edit() as position:
        position.players["Rome"].hand = ["drought"]
        position.begin("start", "Rome")
    asked, targets = [], cards.targets
    monkeypatch.setattr(cards, "targets", lambda *given: asked.append(given) or targets(*given))
    cw.bot("greedy").choose(game)
    assert len(asked) == 1

"""A seat's code depends on nothing that the seat does not know, and loses nothing that it does."""

from collections import Counter
from functools import partial
from random import Random

import pytest

import civwidgets as cw
from civwidgets.classic.ruleset import Classic
from tests.harness import secrecy
from tests.harness.classic import CLASSIC, SMALL_MAP
from tests.harness.play import choose
from tests.harness.test_secrecy import KINDS, showing
from tests.saves.games import GAMES, mid_battle


@pytest.fixture
def check(tmp_path, monkeypatch):
    """The harness, with each view's code as all that the view tells."""
    monkeypatch.setattr(secrecy, "seen", lambda view: {"code": view.share()})
    monkeypatch.setattr(secrecy, "MOVES", 1)
    pick = partial(choose, weights=CLASSIC.weights)
    return partial(secrecy.secrets_are_kept, CLASSIC, path=tmp_path / "twin.json", choose=pick)


def test_positions_that_differ_only_in_a_rivals_secrets_have_one_code(check):
    tally = Counter()
    for seed in range(40):
        game, rng = cw.Game("classic", map=SMALL_MAP, seed=seed), Random(seed)
        while game.ply < 150 and not game.result:
            data = game.to_dict()
            held = {kind for seat in (0, 1) for kind in CLASSIC.secrets.held(data, seat)}
            if any(tally[f"secret {kind}"] < 2 for kind in held):
                tally += check(game, rng, share=1)
            game.play(choose(game, rng, CLASSIC.weights))
            CLASSIC.hasten(game, rng)
        if all(tally[f"secret {kind}"] >= 2 for kind in KINDS):
            return
    pytest.fail(f"Some kind of secret was not met: {tally}")


def test_that_check_would_notice_a_leak(check, monkeypatch):
    monkeypatch.setattr(Classic, "hide", showing("markers"))
    game, rng = mid_battle(), Random(0)
    with pytest.raises(AssertionError, match="secrets reach"):
        [check(game, rng, share=1) for _ in range(20)]


@pytest.mark.parametrize("name", GAMES)
def test_a_side_opens_to_the_same_view_and_can_be_played(name):
    game = GAMES[name]()
    for seat in range(len(game.players)):
        opened = cw.load(game.share(seat=seat))
        assert opened.view(seat).to_dict() == game.view(seat).to_dict()
        assert opened.view(seat).legal_actions() == game.view(seat).legal_actions()
        assert ("dealt afresh" in opened.comment) == (game.name == "classic")
        opened.play(opened.legal_actions()[0])

import pytest

import civwidgets as cw
from civwidgets.core import registry
from tests.core import toy


@pytest.fixture
def game():
    return cw.Game("dawn", players=["Rome", "Egypt"], seed=1)


@pytest.fixture
def duel_rules(monkeypatch):
    monkeypatch.setitem(registry.GAMES, "duel", "tests.core.toy:PARTS")
    return toy.DUEL


@pytest.fixture
def duel(duel_rules):
    """Makes a duel with these hands, with the bids made and Red to strike."""

    def make(*hands, seed=1):
        game = cw.Game("duel", players=len(hands), seed=seed, chance="ask")
        for hand in hands:
            game.play(f"draw {hand}")
        for _ in hands:
            game.play("bid low")
        return game

    return make

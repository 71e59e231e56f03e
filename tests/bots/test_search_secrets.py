"""Bots, hints and a seat's review give the same answer when only the unseen items differ."""

from random import Random

import pytest

import civwidgets as cw
from tests.harness.classic_secrets import SECRETS
from tests.harness.secrecy import opened


def answers(game):
    return {
        "greedy": cw.bot("greedy", 0).choose(game),
        "search": cw.bot("search", 0, positions=100).choose(game),
        "hint": list(cw.hint(game, positions=1)),
        "review": dict(cw.review(game.view(game.to_move)).standings),
    }


def decisions(expansions):
    """The positions with a real choice, in one greedy game after another."""
    for seed in range(4, 12):
        game = cw.Game("classic", ["Germany", "China"], seed=seed, expansions=expansions)
        bot = cw.bot("greedy", 0)
        while not game.result and game.state.round < 20:
            if game.state.round > 1 and len(game.legal_actions()) > 1:
                yield game
            game.play(bot.choose(game))


@pytest.mark.parametrize("expansions", [[], ["fame", "wisdom"]], ids=["base", "expansions"])
def test_a_rivals_secrets_change_no_answer(expansions, tmp_path):
    rng, untried = Random(0), {"units", "hand", "markers", "research", "battle"}
    for game in decisions(expansions):
        rival, data, changed = 1 - game.to_move, game.to_dict(), game.to_dict()
        SECRETS.change(changed, rival, rng)
        old, new = (d["players"][rival] | {"battle": d["battle"]} for d in (data, changed))
        if kinds := {kind for kind in untried if old[kind] != new[kind]}:
            one, other = (opened(game, each, tmp_path / "game.json") for each in (data, changed))
            assert answers(one) == answers(other)
            if not (untried := untried - kinds):
                break
    assert not untried


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_the_dice_and_draws_to_come_change_no_answer(name, tmp_path):
    game, bot = cw.Game(name, seed=4), cw.bot("greedy", 0)
    while game.state.round < 5 or len(game.legal_actions()) < 5:
        game.play(bot.choose(game))
    other = opened(game, game.to_dict(), tmp_path / "game.json")
    assert other.seed != game.seed
    assert answers(game) | {"review": None} == answers(other) | {"review": None}

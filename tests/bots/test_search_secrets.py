"""Bots, hints and a seat's review give the same answer when only the unseen items differ."""

from collections import Counter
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


@pytest.mark.parametrize("expansions", [[], ["fame", "wisdom"]], ids=["base", "expansions"])
def test_a_rivals_secrets_change_no_answer(expansions, tmp_path):
    game = cw.Game("classic", ["Germany", "China"], seed=4, expansions=expansions)
    bot, rng, tried = cw.bot("greedy", 0), Random(0), Counter()
    wanted = {"forces", "events", "markers", "research"}
    while not game.result and not wanted | {"battle"} <= tried.keys():
        if game.state.round > 1 and len(game.legal_actions()) > 1:
            rival, data, changed = 1 - game.to_move, game.to_dict(), game.to_dict()
            SECRETS.change(changed, rival, rng)
            old, new = data["players"][rival], changed["players"][rival]
            fields = zip(sorted(wanted), ("hand", "units", "markers", "research"), strict=True)
            kinds = {kind for kind, field in fields if old[field] != new[field]}
            kinds |= {"battle"} if data["battle"] != changed["battle"] else set()
            if kinds - tried.keys():
                one, other = (
                    opened(game, each, tmp_path / "game.json") for each in (data, changed)
                )
                assert answers(one) == answers(other)
                tried.update(kinds)
        game.play(bot.choose(game))
    assert wanted | {"battle"} <= tried.keys()


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_the_dice_and_draws_to_come_change_no_answer(name, tmp_path):
    game, bot = cw.Game(name, seed=4), cw.bot("greedy", 0)
    while game.state.round < 5 or len(game.legal_actions()) < 5:
        game.play(bot.choose(game))
    other = opened(game, game.to_dict(), tmp_path / "game.json")
    assert other.seed != game.seed
    assert answers(game) | {"review": None} == answers(other) | {"review": None}

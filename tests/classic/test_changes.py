"""No change to a position can leave stale what follows from it."""

from dataclasses import fields
from random import Random

import pytest

import civwidgets as cw
from civwidgets.classic.model.state import Player, State
from tests.harness.classic_expansions import EXPANSIONS
from tests.harness.play import choose


@pytest.mark.parametrize(
    "name",
    [
        "civilization",
        "government",
        "techs",
        "cards",
        "lasting",
        "tokens",
        "cities",
        "annex",
        "figures",
    ],
)
def test_a_players_field_that_others_follow_from_cannot_be_assigned(name):
    player = cw.Game("classic", seed=1).engine.node.state.copy().players[0]
    with pytest.raises(AttributeError, match=f"Set {name} with (change|set_figures)"):
        setattr(player, name, getattr(player, name))


@pytest.mark.parametrize("name", ["sites", "obsolete"])
def test_nor_can_the_tables(name):
    state = cw.Game("classic", seed=1).engine.node.state.copy()
    with pytest.raises(AttributeError, match=f"Set {name} with change_table"):
        setattr(state, name, getattr(state, name))


def derived(state):
    cards = [{h: found for h, found in player.powers.items() if found} for player in state.players]
    skipped = {"powers", "map", "steps", "draws", "_news"}
    parts = [(State, state), *((Player, player) for player in state.players)]
    names = [(part, it.name) for kind, part in parts for it in fields(kind) if not it.init]
    return cards, [(name, getattr(part, name)) for part, name in names if name not in skipped]


@pytest.mark.parametrize("seed", [1, 6, 9])
def test_what_is_kept_up_to_date_equals_what_is_worked_out_afresh(seed):
    game, rng = cw.Game("classic", seed=seed, **EXPANSIONS.setups[seed]), Random(seed)
    while game.ply < 150 and not game.result:
        assert derived(game.engine.node.state) == derived(
            game.engine.rules.from_data(game.to_dict())
        )
        game.play(choose(game, rng, EXPANSIONS.weights))
        EXPANSIONS.hasten(game, rng)

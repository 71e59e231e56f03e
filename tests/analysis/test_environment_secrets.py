from collections import Counter
from random import Random

import numpy as np
import pytest

import civwidgets as cw
from tests.harness.classic_secrets import SECRETS
from tests.harness.secrecy import opened


def seen(env, game, seat):
    """What an agent would observe in this game."""
    env._episode.game = game
    env._episode._begin_move()
    return everything(env, seat)


def everything(env, seat):
    agent = f"player_{seat}"
    arrays = [array.tobytes() for array in env.observe(agent).values()]
    return arrays, env.agent_selection, env.rewards, env.infos


@pytest.mark.parametrize(
    "options",
    [{}, {"expansions": ["fame", "wisdom"], "great_person_deck": True, "investments": True}],
)
def test_other_secrets_in_one_seat_change_only_that_seats_observation(options, tmp_path):
    env, rng = cw.env("classic", 2, **options), Random(0)
    game, bot, kinds = cw.Game("classic", 2, seed=1, **options), cw.bot("greedy", 0), Counter()
    while not game.result:
        data = game.to_dict()
        for seat in (0, 1):
            held = SECRETS.held(data, seat)
            if all(kinds[kind] >= 4 for kind in held):
                continue
            changed = game.to_dict()
            SECRETS.change(changed, seat, rng)
            if changed != data:
                one, other = (opened(game, each, tmp_path / "game") for each in (data, changed))
                assert seen(env, one, 1 - seat) == seen(env, other, 1 - seat)
                assert seen(env, one, seat) != seen(env, other, seat)
                kinds.update(held)
        game.play(bot.choose(game))
    assert {"forces", "events", "markers", "research", "battle hand"} <= kinds.keys()


def test_the_words_of_a_sealed_move_reach_no_rival():
    def researching():
        env, bot = cw.env("classic", ["Rome", "China"], render_mode="ansi"), cw.bot("greedy", 0)
        env.reset(seed=1)
        while len([move for move in env.game.legal_actions() if move.verb == "research"]) < 3:
            for action in env.encode(bot.choose(env.game)):
                env.step(action)
        return env

    one, other = researching(), researching()
    seat, moves = one.game.to_move, one.game.legal_actions()
    before = everything(one, 1 - seat)
    assert not one.observe(f"player_{1 - seat}")["action_mask"].any()
    (verb, first), (_, second) = one.encode(moves[0]), other.encode(moves[-1])
    for env in (one, other):
        env.step(verb)
        assert everything(env, 1 - seat) == before
    one.step(first)
    other.step(second)
    assert one.game.legal_actions()[0].verb == "research", "the rival has yet to choose"
    assert everything(one, 1 - seat) == everything(other, 1 - seat)
    assert one.render() == other.render()
    assert not np.array_equal(
        *(env.observe(f"player_{seat}")["observation"] for env in (one, other))
    )

"""`env.against`: one agent, and bots in the other seats."""

import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import civwidgets as cw


def duel(opponent="random", *, seat=None, illegal="lose", **options):
    return cw.env("dawn", ["Rome", "Egypt"], **options).against(
        opponent, seat=seat, illegal=illegal
    )


def say(env, move):
    """What the last of its words gives."""
    return [env.step(action) for action in env.encode(move)][-1]


def episode(env, seed):
    """The first info, each reward, and how it ended, with random words."""
    rng, rewards = np.random.default_rng(0), []
    _, first = env.reset(seed=seed)
    while True:
        _, reward, *ended, last = env.step(rng.choice(np.flatnonzero(env.action_masks())))
        rewards.append(reward)
        if any(ended):
            return first, rewards, ended, last


@pytest.mark.parametrize(
    "make",
    [
        lambda: cw.env("dawn").against(),
        lambda: cw.env("classic", reward="win chance").against("random", seat="random"),
        lambda: cw.env(cw.battle("dawn", "slot 3", "city"), render_mode="ansi").against(seat=1),
    ],
)
def test_gymnasiums_checker_has_nothing_to_say(make):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make())


def test_a_users_bot_gets_its_own_view_and_replies_within_the_step():
    seats = []

    def scholar(view, actions, rng):
        seats.append(view.seat)
        return "focus science"

    env = duel(scholar, seat="Egypt", render_mode="ansi")
    observation, _ = env.reset(seed=1)
    assert (env.seat, env.game.moves) == (1, ("focus science",))
    assert env.unpack(observation)["players/0/leader"]["egypt"] == 1
    assert np.array_equal(env.action_masks(), observation["action_mask"])
    assert say(env, "focus science")[1:] == (0, False, False, {})
    assert (seats, env.game.to_move) == ([0, 0], 1)
    assert env.render().endswith("Egypt: choose a focus card")


def test_a_seed_fixes_the_deal_the_seat_and_the_bots_and_those_that_follow():
    def games(env):
        found = []
        for seed in (5, None, None, None):
            episode(env, seed)
            found.append((env.seat, env.game.seed, env.game.moves))
        return found

    env = duel(cw.bot("random"), seat="random", max_moves=12)
    first = games(env)
    assert first == games(env) == games(pickle.loads(pickle.dumps(env)))
    assert (first[0][1], len(set(first)), {seat for seat, *_ in first}) == (5, 4, {0, 1})


def test_changes_in_win_chance_include_the_replies_and_add_up():
    first, rewards, ended, last = episode(duel(seat=1, max_moves=30, reward="win chance"), 1)
    assert ended == [False, True]
    assert sum(rewards) == pytest.approx(last["win_chance"] - first["win_chance"])
    assert any(rewards)


def test_an_episode_in_which_the_agent_has_no_choice_is_one_step():
    env = cw.env(cw.battle("dawn", "slot 1", "capital, mountain")).against(seat=1)
    observation, _ = env.reset(seed=1)
    assert [env.words[n] for n in np.flatnonzero(observation["action_mask"])] == ["."]
    assert episode(env, 1)[1:3] == ([1], [True, False])


def test_the_usual_seat_is_that_of_the_view_or_the_one_to_move():
    game = cw.Game("dawn", ["Rome", "Egypt", "France"], seed=1)
    game.play("focus science")
    assert [cw.env(it).against().seat for it in ("dawn", game, game.view(2))] == [0, 1, 2]


@pytest.mark.parametrize("reward", ["result", "win chance"])
def test_an_action_outside_the_mask_loses(reward):
    env = duel(reward=reward)
    _, first = env.reset(seed=1)
    observation, lost, terminated, _, info = env.step(env.words.index("c4"))
    assert (lost, terminated) == (-first.get("win_chance", 1), True)
    assert "No legal move begins 'c4'" in info["illegal"]
    assert not observation["action_mask"].any()
    with pytest.raises(cw.CivError, match="reset"):
        env.step(0)


def test_or_else_it_raises_and_changes_nothing():
    env = duel(illegal="raise")
    env.reset(seed=1)
    with pytest.raises(cw.CivError, match="No legal move begins 'c4'"):
        env.step(env.words.index("c4"))
    assert say(env, "focus science")[2:4] == (False, False)


def test_a_bot_that_fails_is_named_and_the_agent_never_plays_its_seat():
    def broken(view, actions, rng):
        return actions[99]

    env = duel(broken)
    env.reset(seed=1)
    with pytest.raises(cw.CivError, match="'broken' raised IndexError"):
        say(env, "focus science")
    with pytest.raises(cw.CivError, match="reset"):
        env.step(env.words.index("focus"))


def test_it_works_in_a_vector():
    table = cw.env(cw.battle("dawn", "slot 1", "capital, mountain"))
    vector = gymnasium.vector.SyncVectorEnv([table.against] * 2)
    observations, _ = vector.reset(seed=0)
    for _ in range(2):
        observations, rewards, *_ = vector.step(observations["action_mask"].argmax(axis=1))
    assert rewards.tolist() == [-1, -1]


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda: duel("gredy"), "Did you mean 'greedy'"),
        (lambda: duel(["greedy", "random"]), "1 rival, not 2"),
        (lambda: duel(seat=2), "no seat 2"),
        (lambda: duel(illegal="skip"), "no rule for an illegal action"),
        (lambda: cw.env("dawn").against(seat="Rome"), "drawn anew"),
        (lambda: duel().step(0), "reset"),
        (lambda: duel().reset(seed="one"), "whole number"),
    ],
)
def test_bad_input_is_named(use, message):
    with pytest.raises(cw.CivError, match=message):
        use()


def test_a_newcomers_guesses_are_told_the_way():
    with pytest.raises(cw.CivError, match=r"\.against\("):
        cw.env("dawn", opponent="greedy")
    env = duel()
    env.reset(seed=1)
    for whole_move in "focus science", env.encode("focus science"):
        with pytest.raises(cw.CivError, match=r"each number in encode\(move\)"):
            env.step(whole_move)

import copy
import pickle
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import civwidgets as cw
from civwidgets.core.engine.actions import Action

EVERYTHING = {"expansions": ["fame", "wisdom"], "great_person_deck": True, "investments": True}
TABLES = [
    ("dawn", 2, {}),
    ("dawn", 3, {"map": "build"}),
    ("dawn", 4, {"map": "random", "epic": True}),
    ("classic", 2, {}),
    ("classic", 5, EVERYTHING),
]


def say(env, move):
    for action in env.encode(move):
        assert env.last()[0]["action_mask"][action]
        env.step(action)


def allowed(env):
    return {env.words[n] for n in np.flatnonzero(env.last()[0]["action_mask"])}


def start(name="dawn", players=("Rome", "Egypt"), seed=1, **options):
    env = cw.env(name, players, **options)
    env.reset(seed=seed)
    return env


# PettingZoo spares only its own board games these remarks on an observation that carries a mask.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(
    ("name", "options"), [("dawn", {}), ("classic", {}), ("classic", EVERYTHING)]
)
def test_pettingzoos_own_tests(name, options):
    api_test(cw.env(name, 3, max_moves=150, **options), num_cycles=200)
    seed_test(lambda: cw.env(name, **options), num_cycles=100)


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_the_masks_spell_the_legal_moves_and_the_spaces_hold(name, players, options):
    env, rng = start(name, players, **options), Random(0)
    game, space = cw.Game(name, players, seed=1, **options), env.observation_space("player_0")
    while game.ply < 350 and not game.result:
        legal, before = game.legal_actions(), env.last()[0]
        assert env.agent_selection == f"player_{game.to_move}"
        assert space.contains(before)
        assert {word for each in legal for word in each.words} <= {*env.words}
        move = rng.choice(legal)
        for n, action in enumerate(env.encode(move)):
            begun = [each.words for each in legal if each.words[:n] == move.words[:n]]
            assert allowed(env) == {(*words, ".")[n] for words in begun}
            env.step(action)
        game.play(move)
    assert env.game.log == game.log


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_a_whole_game_rewards_its_winner(name):
    env, bot, rewards = start(name), cw.bot("greedy", seed=0), {}
    while not env.game.result:
        assert set(env.rewards.values()) == {0}
        say(env, bot.choose(env.game))
    for agent in env.agent_iter():
        _, rewards[agent], terminated, truncated, _ = env.last()
        assert (terminated, truncated) == (True, False)
        env.step(None)
    (winner,) = env.game.result.winners
    assert rewards == {f"player_{winner}": 1, f"player_{1 - winner}": -1}
    with pytest.raises(cw.CivError, match="reset"):
        env.step(0)


def test_a_long_game_is_truncated_with_no_reward():
    env = start(max_moves=1)
    say(env, "focus science")
    assert env.last()[1:4] == (0, False, True)
    with pytest.raises(cw.CivError, match="must be None"):
        env.step(0)


def test_an_observation_is_the_position_from_ones_own_seat():
    env = start()
    for move in ("focus culture", "place f5"):
        say(env, move)
    env.step(env.words.index("place"))
    rome, egypt = (env.unpack(env.observe(agent)) for agent in env.agents)
    assert np.argwhere(rome["players/0/tokens"]).tolist() == [[4, 5]]  # row 5, column f
    assert np.array_equal(egypt["players/1/tokens"], rome["players/0/tokens"])
    assert (rome["players/0/leader"]["rome"], egypt["players/0/leader"]["egypt"]) == (1, 1)
    assert (list(rome["turn"]), list(egypt["turn"])) == ([1, 0], [0, 1])
    assert (rome["map/terrain"]["desert"][4, 5], rome["decision/left"]) == (1, 1)
    assert (rome["said"]["place"], egypt["said"]["place"]) == (1, 0)
    assert env.words[4 * rome["players/0/tokens"].shape[1] + 5] == "f5"


def test_a_move_that_another_begins_with_is_closed_by_a_full_stop(monkeypatch):
    """No rule gives such a pair at present, so one is added to the list."""
    real = cw.Game.legal_actions
    monkeypatch.setattr(cw.Game, "legal_actions", lambda g: (*real(g), Action("focus science 1")))
    env = start()
    assert [env.words[n] for n in env.encode("focus science")] == ["focus", "science", "."]
    say(env, "focus science")
    assert env.game.moves == ("focus science",)


def test_a_seed_fixes_the_games_that_follow():
    one, other = start(seed=5), start(seed=5)
    one.reset()
    other.reset()
    assert one.game.seed == other.game.seed != 5


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_by_itself_from_the_middle_of_a_move(clone):
    env = start()
    env.step(env.words.index("focus"))
    twin = clone(env)
    assert np.array_equal(twin.last()[0]["observation"], env.last()[0]["observation"])
    twin.step(np.array([env.words.index("science")]))
    assert (twin.game.moves, env.game.moves) == (("focus science",), ())


def test_a_wrong_action_is_named_and_changes_nothing():
    env = start()
    env.step(env.words.index("focus"))
    before = allowed(env)
    for action, message in [
        (env.words.index("c4"), r"No legal move begins 'focus c4'.*'culture'"),
        (len(env.words), "An action must be from 0"),
        ("science", "whole number"),
        (None, "whole number"),
    ]:
        with pytest.raises(cw.CivError, match=message):
            env.step(action)
    assert allowed(env) == before


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda: cw.env("dawn", seed=1), "reset"),
        (lambda: cw.env("dawn", chance="ask"), "its own dice"),
        (lambda: cw.env("dawn", render_mode="rgb"), "no render mode"),
        (lambda: cw.env("dawn", epik=True), "Did you mean 'epic'"),
        (lambda: start().observe("Rome"), "no agent 'Rome'"),
        (lambda: start().encode("place f5"), "focus"),
        (lambda: start().unpack(np.zeros(3)), "no observation"),
        (lambda: start().render(), "render_mode"),
    ],
)
def test_bad_input_is_named(use, message):
    with pytest.raises(cw.CivError, match=message):
        use()

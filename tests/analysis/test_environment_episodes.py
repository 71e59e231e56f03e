"""Episodes from a position or a battle, rewards of win chance, and the game's own box."""

import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test

import civwidgets as cw
from civwidgets.classic.content.kinds import Building, Tech
from civwidgets.classic.content.pack import Pack
from civwidgets.classic.model.components import Icons
from civwidgets.classic.ruleset import Classic
from civwidgets.core import registry
from tests.classic.table import ME, RIVAL, scene


def say(env, *moves):
    for move in moves:
        for action in env.encode(move):
            env.step(action)


def allowed(env):
    return {env.words[n] for n in np.flatnonzero(env.last()[0]["action_mask"])}


def returns(env, seed):
    """What each agent collects from `last()` in an episode of random words."""
    env.reset(seed=seed)
    rng, totals = np.random.default_rng(seed), dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        totals[agent] += reward
        words = np.flatnonzero(observation["action_mask"])
        env.step(None if terminated or truncated else rng.choice(words))
    return list(totals.values())


def test_each_episode_goes_on_from_the_position_as_it_was_given():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    game.play("focus science")
    env, key = cw.env(game, max_moves=1), game.key()
    game.play("focus culture")
    for seed in (1, 2):
        env.reset(seed=seed)
        assert (env.game.key(), env.game.seed, env.agent_selection) == (key, seed, "player_1")
        say(env, "focus science")
        assert env.last()[2:4] == (False, True)
    assert game.moves == ("focus science", "focus culture")
    assert env.observation_space("player_0") == cw.env("dawn").observation_space("player_0")


def test_what_a_view_or_a_board_hides_is_dealt_afresh():
    game = scene("city", hand="drought", rival={"hand": "sabotage"})
    board = cw.Board(game, bots={RIVAL: "random"}, autosave=False)

    def hands(source):
        env, found = cw.env(source), set()
        for seed in range(5):
            env.reset(seed=seed)
            assert env.game.players[ME].hand == ("drought",)
            found.add(env.game.players[RIVAL].hand)
        return found

    assert hands(game) == {("sabotage",)}
    assert len(hands(game.view(ME))) > 1
    assert hands(board) == hands(game.view(ME))
    board.close()


def test_a_battle_of_a_new_dawn_is_one_attack():
    # A die and 5 against a die and 1 wins unless the defender's is 4 or 5 higher: 33 in 36.
    env = cw.env(cw.battle("dawn", "slot 5", "barbarian, grassland"), reward="win chance")
    assert allowed(env) == {"attack"}
    with pytest.raises(cw.CivError, match="begins with 'attack c2'"):
        env.encode("done")
    seen = {tuple(round(36 * total) for total in returns(env, seed)) for seed in range(25)}
    assert seen == {(3, -3), (-33, 33)}
    assert (env.game.moves, env.game.result) == (("attack c2",), None)


@pytest.mark.parametrize(("bonuses", "rewards"), [((20, 0), [1, -1]), ((0, 20), [-1, 1])])
def test_a_battle_of_the_2010_game_ends_before_its_loot(bonuses, rewards):
    sides = [{"units": "infantry, mounted", "bonus": bonus} for bonus in bonuses]
    env = cw.env(cw.battle("classic", *sides, seed=1))
    assert returns(env, 0) == rewards
    assert env.game.state.battle is None
    assert {move.split()[0] for move in env.game.moves} <= {"deploy", "attack"}


def test_a_die_that_the_position_waits_for_may_decide_the_episode():
    fight = cw.battle("dawn", "slot 1", "capital, mountain", chance="ask")
    fight.play("attack c2")
    assert returns(cw.env(fight), 0) == [-1, 1]


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_changes_in_win_chance_add_up_to_the_last_less_the_first(name):
    env = cw.env(name, 3, max_moves=20, reward="win chance")
    totals, game = returns(env, 3), env.game
    last = [cw.forecast(game.view(seat)).wins[seat] for seat in range(3)]
    game.goto(0)
    first = [cw.forecast(game.view(seat)).wins[seat] for seat in range(3)]
    assert first != last
    assert totals == pytest.approx(np.subtract(last, first))


def test_a_win_is_worth_the_chance_that_was_lacking():
    game = scene("city", techs="democracy", trade=6, coin_tokens={"america": 14})
    env = cw.env(game, reward="win chance")
    before = {agent: info["win_chance"] for agent, info in env.infos.items()}
    say(env, "use democracy")
    assert env.rewards == {"player_0": 1 - before["player_0"], "player_1": -before["player_1"]}
    assert all(env.terminations.values())


def test_a_reward_tells_nothing_of_a_rival_s_secrets():
    def rewarded(units, hand):
        game = scene("city", culture=3, rival={"units": units, "hand": hand})
        env = cw.env(game, reward="win chance")
        say(env, "devote b2")
        return env.rewards["player_0"], env.infos["player_0"]

    assert rewarded("weak-infantry " * 3, "drought") == rewarded("strong-infantry " * 3, "sabotage")


@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_pettingzoos_own_test():
    api_test(cw.env(cw.Game("dawn", seed=1), max_moves=15, reward="win chance"), num_cycles=30)
    fight = cw.battle("classic", "infantry 1, mounted 2", "artillery 2, infantry 2", seed=1)
    api_test(cw.env(fight, reward="win chance"), num_cycles=30)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_keeps_its_battle(clone):
    env = cw.env(cw.battle("dawn", "slot 3, trade 2", "city, hills"), reward="win chance")
    assert returns(clone(env), 4) == returns(env, 4)


def fought():
    fight = cw.battle("dawn", "slot 5", "barbarian, grassland")
    fight.play("attack c2", chance=[6, 1])
    return fight


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda: cw.env(cw.Game(), 3), "leave out players"),
        (lambda: cw.env(cw.Game(), epic=True), "leave out epic"),
        (lambda: cw.env(fought()), "battle is over"),
        (lambda: cw.env(reward="win chanse"), "Did you mean"),
        (lambda: cw.env("classic", learning=True, reward="win chance"), "Nobody wins"),
    ],
)
def test_bad_input_is_named(use, message):
    with pytest.raises(cw.CivError, match=message):
        use()


def test_the_2010_game_s_layout_has_the_cards_and_numbers_of_its_own_box(monkeypatch):
    usual = cw.env("classic")
    cards = [
        Tech("Astronomy", "A building.", level=1, building="observatory"),
        Building("Observatory", "3 trade.", cost=2, icons=Icons(trade=3), supply=1),
    ]
    numbers = {"most_trade": 90, "battle_hand": 5}
    rules = Classic(Pack(id="mine", name="Mine", cards=cards, numbers=numbers))
    monkeypatch.setattr(registry, "ruleset", lambda name, packs=(): rules)
    env = cw.env(scene("city", techs="astronomy", trade=90, at={"army": "d5"}))
    say(env, "build observatory a3")
    observation = env.observe("player_0")
    features = env.unpack(observation)
    assert env.observation_space("player_0").contains(observation)
    assert features["players/0/techs"]["astronomy"] == features["sites"]["observatory"][2, 0] == 1
    assert "battle/fighters/0/16/strength" in features
    assert {"astronomy", "90"} <= {*env.words} - {*usual.words}


def test_a_users_pack_holds_in_every_episode_of_a_copy():
    house = {"name": "Mine", "add": [{"kind": "leader", "name": "Atlantis"}], "remove": ["petra"]}
    env = pickle.loads(pickle.dumps(cw.env("dawn", ["Atlantis", "Rome"], packs=[house]).against()))
    features = env.unpack(env.reset(seed=1)[0])
    assert features["players/0/leader"]["atlantis"] == 1
    assert "petra" not in features["offer"]


@pytest.mark.parametrize(("name", "words", "size"), [("dawn", 338, 12464), ("classic", 568, 38379)])
def test_a_game_with_no_pack_keeps_the_spaces_that_agents_were_trained_on(name, words, size):
    env = cw.env(name)
    assert (len(env.words), env.last()[0]["observation"].size) == (words, size)

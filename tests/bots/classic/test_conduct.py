"""How the greedy bot behaves over whole games of the 2010 game."""

from random import Random

import pytest

import civwidgets as cw
from tests.bots.classic.games import CIVILIZATIONS, new_game, play_out


@pytest.mark.parametrize("seat", [0, 1])
def test_greedy_beats_random(seat):
    for seed, own in enumerate(CIVILIZATIONS):
        players = [own, CIVILIZATIONS[seed - 1]][:: -1 if seat else 1]
        bots = [cw.bot("greedy" if other == seat else "random", seed) for other in (0, 1)]
        assert play_out(cw.Game("classic", players, seed=seed), bots).result.winners == (seat,)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_learning_game_ends_early_at_a_third_city(players):
    for seed in range(3):
        game = cw.Game("classic", players, seed=seed, learning=True)
        play_out(game, [cw.bot("greedy", seed)] * 4)
        assert (game.result.kind, game.result.winners) == ("learning", ())
        assert max(len(player.cities) for player in game.players) == 3
        assert game.state.round <= 10


def test_the_same_seed_gives_the_same_choices():
    one, other = (play_out(new_game(1), [cw.bot("greedy", 3)] * 3) for _ in range(2))
    assert one.moves == other.moves


def secrets(game):
    return [(tuple(p.units), tuple(p.hand), tuple(p.markers), p.research) for p in game.players]


def test_choices_do_not_depend_on_what_is_unseen():
    game, rng, differed = new_game(1), Random(0), 0
    while not game.result:
        twin = game.view(game.to_move).sample(rng)
        differed += secrets(twin) != secrets(game)
        move = cw.bot("greedy", game.ply).choose(game)
        assert cw.bot("greedy", game.ply).choose(twin) == move
        game.play(move)
    assert differed > game.ply / 2


@pytest.mark.parametrize("seed", range(6))
def test_there_is_a_hint_wherever_careless_play_leads(seed):
    game, rng = new_game(seed), Random(seed)
    greedy, careless = cw.bot("greedy", seed), cw.bot("random", seed)
    while not game.result and game.ply < 1200:
        hint = greedy.choose(game)
        assert hint in game.legal_actions()
        game.play(hint if rng.random() < 0.6 else careless.choose(game))


@pytest.mark.parametrize(
    "layout",
    [
        "G F Mi D G G\nF G@ Fw G G@ F\nD Mn G G G M",
        "F D W W D F\nD G@ W W G@ D\nF Mn W W Mn F",
        "tile rome 0,0 down\ntile n07 0,4 right\ntile ? 4,0\ntile china 4,4 up",
    ],
    ids=["cramped", "islands", "tiles"],
)
def test_a_game_on_a_small_text_map_is_won(layout):
    game = cw.Game("classic", ["Rome", "China"], seed=1, map=layout)
    assert play_out(game, [cw.bot("greedy", 1)] * 2).result.winners

"""Seeded games of the 2010 game, played out by bots."""

from itertools import product

import civwidgets as cw

CIVILIZATIONS = ["America", "China", "Egypt", "Germany", "Rome", "Russia"]
SETUPS = list(product(["auto", "ask"], [False, True], [False, True], [2, 3, 4]))
TURN_LIMIT, MOVES_IN_A_TURN = 40, 1000


def new_game(seed):
    """Each run of 24 seeds has every mix of options. Every other run names its civilizations."""
    run, setup = divmod(seed, len(SETUPS))
    chance, tie_breaker, errata, players = SETUPS[setup]
    if run % 2:
        players = [CIVILIZATIONS[(seed // 3 + run + seat) % 6] for seat in range(players)]
    options = {"chance": chance, "tie_breaker": tie_breaker, "errata": errata}
    return cw.Game("classic", players, seed=seed, **options)


def play_out(game, bots):
    turn_began = {}
    while not game.result:
        turn = game.state.round
        assert turn <= TURN_LIMIT, f"nobody wins with seed {game.seed}"
        began = turn_began.setdefault(turn, game.ply)
        assert game.ply - began < MOVES_IN_A_TURN, f"a turn never ends with seed {game.seed}"
        game.play(bots[game.to_move].choose(game))
    return game

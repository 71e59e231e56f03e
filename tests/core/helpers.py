from random import Random

import civwidgets as cw
from tests.harness.play import choose

STRIP = "G@ G G!A G G@"  # Rome on a1, a barbarian on c1, Egypt on e1


def at_war(seed=1, **options):
    """Rome has chosen its military card, and can attack the barbarian on c1."""
    game = cw.Game("dawn", players=["Rome", "Egypt"], seed=seed, map=STRIP, **options)
    while game.legal_actions()[0].verb == "draw":
        game.play(game.legal_actions()[0])
    game.play("focus military")
    return game


def dice(game):
    return [entry.die for entry in game.log if entry.die]


def play_on(game, moves, seed=0):
    rng = Random(seed)
    for _ in range(moves):
        game.play(choose(game, rng))
    return game

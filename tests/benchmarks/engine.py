"""Random moves per second and copy time, beside Catanatron in the same run.

    python -m tests.benchmarks.engine [--rounds 15]

A move is: list the legal moves, pick one at random, and play it with the library's own checks.
Games have four players and run to their end; setting them up is not timed. The engines take
turns, so that a busy machine slows them alike, and each figure is a median of CPU times.
"""

import argparse
import gc
import platform
import random
from importlib import metadata
from statistics import median
from time import process_time as clock

import civwidgets as cw
from civwidgets.core.registry import GAMES

SLICE = 0.5  # seconds of play for each engine in a round
MIDGAME = 300  # moves played before copying
LONGEST = 3000  # moves; Catanatron stops a game at its own limit of turns


class Ours:
    def __init__(self, name):
        self.name = name

    def new(self, seed):
        return cw.Game(self.name, 4, seed=seed)

    def move(self, game, rng):
        game.play(rng.choice(game.legal_actions()))

    def over(self, game):
        return game.result is not None or game.ply >= LONGEST


class Catanatron:
    name = "catanatron"

    def __init__(self):
        from catanatron import game
        from catanatron.models import player

        self.game, self.player = game, player

    def new(self, seed):
        players = [self.player.RandomPlayer(colour) for colour in self.player.Color]
        return self.game.Game(players, seed=seed + 1)  # it takes 0 for "no seed"

    def move(self, game, rng):
        holder = game if hasattr(game, "playable_actions") else game.state  # moved in 3.3
        game.execute(rng.choice(holder.playable_actions))

    def over(self, game):
        return game.winning_color() is not None or game.state.num_turns >= self.game.TURNS_LIMIT


def moves_per_second(engine, seed):
    rng, moves, spent = random.Random(seed), 0, 0.0
    gc.collect()  # so that neither engine pays for the other's garbage
    while spent < SLICE:
        game = engine.new(rng.randrange(10**6))
        start = clock()
        while not engine.over(game):
            engine.move(game, rng)
            moves += 1
        spent += clock() - start
    return moves / spent


def copy_seconds(engine, seed, repeats=500):
    game, rng = engine.new(seed), random.Random(seed)
    for _ in range(MIDGAME):
        if not engine.over(game):
            engine.move(game, rng)
    start = clock()
    for _ in range(repeats):
        game.copy()
    return (clock() - start) / repeats


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=15)
    rounds = range(parser.parse_args().rounds)
    engines = [Catanatron(), *map(Ours, GAMES)]
    speeds = [[moves_per_second(engine, seed) for engine in engines] for seed in rounds]
    copies = [[copy_seconds(engine, seed) for engine in engines] for seed in rounds]
    print(f"Python {platform.python_version()}, catanatron {metadata.version('catanatron')}")
    print(f"{'':12}{'moves/s':>9}{'ratio':>7}{'copy µs':>9}{'ratio':>7}")
    for at, engine in enumerate(engines):
        print(
            f"{engine.name:12}{median(row[at] for row in speeds):9,.0f}"
            f"{median(row[at] / row[0] for row in speeds):7.2f}"
            f"{median(row[at] for row in copies) * 1e6:9.1f}"
            f"{median(row[at] / row[0] for row in copies):7.2f}"
        )


if __name__ == "__main__":
    main()

"""The bots' playout, beside `Game.play` of today and of another checkout in the same run.

    python -m tests.benchmarks.playout [--against FOLDER] [--rounds 9]

Four-player games are played in two ways. "Given" moves were recorded beforehand, as when a bot
follows a line that it has chosen. "Random" ones are picked from the list of legal moves.
Each engine runs in a process of its own, they take turns, and each figure is a median of CPU times.
"""

import argparse
import gc
import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median
from time import process_time as clock

import civwidgets as cw

ROOT = Path(__file__).parents[2]
LONGEST, GAMES = 1500, 4


def through_game(game):
    return game.play, game.legal_actions


def through_playout(game):
    from civwidgets.core.engine.playout import Playout

    playout = Playout(game.engine.rules, game.engine.node.state, game.seed)
    return playout.play, lambda: playout.legal


def at_random(play, legal, seed):
    rng, moves = Random(seed), []
    while len(moves) < LONGEST and (choices := legal()):
        moves.append(rng.choice(choices))
        play(moves[-1])
    return moves


def measure(name, way, first):
    """Moves a second, given and random. Recording the games fills the caches too."""
    seeds, start = range(first, first + GAMES), globals()[way]
    games = [at_random(*through_game(cw.Game(name, 4, seed=seed)), seed) for seed in seeds]
    given = random = 0.0
    for seed, moves in zip(seeds, games, strict=True):
        play, _ = start(cw.Game(name, 4, seed=seed))
        gc.collect()
        began = clock()
        for move in moves:
            play(move)
        given += clock() - began
        play, legal = start(cw.Game(name, 4, seed=seed))
        gc.collect()
        began = clock()
        at_random(play, legal, seed)
        random += clock() - began
    return [sum(map(len, games)) / seconds for seconds in (given, random)]


def in_a_process(folder, *arguments):
    command = [sys.executable, __file__, "--measure", *map(str, arguments)]
    environment = {**os.environ, "PYTHONPATH": str(folder)}
    return json.loads(subprocess.check_output(command, env=environment))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", type=Path, default=ROOT, help="the checkout to compare with")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--measure", nargs=3, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        name, way, first = options.measure
        print(json.dumps(measure(name, way, int(first))))
        return
    engines = {
        "Game.play there": (options.against, "through_game"),
        "Game.play": (ROOT, "through_game"),
        "Playout": (ROOT, "through_playout"),
    }
    print(f"{'':26}{'given/s':>9}{'ratio':>7}{'random/s':>10}{'ratio':>7}")
    for name in ("dawn", "classic"):
        rounds = [
            [in_a_process(folder, name, way, number * GAMES) for folder, way in engines.values()]
            for number in range(options.rounds)
        ]
        for at, label in enumerate(engines):
            figures = (
                f"{median(row[at][kind] for row in rounds):{9 + kind},.0f}"
                f"{median(row[at][kind] / row[0][kind] for row in rounds):7.2f}"
                for kind in (0, 1)
            )
            print(f"{name:9}{label:17}{''.join(figures)}")


if __name__ == "__main__":
    main()

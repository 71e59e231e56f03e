"""What a class of thirty simple bots costs under the defaults, beside `cw.simulate`.

    python -m tests.benchmarks.tournament [--game dawn] [--bots 30]

The bots are files, and are played on two threads. Then `cw.simulate` plays some of the same pairs,
with no clock, no fresh copies and no other process. All times are CPU times, children included.
"""

import argparse
import os
import runpy
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from time import perf_counter

import civwidgets as cw

# From a bot that plays at random to one that always takes its strongest card and never rests.
STUDENT = """
def bot(view, actions, rng):
    if rng.random() > {care}:
        return rng.choice(actions)
    if actions[0].verb == "focus":
        return [move for move in actions if move.verb == "focus"][-1]
    return rng.choice([move for move in actions if move != "done"] or actions)
"""
SAMPLE = 30  # games for cw.simulate


def cpu():
    return sum(os.times()[:4])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default="dawn")
    parser.add_argument("--bots", type=int, default=30)
    parser.add_argument("--games", type=int, default=20)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        for n in range(args.bots):
            Path(folder, f"{n}.py").write_text(STUDENT.format(care=n / (args.bots - 1)))
        began, wall = cpu(), perf_counter()
        results = cw.tournament(
            args.game, folder, args.games, seed=0, executor=pool, progress=False
        )
        print(results)
        spent, wall = cpu() - began, perf_counter() - wall
        moves = sum(game.moves for game in results.games)
        print(f"{len(results)} games, {moves} moves: {spent:.0f} CPU s, {wall:.0f} s on the wall")
        began, plain = cpu(), 0
        for row in Random(0).sample(list(results.games), min(SAMPLE, len(results))):
            pair = [runpy.run_path(f"{folder}/{it}.py")["bot"] for it in (row.bot_0, row.bot_1)]
            runs = cw.simulate(args.game, pair, 1, seed=0, max_moves=row.moves, progress=False)
            plain += len(runs._trials[0].moves)
        ours, theirs = spent / moves, (cpu() - began) / plain
    print(f"A move: {ours * 1e6:.0f} µs, {ours / theirs:.1f} times that of cw.simulate")


if __name__ == "__main__":
    main()

"""Games a second from `cw.simulate`, on a pool of two processes and in this one alone.

    python -m tests.benchmarks.processes [--games 60] [--rounds 3]

Both play the same games, with the greedy bot in two seats. The pool's time includes starting and
stopping it. The two take turns, and each figure is a median of wall times, so run this on a quiet
machine. It exits with 1 if a ratio is below the target.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from statistics import median
from time import perf_counter

import civwidgets as cw
from civwidgets.core.registry import GAMES

TARGET = 1.7


def timed(name, games, workers):
    start = perf_counter()
    with ProcessPoolExecutor(workers) if workers > 1 else nullcontext() as pool:
        runs = cw.simulate(name, ["greedy"] * 2, games, seed=0, executor=pool, progress=False)
    if runs.interrupted:
        raise KeyboardInterrupt
    return games / (perf_counter() - start), runs.to_frame()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    ratios = []
    for name in GAMES:
        timed(name, 2, 1)  # so that neither side pays for the imports
        rounds = [[timed(name, args.games, n) for n in (1, 2)] for _ in range(args.rounds)]
        assert all(alone[1].equals(pooled[1]) for alone, pooled in rounds)
        one, two = (median(each[side][0] for each in rounds) for side in (0, 1))
        ratios.append(two / one)
        print(f"{name}: {one:.2f} games a second alone, {two:.2f} on two, ratio {two / one:.2f}")
    return min(ratios) < TARGET


if __name__ == "__main__":
    sys.exit(main())

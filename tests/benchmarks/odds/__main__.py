"""The 2010 game's odds against careful play with hidden hands, and how long they take.

python -m tests.benchmarks.odds                # the figures in the manual
python -m tests.benchmarks.odds --calibration  # the battles on which the interval was fitted
"""

from argparse import ArgumentParser
from statistics import median
from time import process_time
from typing import NamedTuple

import numpy as np

import civwidgets as cw
from civwidgets.analysis.odds.attack import targets
from civwidgets.analysis.simulation.rates import Rate, wilson
from tests.benchmarks.odds.battles import battle, played
from tests.benchmarks.odds.careful import Careful

CALIBRATION, MEASURED = range(50), range(1_000_000, 1_000_100)
SIZES = {"all": range(99), "up to 8": range(9), "9 to 12": range(9, 13), "13 up": range(13, 99)}


class Result(NamedTuple):
    size: int
    win: float
    interval: tuple[float, float]
    real: Rate
    ms: float
    table_ms: float


def timed(function, *arguments, **keywords):
    start = process_time()
    return function(*arguments, **keywords), 1000 * (process_time() - start)


def measure(number):
    fight = battle(number)
    player = Careful(fight.game.engine.rules, number)
    found, ms = timed(cw.odds, fight.game, fight.move, seat=fight.seat)
    _, table_ms = timed(targets, fight.game, fight.seat)
    real = played(fight, (player, player))
    return Result(fight.size, found.win, found.interval, real, ms, table_ms)


def median_points(values):
    """With a 95% interval, by the bootstrap."""
    medians = np.median(np.random.default_rng(0).choice(values, (2000, len(values))), axis=1)
    low, high = 100 * np.quantile(medians, [0.025, 0.975])
    return f"{100 * median(values):.0f} ({low:.0f} to {high:.0f})"


def report(results):
    for name, sizes in SIZES.items():
        some = [it for it in results if it.size in sizes]
        covered = [it.interval[0] <= it.real.rate <= it.interval[1] for it in some]
        clear = [it for it in some if not it.real.low <= 0.5 <= it.real.high]
        wrong = [(it.win > 0.5) != (it.real.rate > 0.5) for it in clear]
        print(f"{name}:\n  covered: {wilson(sum(covered), len(some))}")
        print(f"  wrong winner, where play has a clear one: {wilson(sum(wrong), len(clear))}")
        print(f"  width: {median_points([it.interval[1] - it.interval[0] for it in some])}")
        print(f"  error: {median_points([abs(it.win - it.real.rate) for it in some])}")
        for call, ms in (
            ("cw.odds", [it.ms for it in some]),
            ("table", [it.table_ms for it in some]),
        ):
            print(f"  {call}, in ms: median {median(ms):.0f}, most {max(ms):.0f}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--calibration", action="store_true")
    numbers = CALIBRATION if parser.parse_args().calibration else MEASURED
    report([measure(number) for number in numbers])

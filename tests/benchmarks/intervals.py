"""How often a tournament's 95% intervals hold the true rating, in made-up games.

    python -m tests.benchmarks.intervals [--ratings 600]

The bots have known strengths. A bot's true rating is the one that endless games would give it.
"""

import argparse

import numpy as np

from civwidgets.analysis.tournament.ratings import AVERAGE, Score, rate
from civwidgets.analysis.tournament.schedule import Schedule

ELO = 400 / np.log(10)
# Each game is won if the lead in strength beats a logistic luck, so a pair's chances are the same
# in all three. They differ in what the two games of a pair on one deal have in common.
DEALS = {
    "do not matter": lambda luck, rng: rng.logistic(),
    "decide for a seat": lambda luck, rng: luck,
    "decide for a bot": lambda luck, rng: -luck,
}


def made_up(strengths, games, second_luck, rng):
    schedule, scores, luck = Schedule.of(len(strengths), games), [], 0
    for number in range(schedule.games):
        deal, (first, second) = schedule.fixture(number)
        luck = second_luck(luck, rng) if number % 2 else rng.logistic()
        scores.append(
            Score(deal, first, second, float(strengths[first] - strengths[second] > luck))
        )
    return scores


def coverage(bots, games, spread, second_luck, tournaments, seed=0):
    """The share of intervals that hold the truth, and their median reach to one side."""
    rng, held, reaches = np.random.default_rng(seed), [], []
    for _ in range(tournaments):
        strengths = rng.normal(0, spread / ELO, bots)
        truth = AVERAGE + ELO * (strengths - strengths.mean())
        _, low, high = np.array(rate(bots, made_up(strengths, games, second_luck, rng))).T
        held += list((low <= truth) & (truth <= high))
        reaches += list((high - low) / 2)
    return np.mean(held), np.median(reaches)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--ratings", type=int, default=600)
    ratings = parser.parse_args().ratings
    print("bots, games, spread; then the deals", *DEALS, sep=" | ")
    for bots, games in (2, 4), (2, 20), (5, 20), (5, 200), (30, 20):
        for spread in 100, 400:
            found = (coverage(bots, games, spread, it, ratings // bots) for it in DEALS.values())
            print(
                bots,
                games,
                spread,
                *(f"{held:.1%} ±{reach:.0f}" for held, reach in found),
                sep=" | ",
            )


if __name__ == "__main__":
    main()

"""How long the guided games last, who wins them, and how often the coach speaks.

python -m tests.benchmarks.guided dawn 20
"""

import sys
from statistics import mean, median

from tests.teach.guided import MOST_ROUNDS, STAND_INS, play


def main(name, games, *stand_ins):
    for stand_in in stand_ins or STAND_INS:
        played = [play(name, stand_in, seed) for seed in range(int(games))]
        winners = [it.game.result and it.game.result.winners for it in played]
        turns = sorted(it.turns for it in played)
        print(
            f"{stand_in}: won {winners.count((0,))} and lost {winners.count((1,))} of {games} "
            f"by turn {MOST_ROUNDS}. Median {median(turns)} turns ({turns[0]} to {turns[-1]}), "
            f"{median(it.choices for it in played)} choices, "
            f"{median(len(it.notes) for it in played)} notes. "
            f"{mean(len(it.cautions) for it in played):.2f} cautions a game."
        )


if __name__ == "__main__":
    main(*sys.argv[1:])

"""How long games between greedy bots last, and how they end.

python -m tests.benchmarks.endings [games]
"""

import sys
from collections import Counter
from statistics import median

import civwidgets as cw
from tests.bots import test_greedy_games as dawn
from tests.bots.classic import games as classic


def main(games=200):
    for name, source in (("dawn", dawn), ("classic", classic)):
        rounds, kinds = [], Counter()
        for seed in range(games):
            game = source.play_out(source.new_game(seed), [cw.bot("greedy", seed)] * 4)
            rounds.append(game.state.round)
            kinds[game.result.kind] += 1
        print(f"{name}: median {median(rounds):g}, longest {max(rounds)}, {dict(kinds)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

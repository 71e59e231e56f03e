"""How often each capital of A New Dawn's first-game maps wins, with the greedy bot in every seat.

    python -m tests.benchmarks.fairness [--players 2 3] [--deals 300 120] [--seed 0]

A deal is a seed: a civilization for each seat, the victory cards, the wonders and the dice. Each
deal is played once for every way of giving the capitals to the seats. So every capital has each
civilization and each place in the turn order equally often, and only the map is left to differ.
The games of one deal are not independent, so the intervals come from the spread between deals.
"""

import argparse
import re
from itertools import permutations

import numpy as np

import civwidgets as cw
from civwidgets.analysis.simulation.rates import Z


def reseated(text, capitals):
    """The map with each seat at the capital that seat `capitals[seat]` has by default."""
    return re.sub(r"@(\d)", lambda mark: f"@{capitals.index(int(mark[1]))}", text)


def shares(players, deals, seed):
    """Each deal's share of the wins by capital and by seat, and the count of unfinished games."""
    text = str(cw.Game("dawn", players).state.map)
    orders = list(permutations(range(players)))
    by_capital, by_seat = np.zeros((2, deals, players))
    unfinished = 0
    for capitals in orders:
        runs = cw.simulate(
            "dawn", ["greedy"] * players, deals, seed=seed, map=reseated(text, capitals)
        )
        if runs.interrupted:
            raise KeyboardInterrupt
        won = runs.to_frame()[[f"won_{seat}" for seat in range(players)]].to_numpy(float)
        won /= won.sum(axis=1, keepdims=True).clip(1) * len(orders)  # a shared win is split
        by_seat += won
        by_capital[:, capitals] += won
        unfinished += runs.unfinished
    return by_capital, by_seat, len(orders) * deals, unfinished


def line(label, by_deal):
    mean, reach = by_deal.mean(), Z * by_deal.std(ddof=1) / len(by_deal) ** 0.5
    return f"  {label:12} {mean:6.1%}  ({mean - reach:.1%} to {mean + reach:.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3])
    parser.add_argument("--deals", type=int, nargs="+", default=[300, 120], help="for each")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if len(args.players) != len(args.deals):
        parser.error("give a number of deals for each number of players")
    for players, deals in zip(args.players, args.deals, strict=True):
        by_capital, by_seat, games, unfinished = shares(players, deals, args.seed)
        print(f"{players} players: {games} games, {unfinished} unfinished")
        for seat, player in enumerate(cw.Game("dawn", players).players):
            print(line(f"capital {player.capital}", by_capital[:, seat]))
        for seat in range(players):
            print(line(f"seat {seat}", by_seat[:, seat]), flush=True)


if __name__ == "__main__":
    main()

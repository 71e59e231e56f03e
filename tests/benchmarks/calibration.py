"""Whether the win chance means what it says, on games that it was not fitted to.

    python -m tests.benchmarks.calibration GAME [--games 1000] [--bots greedy greedy] [--keep FILE]

It takes the first seat's chance, from that seat's view, as each round begins. The Brier score is
the mean squared gap between chance and outcome. A tenth of the scale counts every seat's chance.
The intervals come from resampling whole games, as the positions of one game go together.
"""

import argparse
import json
from pathlib import Path

import numpy as np

import civwidgets as cw
from civwidgets.bots.search.strategy import searcher
from civwidgets.bots.training.games import Played, play
from civwidgets.core.registry import GAMES

FIRST_SEED = 1_000_000
RESAMPLES = 1000


def totals(played):
    """For each tenth: the chances in it, their sum, the wins, and the sum of squared gaps."""
    game, model = (
        cw.Game(played.name, seed=played.seed, **played.options),
        searcher(played.name).WINS,
    )
    stated, round = [], 0
    for move in played.moves:
        if game.state.round > round:
            round = game.state.round
            stated.append(model.chances(game.view(0).engine.node.state))
        game.play(move)
    if not game.result:
        return None
    stated = np.array(stated)
    won = np.broadcast_to(model.chances(game.engine.node.state), stated.shape)
    tenths = np.minimum(9, stated * 10).astype(int).ravel()
    sums = (np.ones_like(stated), stated, won, (stated - won) ** 2)
    return [np.bincount(tenths, each.ravel(), 10) for each in sums]


def figures(games):
    count, stated, won, gaps = games.sum(axis=0)
    with np.errstate(invalid="ignore"):
        return gaps.sum() / count.sum(), stated / count, won / count


def measure(games):
    """The Brier score with its interval, and each tenth's stated chance, outcome and interval."""
    games = np.array([each for each in map(totals, games) if each])
    rng = np.random.default_rng(0)
    again = [figures(games[rng.integers(len(games), size=len(games))]) for _ in range(RESAMPLES)]
    brier, stated, won = figures(games)
    spread = np.percentile([each[0] for each in again], [2.5, 97.5])
    low, high = np.nanpercentile([each[2] for each in again], [2.5, 97.5], axis=0)
    return len(games), (brier, *spread), np.array([stated, won, low, high])


def draw(name, tenths, path):
    from matplotlib.figure import Figure

    stated, won, low, high = 100 * tenths
    figure = Figure(figsize=(3.8, 3.8), layout="constrained")
    axes = figure.subplots()
    axes.fill_between([0, 100], [-5, 95], [5, 105], color="#0072b222", linewidth=0)
    axes.errorbar(stated, won, [won - low, high - won], fmt="o", color="#0072b2")
    axes.set(xlim=(0, 100), ylim=(0, 100), xlabel="Stated chance, %", ylabel="Games won, %")
    axes.set_title({"dawn": "A New Dawn", "classic": "The 2010 game"}[name])
    figure.savefig(path, dpi=110)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--bots", nargs="+", default=["greedy", "greedy"], help="one for each seat")
    parser.add_argument("--options", type=json.loads, default={}, help="of the game, as JSON")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first seed")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="where games are kept")
    parser.add_argument("--chart", type=Path, metavar="PNG")
    args = parser.parse_args()
    options, games = {"players": len(args.bots), **args.options}, []
    lines = args.keep.read_text().splitlines() if args.keep and args.keep.exists() else []
    kept = {json.dumps(it[:4]): Played(*it) for it in map(json.loads, lines)}
    for seed in range(args.seed, args.seed + args.games):
        key = (args.game, seed, options, args.bots)
        games.append(kept.get(json.dumps(key)) or play(*key))
        if args.keep and json.dumps(key) not in kept:
            with args.keep.open("a") as file:
                print(json.dumps(games[-1]), file=file)
    count, brier, tenths = measure(games)
    print("{} finished games. Brier score {:.3f} ({:.3f} to {:.3f})".format(count, *brier))
    for tenth in tenths.T:
        print("stated {:6.1%}, won {:6.1%} ({:.1%} to {:.1%})".format(*tenth))
    if args.chart:
        draw(args.game, tenths, args.chart)


if __name__ == "__main__":
    main()

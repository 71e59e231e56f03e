"""How near the forecast's victory clocks and quick battle odds come.

    python -m tests.benchmarks.forecast clocks FILE [--start 700] [--games 300] [--fit]
    python -m tests.benchmarks.forecast battles [--start 700] [--games 300] [--fit]

FILE holds games, as `tests.benchmarks.calibration --keep` writes them. As each round begins, the
winner's clocks are read from a rival's view, and compared with the turns that it went on to take.
The battles are made up at random, and a threat's chance is compared with that of `cw.odds`.
`--fit` prints the weights that suit these games, in place of the errors. It needs scipy.
"""

import argparse
import json
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from random import Random

import numpy as np

import civwidgets as cw
from civwidgets.analysis.forecast.classic import fights
from civwidgets.bots.training.games import Played
from civwidgets.classic.model.components import BASIC_UNITS
from civwidgets.core.engine.actions import act
from civwidgets.core.engine.playout import Playout
from civwidgets.core.game import game_from
from civwidgets.core.history.tree import EDIT, History, Node
from tests.classic.table import WISDOM, scene

RESAMPLES = 1000
SAMPLES = 24  # deals for the odds of one battle
NEAR = 5  # turns
UPGRADES = ["chivalry", "democracy", "mathematics", "gunpowder", "railroad", "metal-casting"]
TARGETS = {"army": "d4", "city": "k6", "capital": "k2"}
CAMPS = {"army": "d3", "city": "k4", "capital": "i2"}


def run_up(played):
    """The winner, its way, and for each round a rival's view with the turns that were left."""
    game = cw.Game(played.name, seed=played.seed, **played.options)
    playout, starts = Playout(game.engine.rules, game.engine.node.state, played.seed), {}
    for move in played.moves:
        round = playout.state.round
        if round and round not in starts:
            node = Node(None, None, EDIT, (), playout.state.copy(), playout.legal)
            starts[round] = game_from(game.engine.record._replace(history=History(node)))
        playout.play(act(*move.split()))
    result = playout.state.result
    if not (result and len(result.winners) == 1):
        return None
    (winner,) = result.winners
    rival = 1 if winner == 0 else 0
    return winner, result.kind, [(it.view(rival), round + 1 - n) for n, it in starts.items()]


def error_sizes(errors):
    """Of the errors of some games, with an interval from resampling whole games."""
    rng, games = np.random.default_rng(0), [np.abs(game) for game in errors]
    picks = rng.integers(len(games), size=(RESAMPLES, len(games)))
    again = [np.concatenate([games[n] for n in pick]).mean() for pick in picks]
    low, high = np.percentile(again, [2.5, 97.5])
    every = np.concatenate(errors)
    return (
        f"{len(games):3} games, median error {np.median(abs(every)):.0f}, "
        f"mean {abs(every).mean():.2f} ({low:.2f} to {high:.2f}), bias {every.mean():+.2f}"
    )


def measure_clocks(games):
    errors = defaultdict(list)
    for winner, way, rounds in filter(None, map(run_up, games)):
        clocks = [(cw.forecast(view).turns[winner], left) for view, left in rounds]
        errors[way].append([turns[way] - left for turns, left in clocks if way in turns])
        nearest = [min(turns.values()) - left for turns, left in clocks]
        errors["the nearest clock"].append(nearest)
        errors[f"that, in the last {NEAR} turns"].append(nearest[-NEAR:])
    for what, found in errors.items():
        print(f"{what:26}", error_sizes(found))


def fit_clocks(games):
    """No weight is negative, and an error counts for less the further off the victory is."""
    from scipy.optimize import nnls

    model = import_module(f"civwidgets.analysis.forecast.{games[0].name}.clocks")
    rows = defaultdict(list)
    for winner, way, rounds in filter(None, map(run_up, games)):
        for view, left in rounds:
            if terms := model.work_left(view.engine.node.state, winner).get(way):
                rows[way].append(np.array([*terms, left - 1]) / np.sqrt(left + 2))
    for way, found in rows.items():
        table = np.array(found)
        print(way, nnls(table[:, :-1], table[:, -1])[0].round(2).tolist())


def made_up_battle(seed):
    """The second seat's army, city or capital, with the first seat's armies one move away."""
    rng = Random(seed)
    target, armies = rng.choice([*TARGETS]), rng.randint(1, 3)
    walled = target != "army" and rng.random() < 0.3

    def side(most_units, most_upgrades):
        units = [rng.choice(BASIC_UNITS) for _ in range(rng.randint(1, most_units))]
        return {"units": units, "techs": rng.sample(UPGRADES, rng.randint(0, most_upgrades))}

    own, rival = side(8, 4), side(7, 4 if target == "army" else 1)
    own["techs"].append("masonry")
    rival["at"] = {"army": "d4", "city": "k6"}
    box = rng.choice([None, WISDOM])
    game = scene("move", box=box, at={"army": f"{CAMPS[target]} " * armies}, rival=rival, **own)
    with game.edit() as position:
        if walled:
            position.place(1, "city walls", TARGETS[target])
    return game, target, armies


def battles(seeds):
    """For each that is not a plain win or loss: its edges, its quick chance and its odds."""
    for seed in seeds:
        game, target, armies = made_up_battle(seed)
        state = game.view(1).engine.node.state
        cell = state.map.index[TARGETS[target]]
        forces = fights.attackers(state, 0, armies), fights.defenders(state, 1, cell)
        quick = fights.chance(state, *forces)
        if 0.005 < quick < 0.995:
            odds = cw.odds(game, f"move {CAMPS[target]} {TARGETS[target]}", seat=1, samples=SAMPLES)
            yield fights.edges(state, *forces), quick, odds.win


def measure_battles(seeds):
    gaps = np.array([abs(quick - odds) for _, quick, odds in battles(seeds)])
    print(f"{len(gaps)} open battles. The gap to cw.odds: median {np.median(gaps):.0%}, ", end="")
    print(f"mean {gaps.mean():.0%}, and 9 in 10 within {np.percentile(gaps, 90):.0%}")


def fit_battles(seeds):
    from scipy.optimize import minimize

    edges, _, odds = map(np.array, zip(*battles(seeds), strict=True))

    def loss(weights):
        scores = edges @ weights
        return (np.logaddexp(0, scores) - odds * scores).mean()

    print(minimize(loss, np.zeros(edges.shape[1])).x.round(2).tolist())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=["clocks", "battles"])
    parser.add_argument("file", type=Path, nargs="?", help="of games, for the clocks")
    parser.add_argument("--start", type=int, default=700, help="the first line, or seed")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--fit", action="store_true")
    args = parser.parse_args()
    if args.what == "battles":
        seeds = range(args.start, args.start + args.games)
        (fit_battles if args.fit else measure_battles)(seeds)
    elif args.file is None:
        parser.error("the clocks need a file of games")
    else:
        lines = args.file.read_text().splitlines()[args.start :][: args.games]
        games = [Played(*json.loads(line)) for line in lines]
        (fit_clocks if args.fit else measure_clocks)(games)


if __name__ == "__main__":
    main()

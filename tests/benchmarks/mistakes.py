"""Whether a review finds the turns that were wasted on purpose, and spares good play.

    python -m tests.benchmarks.mistakes planted GAME [--games 100] [--kinds KIND ...] [--keep FILE]
    python -m tests.benchmarks.mistakes own GAME PLAYED [--games 100] [--keep FILE]

`planted` has two bots play, and makes each waste one turn of every kind, in rounds drawn by lot. So
the game stays even, and one review serves for all the kinds. One seat is reviewed. A wasted turn is
found if it lost something, and at most two of the seat's unplanted turns lost as much. No turn can
lose much of a game that is decided, so those in open games are also counted apart. Name a single
kind to plant nothing else. The seeds begin at 1,000,000; those below are for tuning.

`own` counts the grades that the top level gets. PLAYED is a file that the strength benchmark kept.
Only the top level's turns are reviewed, but for every tenth seed, which times a whole review.

With `--keep FILE` each game's result is saved as it comes, and a later run goes on from there.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

import civwidgets as cw
from civwidgets.analysis.coach.judging.verdicts import GRADES
from civwidgets.analysis.simulation.rates import wilson
from civwidgets.core.registry import GAMES
from tests.benchmarks.strength import FIRST_SEED, LAST_ROUND, chooser
from tests.benchmarks.wasted_turns import KINDS

ROUNDS = {"dawn": range(2, 16), "classic": range(2, 11)}  # in which a turn may be wasted
OPEN = 0.2, 0.8  # the chances to win between which a game is still open
TOP_LEVEL = ("5", "search")


def planted_game(name, bot, kinds, seed):
    """The game, and for each seat the round in which each kind was planted.

    A kind that is not possible in its round waits for a turn in which it is.
    """
    game, rng, choose = cw.Game(name, seed=seed), Random(seed), chooser(name, bot, seed, {})
    due = [dict(zip(kinds, rng.sample(ROUNDS[name], len(kinds)), strict=True)) for _ in range(2)]
    planted = [{}, {}]
    while not game.result and (round := game.state.round) <= LAST_ROUND:
        seat, move = game.to_move, choose(game)[0]
        begun = [kind for kind, when in planted[seat].items() if when == round]
        waiting = [it for it in kinds if it not in planted[seat] and due[seat][it] <= round]
        for kind in begun or sorted(waiting, key=due[seat].get):
            if wasteful := KINDS[name][kind](game, move, bool(begun)):
                move, planted[seat][kind] = wasteful, round
                break
        game.play(move)
    return game, planted


def timed_turns(game, seat=None):
    began = process_time()
    review = cw.review(game, seat=seat)
    return review, review.turns, process_time() - began


def plant(name, bot, kinds, seed):
    game, planted = planted_game(name, bot, kinds, seed)
    seat = seed % 2
    review, turns, seconds = timed_turns(game, seat)
    losses = {turn.round: turn.loss for turn in turns}
    chances = dict(zip(review.rounds[::-1], review.chances[seat][::-1], strict=True))
    return {
        "open": [kind for kind, at in planted[seat].items() if OPEN[0] <= chances[at] <= OPEN[1]],
        "planted": {kind: losses.get(round, 0) for kind, round in planted[seat].items()},
        "others": [loss for round, loss in losses.items() if round not in planted[seat].values()],
        "seconds": seconds,
    }


def found(rows, kinds, among):
    """How many of the turns of these kinds were found, of those that each row lists `among`."""
    cases = [
        (row["planted"][it], row["others"]) for row in rows for it in kinds if it in row[among]
    ]
    hits = sum(loss > 0 and sum(it >= loss for it in others) < 3 for loss, others in cases)
    return f"{wilson(hits, len(cases))}" if cases else "none"


def report_planted(rows, kinds):
    for name, some in [*((kind, [kind]) for kind in kinds), ("all", kinds)]:
        losses = [row["planted"][it] for row in rows for it in some if it in row["planted"]]
        print(
            f"{name}: found {found(rows, some, 'planted')}; in open games "
            f"{found(rows, some, 'open')}; mean loss {fmean(losses or [0]):.1%}"
        )
    others = [loss for row in rows for loss in row["others"]]
    print(
        f"The other turns: {len(others) / len(rows):.1f} a game, mean loss {fmean(others):.1%}. "
        f"One seat's review: {fmean(row['seconds'] for row in rows):.1f} CPU-seconds."
    )


def top_level_games(name, path):
    """Each two-player game of a kept file in which the top level played, and its seats."""
    for (game, first, second, options, seed, seat), row in map(json.loads, lines_of(path)):
        sides = (seat, first), (1 - seat, second)
        seats = [each for each, bot in sides if bot in TOP_LEVEL]
        if game == name and options["players"] == 2 and seats and "moves" in row:
            yield name, options, seed, seats, row["moves"]


def grade(name, options, seed, seats, moves):
    game = cw.Game(name, seed=seed, **options)
    for move in moves:
        game.play(move)
    whole = len(seats) > 1 or seed % 10 == 0
    _, turns, seconds = timed_turns(game, None if whole else seats[0])
    grades = [turn.grade for turn in turns if turn.seat in seats]
    return {"grades": grades, "seconds": seconds if whole else None}


def report_own(rows):
    grades = Counter(grade for row in rows for grade in row["grades"])
    for name in GRADES:
        print(f"{name}: {wilson(grades[name], grades.total())} of the turns")
    print(f"{grades['blunder'] / len(rows):.2f} blunders a game, in {len(rows)} games.")
    if seconds := [row["seconds"] for row in rows if row["seconds"]]:
        print(
            f"{len(seconds)} whole reviews: {fmean(seconds):.1f} CPU-seconds each, "
            f"and at most {max(seconds):.1f}."
        )


def lines_of(path):
    return path.read_text().splitlines() if path and path.exists() else []


def results(work, keys, keep):
    kept = {json.dumps(key): row for key, row in map(json.loads, lines_of(keep))}
    for key in keys:
        row = kept.get(json.dumps(key)) or work(*key)
        if keep and json.dumps(key) not in kept:
            with keep.open("a") as file:
                print(json.dumps([key, row]), file=file)
        yield row


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=("planted", "own"))
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("played", type=Path, nargs="?", help="for `own`")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--kinds", nargs="+", metavar="KIND")
    parser.add_argument("--bot", default="greedy", help="as the strength benchmark names it")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first seed")
    parser.add_argument("--keep", type=Path, metavar="FILE")
    args = parser.parse_args()
    kinds = args.kinds or list(KINDS[args.game])
    if args.games < 1:
        parser.error("--games must be at least 1")
    if not {*kinds} <= {*KINDS[args.game]}:
        parser.error(f"the kinds are {', '.join(KINDS[args.game])}")
    if args.what == "planted":
        keys = [(args.game, args.bot, kinds, args.seed + n) for n in range(args.games)]
        report_planted(list(results(plant, keys, args.keep)), kinds)
    elif keys := list(top_level_games(args.game, args.played))[: args.games]:
        report_own(list(results(grade, keys, args.keep)))
    else:
        parser.error("PLAYED must be a kept file with two-player games of level 5")


if __name__ == "__main__":
    main()

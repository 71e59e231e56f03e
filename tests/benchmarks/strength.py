"""How often one bot beats another, which takes all the other seats.

    python -m tests.benchmarks.strength GAME BOT RIVAL [--games 100] [--players 2] [--keep FILE]

A bot is "greedy", "random", a level from 1 to 5, one of the game's bots with one idea, or
"released", the search bot of version 0.1.0. "search:500" and "released:500" look at 500 positions.

Each seed is played once from every seat, so all get the same civilizations and the same maps. The
seeds begin at 1,000,000; those below are for tuning. A shared win, or a game that is not over after
60 rounds, counts against the first bot. A game that the released rules cannot follow is left out.
With `--keep FILE` each game is saved as it ends, and a later run goes on from there.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from time import process_time

import civwidgets as cw
from civwidgets.analysis.simulation.rates import wilson
from civwidgets.bots.training.games import opponent
from civwidgets.core.registry import GAMES
from tests.benchmarks.release import ReleasedSearch

FIRST_SEED = 1_000_000
LAST_ROUND = 60


def chooser(name, words, seed, options):
    """A function that gives a game's next move, and the CPU-seconds that it took."""
    kind, _, number = words.partition(":")
    positions = int(number) if number else None
    if kind == "released":
        return ReleasedSearch(name, seed, options, positions).choose
    bots = {}

    def make():
        if kind.isdigit():
            return cw.bot("search", seed, level=int(kind))
        return cw.bot(kind, seed, positions=positions) if number else opponent(name, kind, seed)

    def choose(game):
        bot = bots.get(game.to_move) or bots.setdefault(game.to_move, make())
        began = process_time()
        return bot.choose(game), process_time() - began

    return choose


def play(name, first, second, options, seed, seat):
    game = cw.Game(name, seed=seed, **options)
    sides, seconds = [chooser(name, it, seed, options) for it in (first, second)], [0.0, 0.0]
    while not game.result and game.state.round <= LAST_ROUND:
        side = 0 if game.to_move == seat else 1
        move, taken = sides[side](game)
        if move is None:
            return {"kind": "diverged"}
        seconds[side] += taken
        game.play(move)
    return {
        "won": bool(game.result) and game.result.winners == (seat,),
        "kind": game.result.kind if game.result else "unfinished",
        "players": [player.name for player in game.players],
        # A New Dawn ends as a round opens, before anyone's turn in it.
        "turns": game.state.round - (1 if name == "dawn" else 0),
        "seconds": [seconds[0], seconds[1] / (options["players"] - 1)],
        "moves": game.moves,
    }


def report(rows):
    played = [row for row in rows if row["kind"] != "diverged"]
    turns = sum(row["turns"] for row in played)
    paces = [sum(row["seconds"][side] for row in played) / turns for side in (0, 1)]
    won, lost = (Counter(row["kind"] for row in played if row["won"] == it) for it in (True, False))
    return (
        f"won {wilson(won.total(), len(played))}, in {turns / len(played):.1f} turns, "
        f"at {paces[0]:.3f} CPU-seconds a turn against {paces[1]:.3f}. "
        f"Wins: {dict(won)}. Losses: {dict(lost)}. Left out: {len(rows) - len(played)}."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("bots", nargs=2, metavar="BOT")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--options", type=json.loads, default={}, help="of the game, as JSON")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first seed")
    parser.add_argument("--keep", type=Path, metavar="FILE")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    lines = args.keep.read_text().splitlines() if args.keep and args.keep.exists() else []
    kept = {json.dumps(key): row for key, row in map(json.loads, lines)}
    options, rows = {"players": args.players, **args.options}, []
    for number in range(args.games):
        deal, seat = divmod(number, args.players)
        key = (args.game, *args.bots, options, args.seed + deal, seat)
        rows.append(kept.get(json.dumps(key)) or play(*key))
        if args.keep and json.dumps(key) not in kept:
            with args.keep.open("a") as file:
                print(json.dumps([key, rows[-1]]), file=file)
    print(f"{args.game} {options}: {' against '.join(args.bots)} {report(rows)}")


if __name__ == "__main__":
    main()

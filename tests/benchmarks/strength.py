"""How often one bot beats another in two-player games.

    python -m tests.benchmarks.strength [--game dawn] [--match search greedy] [--games 100]

Each seed is played twice, with the seats swapped, so both bots get the same civilizations and the
same map. The seeds begin at 1,000,000; those below are for tuning. A shared win, or a game that
is not over after 60 rounds, counts against the first bot. With `--keep FILE` each game is saved as
it ends, and a later run goes on from there.
"""

import argparse
import json
from pathlib import Path
from time import process_time

import civwidgets as cw
from civwidgets.analysis.simulation.rates import wilson
from civwidgets.core.registry import GAMES

MATCHES = [("greedy", "random"), ("search", "greedy")]
FIRST_SEED = 1_000_000
LAST_ROUND = 60


def play(name, first, second, positions, seed, seat):
    game = cw.Game(name, 2, seed=seed)
    bots = {
        seat: cw.bot(first, seed, positions=positions if first == "search" else None),
        1 - seat: cw.bot(second, seed),
    }
    seconds = 0.0
    while not game.result and game.state.round <= LAST_ROUND:
        began, mover = process_time(), game.to_move
        move = bots[mover].choose(game)
        seconds += (process_time() - began) * (mover == seat)
        game.play(move)
    return {
        "won": bool(game.result) and game.result.winners == (seat,),
        "kind": game.result.kind if game.result else "unfinished",
        "players": [player.name for player in game.players],
        "rounds": game.state.round,
        # A New Dawn ends as a round opens, before anyone's turn in it.
        "turns": game.state.round - (name == "dawn"),
        "seconds": seconds,
    }


def report(name, first, second, rows):
    wins, games = sum(row["won"] for row in rows), len(rows)
    *_, low, high = wilson(wins, games)
    pace = sum(row["seconds"] for row in rows) / sum(row["turns"] for row in rows)
    unfinished = sum(row["kind"] == "unfinished" for row in rows)
    return (
        f"{name}: {first} beat {second} in {wins} of {games} games, {wins / games:.0%} "
        f"({low:.0%} to {high:.0%}), at {pace:.3f} CPU-seconds a turn. Unfinished: {unfinished}."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--match", nargs=2, metavar="BOT")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first seed")
    parser.add_argument("--positions", type=int, help="for the search bot, in place of its default")
    parser.add_argument("--keep", type=Path, metavar="FILE")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    lines = args.keep.read_text().splitlines() if args.keep and args.keep.exists() else []
    kept = {tuple(key): row for key, row in map(json.loads, lines)}
    for first, second in [args.match] if args.match else MATCHES:
        for name in [args.game] if args.game else GAMES:
            rows = []
            for number in range(args.games):
                key = (name, first, second, args.positions, args.seed + number // 2, number % 2)
                rows.append(kept.get(key) or play(*key))
                if args.keep and key not in kept:
                    with args.keep.open("a") as file:
                        print(json.dumps([key, rows[-1]]), file=file)
            print(report(name, first, second, rows), flush=True)


if __name__ == "__main__":
    main()

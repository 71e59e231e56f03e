"""What a game ten times the usual length costs, beside one of the usual length in the same run.

    python -m tests.benchmarks.length [--rounds 9]

The usual length is that of a four-player game between greedy bots. Both games here are the same
random one, stopped at two points, and the long one is then edited back to the short one's position.
So the two differ in nothing but their history. On a table, each step includes its repaint, and the
autosave that follows a pause is timed apart. Each figure is a median of CPU times.
"""

import argparse
import asyncio
import gc
import os
import tempfile
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from time import process_time as clock

import civwidgets as cw
from civwidgets.core.history.tree import EDIT, Node
from civwidgets.core.registry import GAMES

STEPS = 40


def usual_length(name):
    game, bot = cw.Game(name, 4, seed=1), cw.bot("greedy", seed=0)
    while game.result is None:
        game.play(bot.choose(game))
    return game.ply


def games(name, length):
    for seed in count(1):
        game, rng, short = cw.Game(name, 4, seed=seed), Random(seed), None
        while game.result is None and game.ply < 10 * length:
            game.play(rng.choice(game.legal_actions()))
            short = game.copy() if game.ply == length else short
        if game.result is None:
            break
    at = short.engine.node
    for each in (short, game):
        each.engine.record.history.add(
            Node(each.engine.node, None, EDIT, (), at.state, at.legal, pinned=True)
        )
    return short, game


def timed(work, times=1):
    gc.collect()
    start = clock()
    for _ in range(times):
        work()
    return (clock() - start) / times


def measure(original, folder):
    found, path = {}, Path(folder, "game.civ.json")
    for where in ("", " on a table"):
        game, rng = original.copy(), Random(0)
        board = cw.Board(game, autosave=True) if where else None
        do = board.screen.guard if board else lambda step: step()
        jumps = iter(range(STEPS))

        def move(game=game, rng=rng, do=do):
            do(lambda: game.play(rng.choice(game.legal_actions())))

        found[f"move{where}"] = timed(move, STEPS)
        found[f"undo{where}"] = timed(lambda do=do, game=game: do(game.undo), STEPS)
        ends = 0, original.ply

        def jump(game=game, do=do, jumps=jumps, ends=ends):
            do(lambda: game.goto(ends[next(jumps) % 2]))

        found[f"jump{where}"] = timed(jump, STEPS)
        if board:
            found["autosave"] = timed(board.screen.host.autosave.flush)
            board.close()
    original.save(path)
    found["load"] = timed(lambda: cw.load(path))
    again, moves = cw.Game(original.name, 4, seed=original.seed), iter(original.moves)
    played = original.ply - 1  # all but the edit
    found["playing it all"] = played * timed(lambda: again.play(str(next(moves))), played)
    found["save, kB"] = path.stat().st_size / 1e6  # printed in thousandths, as the times are
    return found


async def main():  # with an event loop, a table behaves as it does in a kernel
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=9)
    rounds = range(parser.parse_args().rounds)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CIVWIDGETS_HOME"] = folder
        for name in GAMES:
            length = usual_length(name)
            pair = games(name, length)
            rows = [[measure(game, folder) for game in pair] for _ in rounds]
            print(f"{name + ', ms':18}{length:8}{10 * length:9}{'ratio':>7}")
            for what in rows[0][0]:
                short, long = (median(row[at][what] for row in rows) * 1e3 for at in (0, 1))
                print(f"  {what:16}{short:8.3f}{long:9.3f}{long / short:7.2f}")


if __name__ == "__main__":
    asyncio.run(main())

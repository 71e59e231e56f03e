"""Widgets and memory after 2,000 moves on a table, and after 100 tables opened and closed.

    python -m tests.benchmarks.memory

The peer of the table is the same game played with no table, whose memory is its history alone.
Memory is what tracemalloc counts. Everything is done once beforehand, to fill the caches and the
table's pools of buttons.
"""

import asyncio
import gc
import tracemalloc
from random import Random

from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from civwidgets.core.registry import GAMES

MOVES, TABLES = 2000, 100


def growth(work):
    """In widgets, and in kB."""
    gc.collect()
    tracemalloc.start()
    widgets = len(_instances)
    work()
    gc.collect()
    grown = len(_instances) - widgets, tracemalloc.get_traced_memory()[0] / 1e3
    tracemalloc.stop()
    return grown


def play(game, seed, do):
    rng, end = Random(seed), game.ply + MOVES
    while game.ply < end and game.result is None:
        do(lambda: game.play(rng.choice(game.legal_actions())))
    for _ in game.log:  # a line is worded when it is first read, as the table reads them all
        pass


def measure(name):
    board = cw.play(name, 4, seed=1, autosave=False)
    board._sitting.trust()
    first = growth(lambda: play(board.game, 1, board._guard))[0]
    board.game.goto(1)
    board.game.delete_line()
    widgets, table = growth(lambda: play(board.game, 1, board._guard))
    game = cw.Game(name, 4, seed=1)
    moves = board.game.moves
    board.close()

    def headless():
        for move in moves:
            game.play(move)
        assert game.log

    history = growth(headless)[1]
    print(
        f"{name}: {len(moves)} moves add {widgets} widgets ({first} the first time) and "
        f"{table:,.0f} kB, {table / history:.2f} of the history's {history:,.0f} kB"
    )

    def tables():
        for _ in range(TABLES):
            cw.play(name, 4, seed=1, autosave=False).close()

    widgets, memory = growth(tables)
    print(f"{name}: {TABLES} tables leave {widgets} widgets and {memory:,.0f} kB")


async def main():  # with an event loop, a table behaves as it does in a kernel
    for name in GAMES:
        measure(name)


if __name__ == "__main__":
    asyncio.run(main())

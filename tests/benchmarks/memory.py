"""Widgets and memory after 2,000 moves on a table, and after 20 tables opened and closed.

    python -m tests.benchmarks.memory

The peer of the table is the same game played with no table, whose memory is its history alone.
Memory is what tracemalloc counts. That is slow, so the table is painted once in 20 moves, as when
cells play them. Everything is done once beforehand, to fill the caches.
"""

import asyncio
import gc
import tracemalloc
from itertools import count
from random import Random

from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from civwidgets.core.registry import GAMES

MOVES, TABLES, MOVES_A_FRAME = 2000, 20, 20


def in_use():
    gc.collect()
    return len(_instances), tracemalloc.get_traced_memory()[0] / 1e3


async def growth(work):
    """In widgets, and in kB."""
    before = in_use()
    await work
    return [now - then for now, then in zip(in_use(), before, strict=True)]


def long_game(name):
    for seed in count(1):
        game, rng = cw.Game(name, 4, seed=seed), Random(seed)
        while game.result is None and game.ply < MOVES:
            game.play(rng.choice(game.legal_actions()))
        if game.result is None:
            break
    return game


async def replay(game, moves, board=None):
    """The table answers for a seat that has no real choice, so some moves play themselves."""
    while game.ply < len(moves):
        until = min(game.ply + MOVES_A_FRAME, len(moves))
        while game.ply < until:
            game.play(moves[game.ply])
        if board:
            board.screen.paint()
        await asyncio.sleep(0)
    assert game.log  # a line is worded when it is first read, and a table reads them all


async def tables(name, number=TABLES):
    for _ in range(number):
        cw.play(name, 4, seed=1, autosave=False).close()
        await asyncio.sleep(0)


async def measure(name):
    played = long_game(name)
    game, moves = cw.Game(name, 4, seed=played.seed), played.moves
    tracemalloc.start()  # from here, so that what a full cache drops counts against what it adds
    history = (await growth(replay(game, moves)))[1]

    # Both stay open, so that nothing of the first is freed while the second is measured.
    boards = [cw.play(name, 4, seed=played.seed, autosave=False) for _ in range(2)]
    for board in boards:
        board.screen.side.do_trust()
        await replay(board.game, moves[:5], board)
        widgets, table = await growth(replay(board.game, moves, board))
    for board in boards:
        board.close()
    print(
        f"{name}: {MOVES} moves add {widgets} widgets and "
        f"{table:,.0f} kB, {table / history:.2f} of the history's {history:,.0f} kB"
    )
    await tables(name, 3)
    widgets, memory = await growth(tables(name))
    print(f"{name}: {TABLES} tables leave {widgets} widgets and {memory:,.0f} kB")
    tracemalloc.stop()


async def main():  # with an event loop, a table behaves as it does in a kernel
    for name in GAMES:
        await measure(name)


if __name__ == "__main__":
    asyncio.run(main())

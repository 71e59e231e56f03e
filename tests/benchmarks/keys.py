"""What a position's key costs, beside a move and beside JSON of `to_dict()` in the same run.

    python -m tests.benchmarks.keys

Each is taken at every position of some games between greedy bots, and is a median of CPU times.
"""

import json
from statistics import median
from time import process_time as clock

import civwidgets as cw

GAMES, ROUNDS, LONGEST = 2, 3, 600
WAYS = {
    "key()": lambda game, move: game.key(),
    "a view's key()": lambda game, move: game.view(game.to_move).key(),
    "JSON of to_dict()": lambda game, move: json.dumps(game.to_dict(), sort_keys=True),
    "play()": lambda game, move: game.play(move),
}


def record(name, players, seed):
    game, bot = cw.Game(name, players, seed=seed), cw.bot("greedy", seed)
    while game.ply < LONGEST and not game.result:
        game.play(bot.choose(game))
    return game.moves


def measure(name, players, games):
    """Microseconds for each way. As in a search, a move leaves the position before it whole."""
    spent = dict.fromkeys(WAYS, 0.0)
    for seed, moves in enumerate(games):
        game = cw.Game(name, players, seed=seed)
        for move in moves:
            for way, use in WAYS.items():
                began = clock()
                use(game, move)
                spent[way] += clock() - began
    return {way: 1e6 * seconds / sum(map(len, games)) for way, seconds in spent.items()}


if __name__ == "__main__":
    for name in ("dawn", "classic"):
        for players in (2, 4):
            games = [record(name, players, seed) for seed in range(GAMES)]
            rounds = [measure(name, players, games) for _ in range(ROUNDS)]
            times = {way: median(each[way] for each in rounds) for way in WAYS}
            print(f"{name}, {players} players")
            for way, time in times.items():
                print(f"  {way:18} {time:5.0f} µs  {time / times['play()']:4.1f} moves")

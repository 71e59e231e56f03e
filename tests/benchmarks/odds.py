"""The 2010 game's odds against battles played with hidden hands, and how long they take.

python -m tests.benchmarks.odds
"""

from random import Random
from statistics import median, quantiles
from time import process_time

import civwidgets as cw
from civwidgets.analysis.odds.attack import targets
from civwidgets.analysis.simulation.rates import wilson
from tests.analysis.test_odds_classic import OWN, standoff

BATTLES, GAMES = 300, 8


def careful(game, seed):
    """The play with the best odds, for all that the seat to move knows."""
    plays = [move for move in game.legal_actions() if move.verb in ("deploy", "attack")]
    if len(plays) < 2:
        return plays[0] if plays else "done"
    sign = 1 if game.to_move == game.state.battle.attacker.seat else -1
    return max(plays, key=lambda move: sign * cw.odds(game, move, samples=20, seed=seed).win)


def greedy(game, seed):
    return cw.bot("greedy", seed=seed).choose(game)


def played(game, move, player):
    rng, wins = Random(0), 0
    for seed in range(BATTLES):
        real = game.view(0).sample(rng)
        real.play(move)
        while real.state.battle:
            real.play(player(real, seed))
        wins += next(entry for entry in real.log if " the battle, " in entry.text).seat == 0
    return wilson(wins, BATTLES)


def timed(function, *arguments):
    start = process_time()
    return function(*arguments), 1000 * (process_time() - start)


def main():
    for own, move in ((OWN, "move d4 e4"), (OWN[:3], "move d4 d5")):
        game = standoff(own)
        print(repr(cw.odds(game, move)).splitlines()[0])
        for player in (careful, greedy):
            print(f"  {player.__name__}: {played(game, move, player)}")
    times = {"all targets": [], "cw.odds": []}
    for seed in range(GAMES):
        game, bot = cw.Game("classic", 2 + seed % 3, seed=seed), cw.bot("greedy", seed=seed)
        while not game.result:
            found, taken = timed(targets, game)
            times["all targets"] += [taken] * bool(found)
            move, fighting = bot.choose(game), game.state.battle
            game.play(move)
            if game.state.battle and not fighting:
                times["cw.odds"].append(timed(cw.odds, game)[1])
    for name, ms in times.items():
        spread = f"median {median(ms):.0f}, 95% under {quantiles(ms, n=20)[-1]:.0f}"
        print(f"{name}, {len(ms)} positions, in ms: {spread}, most {max(ms):.0f}")


if __name__ == "__main__":
    main()

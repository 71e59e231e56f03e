"""Seeded games with the expansions, played out by the greedy bot, and a count of what happened.

python -m tests.bots.classic.expanded [games] [first seed]
"""

import sys
import traceback
from collections import Counter
from random import Random
from statistics import median

import civwidgets as cw
from tests.bots.classic.games import CIVILIZATIONS, play_out

FAME = ["Arabia", "Greece", "India", "Spain"]
WISDOM = ["Aztecs", "England", "France", "Japan", "Mongols", "Zulu"]
VERBS = ["abandon", "adopt", "disband army", "disband scout", "grow", "invest", "keep"]
VERBS += ["program", "switch"]
BOXES = [
    {"expansions": ["wisdom"]},
    *(
        {"expansions": expansions, "great_person_deck": deck, "investments": investments}
        for expansions in (["fame"], ["fame", "wisdom"])
        for deck in (False, True)
        for investments in (False, True)
    ),
]


def new_game(seed):
    """Each run of 36 seeds has every box with every number of players that it allows."""
    box = BOXES[seed % len(BOXES)]
    fame, wisdom = ("fame" in box["expansions"]), ("wisdom" in box["expansions"])
    sheets = CIVILIZATIONS + FAME[not box.get("investments") :] * fame + WISDOM * wisdom
    number = min(2 + seed % 4, 5 if fame else 4)
    players = Random(seed).sample(sheets, number)
    flags = seed // 36 + seed // 4
    options = {"chance": "ask" if flags & 4 else "auto"}
    options |= {"tie_breaker": bool(flags & 1), "errata": bool(flags & 2)}
    return cw.Game("classic", players, seed=seed, **box, **options)


def finished(seed):
    game = play_out(new_game(seed), [cw.bot("greedy", seed)] * 5)
    assert game.result.winners, f"nobody wins with seed {seed}"
    return game


def verbs_used(game):
    return Counter(verb for move in game.moves for verb in VERBS if move.startswith(f"{verb} "))


def cards_used(game):
    return Counter(move.split()[1] for move in game.moves if move.startswith(("use ", "play ")))


def _listed(counts):
    return ", ".join(f"{name} {number}" for name, number in counts.most_common())


def main(games=200, first=0):
    turns, kinds, sizes, seats, wins, verbs, cards = [], *(Counter() for _ in range(6))
    failed = []
    for seed in range(first, first + games):
        try:
            game = finished(seed)
        except Exception:
            print(f"Seed {seed} failed.\n{traceback.format_exc()}", flush=True)
            failed.append(seed)
            continue
        names = [player.name for player in game.players]
        turns.append(game.state.round)
        kinds[game.result.kind] += 1
        sizes[f"{len(names)} players"] += 1
        seats.update(names)
        wins.update(names[seat] for seat in game.result.winners)
        verbs += verbs_used(game)
        cards += cards_used(game)
    print(f"{len(turns)} of {games} games ended in a win: {_listed(sizes)}")
    if turns:
        print(f"Turns: {min(turns)} to {max(turns)}, median {median(turns):g}")
    print(f"Victories: {_listed(kinds)}")
    print("Wins/games:", ", ".join(f"{name} {wins[name]}/{seats[name]}" for name in sorted(seats)))
    print("Verbs:", ", ".join(f"{verb} {verbs[verb]}" for verb in VERBS))
    print(f"Cards: {_listed(cards)}")
    return f"Failed seeds: {failed}" if failed else None


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

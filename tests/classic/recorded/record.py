"""Records a greedy game for each victory afresh: `python -m tests.classic.recorded.record`.

A record's first line is the seed and the civilizations. Each other line is a move, and after a
colon the draws that it caused.
"""

from itertools import permutations
from pathlib import Path

import civwidgets as cw

FOLDER = Path(__file__).parent
KINDS = ("culture", "tech", "economic", "military")
PAIRS = list(permutations(["Germany", "Russia", "Rome", "America", "China", "Egypt"], 2))


def record(seed):
    players = PAIRS[seed % len(PAIRS)]
    game, bot = cw.Game("classic", players, seed=seed), cw.bot("greedy", seed)
    lines = [" ".join([str(seed), *players])]
    while not game.result:
        game.play(move := bot.choose(game))
        draws = " ".join(outcome for _, outcome in game.engine.node.outcomes)
        lines.append(f"{move}: {draws}" if draws else move)
    return game.result.kind, "\n".join(lines) + "\n"


def main():
    missing = set(KINDS)
    for seed in range(300):
        kind, text = record(seed)
        if kind in missing:
            missing.remove(kind)
            (FOLDER / f"{kind}.txt").write_text(text, encoding="utf-8")
        if not missing:
            return
    raise SystemExit(f"No game ended in: {', '.join(sorted(missing))}")


if __name__ == "__main__":
    main()

"""Train the win chance again, and write its weights into the package.

    python -m civwidgets.bots.training [dawn classic] [--games 1000] [--keep FOLDER]

With `--keep` the games are saved as they end, and a later run plays only those that it lacks.
"""

from __future__ import annotations

import argparse
import json
import tempfile
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tqdm import tqdm

from civwidgets.bots.search.strategy import searcher
from civwidgets.core.registry import GAMES

from .fitting import fit
from .games import Played, example, varied_game

FIRST_SEED = 500_000  # the benchmarks' seeds begin at 1,000,000


def collect(name: str, count: int, path: Path, pool: Executor) -> list[Played]:
    """The games in a file, with as many more as it takes."""
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    games = [Played(*json.loads(line)) for line in lines[:count]]
    seeds = range(FIRST_SEED + len(games), FIRST_SEED + count)
    with path.open("a", encoding="utf-8") as file:
        coming = pool.map(partial(varied_game, name), seeds)
        for played in tqdm(coming, name, len(seeds), disable=None):
            print(json.dumps(played), file=file, flush=True)
            games.append(played)
    return games


def train(name: str, count: int, folder: Path, pool: Executor) -> None:
    """Play, fit and write one game's weights."""
    games, model = collect(name, count, folder / f"{name}.jsonl", pool), searcher(name).WINS
    examples = [each for each in pool.map(example, games, chunksize=20) if each]
    rows = [f"  {json.dumps(key)}: {row}" for key, row in fit(model, examples).items()]
    model.path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    print(f"Wrote {model.path} from {len(examples)} finished games.")


def main() -> None:
    """Read the command line, and train."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", default=list(GAMES), help=", ".join(GAMES))
    parser.add_argument("--games", type=int, default=1000, help="of each kind")
    parser.add_argument("--workers", type=int, help="processes; by default one for each core")
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(GAMES):
        parser.error(f"there is no game {min(unknown)!r}")
    if arguments.games < 10:
        parser.error("--games must be at least 10")
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(arguments.workers) as pool:
        folder = arguments.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for name in arguments.names:
            train(name, arguments.games, folder, pool)


if __name__ == "__main__":
    main()

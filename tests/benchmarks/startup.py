"""Importing the package and starting a four-player game, beside Catanatron in the same run.

    python -m tests.benchmarks.startup [--rounds 21]

Each start is a new process, with bytecode cached as after an install. Python's own start is not
timed. The engines take turns, and each figure is a median of CPU times.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from statistics import median

STARTS = {
    "catanatron": "import catanatron as c; c.Game([c.RandomPlayer(colour) for colour in c.Color])",
    "dawn": "import civwidgets as cw; cw.Game('dawn', 4)",
    "classic": "import civwidgets as cw; cw.Game('classic', 4)",
}
TIMED = "from time import process_time as clock; start = clock(); {}; print(clock() - start)"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=21)
    with tempfile.TemporaryDirectory() as cache:
        env = {**os.environ, "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}

        def seconds(code):
            return float(
                subprocess.check_output([sys.executable, "-c", TIMED.format(code)], env=env)
            )

        rounds = range(parser.parse_args().rounds + 1)
        rows = [[*map(seconds, STARTS.values())] for _ in rounds][1:]  # the first fills the cache
    print(f"{'':12}{'ms':>6}{'ratio':>7}")
    for at, name in enumerate(STARTS):
        ratio = median(row[at] / row[0] for row in rows)
        print(f"{name:12}{median(row[at] for row in rows) * 1e3:6.0f}{ratio:7.2f}")


if __name__ == "__main__":
    main()

"""Every check at every decision, and random edits: ``python -m tests.harness.thorough``."""

import argparse
import sys
import tempfile
import traceback
import warnings
from collections import Counter
from pathlib import Path

import pytest

from tests.harness.games import ENTRIES
from tests.harness.play import play


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.harness.thorough")
    parser.add_argument("--game", choices=ENTRIES, help="default: each of them")
    parser.add_argument("--games", type=int, default=26, help="how many of each")
    parser.add_argument("--first", type=int, default=0, help="the first game's number and seed")
    parser.add_argument("--decisions", type=int, default=2000, help="the most in one game")
    parser.add_argument("--edits", choices=["never", "always", "alternate"], default="alternate")
    args = parser.parse_args()
    warnings.simplefilter("error", UserWarning)  # a save that does not replay only warns

    total = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for name in [args.game] if args.game else ENTRIES:
            for number in range(args.first, args.first + args.games):
                edits = args.edits == "always" or (args.edits == "alternate" and number % 2 == 1)
                try:
                    tally = play(ENTRIES[name], number, Path(folder), args.decisions, edits)
                except (Exception, pytest.fail.Exception):
                    traceback.print_exc(limit=-4)
                    tally = Counter(failed=1)
                total += tally
                print(name, number, dict(tally), flush=True)
    print("in all:", dict(total))
    return 1 if total["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())

"""The soak: seeded games, random and greedy, over every option of both games, with checks."""

import argparse
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import count, islice
from pathlib import Path

from tests.harness.games import ENTRIES
from tests.harness.plans import plan
from tests.harness.soak import soak
from tests.harness.summary import summary


def read_arguments(argv):
    parser = argparse.ArgumentParser(prog="python -m tests.harness", description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="how many (default: 5000)")
    parser.add_argument("--first", type=int, default=0, help="the first game's seed (default: 0)")
    parser.add_argument("--processes", type=int, default=1, help="how many play at once")
    parser.add_argument(
        "--record",
        type=Path,
        help="a file that keeps each game's report. Games that it shows to have passed are not "
        "played again, and the summary covers all that it holds",
    )
    parser.add_argument(
        "--packs",
        nargs="+",
        choices=[word for word, entry in ENTRIES.items() if entry.random_pack],
        help="play only these games, each with a random pack. Keep their record in its own file",
    )
    args = parser.parse_args(argv)
    if args.games < 0 or args.first < 0 or args.processes < 1:
        parser.error("--games and --first must be at least 0, and --processes at least 1")
    return args


def main(argv=None):
    args, reports = read_arguments(argv), {}
    if args.record and args.record.exists():
        reports = {r["seed"]: r for r in map(json.loads, args.record.read_text().splitlines())}
    passed = {seed for seed, report in reports.items() if report["end"] != "failed"}
    wanted = (it for it in count(args.first) if not args.packs or plan(it).entry.word in args.packs)
    seeds = [seed for seed in islice(wanted, args.games) if seed not in passed]
    play = partial(soak, with_pack=bool(args.packs))
    with ExitStack() as stack:
        record = args.record and stack.enter_context(args.record.open("a"))
        each = map
        if args.processes > 1:
            pool = ProcessPoolExecutor(args.processes)
            stack.callback(pool.shutdown, cancel_futures=True)
            each = pool.map
        for done, report in enumerate(each(play, seeds), 1):
            reports[report["seed"]] = report
            if record:
                print(json.dumps(report), file=record, flush=True)
            if report["end"] == "failed":
                print(f"seed {report['seed']} failed", file=sys.stderr)
            if done % 100 == 0:
                print(f"{done} of {len(seeds)} played", file=sys.stderr)
    print(summary(reports[seed] for seed in sorted(reports)))
    return int(any(report["end"] == "failed" for report in reports.values()))


if __name__ == "__main__":
    sys.exit(main())

"""The widget models of a table, and the messages and kB that it sends for a move.

    python -m tests.benchmarks.traffic [--parts] [dawn classic largest]

A person plays one seat of a whole game by clicks, against bots at the default pace. A move's cost
includes the clicks that chose it, and the autosave's spare copy. Nothing is timed, so every run
gives the same figures. The targets are 60 models, and 4 messages and 30 kB for the median move.
"""

import argparse
import os
import tempfile

import ipycanvas  # noqa: F401 (it makes a widget on import, which is no table's)
import numpy as np

import civwidgets as cw
from tests.widgets.traffic import play

GAMES = {
    "dawn": lambda: cw.Game("dawn", 4, seed=1),
    "classic": lambda: cw.Game("classic", 4, seed=1),
    "largest": lambda: cw.Game("classic", 5, expansions=["fame", "wisdom"], seed=1),
}


def spread(values, digits):
    """The median, the 90th percentile and the most."""
    found = np.percentile(values, [50, 90, 100], method="higher")
    return "".join(f"{it:8.{digits}f}" for it in found)


def report(name, with_parts):
    models, opening, moves = play(GAMES[name]())
    print(f"\n{name}: {models} models; {opening.messages} messages and ", end="")
    print(f"{opening.kilobytes:.0f} kB to open")
    print(f"{'':22}{'messages':>8}{'90%':>8}{'most':>8}{'kB':>8}{'90%':>8}{'most':>8}")
    for whose, costs in {
        "all": moves,
        "the person's": [it for it in moves if it.by_person],
        "the bots'": [it for it in moves if not it.by_person],
    }.items():
        messages, sizes = [it.messages for it in costs], [it.kilobytes for it in costs]
        print(f"{len(costs):5} {whose:16}{spread(messages, 0)}{spread(sizes, 1)}")
    if with_parts:
        names = {part for it in moves for part in it.parts}
        parts = {part: [it.parts[part] / 1e3 for it in moves] for part in names}
        for part in sorted(parts, key=lambda part: -sum(parts[part]))[:10]:
            print(f"{'':6}{part:40}{spread(parts[part], 1)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(GAMES), help=", ".join(GAMES))
    parser.add_argument("--parts", action="store_true", help="also list what takes the most kB")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CIVWIDGETS_HOME"] = folder
        for name in arguments.games:
            report(name, arguments.parts)


if __name__ == "__main__":
    main()

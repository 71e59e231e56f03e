"""The bots of version 0.1.0 as opponents. That version runs in a process of its own.

It is unpacked from this repository's history, and follows each game move by move.
"""

import io
import json
import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from zipfile import ZipFile

COMMIT = "5b64796"
ROOT = Path(__file__).parents[2]
_FOLLOWER = """
import json, sys, time, civwidgets as cw
for line in sys.stdin:
    asked = json.loads(line)
    if "start" in asked:
        name, seed, options, positions = asked["start"]
        game, bots = cw.Game(name, seed=seed, **options), {}
    try:
        for move in asked["moves"]:
            game.play(move)
        if game.to_move not in bots:
            bots[game.to_move] = cw.bot("search", seed, positions=positions)
        began = time.process_time()
        answer = [str(bots[game.to_move].choose(game)), time.process_time() - began]
    except cw.CivError:
        answer = [None, 0]
    print(json.dumps(answer), flush=True)
"""


@cache
def _follower():
    folder = tempfile.TemporaryDirectory()
    command = ["git", "archive", "--format=zip", COMMIT, "civwidgets"]
    with ZipFile(io.BytesIO(subprocess.check_output(command, cwd=ROOT))) as files:
        files.extractall(folder.name)
    process = subprocess.Popen(
        [sys.executable, "-c", _FOLLOWER],
        cwd=folder.name,
        env={**os.environ, "PYTHONPATH": folder.name},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    return process, folder


class ReleasedSearch:
    """The released search bot, for any number of seats in one game."""

    def __init__(self, name, seed, options, positions):
        self.start, self.sent = {"start": [name, seed, options, positions]}, 0

    def choose(self, game):
        """Its move and CPU-seconds. The move is None if a corrected rule set the games apart."""
        process, _ = _follower()
        asked = {**self.start, "moves": game.moves[self.sent :]}
        print(json.dumps(asked), file=process.stdin, flush=True)
        self.start, self.sent = {}, game.ply
        move, seconds = json.loads(process.stdout.readline())
        return (None if move is None or game.why_not(move) else move), seconds

"""Keeps games in play in the user's data folder, so that a dead kernel loses nothing."""

from __future__ import annotations

import hashlib
import json
import os
import uuid
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import platformdirs

from ..core import files
from ..core.errors import CivError

_KEPT = 10  # for each cell
_OFFERED = 3


def folder() -> Path:
    home = os.environ.get("CIVWIDGETS_HOME") or platformdirs.user_data_dir("civwidgets", False)
    return Path(home) / "autosaves"


class Earlier(NamedTuple):
    path: Path
    moves: int
    when: datetime


class Autosave:
    """Each game gets its own file, so a new game never overwrites an old one."""

    def __init__(self, *origin: object) -> None:
        """`origin` tells this table from others: its cell and its options."""
        text = json.dumps([os.getcwd(), *origin], sort_keys=True, default=str)
        self._key = hashlib.sha256(text.encode()).hexdigest()[:16]
        self.switch()

    def switch(self, path: Path | None = None) -> None:
        """Go on in this earlier file, or in a new one."""
        self._path = path or folder() / f"{self._key}-{uuid.uuid4().hex[:8]}.civ.json"

    def _files(self) -> list[Path]:
        files = folder().glob(f"{self._key}-*.civ.json")
        return sorted(files, key=lambda file: file.stat().st_mtime_ns, reverse=True)

    def write(self, text: str) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            files.write(self._path, text)
            for old in self._files()[_KEPT:]:
                old.unlink(missing_ok=True)
        except OSError as error:
            raise CivError(f"{self._path.parent} cannot be written: {error.strerror}.") from None

    def earlier(self) -> list[Earlier]:
        """The latest unfinished games from the same origin. They are not replayed yet."""
        found = []
        for file in self._files():
            try:
                data = json.loads(file.read_bytes())
                nodes, moves = data["nodes"], 0
                node = nodes[data["line_end"]]
                finished = node["position"]["result"]
                while node["parent"] is not None and moves < len(nodes):
                    node, moves = nodes[node["parent"]], moves + 1
                when = datetime.fromtimestamp(file.stat().st_mtime)
            except (OSError, ValueError, LookupError, TypeError):
                continue  # a damaged file must not stop a new game
            if moves and not finished:
                found.append(Earlier(file, moves, when))
        return found[:_OFFERED]

"""What a learner has done, in one file that outlives the kernel and is also the hand-in."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol
from weakref import WeakSet

from ..core import files
from ..core.codec import converter, structure
from ..core.errors import CivError
from ..table import home

FORMAT = "civwidgets-progress"
VERSION = 1


class Watcher(Protocol):
    def progressed(self) -> None: ...


WATCHERS: WeakSet[Watcher] = WeakSet()


@dataclass
class Work:
    """On one lesson."""

    moves: list[str] | None = None  # the learner's own, in a play that solved it
    dead_ends: int = 0
    hints: int = 0  # the most that were shown
    saw_solution: bool = False  # before solving it
    refusals: dict[str, int] = field(default_factory=dict)  # by rule


@dataclass
class Progress:
    format: str = FORMAT
    version: int = VERSION
    name: str = ""
    lessons: dict[str, Work] = field(default_factory=dict)

    def on(self, lesson: str) -> Work:
        return self.lessons.setdefault(lesson, Work())

    def solved(self, lesson: str) -> bool:
        return lesson in self.lessons and self.lessons[lesson].moves is not None

    def merge(self, other: Progress) -> None:
        """Keep the best of both. Merging the same file again changes nothing."""
        self.name = self.name or other.name
        for lesson, theirs in other.lessons.items():
            mine = self.on(lesson)
            if mine.moves is None:
                mine.moves = theirs.moves
                mine.saw_solution |= theirs.saw_solution
            mine.dead_ends = max(mine.dead_ends, theirs.dead_ends)
            mine.hints = max(mine.hints, theirs.hints)
            for rule, times in theirs.refusals.items():
                mine.refusals[rule] = max(mine.refusals.get(rule, 0), times)

    def dumps(self) -> str:
        return json.dumps(converter.unstructure(self), indent=1) + "\n"


def loads(data: bytes, source: str) -> Progress:
    with files.opening(source):
        progress = structure(files.parse(data, FORMAT, VERSION, "progress file"), Progress)
        for lesson, work in progress.lessons.items():
            if not all(
                0 <= n < 10**9 for n in (work.dead_ends, work.hints, *work.refusals.values())
            ):
                raise CivError(f"a count for {lesson} is impossible")
    progress.name = " ".join(progress.name.split())
    progress.lessons = {id.strip().casefold(): work for id, work in progress.lessons.items()}
    return progress


def _path() -> Path:
    return home.folder() / "progress.json"


def kept() -> Progress:
    """It is read afresh each time, since another notebook may have added to it."""
    path = _path()
    return loads(files.read_bytes(path), str(path)) if path.exists() else Progress()


def keep(progress: Progress) -> None:
    try:
        _path().parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CivError(f"{_path().parent} cannot be written: {error.strerror}.") from None
    files.write(_path(), progress.dumps())
    for watcher in tuple(WATCHERS):
        watcher.progressed()


@contextmanager
def changing() -> Iterator[Progress]:
    progress = kept()
    yield progress
    keep(progress)

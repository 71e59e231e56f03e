"""One learner's progress as a folder of files, so that kernels need no lock to share it.

A kernel writes only its own work, as `<journal>.<edition>.json`. To add to that it writes the next
edition, and deletes the last. So no file ever changes, and no two kernels write the same one.
"""

from __future__ import annotations

import os
import re
import time
import uuid
from collections.abc import Iterable
from pathlib import Path

from civwidgets.core.errors import CivError

from . import records as progress
from . import store
from .records import Progress, Work

_NAME = re.compile(r"([0-9a-f-]+)\.([0-9]{1,9})\.json")
_TRIES = 20
_ours: dict[tuple[int, Path], Path] = {}  # by process too, since a fork is another writer
_parsed: dict[Path, dict[str, Progress]] = {}  # by folder and name, as a browser's drive is slow


def new_name() -> str:
    """It is unique, and sorts by age."""
    return f"{time.time_ns():016x}-{uuid.uuid4().hex[:8]}"


def add(folder: Path, works: Iterable[Work], withheld: Iterable[str] = ()) -> None:
    """Add to this kernel's journal."""
    with store.LOCK:
        last = _ours.get((os.getpid(), folder))
        try:
            part = read_part(last) if last else None
        except CivError:  # it is left for someone to mend
            part = None
        if last and part:
            journal, edition, _ = last.name.split(".")
            path = folder / f"{journal}.{int(edition) + 1}.json"
        else:
            last, part, path = None, Progress(), folder / f"{new_name()}.1.json"
        part.add(works)
        part.withheld.update(withheld)
        store.write(path, part.dumps(), last)
        _ours[os.getpid(), folder] = path


def read(folder: Path) -> tuple[list[Progress], list[str]]:
    """Every kernel's part, the oldest first, and what could not be read."""
    with store.LOCK:
        for _ in range(_TRIES):
            names, trouble = store.names(folder)
            known, parts = _parsed.get(folder, {}), {}
            troubles, replaced = [trouble] if trouble else [], False
            for name in _latest(names):
                try:
                    if part := known.get(name) or read_part(folder / name):
                        parts[name] = part
                    else:
                        replaced = True
                except CivError as error:
                    troubles.append(str(error))
            _parsed[folder] = parts
            if not replaced:
                break
    return list(parts.values()), troubles


def editions(folder: Path) -> dict[str, tuple[int, Path]]:
    """The number and the file of each journal's latest edition."""
    names, trouble = store.names(folder)
    if trouble:
        raise CivError(trouble)
    return {it.split(".")[0]: (int(it.split(".")[1]), folder / it) for it in _latest(names)}


def take_in(folder: Path, journal: str, edition: int, text: str) -> None:
    """Keep an edition that a kernel on another server wrote, in place of any earlier one."""
    name = f"{journal}.{edition}.json"
    if not _NAME.fullmatch(name):
        raise CivError(f"No journal has an edition {edition}.")
    _, last = editions(folder).get(journal, (0, None))
    store.write(folder / name, text, last)


def read_part(path: Path) -> Progress | None:
    """None if the file has gone."""
    data = store.read(path)
    return None if data is None else progress.loads(data, str(path))


def _latest(names: Iterable[str]) -> list[str]:
    found = sorted((m[1], int(m[2]), m[0]) for m in map(_NAME.fullmatch, names) if m)
    return list({journal: name for journal, _, name in found}.values())

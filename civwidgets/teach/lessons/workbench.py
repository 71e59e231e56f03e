"""The set that a teacher is making on a table. It is an ordinary set's file in the data folder."""

from __future__ import annotations

from datetime import datetime
from pathlib import Path

from civwidgets.core.errors import CivError
from civwidgets.table.shelf import home
from civwidgets.teach.progress import store

from . import sets
from .lesson import Lesson

TITLE = "Lessons"


def _folder() -> Path:
    return home.folder() / "sets"


def _latest() -> Path | None:
    names = [name for name in store.names(_folder())[0] if name.startswith("set-")]
    return _folder() / names[-1] if names else None


def made() -> dict[str, Lesson]:
    """The lessons of the set in hand, by id."""
    path = _latest()
    data = path and store.read(path)
    return {it.id: it for it in sets.loads(data, str(path)).lessons} if data else {}


def begin_anew() -> None:
    """Start an empty set. The last one stays in its file."""
    store.write(_folder() / f"set-{datetime.now():%Y-%m-%d-%H%M%S-%f}.json", "")


def add(lesson: Lesson) -> None:
    """Put it in the set, in place of one with its id. If the write fails it waits in memory."""
    lessons = made() | {lesson.id: lesson}
    if _latest() is None:
        begin_anew()
    path = _latest()
    assert path is not None
    store.write(path, sets.dumps(TITLE, lessons.values(), False))
    if trouble := store.flush(_folder()):
        raise CivError(f"{trouble} Download the set before the kernel stops.")

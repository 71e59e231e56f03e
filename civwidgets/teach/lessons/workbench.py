"""The sets that a teacher makes on a table. Each is an ordinary set's file in the data folder.

Every change is made to the file as it is then, under a lock, so notebooks can share a set.
"""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from itertools import count
from pathlib import Path

from civwidgets.core import home
from civwidgets.core.errors import CivError
from civwidgets.teach.progress import store

from . import sets
from .lesson import Lesson

TITLE = "Lessons"
_FIRST = "set-0.json"  # the same in every notebook, in case two begin at once
_IN_HAND = "working-on.txt"
_ABANDONED = 10  # seconds after which a lock is taken for that of a kernel that died


def _folder() -> Path:
    return home.folder() / "sets"


def names() -> list[str]:
    """Those of the sets' files, the oldest first."""
    found = store.names(_folder())[0]
    return [name for name in found if name.startswith("set-") and name.endswith(".json")]


def in_hand() -> str:
    """The name of the set that was last chosen."""
    chosen, known = (store.read(_folder() / _IN_HAND) or b"").decode(errors="replace"), names()
    return chosen if chosen in known else max(known, default=_FIRST)


def take_up(name: str) -> None:
    """Go on with this set."""
    store.write(_folder() / _IN_HAND, name)


def begin_anew() -> str:
    """Start an empty set, and give its name. The last one stays in its file."""
    name = f"set-{datetime.now():%Y-%m-%d-%H%M%S-%f}.json"
    store.write(_folder() / name, "")
    take_up(name)
    return name


def read(name: str) -> sets.Set:
    """A set as it is now. Its lessons were checked as they went in."""
    path = _folder() / name
    found = _parsed(store.read(path) or b"", str(path))
    return replace(found, lessons=list(found.lessons))


@lru_cache(32)
def _parsed(data: bytes, source: str) -> sets.Set:
    if not data:
        return sets.Set(sets.FORMAT, sets.VERSION, TITLE, [])
    return sets.loads_unchecked(data, source)


def made() -> dict[str, Lesson]:
    """The lessons of the set in hand, by id."""
    return {lesson.id: lesson for lesson in read(in_hand()).lessons}


@contextmanager
def _locked() -> Iterator[None]:
    lock, give_up = _folder() / "lock", time.monotonic() + _ABANDONED
    while time.monotonic() < give_up:
        try:
            lock.mkdir(parents=True)
            break
        except FileExistsError:
            time.sleep(0.02)
        except OSError:  # nor can the set be written, which is reported
            break
    try:
        yield
    finally:
        with suppress(OSError):
            lock.rmdir()


@contextmanager
def _changing(name: str) -> Iterator[sets.Set]:
    """If the write fails, the set waits in memory, and `trouble` says so."""
    with _locked():
        found = read(name)
        yield found
        store.write(_folder() / name, sets.dumps(found.title, found.lessons, False))


def trouble() -> str:
    """Why a change is not on disk yet, if it is not."""
    cause = store.flush(_folder())
    return cause and f"{cause} Download the set before the kernel stops."


def _place(found: sets.Set, id: str) -> int | None:
    return next((at for at, lesson in enumerate(found.lessons) if lesson.id == id), None)


def add(lesson: Lesson) -> None:
    """Put it in the set in hand, in place of one with its id."""
    with _changing(in_hand()) as found:
        at = _place(found, lesson.id)
        if at is None:
            found.lessons.append(lesson)
        else:
            found.lessons[at] = lesson
    if cause := trouble():
        raise CivError(cause)


def put(name: str, lesson: Lesson, old: Lesson | None = None, at: int | None = None) -> Lesson:
    """Put it in the place of `old` if that is still as it was, or else add it, last or `at`.

    It never takes another lesson's place. It is given back with the id that it has in the set.
    """
    with _changing(name) as found:
        if old and old in found.lessons:
            found.lessons[found.lessons.index(old)] = lesson
        elif lesson not in found.lessons:
            ids = (lesson.id if number == 1 else f"{lesson.id}-{number}" for number in count(1))
            lesson = replace(lesson, id=next(id for id in ids if _place(found, id) is None))
            found.lessons.insert(len(found.lessons) if at is None else at, lesson)
    return lesson


def remove(name: str, id: str) -> tuple[Lesson, int] | None:
    """Take a lesson out. Gives it and its place, unless it had gone already."""
    with _changing(name) as found:
        at = _place(found, id)
        return None if at is None else (found.lessons.pop(at), at)


def move(name: str, id: str, by: int) -> None:
    """Move a lesson later in the set, or earlier for a negative number."""
    with _changing(name) as found:
        if (at := _place(found, id)) is not None:
            found.lessons.insert(max(at + by, 0), found.lessons.pop(at))


def rename(name: str, title: str) -> None:
    """Give a set another title."""
    with _changing(name) as found:
        found.title = title.strip() or TITLE

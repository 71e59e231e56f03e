"""Sets of lessons as files: a teacher's JSON, and the course's own chapters."""

from __future__ import annotations

import json
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files as package_files
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.saves import files
from civwidgets.core.saves.codec import converter, structure
from civwidgets.core.saves.migrations import options_of_version_1

from .checking import checked
from .hiding import hidden
from .lesson import Lesson, fingerprint_of, game_name

FORMAT = "civwidgets-lessons"
VERSION = 2
MAX_LESSONS = 2000
CLASSES = {"battles": "battles.json", "probability": "classes/probability.toml"}
CONTENT = package_files("civwidgets.teach") / "content"
_BLANK = converter.unstructure(Lesson(id="", title="", goal=()))


@dataclass
class Set:
    format: str
    version: int
    title: str
    lessons: list[Lesson]


def dumps(title: str, lessons: Iterable[Lesson], hide: bool) -> str:
    """The text of a set's file, or a CivError if it would not open again."""
    items = [as_data(hidden(lesson) if hide else lesson) for lesson in lessons]
    data = {"format": FORMAT, "version": VERSION, "title": title, "lessons": items}
    text = json.dumps(data, indent=1) + "\n"
    try:
        _parse(text.encode())
    except CivError as error:
        raise CivError(f"This set would not open again, as {error}. Split it.") from None
    return text


def as_data(lesson: Lesson) -> dict[str, Any]:
    """Without the fields that are at their defaults."""
    fields = converter.unstructure(lesson)
    return {key: value for key, value in fields.items() if value != _BLANK[key] or key == "title"}


def loads(data: bytes, source: str) -> Set:
    """Read and check a set. `source` names the file in messages."""
    found = loads_unchecked(data, source)
    with files.opening(source):
        return replace(found, lessons=[*map(checked, found.lessons)])


def loads_unchecked(data: bytes, source: str) -> Set:
    """Read a set without playing its lessons, which takes a while."""
    with files.opening(source):
        found = _parse(data)
        if found.version == 1:
            found.lessons = [*map(_from_version_1, found.lessons)]
        return found


def _from_version_1(lesson: Lesson) -> Lesson:
    """With the options that give today the map that it had. A save in it upgrades itself."""
    return replace(lesson, options=options_of_version_1(game_name(lesson), lesson.options))


def _parse(data: bytes) -> Set:
    raw = files.parse(data, FORMAT, VERSION, "set of lessons")
    if isinstance(lessons := raw.get("lessons"), list) and len(lessons) > MAX_LESSONS:
        raise CivError(f"it has more than {MAX_LESSONS:,} lessons")
    return structure(raw, Set)


def read_chapter(name: str) -> list[Lesson]:
    """A chapter is TOML, which holds a map and a paragraph more readably than JSON does."""
    data: dict[str, Any] = tomllib.loads((CONTENT / name).read_text("utf-8"))
    return [structure({"chapter": data["chapter"], **item}, Lesson) for item in data["lessons"]]


def chapters() -> list[str]:
    """The names of the course's files, in the order in which they are taught."""
    return sorted(file.name for file in CONTENT.iterdir() if file.name.endswith(".toml"))


@cache
def course() -> tuple[Lesson, ...]:
    """The tests check these, so opening one waits for none of the others."""
    return tuple(lesson for name in chapters() for lesson in read_chapter(name))


@cache
def example_class(name: str) -> Set:
    """One of `CLASSES`. The tests check these too."""
    file = CONTENT / CLASSES[name]
    if file.name.endswith(".json"):
        return _parse(file.read_bytes())
    return structure(
        {"format": FORMAT, "version": VERSION, **tomllib.loads(file.read_text("utf-8"))}, Set
    )


@cache
def installed() -> dict[str, Lesson]:
    """Every lesson that comes with civwidgets, by fingerprint."""
    classes = (lesson for name in CLASSES for lesson in example_class(name).lessons)
    return {fingerprint_of(lesson): lesson for lesson in (*classes, *course())}

"""Sets of lessons as files: a teacher's JSON, and the course's own chapters."""

from __future__ import annotations

import json
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files as package_files
from typing import Any

from ..core import files
from ..core.codec import converter, structure
from ..core.errors import CivError
from ..core.old_maps import upgrade_map
from .checking import checked
from .lesson import Lesson

FORMAT = "civwidgets-lessons"
VERSION = 2
MAX_LESSONS = 500
CONTENT = package_files(__package__) / "content"


@dataclass
class Set:
    format: str
    version: int
    title: str
    lessons: list[Lesson]


def dumps(title: str, lessons: Iterable[Lesson], hide: bool) -> str:
    blank = converter.unstructure(Lesson(id="", title="", goal=()))
    items = [converter.unstructure(_hidden(lesson) if hide else lesson) for lesson in lessons]
    short = [{k: v for k, v in item.items() if v != blank[k] or k == "title"} for item in items]
    data = {"format": FORMAT, "version": VERSION, "title": title, "lessons": short}
    return json.dumps(data, indent=1) + "\n"


def _hidden(lesson: Lesson) -> Lesson:
    opening = tuple(mistake for mistake in lesson.mistakes if not mistake.after)
    return replace(lesson, hints=(), solution=(), mistakes=opening)


def loads(data: bytes, source: str) -> Set:
    with files.opening(source):
        found = structure(files.parse(data, FORMAT, VERSION, "set of lessons"), Set)
        if len(found.lessons) > MAX_LESSONS:
            raise CivError(f"it has more than {MAX_LESSONS} lessons")
        if found.version == 1:
            for lesson in found.lessons:
                upgrade_map(lesson.id.partition("/")[0], lesson.options)
        return replace(found, lessons=[*map(checked, found.lessons)])


def read_chapter(name: str) -> list[Lesson]:
    """A chapter is TOML, which holds a map and a paragraph more readably than JSON does."""
    data: dict[str, Any] = tomllib.loads((CONTENT / name).read_text("utf-8"))
    return [structure({"chapter": data["chapter"], **item}, Lesson) for item in data["lessons"]]


def chapters() -> list[str]:
    return sorted(file.name for file in CONTENT.iterdir() if file.name.endswith(".toml"))


@cache
def course() -> tuple[Lesson, ...]:
    """The tests check these, so opening one waits for none of the others."""
    return tuple(lesson for name in chapters() for lesson in read_chapter(name))

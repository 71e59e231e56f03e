"""`cw.lessons` and `cw.lesson`."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from ..core import files, html, registry
from ..core.errors import CivError
from ..core.game import Game
from ..core.names import count, find, flag, quote, several, slug, suggest
from . import making, progress, sets
from .lesson import Lesson

if TYPE_CHECKING:
    from .board import LessonBoard
    from .marking import Marks

Path = str | os.PathLike[str]
_CLASSES = {"battles": "battles.json"}


class Lessons(Mapping[str, Lesson]):
    """Lessons in order, by id. In a cell it shows as a table of contents, with your progress."""

    def __init__(self, title: str, lessons: Iterable[Lesson]) -> None:
        listed = list(lessons)
        self.title, self._items = title, {lesson.id: lesson for lesson in listed}
        if not listed:
            raise CivError("A set needs at least one lesson.")
        if len(self._items) < len(listed):
            twice = Counter(lesson.id for lesson in listed).most_common(1)[0][0]
            raise CivError(f"The set has {quote(twice)} twice.")

    def __getitem__(self, id: str) -> Lesson:
        return find(id, self._items, "lesson")

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    @property
    def solved(self) -> tuple[str, ...]:
        """The ids of those that you have solved, here or before."""
        return tuple(filter(progress.kept().solved, self._items))

    def open(self, id: str | None = None) -> LessonBoard:
        """A lesson on a table, from which Next goes on through this set. By default, the first."""
        from .board import LessonBoard

        return LessonBoard(self, self[next(iter(self)) if id is None else id])

    def save(self, path: Path, *, hide_answers: bool = False) -> None:
        """Write the set as one JSON file. `hide_answers` leaves out the hints and solutions."""
        files.write(path, sets.dumps(self.title, self.values(), flag(hide_answers, "hide_answers")))

    def save_progress(self, path: Path, *, name: str | None = None) -> None:
        """Write your work on these lessons as one file, to keep or to hand in under `name`."""
        if name is not None and not isinstance(name, str):
            raise CivError(f"A name must be a text, not {quote(name)}.")
        files.write(path, self._hand_in(progress.kept(), name))

    def _hand_in(self, kept: progress.Progress, name: str | None = None) -> str:
        mine = {id: work for id, work in kept.lessons.items() if id in self._items}
        return progress.Progress(name=kept.name if name is None else name, lessons=mine).dumps()

    def load_progress(self, path: Path) -> None:
        """Add a file's progress to yours. Nothing that you have solved is lost."""
        theirs = progress.loads(files.read_bytes(path), str(path))
        with progress.changing() as mine:
            mine.merge(theirs)

    def check(self, folder: Path) -> Marks:
        """Replay every hand-in in a folder against these lessons, into a table."""
        from .marking import check

        return check(self, folder)

    def _kept(self) -> tuple[progress.Progress, str]:
        """A damaged file of progress must not keep anyone from the lessons."""
        try:
            return progress.kept(), ""
        except CivError as error:
            return progress.Progress(), f"Progress is not being kept. {error}"

    def _ipython_key_completions_(self) -> list[str]:
        return list(self._items)

    def _heading(self, kept: progress.Progress) -> str:
        puzzles = sum(bool(lesson.difficulty) for lesson in self.values())
        kinds = (len(self) - puzzles, "lesson"), (puzzles, "puzzle")
        sizes = " and ".join(count(number, word) for number, word in kinds if number)
        return f"{self.title}: {sizes}, {sum(map(kept.solved, self))} solved"

    def __repr__(self) -> str:
        kept, _ = self._kept()
        lines = (f"{'✓' if kept.solved(id) else ' '} {id}: {it.title}" for id, it in self.items())
        return "\n".join([self._heading(kept), *lines])

    def _repr_html_(self) -> str:
        kept, _ = self._kept()
        rows = (
            ("✓" * kept.solved(id), it.chapter, it.title, it.difficulty or "", id)
            for id, it in self.items()
        )
        return html.table(rows, ["solved", "chapter", "title", "puzzle", "id"], self._heading(kept))

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        from .contents import Contents

        live: dict[str, Any] = Contents(self)._repr_mimebundle_(**kwargs)
        return live | {"text/plain": repr(self), "text/html": self._repr_html_()}


def lessons(source: Path | Iterable[object] | None = None, *, title: str | None = None) -> Lessons:
    """The course, or another set of lessons: a mapping by id that shows as a table of contents.

    >>> lessons()["dawn/focus-row"].title
    'The focus row'

    `source` is "dawn" or "classic" for that game's part; "battles" for the example class; the
    path of a set's file; or a list of ids and of lessons that you made with `cw.lesson`.
    """
    if title is not None and not isinstance(title, str):
        raise CivError(f"A title must be a text, not {quote(title)}.")
    name = slug(source) if isinstance(source, str) and source.strip().isalpha() else None
    if source is None:
        return Lessons(title or "The course", sets.course())
    if name in registry.GAMES:
        part = (lesson for lesson in sets.course() if lesson._game == name)
        return Lessons(title or registry.ruleset(name).title, part)
    if name in _CLASSES:
        found = sets.loads((sets.CONTENT / _CLASSES[name]).read_bytes(), name)
    elif isinstance(source, str | os.PathLike):
        if name and not os.path.exists(source):
            hint = suggest(name, [*registry.GAMES, *_CLASSES])
            raise CivError(f"There is no set of lessons or file {quote(source)}.{hint}")
        found = sets.loads(files.read_bytes(source), str(source))
    else:
        items = source.values() if isinstance(source, Lessons) else several(source, "lessons")
        return Lessons(title or "Lessons", map(_as_lesson, items))
    return Lessons(title or found.title, found.lessons)


def _as_lesson(item: object) -> Lesson:
    found = lessons()[item] if isinstance(item, str) else getattr(item, "_lesson", item)
    if not isinstance(found, Lesson):
        raise CivError(f"{quote(item)} is neither a lesson nor a lesson's id.")
    return found


def lesson(source: object, **fields: Any) -> LessonBoard:
    """A lesson on a table: one of the course by its id, or a new one from a game's position.

    >>> first = lesson("dawn/focus-row")
    >>> first.solved
    False
    >>> first.show_solution()
    >>> first.solved
    True
    >>> first.close()

    For a game or a board, give a `goal` such as ``"you.cities >= 2"``, and any of `title`,
    `text`, `task`, `hints`, `solution` and the other fields in docs/teaching.md.
    """
    game = None if hasattr(source, "_lesson") else getattr(source, "game", source)
    if isinstance(game, Game):
        source = making.from_game(game, fields)
    elif fields:
        raise CivError(f"{next(iter(fields))}= is for a new lesson, made from a game or a board.")
    if isinstance(source, str):
        return lessons().open(source)
    return lessons([source]).open()


def teaching(game: str, rule: str) -> Lesson | None:
    """The course's first lesson on a rule."""
    return next((it for it in sets.course() if it._game == game and rule in it.rules), None)

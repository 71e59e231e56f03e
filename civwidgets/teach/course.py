"""Sets of lessons: the course, a teacher's file, or any list of them."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from civwidgets.core import registry
from civwidgets.core.errors import CivError
from civwidgets.core.saves import files
from civwidgets.core.sharing import finding
from civwidgets.core.text import html
from civwidgets.core.text.names import count, find, flag, quote, several, slug, suggest

from .lessons import codes, sets
from .lessons.lesson import Lesson, game_name
from .progress import credit, learners
from .progress import records as progress

if TYPE_CHECKING:
    from .marking.marks import Marks

Path = str | os.PathLike[str]


class LessonSet(Mapping[str, Lesson]):
    """Lessons in order, by id, with your progress in them."""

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
        kept = learners.current().progress
        return tuple(id for id, lesson in self.items() if credit.ticked(lesson, kept))

    @property
    def learner(self) -> str:
        """Whose progress this is: a name, or such as "Learner 1" until they give one."""
        return learners.current().label

    @property
    def learners(self) -> tuple[str, ...]:
        """Everyone who has progress on this computer."""
        return tuple(learner.label for learner in learners.present())

    def switch_learner(self, name: str = "") -> None:
        """Go back to the learner of this name, or else start as someone new, with nothing solved.

        It holds for every set and every notebook, until the next switch.
        """
        learners.switch(progress.tidy_name(name))

    def save(self, path: Path, *, hide_answers: bool = False) -> None:
        """Write the set as one JSON file. `hide_answers` leaves out all that shows the way."""
        files.write(path, sets.dumps(self.title, self.values(), flag(hide_answers, "hide_answers")))

    def share(self, *, hide_answers: bool = False) -> str:
        """The same as one line of text, for a chat or a link. `cw.lessons` opens it."""
        return codes.code_of(self.title, self.values(), flag(hide_answers, "hide_answers"))

    def save_progress(self, path: Path, *, name: str | None = None) -> None:
        """Write your work on these lessons as one file, to keep or to hand in under `name`.

        If `name` is that of another learner at this computer, the work is theirs. Any other
        name is refused once you have one, since the work may be somebody else's.
        """
        name = None if name is None else progress.tidy_name(name)
        learner = learners.for_hand_in(name)
        handed = learners.hand_in(learner, self.values(), only=True)
        if name is not None:
            handed.name = name
        files.write(path, handed.dumps())
        if name and not learner.name:
            learner.rename(name)

    def load_progress(self, path: Path) -> None:
        """Add a file's progress to yours. Nothing that you have solved is lost.

        A file with another's name is kept apart from your work, and makes them the learner.
        """
        learners.take_up(progress.loads(files.read_bytes(path), str(path)))

    def check(self, folder: Path) -> Marks:
        """Replay every hand-in in a folder or a zip against these lessons, into a table."""
        from .marking.marks import check

        return check(self, folder)

    def _ipython_key_completions_(self) -> list[str]:
        return list(self._items)

    def __repr__(self) -> str:
        solved = self.solved
        lines = (f"{'✓' if id in solved else ' '} {id}: {it.title}" for id, it in self.items())
        return "\n".join([heading(self, solved), *lines])

    def _repr_html_(self) -> str:
        solved = self.solved
        rows = (
            ("✓" if id in solved else "", it.chapter, it.title, it.difficulty or "", id)
            for id, it in self.items()
        )
        return html.table(
            rows, ["solved", "chapter", "title", "puzzle", "id"], heading(self, solved)
        )


def heading(lessons: LessonSet, solved: tuple[str, ...]) -> str:
    """Its title, with how many lessons and puzzles it has and how many are solved."""
    puzzles = sum(bool(lesson.difficulty) for lesson in lessons.values())
    kinds = (len(lessons) - puzzles, "lesson"), (puzzles, "puzzle")
    sizes = " and ".join(count(number, word) for number, word in kinds if number)
    return f"{lessons.title}: {sizes}, {len(solved)} solved"


def gather(
    source: Path | Iterable[object] | None, title: str | None = None
) -> tuple[str, Iterable[Lesson]]:
    """The title and the lessons of a set, from any source that `cw.lessons` takes."""
    if title is not None and not isinstance(title, str):
        raise CivError(f"A title must be a text, not {quote(title)}.")
    name = slug(source) if isinstance(source, str) and source.strip().isalpha() else None
    if source is None:
        return title or "The course", sets.course()
    if name in registry.GAMES:
        part = (lesson for lesson in sets.course() if game_name(lesson) == name)
        return title or registry.ruleset(name).title, part
    if name in sets.CLASSES:
        found = sets.example_class(name)
    elif finding.is_code(source):
        found = codes.open_code(finding.read_text(str(source)))
    elif isinstance(source, str | os.PathLike):
        if name and not os.path.exists(source):
            hint = suggest(name, [*registry.GAMES, *sets.CLASSES])
            raise CivError(f"There is no set of lessons or file {quote(source)}.{hint}")
        data, file = files.read_bytes(source), str(source)
        contents = finding.read_file(data, file)
        found = codes.open_code(contents, file) if contents else sets.loads(data, file)
    else:
        items = source.values() if isinstance(source, LessonSet) else several(source, "lessons")
        return title or "Lessons", map(_as_lesson, items)
    return title or found.title, found.lessons


def _as_lesson(item: object) -> Lesson:
    found = item
    if isinstance(item, str):
        found = LessonSet(*gather(None))[item]
    elif attempt := getattr(item, "attempt", None):  # a lesson on a table
        found = attempt.whole
    if not isinstance(found, Lesson):
        raise CivError(f"{quote(item)} is neither a lesson nor a lesson's id.")
    return found


def teaching(game: str, rule: str) -> Lesson | None:
    """The course's first lesson on a rule."""
    return next((it for it in sets.course() if game_name(it) == game and rule in it.rules), None)

"""Checks a folder of hand-ins by replaying them."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, overload

from ..core import files, html, registry
from ..core.errors import CivError
from ..core.extras import need
from ..core.names import count, quote, slug
from ..core.sheets import as_csv
from . import progress
from .lesson import Lesson
from .referee import Referee

_RULES_SHOWN = 10


class Mark(NamedTuple):
    """One hand-in. `results` has a word for each lesson; `problem` is what is wrong."""

    file: str
    name: str
    solved: int
    results: dict[str, str]
    hints: int
    dead_ends: int
    problem: str


class BrokenRule(NamedTuple):
    rule: str
    title: str
    times: int
    students: int


class Marks(Sequence[Mark]):
    """A row for each file, and the `rules` most often broken."""

    def __init__(self, lessons: Mapping[str, Lesson], rows: list[Mark], rules: list[BrokenRule]):
        self._lessons, self._rows, self.rules = lessons, tuple(rows), tuple(rules)

    @overload
    def __getitem__(self, index: int) -> Mark: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Mark]: ...
    def __getitem__(self, index: int | slice) -> Mark | Sequence[Mark]:
        return self._rows[index]

    def __len__(self) -> int:
        return len(self._rows)

    def _head(self) -> list[str]:
        return ["file", "name", "solved", *self._lessons, "hints", "dead_ends", "problem"]

    def _cells(self) -> list[list[object]]:
        return [
            [*row[:3], *(row.results.get(id, "") for id in self._lessons), *row[4:]]
            for row in self._rows
        ]

    def to_frame(self) -> Any:
        """A pandas DataFrame with a row for each file and a column for each lesson."""
        return need("pandas", "pandas", "to_frame()").DataFrame(self._cells(), columns=self._head())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the same table as CSV, for a spreadsheet."""
        files.write(path, as_csv([self._head(), *self._cells()]))

    def __repr__(self) -> str:
        lines = [
            f"{row.name or row.file}: {row.solved} of {len(self._lessons)} solved. {row.problem}"
            for row in self._rows
        ]
        lines += [
            f"{it.title}: broken {count(it.times, 'time')} by {count(it.students, 'student')}"
            for it in self.rules[:_RULES_SHOWN]
        ]
        return "\n".join(line.strip() for line in lines)

    def _repr_html_(self) -> str:
        titles = [lesson.title for lesson in self._lessons.values()]
        head = ["file", "name", "solved", *titles, "hints", "dead ends", "problem"]
        rules = (rule[1:] for rule in self.rules[:_RULES_SHOWN])
        broken = html.table(rules, ["rule", "times", "students"], "Rules most often broken")
        return html.table(self._cells(), head, count(len(self), "hand-in")) + broken * any(
            self.rules
        )


def check(lessons: Mapping[str, Lesson], folder: object) -> Marks:
    referee = cache(lambda id: Referee(lessons[id]))
    rows: list[Mark] = []
    times: Counter[tuple[str, str]] = Counter()
    students: Counter[tuple[str, str]] = Counter()
    first_with: dict[str, str] = {}
    for file, path in _hand_ins(folder).items():
        try:
            handed = progress.loads(files.read_bytes(path), "It")
        except CivError as error:
            rows.append(Mark(file, "", 0, {}, 0, 0, str(error)))
            continue
        works = {id: handed.lessons[id] for id in lessons if id in handed.lessons}
        problems = [] if works else ["It has no work on these lessons."]
        if handed.name and first_with.setdefault(slug(handed.name), file) != file:
            problems.append(f"{first_with[slug(handed.name)]} has the same name.")
        results = {}
        for id, work in works.items():
            results[id], fault = _result(referee(id), work)
            problems += [f"{lessons[id].title}: {fault}"] * bool(fault)
        broken: Counter[tuple[str, str]] = Counter()
        for id, work in works.items():
            game = lessons[id]._game
            book = set(registry.rules(game))
            broken += Counter({(game, r): n for r, n in work.refusals.items() if r in book})
        times += broken
        students.update(broken.keys())
        solved = sum(result.startswith("solved") for result in results.values())
        hints = sum(work.hints for work in works.values())
        dead_ends = sum(work.dead_ends for work in works.values())
        rows.append(Mark(file, handed.name, solved, results, hints, dead_ends, " ".join(problems)))
    rules = [
        BrokenRule(rule, registry.rules(game)[rule].title, number, students[game, rule])
        for (game, rule), number in times.most_common()
    ]
    return Marks(lessons, rows, rules)


def _result(referee: Referee, work: progress.Work) -> tuple[str, str]:
    """A word for the table, and what is wrong with the moves."""
    if work.moves is None:
        return "tried", ""
    try:
        verdict = referee.verdict(referee.replay(work.moves))
    except CivError as error:
        return "wrong", f"a move is refused. {error}"
    if not (verdict and verdict.solved):
        return "wrong", "its moves do not reach the goal."
    return "solved with solution" if work.saw_solution else "solved", ""


def _hand_ins(folder: object) -> dict[str, Path]:
    """Subfolders too, as schools' systems give each student one. Hidden files are nobody's."""
    if not isinstance(folder, str | os.PathLike) or not os.path.isdir(os.path.expanduser(folder)):
        raise CivError(f"There is no folder {quote(str(folder))}.")
    root = Path(os.path.expanduser(folder))
    names = sorted(path.relative_to(root) for path in root.rglob("*") if path.is_file())
    found = {n.as_posix(): root / n for n in names if not any(p[0] == "." for p in n.parts)}
    if not found:
        raise CivError(f"The folder {quote(str(folder))} has no files.")
    return found

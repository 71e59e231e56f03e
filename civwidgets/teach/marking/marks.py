"""Checks hand-ins by replaying them."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, overload

from civwidgets.core import registry
from civwidgets.core.errors import CivError, UnknownNameError
from civwidgets.core.extras import need
from civwidgets.core.saves import files
from civwidgets.core.text import html
from civwidgets.core.text.csv_export import as_csv
from civwidgets.core.text.names import count, join, quote, shorten, suggest, whole_number
from civwidgets.teach.lessons.lesson import Lesson, game_name
from civwidgets.teach.progress import credit
from civwidgets.teach.progress.records import Progress, person
from civwidgets.teach.questions import credit as questions

from . import handins
from .handins import HandIn

_RULES_SHOWN = 10
_TRIES_SHOWN = 12  # the latest

Answers = dict[str, tuple[str, ...]]  # every try at each question, by its lesson's id


class _NoSuchRowError(CivError, IndexError):
    """Also an IndexError, which ends a loop over the rows."""


class Mark(NamedTuple):
    """One student's. `results` has a word for each lesson; `problem` is what is wrong."""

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
    """A row for each student, by number or by name, and the `rules` most often broken."""

    def __init__(
        self,
        lessons: Mapping[str, Lesson],
        rows: list[Mark],
        rules: list[BrokenRule],
        answers: Mapping[str, Answers],
    ) -> None:
        """`answers` are by each row's file."""
        self._lessons, self._rows, self.rules = lessons, tuple(rows), tuple(rules)
        self._answers = answers
        self._questions = [id for id, lesson in lessons.items() if lesson.question]

    def answers(self, student: int | str) -> Answers:
        """A student's tries at each question that they answered, in order, by the lesson's id."""
        return dict(self._answers[self[student].file])

    @overload
    def __getitem__(self, index: int | str) -> Mark: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Mark]: ...
    def __getitem__(self, index: int | str | slice) -> Mark | Sequence[Mark]:
        if isinstance(index, str):
            return self._of(index)
        if isinstance(index, slice):
            ends = (index.start, index.stop, index.step)
            start, stop, step = (n if n is None else whole_number(n, "A row") for n in ends)
            if step == 0:
                raise CivError("A slice's step cannot be 0.")
            return self._rows[start:stop:step]
        number = whole_number(index, "A row")
        if not -len(self) <= number < len(self):
            raise _NoSuchRowError(f"There is no row {number} among {len(self)}, counted from 0.")
        return self._rows[number]

    def _of(self, name: str) -> Mark:
        found = [row for row in self if row.name and person(row.name) == person(name)]
        found = found or [row for row in self if row.file == name]
        if not found:
            hint = suggest(name, [row.name or row.file for row in self])
            raise UnknownNameError(f"There is no student or file {quote(name)}.{hint}")
        if len(found) > 1:
            places = join((quote(row.file) for row in found), "or")
            raise CivError(f"Several students are called {quote(name)}. Ask for {places}.")
        return found[0]

    def __len__(self) -> int:
        return len(self._rows)

    def _head(self) -> list[str]:
        tries = (f"answers to {id}" for id in self._questions)
        return ["file", "name", "solved", *self._lessons, *tries, "hints", "dead_ends", "problem"]

    def _cells(self) -> list[list[object]]:
        return [
            [
                *row[:3],
                *(row.results.get(id, "") for id in self._lessons),
                *(self._tries(row, id) for id in self._questions),
                *row[4:],
            ]
            for row in self._rows
        ]

    def _tries(self, row: Mark, id: str) -> str:
        """In quotes, or a spreadsheet would take 5/12 for a date."""
        tries = self._answers[row.file].get(id, ())
        listed = ", ".join(f"“{shorten(it, 60)}”" for it in tries[-_TRIES_SHOWN:])
        return f"…, {listed}" if tries[_TRIES_SHOWN:] else listed

    def to_frame(self) -> Any:
        """A pandas DataFrame with a row for each student and a column for each lesson."""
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
        """The problems have a table of their own, as a column beside many lessons has no room."""
        titles = [lesson.title for lesson in self._lessons.values()]
        rows = (
            [row.name or row.file, row.solved, *self._results(row), row.hints, row.dead_ends]
            for row in self._rows
        )
        head = ["student", "solved", *titles, "hints", "dead ends"]
        tables = [html.table(rows, head, count(len(self), "hand-in"))]
        if problems := [(row.file, row.name, row.problem) for row in self._rows if row.problem]:
            tables.append(html.table(problems, ["file", "name", "problem"], "Problems"))
        if rules := [rule[1:] for rule in self.rules[:_RULES_SHOWN]]:
            head = ["rule", "times", "students"]
            tables.append(html.table(rules, head, "Rules most often broken"))
        return "".join(map(html.scrolling, tables))

    def _results(self, row: Mark) -> list[str]:
        found = ((row.results.get(id, ""), self._tries(row, id)) for id in self._lessons)
        return [f"{word}: {tries}" if tries else word for word, tries in found]


def check(lessons: Mapping[str, Lesson], source: object) -> Marks:
    """Mark every student who has a file in this folder or zip."""
    rows: list[Mark] = []
    times: Counter[tuple[str, str]] = Counter()
    students: Counter[tuple[str, str]] = Counter()
    first_with: dict[str, str] = {}
    answers: dict[str, Answers] = {}
    for handed in handins.by_student(source):
        row, broken = _mark(lessons, handed)
        if row.name and (first := first_with.setdefault(person(row.name), row.file)) != row.file:
            row = row._replace(problem=f"{first} has the same name. {row.problem}".strip())
        rows.append(row)
        answers[row.file] = _answers(lessons, handed)
        times += broken
        students.update(broken.keys())
    rules = [
        BrokenRule(rule, registry.rules(game)[rule].title, number, students[game, rule])
        for (game, rule), number in times.most_common()
    ]
    return Marks(lessons, rows, rules, answers)


def _answers(lessons: Mapping[str, Lesson], handed: list[HandIn]) -> Answers:
    works = [work for it in handed if it.progress for work in it.progress.works.values()]
    found = {id: questions.handed_in(it, works) for id, it in lessons.items() if it.question}
    return {id: tuple(work.answers) for id, work in found.items() if work and work.answers}


def _mark(
    lessons: Mapping[str, Lesson], handed: list[HandIn]
) -> tuple[Mark, Counter[tuple[str, str]]]:
    """One student's row, and how often they broke each game's rules."""
    first, broken = handed[0], Counter[tuple[str, str]]()
    if first.progress is None:
        return Mark(first.file, "", 0, {}, 0, 0, first.problem), broken
    parts = [it.progress for it in handed if it.progress]
    works = [work for part in parts for work in part.works.values()]
    total = Progress()  # a later file repeats the counts of an earlier one
    for part in parts:
        total.add(total.lacking(part))

    problems = [f"Combined with {join(it.file for it in handed[1:])}."] if handed[1:] else []
    results, hints, dead_ends = {}, 0, 0
    for id, lesson in lessons.items():
        if result := credit.result(lesson, works):
            results[id] = result.word
            if result.problem:
                problems.append(f"{lesson.title}: {result.problem}")
        counted = credit.about(lesson, total.works.values())
        hints += max((work.hints for work in counted), default=0)
        for work in counted:
            dead_ends += work.dead_ends
            book = set(registry.rules(game_name(lesson)))
            broken += Counter(
                {(game_name(lesson), r): n for r, n in work.refusals.items() if r in book}
            )
    if not results:
        problems.append("It has no work on these lessons.")
    solved = sum(word.startswith("solved") for word in results.values())
    name = first.progress.name
    return Mark(first.file, name, solved, results, hints, dead_ends, " ".join(problems)), broken

"""What a learner has done, and the file that holds it, which is also the hand-in."""

from __future__ import annotations

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.saves import files
from civwidgets.core.saves.codec import converter, structure
from civwidgets.core.text.names import quote

FORMAT = "civwidgets-progress"
VERSION = 2
UNAIDED, WITH_HINT, AFTER_SOLUTION = 3, 2, 1  # stars
PRACTICE = "practice:"  # and a game's name: the id of the work that is on no lesson
_WRITTEN_IN_FORMAT_1 = {"moves", "dead_ends", "hints", "saw_solution", "refusals"}
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
# Chinese, Japanese and Korean names are written with a space or without one.
_OPTIONAL_SPACE = re.compile("(?<=[\u3040-\ud7af]) (?=[\u3040-\ud7af])")


@dataclass
class Work:
    """On one version of one lesson, or else a game's `PRACTICE`."""

    id: str = ""
    fingerprint: str = ""  # of the lesson as it was played; format 1 does not say
    moves: list[str] | None = None  # the learner's own, in a play that solved it
    check: str = ""  # the `seal` of the moves, as they were recorded
    dead_ends: int = 0
    hints: int = 0  # the most that were shown
    saw_solution: bool = False  # before solving it
    refusals: dict[str, int] = field(default_factory=dict)  # by rule
    answers: list[str] = field(default_factory=list)  # each try at a question, in order
    stars: int = 0  # the most that a play has earned
    hint_day: str = ""  # the last on which one was shown, such as "2030-01-31"
    solution_day: str = ""
    # By rule: how often it had been broken, anywhere, when it was last practised.
    practised: dict[str, int] = field(default_factory=dict)

    @property
    def game(self) -> str:
        """Which game it is about, such as "dawn"."""
        return self.id.removeprefix(PRACTICE).partition("/")[0]

    @property
    def key(self) -> str:
        """Which edition of a lesson it is on, or only which lesson if that is not known."""
        return self.fingerprint or self.id

    @property
    def seal(self) -> str:
        """Tells moves that were changed by hand from those that once did solve a lesson."""
        text = json.dumps([self.fingerprint, self.moves])
        return blake2b(text.encode(), digest_size=4).hexdigest()

    def plus(self, later: Work) -> Work:
        """This and more work on the same lesson, together."""
        solving = self if later.moves is None else later
        rules = {**self.refusals, **later.refusals}
        return replace(
            later,
            check=solving.check,
            moves=solving.moves,
            answers=[*self.answers, *later.answers],
            dead_ends=self.dead_ends + later.dead_ends,
            hints=max(self.hints, later.hints),
            saw_solution=self.saw_solution or later.saw_solution,
            refusals={r: self.refusals.get(r, 0) + later.refusals.get(r, 0) for r in rules},
            stars=max(self.stars, later.stars),
            hint_day=max(self.hint_day, later.hint_day),
            solution_day=max(self.solution_day, later.solution_day),
            practised=dict(Counter(self.practised) | Counter(later.practised)),
        )

    def beyond(self, known: Work) -> Work:
        """What this has that `known` lacks, where the two may tell of the same plays."""
        more = {rule: n - known.refusals.get(rule, 0) for rule, n in self.refusals.items()}
        return replace(
            self,
            moves=self.moves if known.moves is None else None,
            answers=_without(self.answers, known.answers),
            dead_ends=max(self.dead_ends - known.dead_ends, 0),
            saw_solution=self.saw_solution and known.moves is None,
            refusals={rule: times for rule, times in more.items() if times > 0},
        )


def _without(answers: list[str], known: list[str]) -> list[str]:
    """The tries that are left once each of those known has been matched with one."""
    unmatched, left = Counter(known), []
    for answer in answers:
        unmatched[answer] -= 1
        if unmatched[answer] < 0:
            left.append(answer)
    return left


@dataclass
class Progress:
    """One learner's, or a part of it."""

    name: str = ""
    works: dict[str, Work] = field(default_factory=dict)  # by key
    learner: str = ""  # in a hand-in: the learner's token
    withheld: set[str] = field(default_factory=set)  # fingerprints: see `hiding`

    def add(self, works: Iterable[Work]) -> None:
        """Count these plays too."""
        for work in works:
            self.works[work.key] = self.works.get(work.key, Work()).plus(work)

    def lacking(self, other: Progress) -> list[Work]:
        """What to add in order to have the best of both. Doing that again adds nothing."""
        return [work.beyond(self.works.get(key, Work())) for key, work in other.works.items()]

    def dumps(self) -> str:
        """The file's text. Of several works under one id, the first is the one in `lessons`."""
        lessons: dict[str, Any] = {}
        others, practice = [], []
        for work in self.works.values():
            entry = converter.unstructure(work)
            if not work.answers:
                del entry["answers"]
            if work.id.startswith(PRACTICE):
                practice.append(entry)
            elif work.id in lessons:
                others.append(entry)
            else:
                lessons[entry.pop("id")] = entry
        rare = {
            "others": others,
            "practice": practice,
            "learner": self.learner,
            "withheld": sorted(self.withheld),
        }
        data = {"format": FORMAT, "version": VERSION, "name": self.name, "lessons": lessons}
        return json.dumps(data | {k: v for k, v in rare.items() if v}, indent=1) + "\n"


@dataclass
class _File:
    format: str
    version: int
    name: str = ""
    lessons: dict[str, Work] = field(default_factory=dict)
    others: list[Work] = field(default_factory=list)
    practice: list[Work] = field(default_factory=list)
    learner: str = ""
    withheld: list[str] = field(default_factory=list)


def loads(data: bytes, source: str) -> Progress:
    """Read a file of any format. `source` names it in messages."""
    with files.opening(source):
        raw = files.parse(data, FORMAT, VERSION, "progress file")
        file = structure(raw, _File)
        for id, work in file.lessons.items():
            work.id = id
            if file.version == 1 and raw["lessons"][id].keys() == _WRITTEN_IN_FORMAT_1:
                work.check = work.seal if work.moves else ""
        works = [*file.lessons.values(), *file.others, *file.practice]
        for work in works:
            work.id, work.fingerprint = work.id.strip().casefold(), work.fingerprint.strip().lower()
            counts = (work.dead_ends, work.hints, *work.refusals.values(), *work.practised.values())
            if not all(0 <= n < 10**9 for n in counts) or not 0 <= work.stars <= UNAIDED:
                raise CivError(f"a count for {quote(work.id)} is impossible")
            if work.moves is not None and not work.stars:
                work.stars = _stars_by_help(work)
    by_key = {work.key: work for work in works}
    return Progress(tidy_name(file.name), by_key, file.learner, set(file.withheld))


def _stars_by_help(work: Work) -> int:
    """For a file that gives none, as in format 1."""
    if work.saw_solution:
        return AFTER_SOLUTION
    return WITH_HINT if work.hints else UNAIDED


def tidy_name(name: object) -> str:
    """A person's name as it is shown."""
    if not isinstance(name, str):
        raise CivError(f"A name must be a text, not {quote(name)}.")
    return " ".join(unicodedata.normalize("NFC", name).translate(_UNSEEN).split())


def person(name: str) -> str:
    """Equal for two spellings of one name. Accents and vowel signs tell people apart."""
    folded = unicodedata.normalize("NFKD", tidy_name(name)).casefold()
    return _OPTIONAL_SPACE.sub("", unicodedata.normalize("NFKC", folded))

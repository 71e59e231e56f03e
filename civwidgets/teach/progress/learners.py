"""The people who learn at this computer, and which of them is at it now."""

from __future__ import annotations

import re
import uuid
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from weakref import WeakSet

from civwidgets.core import home
from civwidgets.core.errors import CivError
from civwidgets.teach.lessons.lesson import Lesson, fingerprint_of

from . import credit, journal, store
from .records import Progress, Work, person, tidy_name

_FIRST = "0"
_ID = re.compile(r"[0-9a-f][0-9a-f-]{0,40}")


# What this kernel's open widgets want done when progress changes, and when the learner does.
# Each keeps its own function alive, so that one which nothing names any more can be collected.
ON_CHANGE: WeakSet[Callable[[], None]] = WeakSet()
ON_SWITCH: WeakSet[Callable[[], None]] = WeakSet()


def tell_watchers(switched: bool = False) -> None:
    """Have this kernel's widgets read the progress again, which may be another learner's now."""
    for watcher in (*ON_SWITCH, *ON_CHANGE) if switched else tuple(ON_CHANGE):
        watcher()


def _root() -> Path:
    return home.folder() / "progress"


def current_file() -> Path:
    """It names the current learner, once there has been a switch."""
    return _root() / "current.txt"


@dataclass(frozen=True)
class Learner:
    """Everything is read afresh each time, since another notebook may have added to it."""

    id: str

    @property
    def folder(self) -> Path:
        """Where their files are."""
        return _root() / self.id

    def _inherited(self) -> Progress | None:
        """Format 1 knew one learner, in one file. It is read, and never changed."""
        return journal.read_part(home.folder() / "progress.json") if self.id == _FIRST else None

    @property
    def name(self) -> str:
        """It is empty until they give one."""
        name = store.text(self.folder / "name.txt")
        if name is None:
            with suppress(CivError):
                name = (self._inherited() or Progress()).name
        return tidy_name(name or "")

    @property
    def label(self) -> str:
        """Their name, or a number while they have none."""
        known = everyone()
        return self.name or f"Learner {known.index(self) + 1 if self in known else len(known) + 1}"

    @property
    def is_blank(self) -> bool:
        """Whether nobody has used this place yet."""
        if self.name:
            return False
        kept, trouble = self.read()
        return not (kept.works or trouble)

    @property
    def token(self) -> str:
        """A random word that tells this learner's hand-ins from a namesake's."""
        if not (token := store.text(self.folder / "token.txt")):
            store.write(self.folder / "token.txt", token := uuid.uuid4().hex[:12])
        return token

    @property
    def place(self) -> str:
        """The id of the lesson that they went to last, if any."""
        return store.text(self.folder / "place.txt") or ""

    def note_place(self, id: str) -> None:
        """They have gone to this lesson."""
        store.write(self.folder / "place.txt", id)

    @property
    def last_seen(self) -> float:
        """When they last went to a lesson or took over, in seconds since 1970, or else 0."""
        times = [0.0]
        for path in (self.folder / "place.txt", current_file()):
            with suppress(OSError):
                times.append(path.stat().st_mtime)
        return max(times)

    def rename(self, name: str) -> None:
        """Their work stays theirs."""
        store.write(self.folder / "name.txt", tidy_name(name))
        tell_watchers()

    def read(self) -> tuple[Progress, str]:
        """All of their progress that can be read, and what they should know about the rest."""
        unwritten = store.flush(_root())
        parts, unread = journal.read(self.folder)
        try:
            parts[:0] = filter(None, [self._inherited()])
        except CivError as error:
            unread.append(str(error))
        total = Progress(self.name)
        for part in parts:
            total.add(part.works.values())
            total.withheld |= part.withheld
        if unwritten:
            advice = "Your work is kept until the kernel stops, so download your progress."
            return total, f"{unwritten} {advice}"
        return total, f"{unread[0]} Earlier work may be missing here." if unread else ""

    @property
    def progress(self) -> Progress:
        """Their work as it is on disk now. `read` also tells of any trouble with that."""
        return self.read()[0]

    def record(self, works: Iterable[Work], withheld: Iterable[str] = ()) -> None:
        """Add to their progress. If it cannot be written now, every later look tries again."""
        journal.add(self.folder, works, withheld)
        tell_watchers()


def everyone() -> list[Learner]:
    """In the order in which they came."""
    names, _ = store.names(_root())
    return [Learner(id) for id in sorted({_FIRST, *filter(_ID.fullmatch, names)})]


def present() -> list[Learner]:
    """Those who have a name or some work, and the current one."""
    return [it for it in everyone() if it == current() or not it.is_blank]


def withheld() -> set[str]:
    """The lessons that anyone here was given without answers, or they could look as someone new."""
    return {mark for learner in everyone() for mark in learner.progress.withheld}


def for_hand_in(name: str | None) -> Learner:
    """Whose work a hand-in under this name is to hold."""
    learner = (named(name) if name else None) or current()
    if name and learner.name and person(name) != person(learner.name):
        raise CivError(
            f"The work at this computer is that of {learner.name}, so it cannot be handed in as "
            f"{name}'s. Leave name out, or first start as someone new: switch_learner({name!r})."
        )
    return learner


def current() -> Learner:
    """The one for whom plays count, in every notebook."""
    id = store.text(current_file()) or ""
    return Learner(id if _ID.fullmatch(id) else _FIRST)


def named(name: str) -> Learner | None:
    """The learner who goes by this name or label. Of two namesakes, the current one."""
    return next((it for it in [current(), *everyone()] if person(it.label) == person(name)), None)


def switch_to(learner: Learner) -> None:
    """Make them the current one."""
    if switched := learner != current():
        store.write(current_file(), learner.id)
    tell_watchers(switched)


def switch(name: str = "") -> None:
    """Go back to the learner of this name, or else start as someone new."""
    learner = named(name)
    if learner is None:
        unused = (it for it in everyone() if it.is_blank)
        learner = next(unused, None) or Learner(journal.new_name())
        learner.rename(name)
    switch_to(learner)


def sign(name: str) -> None:
    """Take a name that was typed. Another person's name never takes over a named learner's work."""
    learner, namesake = current(), named(name)
    if namesake == learner or not (learner.name or namesake):
        learner.rename(name)
    elif namesake or learner.progress.works:
        switch(name)
    else:
        learner.rename(name)


def correct_name(learner: Learner) -> None:
    """The name that `sign` took for a newcomer's was this learner's, spelt anew."""
    newcomer = current()
    learner.rename(newcomer.name)
    newcomer.rename("")
    switch_to(learner)


def is_in_doubt(theirs: Progress) -> bool:
    """Whether there is work here with no name, which may or may not be this file's learner's."""
    learner = current()
    return bool(theirs.name and not (learner.name or named(theirs.name)) and learner.progress.works)


def take_up(theirs: Progress, apart: bool = False) -> None:
    """Add a file's progress to that of the learner whose file it is, and switch to them.

    Work that has no name yet becomes theirs too, unless it is to stay `apart`.
    """
    if theirs.name and named(theirs.name) != current():
        (switch if current().name or apart else sign)(theirs.name)
    learner = current()
    learner.record(learner.progress.lacking(theirs))


def hand_in(learner: Learner, lessons: Iterable[Lesson], *, only: bool) -> Progress:
    """Their work on these lessons, under these lessons' ids, and unless `only` on all others."""
    kept, listed = learner.progress, list(lessons)
    ids = {lesson.id for lesson in listed}
    ids |= {work.id for lesson in listed for work in credit.about(lesson, kept.works.values())}
    works = {
        fingerprint_of(lesson): replace(kept.works[fingerprint_of(lesson)], id=lesson.id)
        for lesson in listed
        if fingerprint_of(lesson) in kept.works
    }
    for key, work in kept.works.items():
        if work.id in ids or not only:
            works.setdefault(key, work)
    return Progress(kept.name, works, learner.token if works else "")

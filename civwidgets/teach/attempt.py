"""One learner at one lesson: the game, how it stands, and what goes into their progress."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from random import Random

from ..bots.bot import Bot
from ..core.actions import Action
from ..core.errors import CivError, IllegalAction
from ..core.game import Change, Game, View
from ..core.history import Node
from ..core.state import Seat
from . import progress
from .lesson import Lesson, Mistake
from .referee import Referee, Verdict


class _LessonGame(Game):
    """It reports the moves that it refuses to a cell."""

    _refused: Callable[[str], None]

    def play(
        self, move: str, chance: Iterable[int | str] | None = None, *, note: str | None = None
    ) -> None:
        try:
            super().play(move, chance, note=note)
        except IllegalAction as error:
            self._refused(error.rule)
            raise


class Attempt:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.referee = lesson, Referee(lesson)
        self.game = _LessonGame.__new__(_LessonGame)
        self.game._begin(self.referee.record.copy())
        self.game._refused = self.refused
        self.hints = 0  # how many are shown
        self.shown: set[Node] = set()  # positions that the solution was played to, for the learner
        self.showing = False
        self.trouble = ""  # why progress is not being kept
        self._status: dict[Node, Verdict | None] = {}
        self.game._watchers.append(self._changed)

    @property
    def status(self) -> Verdict | None:
        node = self.game._node
        if node not in self._status:
            self._status[node] = self.referee.status(node)
        return self._status[node]

    @property
    def rivals(self) -> dict[Seat, Bot]:
        rival = Bot(self.referee.opponent, self._reply, 0)
        return {seat: rival for seat in self.game._node.state.seats if seat != self.referee.you}

    def _reply(self, view: View, actions: Sequence[Action], rng: Random) -> str:
        twin = self.referee.follow(view._whole)
        assert isinstance(twin, Node)  # the rivals halt in a play that does not count
        return self.referee.reply(twin)

    def choices(self) -> list[str]:
        return self.referee.choices(self.game._node)

    def mistakes(self) -> list[Mistake]:
        """Those that the lesson offers in this position."""
        choices, solution = tuple(self.choices()), self.lesson.solution
        return [it for it in self.lesson.mistakes if choices == solution[: it.after]]

    def hint(self) -> None:
        self.hints = min(self.hints + 1, len(self.lesson.hints))
        with self._work() as work:
            work.hints = max(work.hints, self.hints)

    def refused(self, rule: str) -> None:
        with self._work() as work:
            work.refusals[rule] = work.refusals.get(rule, 0) + 1

    def begin_showing(self) -> None:
        if not self.lesson.solution:
            raise CivError("This lesson comes without its solution.")
        self.showing = True
        with self._work() as work:
            work.saw_solution |= work.moves is None

    def _changed(self, change: Change) -> None:
        if change != "play":
            return
        node = self.game._node
        (self.shown.add if self.showing else self.shown.discard)(node)
        decided_before = node.parent and self._status.get(node.parent)
        if (status := self.status) and not self.showing and not decided_before:
            with self._work() as work:
                if not status.solved:
                    work.dead_ends += 1
                elif work.moves is None:
                    work.moves = self.choices()

    @contextmanager
    def _work(self) -> Iterator[progress.Work]:
        """A file that cannot be read or written costs the record of the lesson, not the lesson."""
        try:
            kept = progress.kept()
        except CivError as error:
            self.trouble = f"Progress is not being kept. {error}"
            yield progress.Work()
            return
        yield kept.on(self.lesson.id)
        try:
            progress.keep(kept)
            self.trouble = ""
        except CivError as error:
            self.trouble = f"Progress is not being kept. {error}"

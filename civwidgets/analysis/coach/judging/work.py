"""Judges a game a piece at a time, so that a table can show what is known so far."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from itertools import groupby
from math import fsum
from threading import Lock
from typing import Any, NamedTuple

from civwidgets.core.engine.state import Seat
from civwidgets.core.game import Game

from .choices import FIRST_LOOKS, Weighed, first_look, second_look
from .course import Course
from .luck import Gamble, gambles, stroke
from .runs import Run, runs
from .turns import turn_of
from .verdicts import Findings, Stroke, Turn


class Found(NamedTuple):
    """Both are in the order of play."""

    turns: Findings[Turn]
    luck: Findings[Stroke]


class _Piece(NamedTuple):
    end: int  # the ply up to which it needs the game
    do: Callable[[], None]


class Work:
    """`found` and `progress` may be read from any thread, while another calls `step`.

    A piece that is interrupted is done again by the next step.
    """

    def __init__(self, course: Course, seats: Sequence[Seat], game: Game | None = None) -> None:
        """With the `game` whose course it is, a copy can do the work for itself."""
        self._course, self._seats, self._game, self._lock = course, seats, game, Lock()
        self._weighed: dict[Run, Weighed] = {}
        self._turns: dict[Run, Turn] = {}  # by the first run
        self._luck: dict[tuple[int, Seat], Stroke] = {}
        self._done = 0

    @cached_property
    def _pieces(self) -> list[_Piece]:
        pieces = []
        for seat in self._seats:
            for _, alike in groupby(runs(self._course, seat), lambda run: run.round):
                turn = list(alike)
                for run in turn:
                    pieces.append(
                        _Piece(run.end, partial(self._look, run, FIRST_LOOKS / len(turn)))
                    )
                    pieces.append(_Piece(run.end, partial(self._look_again, run)))
                pieces.append(_Piece(turn[-1].end, partial(self._sum_up, turn)))
        for gamble in gambles(self._course):
            for seat in filter(gamble.concerns, self._seats):
                pieces.append(_Piece(gamble.end, partial(self._weigh_luck, gamble, seat)))
        return sorted(pieces, key=lambda piece: piece.end)

    @property
    def progress(self) -> tuple[int, int]:
        """How many pieces are done, and how many there are."""
        return self._done, len(self._pieces)

    @property
    def found(self) -> Found:
        """What is known so far."""
        turns, luck = self._turns.copy().values(), self._luck.copy().values()
        return Found(Findings(sorted(turns, key=lambda turn: turn.ply)), Findings(luck))

    def step(self) -> bool:
        """Do one piece, and give whether more is left."""
        with self._lock:
            if self._done < len(self._pieces):
                self._pieces[self._done].do()
                self._done += 1
            return self._done < len(self._pieces)

    def _look(self, run: Run, share: float) -> None:
        self._weighed[run] = first_look(self._course, run, share)

    def _look_again(self, run: Run) -> None:
        if self._weighed[run].better:
            self._weighed[run] = second_look(self._course, self._weighed[run])

    def _sum_up(self, turn: Sequence[Run]) -> None:
        self._turns[turn[0]] = turn_of(self._course, [self._weighed[run] for run in turn])

    def _weigh_luck(self, gamble: Gamble, seat: Seat) -> None:
        within = [
            weighed.loss
            for run, weighed in self._weighed.items()
            if run.seat == seat and gamble.ply < run.plies[0] < gamble.end
        ]
        if found := stroke(self._course, gamble, seat, fsum(within)):
            self._luck[gamble.ply, seat] = found

    def __reduce__(self) -> tuple[Any, ...]:
        """A view's past cannot be stored without the secrets, so its work is finished first."""
        done, total = self.progress
        if self._game and done < total:
            return _afresh, (self._game, self._seats)
        while self.step():
            pass
        return Finished, (self.found, (total, total))


def _afresh(game: Game, seats: Sequence[Seat]) -> Work:
    return Work(Course(game), seats, game)


class Finished(NamedTuple):
    """In place of the work, in a copy of a review."""

    found: Found
    progress: tuple[int, int]

    def step(self) -> bool:
        """Nothing is left."""
        return False

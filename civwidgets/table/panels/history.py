"""Stepping through the current line, by hand or as a replay."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, TypedDict

from civwidgets.table.timing import Later, live

from .source import Source

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen

_REPLAY_PACE = 0.6  # seconds


class HistoryPart(TypedDict):
    ply: int
    last_ply: int
    replaying: bool


class HistoryBar:
    def __init__(self, screen: Screen) -> None:
        self._game = screen.game
        self._next = Later(partial(screen.guard, self._advance))

    def part(self, source: Source) -> HistoryPart:
        """Where the slider stands."""
        status = source.status
        return HistoryPart(ply=status.ply, last_ply=status.last_ply, replaying=self._next.pending)

    @property
    def _last_ply(self) -> int:
        return len(self._game.engine.record.history.line) - 1

    def do_goto(self, ply: int) -> None:
        """Go to a ply of the current line, or as near to it as the line goes."""
        self._game.goto(max(0, min(ply, self._last_ply)))

    def do_step(self, by: int) -> None:
        """Go on so many moves, or back for a negative number."""
        self.do_goto(self._game.ply + by)

    def do_goto_end(self) -> None:
        """Go to the last move of the current line."""
        self.do_goto(self._last_ply)

    def do_toggle_replay(self) -> None:
        """Replay from here, or from the start if this is the end. A second time, pause."""
        if self._next.pending or not live():
            self.stop_replay()
            return
        if self._game.ply == self._last_ply:
            self._game.goto(0)
        self._next.set(_REPLAY_PACE)

    def stop_replay(self) -> None:
        """Pause, as any other change to the game does."""
        self._next.cancel()

    def _advance(self) -> None:
        if self._game.ply < self._last_ply:
            self._game.redo()
        if self._game.ply < self._last_ply:
            self._next.set(_REPLAY_PACE)

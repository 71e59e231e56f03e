"""Stepping through the current line, by hand or as a replay."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import button, concat, html, sends, tip
from civwidgets.table.modes.watch import WatchMode
from civwidgets.table.panels.news import absence
from civwidgets.table.panels.source import Source
from civwidgets.table.timing import Later, live

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen

_REPLAY_PACE = 0.6  # seconds


class HistoryBar:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._game = screen, screen.game
        self._next = Later(partial(screen.guard, self._advance))

    def part(self, source: Source) -> Markup:
        """The slider, and its buttons."""
        ply, end, playing = source.status.ply, source.status.last_ply, self._next.pending
        replay = Button("Pause" if playing else "Replay", intent("toggle_replay"), enabled=end > 0)
        steps = [
            (Button("Previous move", intent("step", by=-1), enabled=ply > 0), "backward-step"),
            (replay, "pause" if playing else "play"),
            (Button("Next move", intent("step", by=1), enabled=ply < end), "forward-step"),
        ]
        return html(
            '<div class="cw-history">{}<input type="range" name="ply" aria-label="History" '
            'min="0" max="{}" value="{}"{}{}></div>',
            concat(button(it, "cw-bare cw-quiet cw-repeats", picture) for it, picture in steps),
            *(end, ply, sends("on-input", intent("goto")), tip(f"Move {ply} of {end}")),
        )

    def do_watch_again(self) -> None:
        """Show once more what the others did since the viewer last moved."""
        screen = self._screen
        if live() and screen.mode is screen.playing:
            screen.notice = None
            screen.mode = WatchMode(
                screen, absence(screen.choices.view, screen.side.viewer).moves_back
            )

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

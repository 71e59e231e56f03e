"""The history slider, with its buttons and autoplay."""

from __future__ import annotations

from functools import partial
from typing import Any

from ipywidgets import IntSlider

from civwidgets.core.game import Game
from civwidgets.table.timing import Later, live

from .kit import Kit

_AUTOPLAY_PACE = 0.6  # seconds


class HistoryBar:
    def __init__(self, kit: Kit, game: Game) -> None:
        self._game = game
        self._quiet = False  # while the slider is moved from here
        self._next = Later(partial(kit.guard, self._advance))

        def button(label: str, icon: str, run: Any) -> Any:
            return kit.button(label, run, "cw-icon-only", icon=icon, tooltip=label)

        self._back = [
            button("First move", "fast-backward", lambda: game.goto(0)),
            button("Previous move", "step-backward", lambda: game.goto(max(game.ply - 1, 0))),
        ]
        self._play = button("Replay", "play", self._toggle)
        self._on = [
            button("Next move", "step-forward", lambda: game.goto(min(game.ply + 1, self._end))),
            button("Last move", "fast-forward", lambda: game.goto(self._end)),
        ]
        # A continuous slider also reports moves that no hand made, which would rewind the game.
        slider = IntSlider(readout=False, continuous_update=False, tooltip="History")
        self._slider = kit.keep(slider, "cw-slider")
        self._slider.observe(partial(self._slid, kit), "value")
        self._label = kit.html("cw-muted cw-nowrap")
        parts = [*self._back, self._play, *self._on, self._slider, self._label]
        self.widget = kit.box("cw-history", *parts)

    @property
    def _end(self) -> int:
        return len(self._game.engine.record.history.line) - 1

    def _slid(self, kit: Kit, change: Any) -> None:
        if not self._quiet:
            kit.guard(lambda: self._game.goto(min(change.new, self._end)))

    def _toggle(self) -> None:
        if self._next.pending or not live():
            self.stop()
            return
        if self._game.ply == self._end:
            self._game.goto(0)
        self._next.set(_AUTOPLAY_PACE)

    def _advance(self) -> None:
        if self._game.ply < self._end:
            self._game.redo()
        if self._game.ply < self._end:
            self._next.set(_AUTOPLAY_PACE)

    def stop(self) -> None:
        """End autoplay, as any other change to the game does."""
        self._next.cancel()

    def show(self) -> None:
        ply, end, playing = self._game.ply, self._end, self._next.pending
        self._quiet = True
        try:
            # As two messages: sent together, the page would clamp the value to the old end.
            self._slider.max = max(end, 1)
            self._slider.value = ply
        finally:
            self._quiet = False
        self._label.value = f"move {ply} of {end}"
        for button in self._back:
            button.disabled = ply == 0
        for button in self._on:
            button.disabled = ply == end
        with self._play.hold_sync():
            self._play.disabled = end == 0
            self._play.icon = "pause" if playing else "play"
            self._play.description = self._play.tooltip = "Pause" if playing else "Replay"

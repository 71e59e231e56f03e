"""The history slider, with its buttons."""

from __future__ import annotations

from functools import partial
from typing import Any

from ipywidgets import IntSlider

from civwidgets.table.controls import Intent, intent
from civwidgets.table.panels.history import HistoryPart
from civwidgets.widgets.controls.maker import WidgetMaker
from civwidgets.widgets.controls.rows import Send

from .panel import Panel


class HistoryPanel(Panel):
    def __init__(self, maker: WidgetMaker, send: Send) -> None:
        def button(label: str, icon: str, asked: Intent) -> Any:
            run = partial(send, asked)
            return maker.button(label, run, "cw-icon-only", icon=icon, tooltip=label)

        self._back = [
            button("First move", "fast-backward", intent("goto", ply=0)),
            button("Previous move", "step-backward", intent("step", by=-1)),
        ]
        self._play = button("Replay", "play", intent("toggle_replay"))
        self._on = [
            button("Next move", "step-forward", intent("step", by=1)),
            button("Last move", "fast-forward", intent("goto_end")),
        ]
        # A continuous slider also reports moves that no hand made, which would rewind the game.
        slider = IntSlider(readout=False, continuous_update=False, tooltip="History")
        self._slider = maker.keep(slider, "cw-slider")
        self._slider.observe(lambda change: send(intent("goto", ply=change.new)), "value")
        self._label = maker.html("cw-muted cw-nowrap")
        parts = [*self._back, self._play, *self._on, self._slider, self._label]
        self.widget = maker.box("cw-history", *parts)

    def show(self, part: HistoryPart) -> None:
        ply, end, playing = part["ply"], part["last_ply"], part["replaying"]
        # As two messages: sent together, the page would clamp the value to the old end.
        self._slider.max = max(end, 1)
        self._slider.value = ply
        self._label.value = f"move {ply} of {end}"
        for button in self._back:
            button.disabled = ply == 0
        for button in self._on:
            button.disabled = ply == end
        with self._play.hold_sync():
            self._play.disabled = end == 0
            self._play.icon = "pause" if playing else "play"
            self._play.description = self._play.tooltip = "Pause" if playing else "Replay"

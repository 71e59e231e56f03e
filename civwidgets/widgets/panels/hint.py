"""The hint's plans, and a box to name another move."""

from __future__ import annotations

from functools import partial

from civwidgets.table.controls import intent
from civwidgets.table.markup import html
from civwidgets.table.panels.hint import HintPart
from civwidgets.widgets.controls.maker import WidgetMaker
from civwidgets.widgets.controls.move_box import MoveBox
from civwidgets.widgets.controls.rows import Cards, Send

from .panel import Panel


class HintPanel(Panel):
    def __init__(self, maker: WidgetMaker, send: Send) -> None:
        self._heading = maker.html("cw-grow cw-live")
        self._plans = Cards(maker, "cw-plans", send)
        self._box = MoveBox(
            maker, lambda move: send(intent("score", move=move)), "cw-score", "Score another move"
        )
        close = maker.button(
            "Close the hint", partial(send, intent("toggle_hint")), "cw-icon-only", icon="times"
        )
        top = maker.box("cw-hint-top", self._heading, close, self._box.widget)
        self.widget = maker.box("cw-hint", top, self._plans.widget)

    def show(self, part: HintPart) -> None:
        state = "Click a plan to play its first move." if part["plans"] else "Thinking…"
        self._heading.value = html("<b>Hint.</b> {}", state)
        self._box.show(None, part["asked"])
        self._plans.show(part["plans"])

    def empty(self) -> None:
        self._plans.show([])

    def close(self) -> None:
        self._box.close()

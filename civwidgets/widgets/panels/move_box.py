"""The box for typing a move."""

from __future__ import annotations

from civwidgets.table.controls import intent
from civwidgets.table.panels.move_box import MoveBoxPart
from civwidgets.widgets.controls.maker import WidgetMaker
from civwidgets.widgets.controls.move_box import MoveBox
from civwidgets.widgets.controls.rows import Send

from .panel import Panel


class MoveBoxPanel(Panel):
    def __init__(self, maker: WidgetMaker, send: Send) -> None:
        self._box = MoveBox(
            maker, lambda move: send(intent("play", move=move)), "cw-type", "Type a move"
        )
        self.widget = self._box.widget

    def show(self, part: MoveBoxPart) -> None:
        self._box.show(part["example"], part["changes"])

    def close(self) -> None:
        self._box.close()

"""The shelf as a list."""

from __future__ import annotations

from typing import Any

from civwidgets.table.panels.shelf import ShelfPart
from civwidgets.widgets.controls.maker import WidgetMaker, set_classes
from civwidgets.widgets.controls.rows import Buttons, Send

from .panel import Panel


class ShelfPanel(Panel):
    def __init__(self, maker: WidgetMaker, send: Send) -> None:
        self._maker, self._send = maker, send
        self._rows: list[tuple[Any, Buttons]] = []
        self._heading = maker.html("cw-grow cw-live")
        self._paging = Buttons(maker, "cw-buttons", send)
        self._head = maker.box("cw-shelf-row", self._heading, self._paging.widget)
        self.widget = maker.box("cw-shelf")

    def show(self, part: ShelfPart) -> None:
        maker, games = self._maker, part["rows"]
        self._heading.value = part["heading"]
        self._paging.show(part["paging"])
        while len(self._rows) < len(games):
            buttons = Buttons(maker, "cw-buttons", self._send)
            self._rows.append((maker.box("", maker.html("cw-grow"), buttons.widget), buttons))
        for (row, buttons), game in zip(self._rows, games, strict=False):
            row.children[0].value = game["html"]
            set_classes(row, "cw-shelf-row", doomed=game["doomed"])
            buttons.show(game["buttons"])
        self.widget.children = [self._head, *(row for row, _ in self._rows[: len(games)])]

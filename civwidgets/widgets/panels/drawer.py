"""The pages that open under every table."""

from __future__ import annotations

from typing import Any

from ipywidgets import Select, Text

from civwidgets.table.controls import Button
from civwidgets.table.panels.drawer import DrawerPart
from civwidgets.widgets.controls.maker import WidgetMaker, set_classes, show
from civwidgets.widgets.controls.rows import Buttons, Send

from .panel import Panel
from .tabs import search_box

_NO_MOVES = "You have no move to make now."


class DrawerPanel(Panel):
    """Its pages' widgets are made when one is first opened."""

    def __init__(self, maker: WidgetMaker, send: Send) -> None:
        self._maker, self._send = maker, send
        self._handles = Buttons(maker, "cw-tab-row cw-handles", send)
        self.handles, self.widget = self._handles.widget, maker.box("cw-drawer")

    def paint(self, part: DrawerPart | None) -> None:
        if part:
            self._handles.show(part["handles"])
        super().paint(part if part and part["page"] else None)

    def show(self, part: DrawerPart) -> None:
        maker, page = self._maker, part["page"]
        if not self.widget.children:
            self._moves, self._page = _MoveList(maker, self._send), maker.html("cw-panel cw-page")
            self._search = search_box(maker, self._send, "search_drawer")
            self.widget.children = [self._moves.widget, self._search, self._page]
        set_classes(self.widget, "cw-drawer", listing=page == "moves")
        show(self._moves.widget, page == "moves")
        show(self._search, page == "search")
        show(self._page, page != "moves")
        self._moves.show(part["moves"])
        self._page.value = part["html"]

    def empty(self) -> None:
        if self.widget.children:
            self._moves.show([])
            self._page.value = ""


class _MoveList:
    """Arrows only browse it. On Enter or Play, table.js puts the line in a hidden box."""

    def __init__(self, maker: WidgetMaker, send: Send) -> None:
        self._send = send
        self._moves: list[Button] = []
        self._list = maker.named(Select(options=[_NO_MOVES], rows=5), "Legal moves", "cw-tree")
        self._chosen = maker.named(Text(), "The chosen move", "cw-chosen")
        self._chosen.observe(self._play, "value")
        play = maker.html(
            "cw-play",
            '<button class="jupyter-button cw-primary">Play this move</button>'
            '<div class="cw-muted">Or use the arrow keys, and Enter.</div>',
        )
        self.widget = maker.box("cw-move-list", self._list, play, self._chosen)

    def _play(self, change: Any) -> None:
        self._chosen.value = ""
        # The page can only report the line that it shows, which begins with the move's notation.
        if move := next((move for move in self._moves if move["label"] == change.new), None):
            self._send(move["intent"])

    def show(self, moves: list[Button]) -> None:
        """The line that is being browsed stays, unless these are other moves."""
        if moves != self._moves:
            self._moves = moves
            self._list.options = [move["label"] for move in moves] or [_NO_MOVES]
            self._list.index = 0

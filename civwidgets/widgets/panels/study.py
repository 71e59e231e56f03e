"""The study panel: the tree of variations, a comment, arrows, and other dice."""

from __future__ import annotations

from functools import partial
from typing import Any

import traitlets
from anywidget import AnyWidget
from ipywidgets import Select

from civwidgets.table.controls import Button, intent
from civwidgets.table.panels.study import StudyPart
from civwidgets.widgets.controls.maker import WidgetMaker, set_classes
from civwidgets.widgets.controls.rows import Send
from civwidgets.widgets.frontend import script

from .panel import Panel


class _CommentBox(AnyWidget):
    _esm = script("comment")
    position = traitlets.Int().tag(sync=True)
    text = traitlets.Unicode().tag(sync=True)


class StudyPanel(Panel):
    def __init__(self, maker: WidgetMaker, send: Send) -> None:
        self._send = send
        self._rows: list[Button] = []
        self._tree = maker.named(Select(rows=8), "Moves and variations", "cw-tree")
        self._tree.observe(self._picked, "index")
        self._comment = maker.keep(_CommentBox(), "cw-comment")
        maker.listen(self._comment, self._typed)

        def button(label: str, do: str, tooltip: str) -> Any:
            return maker.button(label, partial(send, intent(do)), tooltip=tooltip)

        self._promote = button("Promote", "promote", "Make this line the main line")
        self._delete = button("Delete", "ask_to_delete_line", "Delete this move and all after it")
        self._arrows = button("Arrows", "toggle_arrows", "Draw or remove arrows on the map")
        self._dice = [
            button("Roll again", "roll_again", "Other luck for the latest dice or draws"),
            button("Choose the dice", "choose_dice", "Pick the latest dice or draws"),
        ]
        buttons = maker.box("cw-buttons", self._promote, self._delete, self._arrows, *self._dice)
        self.widget = maker.box("cw-study", self._tree, self._comment, buttons)

    def _picked(self, change: Any) -> None:
        if change.new is not None:
            self._send(self._rows[change.new]["intent"])

    def _typed(self, message: dict[str, Any], buffers: list[Any]) -> None:
        if message["event"] == "write":
            self._send(intent("write_comment", position=message["position"], text=message["text"]))
        else:
            self._send(intent("begin_comment" if message["event"] == "begin" else "end_comment"))

    def show(self, part: StudyPart) -> None:
        self._rows = rows = part["rows"]
        options = tuple((row["label"], number) for number, row in enumerate(rows))
        if options != self._tree.options:
            self._tree.options = options
        self._tree.index = next(number for number, row in enumerate(rows) if row["primary"])
        with self._comment.hold_sync():
            self._comment.position, self._comment.text = part["position"], part["comment"]
        self._promote.disabled = not part["can_promote"]
        self._delete.disabled = not part["can_delete"]
        set_classes(self._arrows, primary=part["drawing"])
        for button in self._dice:
            button.disabled = not part["has_luck"]

    def empty(self) -> None:
        self._tree.options = ()

"""The notice beside the map."""

from __future__ import annotations

from civwidgets.table.panels.notice import NoticePart
from civwidgets.widgets.controls.maker import WidgetMaker, set_classes
from civwidgets.widgets.controls.rows import Buttons, Send

from .panel import Panel


class NoticePanel(Panel):
    def __init__(self, maker: WidgetMaker, send: Send) -> None:
        self._text, self._buttons = maker.html(), Buttons(maker, "cw-buttons", send)
        self.widget = maker.box("cw-notice", self._text, self._buttons.widget)

    def show(self, part: NoticePart) -> None:
        set_classes(self.widget, f"cw-notice cw-{part['tone']}")
        self._text.value = part["html"]
        self._buttons.show(part["buttons"])

    def empty(self) -> None:
        self._text.value = ""
        self._buttons.show([])

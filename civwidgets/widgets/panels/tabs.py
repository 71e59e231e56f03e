"""The tabs beside the map."""

from __future__ import annotations

from ipywidgets import Text

from civwidgets.table.controls import intent
from civwidgets.table.panels.tabs import TabsPart
from civwidgets.widgets.controls.maker import WidgetMaker, show
from civwidgets.widgets.controls.rows import Buttons, Send

from .panel import Panel

_SEARCH = "Search the rules and cards"


class TabsPanel(Panel):
    def __init__(self, maker: WidgetMaker, send: Send) -> None:
        self._buttons = Buttons(maker, "cw-tab-row", send)
        self._search = search_box(maker, send, "search_tab")
        self._body = maker.html("cw-panel cw-tab-body")
        self.widget = maker.box("cw-tabs", self._buttons.widget, self._search, self._body)

    def show(self, part: TabsPart) -> None:
        self._buttons.show(part["buttons"])
        show(self._search, part["searching"])
        self._body.value = part["body"]

    def empty(self) -> None:
        self._body.value = ""


def search_box(maker: WidgetMaker, send: Send, do: str) -> Text:
    """A box that sends this intent, with its text, at each key."""
    box = maker.named(Text(placeholder=_SEARCH), _SEARCH, "cw-search")
    box.observe(lambda change: send(intent(do, text=change.new)), "value")
    return box

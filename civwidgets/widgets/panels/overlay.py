"""The list that picks an overlay."""

from __future__ import annotations

from ipywidgets import Dropdown

from civwidgets.table.controls import intent
from civwidgets.table.panels.overlay import OverlayPart
from civwidgets.widgets.controls.maker import WidgetMaker
from civwidgets.widgets.controls.rows import Send

from .panel import Panel


class OverlayPanel(Panel):
    def __init__(self, maker: WidgetMaker, send: Send) -> None:
        self.widget = maker.named(Dropdown(tooltip="Shade the map"), "Overlay", "cw-overlays")
        self.widget.observe(lambda change: send(intent("choose_overlay", name=change.new)), "value")

    def show(self, part: OverlayPart) -> None:
        options = tuple((name.capitalize(), name) for name in part["names"])
        if options != self.widget.options:
            self.widget.options = options
        self.widget.value = part["chosen"]

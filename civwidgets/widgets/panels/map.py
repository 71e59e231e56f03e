"""The map, with the banner over it and the overlay's legend under it."""

from __future__ import annotations

from functools import partial

from civwidgets.table.controls import intent
from civwidgets.table.panels.map import MapPart
from civwidgets.widgets.controls.canvas import MapCanvas
from civwidgets.widgets.controls.maker import WidgetMaker, set_classes, show
from civwidgets.widgets.controls.rows import Send

from .panel import Panel


class MapPanel(Panel):
    def __init__(self, maker: WidgetMaker, send: Send) -> None:
        repaint = partial(maker.guard, lambda: None)
        self._canvas = MapCanvas(maker, lambda cell: send(intent("click", word=cell)), repaint)
        self._banner, self._legend = maker.html("cw-banner"), maker.html("cw-legend")
        self._shown: MapPart | None = None
        self.widget = maker.box("cw-stage", self._banner, self._canvas.widget, self._legend)

    def show(self, part: MapPart) -> None:
        if part is self._shown:  # it came ahead of its frame
            return
        self._canvas.paint(part)
        self._shown = part
        self._banner.value, self._legend.value = part["banner"], part["legend"]
        show(self._banner, part["banner"])
        show(self._legend, part["legend"])
        set_classes(self.widget, "cw-stage", bannered=part["banner"], keyed=part["legend"])

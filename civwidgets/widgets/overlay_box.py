"""The list that picks an overlay, and the legend of the one on the map."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from ipywidgets import Dropdown

from civwidgets.analysis.arrays.overlays import Overlay, Shade
from civwidgets.draw.shading import swatch
from civwidgets.table.markup import concat, html

from .kit import Kit, show

_NONE, _HEAT_MAP = "no overlay", "heat map"


class OverlayBox:
    def __init__(self, kit: Kit, choose: Callable[[Any], None]) -> None:
        self._choose = choose
        self._array: Any = None  # the latest heat map, which stays in the list
        self._quiet = False  # while the list is set from here
        self.widget = kit.named(Dropdown(tooltip="Shade the map"), "Overlay", "cw-overlays")
        self.widget.observe(partial(self._heard, kit), "value")
        self.legend = kit.html("cw-legend")

    def _heard(self, kit: Kit, change: Any) -> None:
        if not self._quiet:
            chosen = {_NONE: None, _HEAT_MAP: self._array}.get(change.new, change.new)
            kit.guard(partial(self._choose, chosen))

    def show_choice(self, names: tuple[str, ...], chosen: Any) -> None:
        if not isinstance(chosen, str | None):
            self._array, chosen = chosen, _HEAT_MAP
        names = (_NONE, *names, *[_HEAT_MAP] * (self._array is not None))
        options = tuple((name.capitalize(), name) for name in names)
        self._quiet = True
        try:
            if options != self.widget.options:
                self.widget.options = options
            self.widget.value = chosen or _NONE
        finally:
            self._quiet = False

    def show_legend(self, overlay: Overlay | None) -> None:
        show(self.legend, overlay)
        if overlay is None:
            self.legend.value = ""
            return

        def key(shade: Shade) -> str:
            colour, ink, text = swatch(overlay, shade)
            return html(
                '<span class="cw-key" style="background:{};color:{}">{}</span>{}',
                *(colour, ink, text, "" if overlay.graded else f"{shade.label} "),
            )

        keys = concat(map(key, overlay.keys)) if overlay.cells else "none now"
        self.legend.value = html(
            '<div><b>{}</b> {}</div><div class="cw-muted" title="{}">{}</div>',
            *(overlay.title, keys, overlay.text, overlay.text),
        )

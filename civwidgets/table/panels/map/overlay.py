"""The choice of an overlay, and the legend of the one on the map."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from civwidgets.analysis.arrays.overlays import Overlay, Shade, heat_map, overlay
from civwidgets.core.errors import CivError
from civwidgets.draw.shading import swatch
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import button, concat, dropdown, html
from civwidgets.table.panels.source import Source

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen

_NONE, _HEAT_MAP = "no overlay", "heat map"


class OverlayChoice:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.chosen: Any = None  # a name, or an array from a cell
        self._array: Any = None  # the latest, which stays in the list
        self._made: tuple[Choices, object, Overlay] | None = None

    def part(self, source: Source) -> Markup:
        """The list to choose from."""
        chosen = self.chosen
        if not isinstance(chosen, str | None):
            self._array, chosen = chosen, _HEAT_MAP
        names = [_NONE, *source.table.overlays]
        if self._array is not None:
            names.append(_HEAT_MAP)
        items = (
            button(
                Button(name.capitalize(), intent("choose_overlay", name=name)),
                "cw-item cw-active" if name == (chosen or _NONE) else "cw-item",
            )
            for name in names
        )
        return dropdown(
            "Overlays", "layer-group", html('<div class="cw-group">{}</div>', concat(items))
        )

    def do_choose_overlay(self, name: str) -> None:
        """Shade the map with one of the list's names."""
        self.chosen = {_NONE: None, _HEAT_MAP: self._array}.get(name, name)

    def shading(self, choices: Choices) -> Overlay | None:
        """The chosen overlay. Behind the curtain there is no seat to give a named one for."""
        chosen, view = self.chosen, choices.known
        if chosen is None or (choices.curtain and isinstance(chosen, str)):
            return None
        if self._made is None or self._made[0] is not choices or self._made[1] is not chosen:
            made = overlay(view, chosen) if isinstance(chosen, str) else heat_map(view, chosen)
            self._made = choices, chosen, made
        return self._made[2]

    def drop_unfitting(self) -> None:
        """Let go of another game's overlay, or of an array of another shape. A draft keeps it."""
        if self.chosen is None or self._screen.game.engine.draft:
            return
        choices = self._screen.choices
        if isinstance(self.chosen, str):
            if self.chosen not in choices.table.overlays:
                self.chosen = None
            return
        try:
            self.shading(choices)
        except CivError:
            self.chosen = None


def legend(shading: Overlay) -> Markup:
    """The overlay's title, its colours, and what it means."""

    def key(shade: Shade) -> str:
        colour, ink, text = swatch(shading, shade)
        return html(
            '<span class="cw-key" style="background:{};color:{}">{}</span>{}',
            *(colour, ink, text, "" if shading.graded else f"{shade.label} "),
        )

    keys = concat(map(key, shading.keys)) if shading.cells else "none now"
    return html(
        '<div class="cw-legend"><div><b>{}</b> {}</div><div class="cw-muted">{}</div></div>',
        *(shading.title, keys, shading.text),
    )

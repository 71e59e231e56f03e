"""What a table adds to a position: targets, the selection, recent moves, odds and an overlay."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from civwidgets.core.engine.state import Seat
from civwidgets.core.history.tree import Node
from civwidgets.core.text.log import Entry

from .shading import swatch
from .shapes import (
    Circle,
    Layers,
    Point,
    Polygon,
    Scene,
    Shape,
    Style,
    Text,
    arrow,
    box,
)
from .theme import GOLD, INK, seat_colour

if TYPE_CHECKING:
    from civwidgets.analysis.arrays.overlays import Overlay

# A game's own pieces go on the layers between these.
SHADING, UNDER, TRAILS, OVER = 1, 10, 20, 90
ODDS_ICON = "burst"
_LABEL_ROOM = 72  # the size of type, times the letters, that fits a cell


class Marks(NamedTuple):
    targets: Collection[str] = ()
    picked: Collection[str] = ()
    selected: str | None = None
    refused: str | None = None
    hinted: Collection[str] = ()
    recent: Sequence[Entry] = ()
    arrows: Sequence[tuple[str, str]] = ()
    planned: Sequence[tuple[str, str]] = ()  # the marches in a hint
    overlay: Overlay | None = None
    odds: Mapping[str, str] | None = None  # None if the table gives no odds
    faulty: Collection[str] = ()  # named in a draft's problems


def draw_marks(
    layers: Layers,
    marks: Marks,
    centres: Mapping[str, Point],
    outline: Callable[[Point], tuple[Point, ...]],
    radius: float,
    zoom: float = 1,
    type_size: float = 0,
) -> None:
    """`zoom` enlarges the labels, for a map whose cells come out small. An overlay's labels grow
    on to `type_size`, as far as they fit their cells."""

    for entry in marks.recent:
        points = [centres[name] for name in entry.spaces if name in centres]
        colour = seat_colour(entry.seat)
        if len(points) == 2:
            layers.add(
                OVER, *arrow(Style("", colour, 3, (4, 4)), points[0], points[1], radius * 0.4)
            )
        elif points:
            layers.add(
                TRAILS, Circle(Style("#fff6c855", colour, 2, (3, 3)), *points[0], radius * 0.7)
            )
    for start, end in marks.arrows:
        if start in centres and end in centres:
            layers.add(OVER + 1, *arrow(Style("", "#15781bcc", 6), centres[start], centres[end], 4))
    _draw_hint(layers, marks, centres, zoom)
    if marks.overlay:
        _draw_overlay(layers, marks.overlay, marks.odds or (), centres, outline, zoom, type_size)


def _draw_hint(layers: Layers, marks: Marks, centres: Mapping[str, Point], zoom: float) -> None:
    for start, end in marks.planned:
        layers.add(OVER, *arrow(Style("", INK, 6), centres[start], centres[end], 10))
        layers.add(OVER + 1, *arrow(Style("", GOLD, 4), centres[start], centres[end], 13))


def _draw_overlay(
    layers: Layers,
    overlay: Overlay,
    tagged: Collection[str],
    centres: Mapping[str, Point],
    outline: Callable[[Point], tuple[Point, ...]],
    zoom: float,
    type_size: float,
) -> None:
    """A label has the legend's very colour, which the tint over the terrain cannot."""
    swatches = {name: swatch(overlay, shade) for name, shade in overlay.cells.items()}
    longest = max([1, *(len(text) for _, _, text in swatches.values())])
    size = min(max(13 * zoom, type_size), _LABEL_ROOM / longest)
    legible = size >= 11 * zoom  # if not, the figures are left to the inspector
    for name, (colour, ink, text) in swatches.items():
        x, y = centres[name]
        layers.add(SHADING, Polygon(Style(colour + "a6", "#49006a99", 1.2), outline((x, y))))
        y += 16 if name in tagged else -15
        if text and legible:
            plate = box(Style(colour, ink, 0.8), x, y, 7 + 0.6 * size * len(text), size + 3, 3)
            layers.add(OVER + 2, plate, Text(Style(ink, width=size), x, y, text, bold=True))
        else:
            layers.add(OVER + 2, Circle(Style(colour), x, y, 5 * zoom))


class Scenery(Protocol):
    """A game's `scene` module. `knower` is the seat whose view the state is, if it is one."""

    def scene(self, state: Any, marks: Marks, knower: Seat | None = None) -> Scene:
        """The map with its pieces, and the marks."""

    def piece_shapes(self, state: Any, piece: str, seat: Seat | None) -> tuple[Shape, ...]:
        """The piece that a `Moved` event names, about a cell's centre; empty if it is unknown."""

    def picture(
        self, node: Node, prompt: str, arrows: tuple[tuple[str, str], ...], knower: Seat | None
    ) -> str:
        """The position as SVG, with the prompt and a line for each player."""

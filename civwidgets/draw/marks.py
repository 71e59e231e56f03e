"""What a table adds to a position. A scene draws the overlay, the arrows and recent moves; the
page draws the rest."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from civwidgets.core.engine.events import Moved
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.tree import Node
from civwidgets.core.text.log import Entry

from .pieces import plate
from .shading import Swatch, swatch
from .shapes import Circle, Layers, Line, Point, Polygon, Scene, Sprite, Style, arrow, scaled
from .theme import INK, PAPER, TARGET, WRONG, seat_colour

if TYPE_CHECKING:
    from civwidgets.analysis.arrays.overlays import Overlay

# A game's borders go on the layers under these, and its pieces between TRAILS and OVER.
SHADING, TRAILS, OVER = 10, 20, 90
ARROW = "#1a9e4b"
PLAYED, BETTER = WRONG, ARROW
_LABEL_ROOM = 64  # the size of type, times the letters, that fits a cell


class Sketch(NamedTuple):
    """A plan in one colour, as a review shows it."""

    colour: str
    spaces: Sequence[str]
    arrows: Sequence[tuple[str, str]] = ()


class Marks(NamedTuple):
    targets: Collection[str] = ()
    picked: Collection[str] = ()
    selected: str | None = None
    refused: str | None = None
    hinted: Collection[str] = ()
    recent: Sequence[Entry] = ()
    arrows: Sequence[tuple[str, str]] = ()
    planned: Sequence[tuple[str, str]] = ()  # the marches in a hint
    sketches: Sequence[Sketch] = ()
    overlay: Overlay | None = None
    odds: Mapping[str, str] | None = None  # None if the table gives no odds
    faulty: Collection[str] = ()  # named in a draft's problems
    threatened: Collection[str] = ()  # where the viewer could lose the game or a city


def draw_marks(layers: Layers, marks: Marks, ground: Scene) -> None:
    """Add recent moves, arrows, a hint's marches and a review's plans."""
    centres = ground.centres
    for entry in marks.recent:
        way = entry.event.path if isinstance(entry.event, Moved) else entry.spaces
        points = tuple(centres[name] for name in way if name in centres)
        if len(entry.spaces) == 2 and len(points) > 1:
            colour = seat_colour(entry.seat)
            trail = Line(Style("", colour, 1.8, (0.5, 4)), points)
            layers.add(TRAILS, (trail, Circle(Style(colour), *points[0], 2.6)))
    spots = {entry.spaces[0] for entry in marks.recent if len(entry.spaces) == 1}
    ring = Polygon(Style("", "#ffffffb3", 1.2), scaled(ground.outline, 0.84))
    for name in sorted(spots & centres.keys()):
        layers.add(TRAILS, (ring,), centres[name])
    for start, end in marks.arrows:
        if start in centres and end in centres:
            layers.add(OVER + 1, arrow(Style("", ARROW, 6), centres[start], centres[end], 8))
    for start, end in marks.planned:
        layers.add(OVER + 2, _edged_arrow(TARGET, INK, 4.5, centres[start], centres[end]))
    _draw_sketches(layers, marks.sketches, ground)


def _edged_arrow(colour: str, edge: str, width: float, start: Point, end: Point) -> Sprite:
    shapes = arrow(Style("", colour, width), start, end, 9)
    edges = (Style("", edge, width + 2), Style(edge, edge, 2))
    outlined = [shape._replace(style=it) for shape, it in zip(shapes, edges, strict=False)]
    return (*outlined, *shapes)


def _draw_sketches(layers: Layers, sketches: Sequence[Sketch], ground: Scene) -> None:
    """A space with no arrow gets a ring. Where two plans meet, the second lies inside."""
    centres, ringed = ground.centres, set[str]()
    for colour, spaces, arrows in sketches:
        pointed = {name for ends in arrows for name in ends}
        for name in sorted(centres.keys() & set(spaces) - pointed):
            outline = scaled(ground.outline, 0.72 if name in ringed else 0.94)
            styles = Style("", PAPER, 9), Style(colour + "59", colour, 5.5)
            ring = tuple(Polygon(style, outline) for style in styles)
            layers.add(OVER + 1, ring, centres[name])
            ringed.add(name)
        for start, end in arrows:
            layers.add(OVER + 2, _edged_arrow(colour, PAPER, 6.5, centres[start], centres[end]))


def draw_overlay(
    layers: Layers, overlay: Overlay, ground: Scene, type_size: float, drop: Mapping[str, float]
) -> None:
    """Add a ring and a plate to each shaded cell, in the legend's very colours.

    `drop` says how far below each cell's centre its plate goes.
    """
    swatches = {name: swatch(overlay, shade) for name, shade in overlay.cells.items()}
    longest = max([1, *(len(each.text) for each in swatches.values())])
    size = round(min(type_size, _LABEL_ROOM / longest), 1)
    for name, each in swatches.items():
        x, y = ground.centres[name]
        layers.add(SHADING, _ring(each, ground.outline), (x, y))
        if each.text:
            layers.add(OVER, plate(each.text, size, each.colour, each.ink), (x, y + drop[name]))


@lru_cache(maxsize=128)
def _ring(shade: Swatch, outline: tuple[Point, ...]) -> Sprite:
    """It lies inside any seat's border. With no plate to go with it, it is bolder."""
    width = 2.2 if shade.text else 3.4
    return (Polygon(Style(shade.colour + "33", shade.colour, width), scaled(outline, 0.8)),)


class Scenery(Protocol):
    """A game's `scene` module. `knower` is the seat whose view the state is, if it is one."""

    def scene(self, state: Any, marks: Marks, knower: Seat | None = None) -> Scene:
        """The map with its pieces, and the marks."""

    def piece_shapes(self, state: Any, piece: str, seat: Seat | None) -> Sprite:
        """The piece that a `Moved` event names, about a cell's centre; empty if it is unknown."""

    def picture(
        self, node: Node, prompt: str, arrows: tuple[tuple[str, str], ...], knower: Seat | None
    ) -> str:
        """The position as SVG, with the prompt and a line for each player."""

"""What a table adds to a position: targets, the selection, and traces of recent moves."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from ..core.log import Entry
from .shapes import Circle, Layers, Point, Polygon, Style, Text, arrow, box
from .theme import GOLD, INK, PAPER, WRONG, seat_colour

# A game's own pieces go on the layers between these.
UNDER, TRAILS, OVER = 10, 20, 90


class Marks(NamedTuple):
    targets: Collection[str] = ()
    picked: Collection[str] = ()
    selected: str | None = None
    refused: str | None = None
    hinted: Collection[str] = ()
    recent: Sequence[Entry] = ()
    arrows: Sequence[tuple[str, str]] = ()
    overlay: str | None = None
    faulty: Collection[str] = ()  # named in a draft's problems


def draw_marks(
    layers: Layers,
    marks: Marks,
    centres: Mapping[str, Point],
    outline: Callable[[Point], Sequence[Point]],
    radius: float,
) -> None:
    def ring(layer: int, style: Style, names: Collection[str | None]) -> None:
        layers.add(
            layer, *(Polygon(style, outline(centres[n])) for n in names if n and n in centres)
        )

    ring(UNDER, Style("#ffffff4d", INK, 2.4, (6, 4)), marks.targets)
    ring(UNDER + 1, Style("#ffffff59", INK, 1.5), {marks.selected}.difference(marks.targets))
    ring(UNDER + 2, Style("#f5b82055", GOLD, 4.5), [*marks.picked, *marks.hinted])
    ring(UNDER + 3, Style("", WRONG, 4), [marks.refused, *marks.faulty])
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


def draw_tag(layers: Layers, point: Point, value: object) -> None:
    """A figure or a few letters, over everything else."""
    text = str(value)
    layers.add(OVER + 2, box(Style(INK, PAPER, 1.5), *point, max(22, 8 + 7.6 * len(text)), 20, 9))
    layers.add(OVER + 2, Text(Style(PAPER, width=14), *point, text, bold=True))

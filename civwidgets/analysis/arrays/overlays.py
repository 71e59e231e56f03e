"""Overlays as data: a value and a label for each cell to shade, and a legend."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from civwidgets.analysis.asking import acting_seat, view_for
from civwidgets.analysis.odds.chances import percent
from civwidgets.core import registry
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import find, quote

from .layers import Shading

_MOST_KEYS = 5


class Shade(NamedTuple):
    """`level` runs from 0 to 1: a place on a ramp of colours, or one colour for each class."""

    value: float
    label: str
    level: float


@dataclass(frozen=True)
class Overlay:
    """`cells` leaves out those with nothing to show. `keys` are the legend's swatches, in order.

    If `graded`, more of one colour should mean more; if not, the levels are unordered classes.
    """

    title: str
    text: str
    cells: Mapping[str, Shade]
    keys: tuple[Shade, ...]
    graded: bool
    reasons: Mapping[str, str]  # why a cell is left out, where a rule says


def names(game: str) -> tuple[str, ...]:
    """The overlays of "dawn" or "classic"."""
    return tuple(registry.parts(game).arrays.OVERLAYS)


def overlay(game: Any, name: str, seat: Seat | str | None = None) -> Overlay:
    """One of the game's overlays, from what `seat` knows."""
    view = view_for(game, seat)
    offered = registry.parts(view.name).arrays.OVERLAYS
    title = find(name, {title: title for title in offered}, "overlay")
    state = view.engine.node.state
    return _shaded(title.capitalize(), offered[title](state, acting_seat(view)), state.map.names)


def heat_map(game: Any, array: Any, title: str = "Heat map") -> Overlay:
    """Any numbers or flags of the map's shape. NaN, masked and False cells stay clear."""
    view = view_for(game)
    state = view.engine.node.state
    shape, places = registry.parts(view.name).arrays.places(state)
    if not isinstance(title, str):
        raise CivError(f"A title must be a text, not {quote(title)}.")
    grid = _numbers(array, shape)
    shown = {
        cell: float(grid.data[place]) for cell, place in places.items() if not grid.mask[place]
    }
    for cell, value in shown.items():
        if np.isinf(value):
            raise CivError(f"The array is infinite at {state.map.names[cell]}. Use NaN for a gap.")
    if grid.dtype.kind == "b":
        true = {cell: value for cell, value in shown.items() if value}
        shading = Shading("Where the array is true.", true, classes=("true",))
    else:
        numbers = {cell: value for cell, value in shown.items() if not np.isnan(value)}
        text = "The array's values." if numbers else "The array has no number on the map."
        shading = Shading(text, numbers)
    return _shaded(title, shading, state.map.names)


def _numbers(array: Any, shape: tuple[int, int]) -> Any:
    """A masked array of this shape."""
    wanted = "A heat map needs an array of {} rows and {} columns, like those of cw.arrays".format(
        *shape
    )
    try:
        grid = np.ma.asarray(array)
    except (TypeError, ValueError):
        raise CivError(f"{wanted}. These rows differ in length.") from None
    if not grid.ndim:
        raise CivError(f"{wanted}, not {quote(array)}.")
    if grid.shape != shape:
        hint = " Try its transpose, .T." * (grid.shape == shape[::-1])
        raise CivError(f"{wanted}, not one of shape {grid.shape}.{hint}")
    if grid.dtype.kind not in "biuf":
        held = "texts" if grid.dtype.kind in "SU" else f"values of type {grid.dtype}"
        raise CivError(
            f"A heat map needs real numbers or flags, not {held}. Compare them with something, "
            "as in terrain == 'forest', and use NaN for a gap."
        )
    return np.ma.array(grid, mask=np.ma.getmaskarray(grid))


def _shaded(title: str, shading: Shading, named: Mapping[int, str]) -> Overlay:
    values, classes = shading.values, shading.classes
    span = (1, len(classes)) if classes else shading.span
    low, high = span or (min(values.values(), default=0), max(values.values(), default=0))

    def shade(value: float) -> Shade:
        if classes:
            label = classes[int(value) - 1]
        else:
            label = percent(value) if shading.percent else _figure(value)
        # Halved, so that the widest span of floats does not overflow.
        width = high / 2 - low / 2
        return Shade(float(value), label, (value / 2 - low / 2) / width if width else 1.0)

    marks: list[float] = sorted({*values.values()})
    if classes:
        marks = [*range(1, len(classes) + 1)]
    elif len(marks) > _MOST_KEYS:
        parts = [n / (_MOST_KEYS - 1) for n in range(_MOST_KEYS)]
        whole = all(float(mark).is_integer() for mark in marks) and not shading.percent
        marks = [low * (1 - part) + high * part for part in parts]
        marks = [float(round(mark)) for mark in marks] if whole else marks
    cells = {named[cell]: shade(value) for cell, value in sorted(values.items())}
    reasons = {named[cell]: reason for cell, reason in shading.reasons.items()}
    return Overlay(title, shading.text, cells, tuple(map(shade, marks)), not classes, reasons)


def _figure(value: float) -> str:
    """Short enough for a cell."""
    return f"{value + 0:.0f}" if 100 <= abs(value) < 100_000 else f"{value + 0:.3g}"

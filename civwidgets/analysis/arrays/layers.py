"""What a game says about its map: a layer for each array, and the overlays made from them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.offers import OnMap
from civwidgets.core.engine.state import Seat

NOBODY, OFF_MAP = -1, -2  # in place of a seat


class Layer(NamedTuple):
    """`kind` is "text", "flag", "seat" or "number". A cell that is left out has no value."""

    kind: str
    meaning: str
    values: Mapping[Cell, Any]


class Shading(NamedTuple):
    """How to show one layer as an overlay. With `classes`, its values 1, 2, ... stand for them."""

    text: str
    values: Mapping[Cell, float]
    span: tuple[float, float] | None = None
    percent: bool = False
    classes: tuple[str, ...] = ()
    reasons: Mapping[Cell, str] = {}  # why a cell has no value


class MapLayers(Protocol):
    """A game's module in this folder."""

    @property
    def OVERLAYS(self) -> Mapping[str, Callable[[Any, Seat], Shading]]:
        """How to work out each overlay for a state and a seat, by name."""

    def places(self, state: Any) -> tuple[tuple[int, int], dict[Cell, tuple[int, int]]]:
        """The arrays' shape, and each cell's row and column."""

    def layers(self, state: Any, seat: Seat) -> dict[str, Layer]:
        """The game's own arrays, by name."""


def flags(meaning: str, area: Area) -> Layer:
    """A layer that is true on the area."""
    return Layer("flag", meaning, dict.fromkeys(cells(area), True))


def refusals(offer: OnMap) -> dict[Cell, str]:
    """Why each cell that an offer leaves out will not do."""
    found = {cell: offer.refuse((name,)) for cell, name in offer.grid.names.items()}
    return {cell: refusal.reason for cell, refusal in found.items() if refusal}


def either(one: Area, other: Area) -> dict[Cell, float]:
    """1 for the cells of one area, 2 for those of the other, and 3 for those of both."""
    return {cell: (one >> cell & 1) + 2 * (other >> cell & 1) for cell in cells(one | other)}

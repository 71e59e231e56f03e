"""What a game says about its map: a layer for each array, and the overlays made from them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from civwidgets.core.engine.grid import Area, Cell, cells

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


def flags(meaning: str, area: Area) -> Layer:
    return Layer("flag", meaning, dict.fromkeys(cells(area), True))


def either(one: Area, other: Area) -> dict[Cell, float]:
    """1 for the cells of one area, 2 for those of the other, and 3 for those of both."""
    return {cell: (one >> cell & 1) + 2 * (other >> cell & 1) for cell in cells(one | other)}

"""The colours of overlays: one hue that no terrain has, told apart by lightness alone."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from .theme import INK, PAPER

if TYPE_CHECKING:  # a plain picture should not load numpy
    from civwidgets.analysis.arrays.overlays import Overlay, Shade

_RAMP = ("#ffe3ee", "#fa9fc0", "#e5509f", "#9c1585", "#49006a")
_STEPS = 4  # between two of those; cells of one colour are painted in one call
_CLASSES = ("#ff9ccb", "#c21f7f", "#2d0a47")


class Swatch(NamedTuple):
    colour: str
    ink: str
    text: str


def swatch(overlay: Overlay, shade: Shade) -> Swatch:
    """How a cell or a key of the legend looks. A class goes by its initial, unless it is alone."""
    if overlay.graded:
        colour = _graded(round(shade.level * _STEPS * (len(_RAMP) - 1)))
        return Swatch(colour, _ink(colour), shade.label)
    if len(overlay.keys) == 1:
        return Swatch(_RAMP[-2], PAPER, "")
    colour = _CLASSES[overlay.keys.index(shade)]
    return Swatch(colour, _ink(colour), shade.label[0].upper())


@cache
def _graded(step: int) -> str:
    low, part = divmod(step, _STEPS)
    ends = (bytes.fromhex(_RAMP[min(n, len(_RAMP) - 1)][1:]) for n in (low, low + 1))
    mixed = (round(a + (b - a) * part / _STEPS) for a, b in zip(*ends, strict=True))
    return f"#{bytes(mixed).hex()}"


@cache
def _ink(colour: str) -> str:
    """Whichever of the two has more contrast with it."""
    red, green, blue = ((n / 255) ** 2.2 for n in bytes.fromhex(colour[1:]))
    return INK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.21 else PAPER

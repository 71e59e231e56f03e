"""Icon outlines, from Font Awesome Free by way of the faicons package."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import faicons


class Outline(NamedTuple):
    path: str
    width: int
    height: int

    def placed(self, x: float, y: float, size: float) -> tuple[float, float, float]:
        """The scale and the top left corner that centre it on a point."""
        scale = size / max(self.width, self.height)
        return scale, x - self.width * scale / 2, y - self.height * scale / 2


@cache
def outline(name: str) -> Outline:
    """The path and size of a solid Font Awesome icon."""
    solid = faicons.metadata()[name]["svg"]["solid"]  # type: ignore[no-untyped-call]
    return Outline(solid["path"], solid["width"], solid["height"])

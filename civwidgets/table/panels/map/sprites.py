"""Small pictures that the page lays over the canvas: a gliding piece, or a cell's detail."""

from __future__ import annotations

from functools import lru_cache
from hashlib import blake2s

from civwidgets.draw.shapes import Shape
from civwidgets.draw.svg import sprite
from civwidgets.table.markup import svg_url

DETAIL_REACH = 1.5  # radii, as a name may be wider than its cell. The page's detail.js agrees.


class Sprites:
    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}  # all that this screen has named, as addresses

    def name(self, shapes: tuple[Shape, ...], radius: float) -> str:
        """A short name for a picture, so that it goes to the page only once."""
        name, address = _drawn(shapes, radius)
        self.by_name[name] = address
        return name


@lru_cache(maxsize=1024)
def _drawn(shapes: tuple[Shape, ...], radius: float) -> tuple[str, str]:
    address = svg_url(sprite(shapes, radius))
    return blake2s(address.encode(), digest_size=4).hexdigest(), address

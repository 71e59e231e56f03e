"""A map tile as an entry of `cw.cards`, so that an owner can find the one that they hold."""

from __future__ import annotations

from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from markupsafe import Markup

from civwidgets.core.text.names import join

from .cards import Card, Source


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Tile(Card):
    """Its `rows` are those of a text map. `draw` sets some of its game's tiles side by side."""

    kind = "tile"
    word: str
    sort: str
    rows: str
    draw: Callable[[Sequence[Tile]], str]
    needs: tuple[str, ...] = ()  # the expansion that it comes with
    source: Source = "one source"
    note: str = "Most tiles have a second source, as the manual's page of cards says."

    @cached_property
    def id(self) -> str:
        """What `lay` takes."""
        return self.word

    @cached_property
    def text(self) -> str:
        """It quotes no values, so it is taken as it is."""
        return self.wording

    @property
    def facts(self) -> str:
        return self.sort

    @property
    def picture(self) -> str:
        """The tile as SVG."""
        return self.draw([self])

    def in_place_of(self, printed: str) -> Tile:
        """With a note of the `printed` rows, if a pack has changed them."""
        note = f"Corrected by a pack. As printed, its rows are {printed}."
        return self if self.rows == printed else replace(self, note=note)

    def _repr_html_(self) -> str:
        return super()._repr_html_() + pictures([self])


def in_words(terrain: Iterable[str], marks: Iterable[str], rows: str) -> str:
    """A tile's text: how much it has of each terrain, what else it shows, and its rows."""
    lands = (f"{number} {name}" for name, number in Counter(sorted(terrain)).most_common())
    shown = [f"{it} ×{n}" if n > 1 else it for it, n in Counter(sorted(marks)).items()]
    return f"{join(lands)}.{f' Shows {join(shown)}.' if shown else ''} Rows: {rows}"


def pictures(entries: Iterable[object]) -> str:
    """The tiles among these as one image in HTML, or nothing if there is none."""
    tiles = [entry for entry in entries if isinstance(entry, Tile)]
    if not tiles:
        return ""
    image = Markup('<img alt="{}" style="max-width:100%" src="data:image/svg+xml;base64,{}">')
    data = b64encode(tiles[0].draw(tiles).encode()).decode()
    return str(image.format(join(tile.name for tile in tiles), data))

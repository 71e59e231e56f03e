"""The searchable mappings behind `cw.rules` and `cw.cards`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import Generic, TypeVar

from civwidgets.core.errors import CivError
from civwidgets.core.text import html
from civwidgets.core.text.names import count, find, quote, slug

from .tiles import Tile, pictures

T = TypeVar("T")


class Catalog(Mapping[str, T], Generic[T]):
    """Maps an id to a rule or card. A printed name or title works as a key too."""

    def __init__(
        self,
        what: str,
        items: Mapping[str, T],
        columns: Mapping[str, Callable[[T], str]],
        synonyms: Mapping[str, str],
        spellings: Mapping[str, str] = {},
    ) -> None:
        self._spellings = spellings  # what a move or a pack may call an entry
        self._what, self._items, self._columns, self._synonyms = what, items, columns, synonyms
        self._title = next(iter(columns.values()))

    def __getitem__(self, key: str) -> T:
        if isinstance(key, str) and key in self._items:
            return self._items[key]
        titles = {slug(self._title(item)): slug(name) for name, item in self._items.items()}
        return find(key, self._items, self._what, {**self._spellings, **self._synonyms, **titles})

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def search(self, text: str) -> Catalog[T]:
        """The entries that hold every word of `text`; those with it in their name come first."""
        if not isinstance(text, str):
            raise CivError(f"Search for a text, not {quote(text)}.")
        words = slug(text).split("-")

        def holds(haystack: str) -> bool:
            known = f"-{slug(haystack)}-"
            return all(
                f"-{w}" in known
                or f"-{self._synonyms.get(w, w)}" in known
                or f"-{w.removesuffix('s')}-" in known
                for w in words
            )

        rows = {key: " ".join(self._row(key)).lower() for key in self._items}
        found = [key for key, row in rows.items() if holds(row)]
        for number, word in pairwise(words):
            if number.isdigit():  # "2 huts" means two of those, if any entry has that
                thing = re.escape(word.removesuffix("s"))
                counted = re.compile(rf"\b{number} {thing}|{thing} ×{number}\b")
                found = [key for key in found if counted.search(rows[key])] or found
        found.sort(key=lambda key: not holds(f"{key} {self._title(self._items[key])}"))
        items = {key: self._items[key] for key in found}
        return Catalog(self._what, items, self._columns, self._synonyms, self._spellings)

    def _row(self, key: str) -> list[str]:
        return [key, *(column(self._items[key]) for column in self._columns.values())]

    def _ipython_key_completions_(self) -> list[str]:
        return list(self._items)

    def __repr__(self) -> str:
        lines = (f"  {key}: {self._title(item)}" for key, item in self._items.items())
        return "\n".join([count(len(self), self._what), *lines])

    def _repr_html_(self) -> str:
        rows = map(self._row, self._items)
        table = html.table(rows, ["id", *self._columns], count(len(self), self._what))
        entries = [*self._items.values()]
        # A search for tiles is answered by their pictures.
        first = bool(entries) and isinstance(entries[0], Tile)
        return pictures(entries) + table if first else table + pictures(entries)

"""What happened, in words, with the rule behind each line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, overload

from . import html
from .extras import need
from .names import item_at, items_in

COLUMNS = ("seat", "text", "rule", "spaces", "die")


class Entry(NamedTuple):
    """One line of the log. `spaces` is where it happened: one space, or from and to."""

    text: str
    rule: str
    seat: int | None = None
    spaces: tuple[str, ...] = ()
    die: int | None = None
    cover: str | None = None  # if the line is its seat's secret: what the others read

    def seen_by(self, seat: int | None) -> Entry:
        if self.cover is None or seat == self.seat:
            return self
        return Entry(self.cover, self.rule, self.seat)

    def _row(self) -> tuple[object, ...]:
        return self.seat, self.text, self.rule, " ".join(self.spaces), self.die

    def __repr__(self) -> str:
        return self.text


class Log(Sequence[Entry]):
    """The entries from setup to the current move. A slice is a log too."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = tuple(entries)

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> Log: ...
    def __getitem__(self, index: int | slice) -> Entry | Log:
        if isinstance(index, slice):
            return Log(items_in(self._entries, index))
        return item_at(self._entries, index, "a log's entry")

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries)

    def __contains__(self, entry: object) -> bool:
        return isinstance(entry, tuple) and entry in self._entries

    def __len__(self) -> int:
        return len(self._entries)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log) and self._entries == other._entries

    def to_frame(self) -> Any:
        """A pandas DataFrame with a row for each entry."""
        pandas = need("pandas", "pandas", "to_frame()")
        frame = pandas.DataFrame([entry._row() for entry in self._entries], columns=COLUMNS)
        return frame.astype({"seat": "Int64", "die": "Int64"})

    def __repr__(self) -> str:
        return "\n".join(entry.text for entry in self._entries)

    def _repr_html_(self) -> str:
        return html.table(((e.text, e.rule) for e in self._entries), ["what happened", "rule"])

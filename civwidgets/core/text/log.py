"""What happened, in words, with the rule behind each line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, overload

from civwidgets.core.engine.events import Event
from civwidgets.core.extras import need

from . import html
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
    event: Event | None = None  # what the line was worded from, unless it is only a remark

    def seen_by(self, seat: int | None) -> Entry:
        """The line as that seat reads it."""
        if self.cover is None or seat == self.seat:
            return self
        if self.event and (public := self.event.cover):
            return Entry(self.cover, self.rule, self.seat, public.spaces, event=public)
        return Entry(self.cover, self.rule, self.seat)

    # A save keeps an edit's lines but not their events, which must not make two logs differ.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple) and self[:6] == other[:6]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self[:6])

    def __repr__(self) -> str:
        return self.text


def as_row(entry: Entry) -> tuple[object, ...]:
    """Its values under `COLUMNS`."""
    return entry.seat, entry.text, entry.rule, " ".join(entry.spaces), entry.die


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
        frame = pandas.DataFrame([as_row(entry) for entry in self._entries], columns=COLUMNS)
        return frame.astype({"seat": "Int64", "die": "Int64"})

    def __repr__(self) -> str:
        return "\n".join(entry.text for entry in self._entries)

    def _repr_html_(self) -> str:
        return html.table(((e.text, e.rule) for e in self._entries), ["what happened", "rule"])

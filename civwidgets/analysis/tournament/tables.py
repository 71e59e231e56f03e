"""A tournament's tables, which show in a cell and go to pandas or a spreadsheet."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from civwidgets.core.errors import UnknownNameError
from civwidgets.core.extras import need
from civwidgets.core.saves import files
from civwidgets.core.text import html
from civwidgets.core.text.csv_export import as_csv
from civwidgets.core.text.names import find, item_at, items_in, join, quote, slug

Row = TypeVar("Row", bound=tuple[Any, ...])
T = TypeVar("T")

_SHOWN_GAMES = 30


def for_bot(name: object, by_name: Mapping[str, T]) -> T:
    """A student's number will do, and so will another case, unless that fits two bots."""
    name = str(name) if type(name) is int else name
    if isinstance(name, str) and name not in by_name:
        alike = [it for it in by_name if slug(it) == slug(name)]
        if len(alike) > 1:
            raise UnknownNameError(f"{quote(name)} could be {join(map(quote, alike), 'or')}.")
    return find(name, by_name, "bot")


class Standing(NamedTuple):
    """One bot's results. Its true rating lies from `low` to `high`, with 95% confidence."""

    bot: str
    rank: int
    rating: int
    low: int
    high: int
    games: int
    wins: int
    draws: int
    losses: int
    forfeits: int  # which are among its losses
    cause: str  # the commonest cause of those


class GameRow(NamedTuple):
    """One game."""

    game: int
    deal: int
    seed: int
    bot_0: str
    bot_1: str
    civilization_0: str
    civilization_1: str
    winner: str | None
    kind: str
    rounds: int
    moves: int
    forfeited_by: str | None
    cause: str


class Table(Generic[Row]):
    """A sequence of rows. The first column names the row."""

    def __init__(self, columns: Sequence[str], rows: Sequence[Row]) -> None:
        self._columns, self._rows = columns, rows

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows)

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return type(self)(self._columns, items_in(self._rows, index))
        return item_at(self._rows, index, "a row")

    def to_frame(self) -> Any:
        """A pandas DataFrame, with the first column as its index."""
        pandas = need("pandas", "pandas", "to_frame()")
        index = pandas.Index([row[0] for row in self], name=self._columns[0])
        return pandas.DataFrame([row[1:] for row in self], index, list(self._columns[1:]))

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Write it for a spreadsheet, which will take no name or cause for a formula."""
        files.write(path, as_csv([self._columns, *self]))

    def _shown(self) -> list[list[str]]:
        """The headings, and then the rows, as a cell shows them."""
        raise NotImplementedError

    def __repr__(self) -> str:
        rows = self._shown()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)

    def _repr_html_(self) -> str:
        head, *rows = self._shown()
        return html.scrolling(html.table(rows, head))


class Standings(Table[Standing]):
    """A row for each bot, the best first. A bot's name works as an index too."""

    def __getitem__(self, index: int | slice | str) -> Any:
        if isinstance(index, str):
            return for_bot(index, {row.bot: row for row in self})
        return super().__getitem__(index)

    def _shown(self) -> list[list[str]]:
        rows = [["", "bot", "rating", "95% interval", "won", "drawn", "lost", "forfeits"]]
        for it in self:
            numbers = it.rating, f"{it.low} to {it.high}", it.wins, it.draws, it.losses
            such_as = ", such as" if it.forfeits > 1 else ""
            forfeits = f"{it.forfeits}{such_as}: {it.cause}" if it.forfeits else ""
            rows.append([str(it.rank), it.bot, *map(str, numbers), forfeits])
        return rows if any(it.forfeits for it in self) else [row[:-1] for row in rows]

    def _repr_html_(self) -> str:
        head, *rows = shown = self._shown()
        interval = head.index("95% interval")
        for row in shown:  # or a long cause would squeeze it onto two lines
            row[interval] = row[interval].replace(" ", "\N{NO-BREAK SPACE}")
        return html.scrolling(html.table(rows, head))


class Games(Table[GameRow]):
    """A row for each game."""

    def _shown(self) -> list[list[str]]:
        rows = [["game", "deal", "seat 0", "seat 1", "winner", "rounds", "ending"]]
        for it in self._rows[:_SHOWN_GAMES]:
            ending = f"{it.forfeited_by} forfeits. {it.cause}" if it.cause else it.kind
            cells = it.game, it.deal, it.bot_0, it.bot_1, it.winner or "(draw)", it.rounds, ending
            rows.append(list(map(str, cells)))
        if len(self) > _SHOWN_GAMES:
            rows.append([*["..."] * 6, f"and {len(self) - _SHOWN_GAMES} more"])
        return rows


class Shares(dict[str, float | None]):
    """One bot's share of the points against each bot, by name."""

    def __missing__(self, name: object) -> float | None:
        return for_bot(name, self)


class CrossTable(Table[tuple[Any, ...]]):
    """A bot's name, and its share of the points against each bot. None if they have not met."""

    def __getitem__(self, index: int | slice | str) -> Any:
        if isinstance(index, str):
            shares = for_bot(index, {row[0]: row[1:] for row in self})
            return Shares(zip(self._columns[1:], shares, strict=True))
        return super().__getitem__(index)

    def _shown(self) -> list[list[str]]:
        # Columns go by number, so that thirty of them fit.
        numbers = {name: str(n) for n, name in enumerate(self._columns[1:], 1)}
        rows = [["", "% of the points against", *numbers.values()]]
        for name, *shares in self:
            cells = ("-" if share is None else f"{100 * share:.0f}" for share in shares)
            rows.append([numbers[name], name, *cells])
        return rows

    def to_frame(self) -> Any:
        """A pandas DataFrame with a row and a column for each bot."""
        return super().to_frame().astype(float)

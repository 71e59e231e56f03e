"""Lays typed data out as one vector of fixed length.

The layout follows from the fields' types, not their values. So it is the same at every move, and
a field that a new rule adds to the state is observed with no change here.
"""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from inspect import get_annotations
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

from civwidgets.core.engine.grid import Area, Cell, Grid, cell_name, cells
from civwidgets.core.engine.state import Seat

Vector = NDArray[np.float32]


class Sheet(NamedTuple):
    """A vector that is being filled in for one seat."""

    vector: Vector
    seat: Seat
    places: Mapping[Cell, int]  # where each cell is in a plane


Writer = Callable[[Sheet, Any], None]
Special = Callable[["Layout", str], Writer]


class Feature(NamedTuple):
    start: int
    shape: tuple[int, ...]
    labels: tuple[str, ...]  # of its first axis, if that is not the map's


class SeatNumber:
    """Stands for the type `Seat`, which at run time is plain `int`."""


class Layout:
    """Gives each feature its place, and a function that adds a value there.

    `values` narrows the words that a field can hold, and `special` lays one out by hand. Both go
    by the field's name.
    """

    def __init__(
        self,
        shape: tuple[int, int],
        seats: int,
        words: Iterable[str],
        values: Mapping[str, Iterable[str]],
        special: Mapping[str, Special],
    ) -> None:
        self.shape, self.seats, self.words = shape, seats, tuple(words)
        self._values, self._special = values, special
        self.cells = tuple(cell_name(x, y) for y in range(shape[0]) for x in range(shape[1]))
        self.features: dict[str, Feature] = {}
        self.size = 0

    def places(self, grid: Grid) -> dict[Cell, int]:
        """Where each of a map's cells is in a plane."""
        return {grid.index[name]: n for n, name in enumerate(self.cells) if name in grid.index}

    def _claim(self, name: str, shape: tuple[int, ...], labels: Iterable[str] = ()) -> int:
        """Values that are given one name share its place, and add up there."""
        if name not in self.features:
            self.features[name] = Feature(self.size, shape, tuple(labels))
            self.size += math.prod(shape)
        assert self.features[name].shape == shape, f"{name} has two shapes"
        return self.features[name].start

    def number(self, name: str) -> Writer:
        """One place, to which numbers are added."""
        start = self._claim(name, (1,))

        def write(sheet: Sheet, value: int) -> None:
            sheet.vector[start] += value

        return write

    def seat(self, name: str) -> Writer:
        """Seats are counted from the observer's, so that one policy can play them all."""
        start, seats = self._claim(name, (self.seats,)), self.seats

        def write(sheet: Sheet, seat: Seat) -> None:
            sheet.vector[start + (seat - sheet.seat) % seats] += 1

        return write

    def tally(self, name: str, labels: Iterable[str]) -> Callable[..., None]:
        """A count for each of the labels. Any other word is left out."""
        labels = tuple(dict.fromkeys(labels))
        start = self._claim(name, (len(labels),), labels)
        index = {label: start + n for n, label in enumerate(labels)}

        def write(sheet: Sheet, word: str, amount: int = 1) -> None:
            if word in index:
                sheet.vector[index[word]] += amount

        return write

    def plane(self, name: str) -> Writer:
        """A count for each cell of the map."""
        start = self._claim(name, self.shape)

        def write(sheet: Sheet, cell: Cell) -> None:
            sheet.vector[start + sheet.places[cell]] += 1

        return write

    def planes(self, name: str, labels: Iterable[str]) -> Callable[..., None]:
        """A plane for each of the labels."""
        labels = tuple(dict.fromkeys(labels))
        start = self._claim(name, (len(labels), *self.shape), labels)
        index = {label: start + n * len(self.cells) for n, label in enumerate(labels)}

        def write(sheet: Sheet, label: str | None, cell: Cell, amount: int = 1) -> None:
            if label in index:
                sheet.vector[index[label] + sheet.places[cell]] += amount

        return write

    def record(self, name: str, cls: Any, skip: Iterable[str] = (), pooled: bool = False) -> Writer:
        """A dataclass or named tuple. If `pooled`, its words share one feature, as do its cells."""
        fields = [
            (field, self._field(name, field, kind, pooled))
            for field, kind in _fields(cls)
            if field not in skip
        ]

        def write(sheet: Sheet, record: object) -> None:
            for field, writer in fields:
                writer(sheet, getattr(record, field))

        return write

    def _field(self, within: str, field: str, kind: Any, pooled: bool) -> Writer:
        name = f"{within}/{field}" if within else field
        if field in self._special and not pooled:
            return self._special[field](self, name)
        return self.value(name, kind, pooled)

    def value(self, name: str, kind: Any, pooled: bool = False) -> Writer:
        """Lay out a value by its type. See `record` for `pooled`."""
        origin, args = get_origin(kind), get_args(kind)
        pool, narrowed = name.partition("/")[0], self._values.get(name.rpartition("/")[2])
        if kind is Area:
            mark = self.value(name, Cell, pooled)
            return lambda sheet, area: _each(mark)(sheet, cells(area))
        if kind is Cell:
            return self.plane(f"{pool}/spaces" if pooled else name)
        if kind is str or origin is Literal:
            if pooled:
                return self._pooled_word(pool)
            return self.tally(name, args or narrowed or self.words)
        if kind is SeatNumber:
            return self.seat(name)
        if kind in (int, bool):
            return self.number(name)
        if origin in (Union, UnionType):
            (inner,) = set(args) - {NoneType}
            write = self.value(name, inner, pooled)
            return lambda sheet, value: None if value is None else write(sheet, value)
        if origin is tuple and args[-1] is not ...:
            return in_order([self.value(f"{name}/{n}", arg, pooled) for n, arg in enumerate(args)])
        if origin in (tuple, list, frozenset):
            return _each(self.value(name, args[0], pooled))
        if origin is dict:
            return self._mapping(name, args, None if pooled else narrowed, pooled)
        return self.record(name, kind, pooled=pooled)

    def _pooled_word(self, pool: str) -> Writer:
        """A card's target is a word too, though it may name a cell."""
        count = self.tally(f"{pool}/words", self.words)
        start = self._claim(f"{pool}/spaces", self.shape)

        def write(sheet: Sheet, word: str, *amount: int) -> None:
            count(sheet, word, *amount)
            if word in self.cells:
                sheet.vector[start + self.cells.index(word)] += 1

        return write

    def _mapping(
        self, name: str, kinds: tuple[Any, ...], labels: Iterable[str] | None, pooled: bool
    ) -> Writer:
        if kinds == (str, int):
            pair = self.value(name, str, pooled)
        elif labels and kinds == (str, Cell):
            pair = self.planes(name, labels)
        elif labels and kinds == (Cell, str):
            mark = self.planes(name, labels)
            return _pairs(lambda sheet, cell, label: mark(sheet, label, cell))
        else:
            keys = self.value(f"{name}/keys", kinds[0], pooled)
            both = in_order([keys, self.value(name, kinds[1], pooled)])
            return _pairs(lambda sheet, *item: both(sheet, item))
        return _pairs(pair)


def in_order(writers: list[Writer]) -> Writer:
    """A writer for each place in a row, which may be shorter."""

    def write(sheet: Sheet, items: Iterable[object]) -> None:
        for writer, item in zip(writers, items, strict=False):
            writer(sheet, item)

    return write


def _each(writer: Writer) -> Writer:
    def write(sheet: Sheet, items: Iterable[object]) -> None:
        for item in items:
            writer(sheet, item)

    return write


def _pairs(writer: Callable[..., None]) -> Writer:
    def write(sheet: Sheet, items: Mapping[Any, Any]) -> None:
        for key, value in items.items():
            writer(sheet, key, value)

    return write


def _fields(cls: Any) -> Iterator[tuple[str, Any]]:
    """The fields that a save holds, and the areas worked out from them."""
    hints = get_type_hints(cls)
    written = {n: a for base in cls.__mro__[::-1] for n, a in get_annotations(base).items()}
    if dataclasses.is_dataclass(cls):
        names = [f.name for f in dataclasses.fields(cls) if f.init or hints[f.name] is Area]
    else:
        names = cls._fields
    for name in names:
        text = str(getattr(written[name], "__forward_arg__", written[name]))
        yield name, _SEATED.get(text, hints[name])


_SEATED: dict[str, object] = {
    "Seat": SeatNumber,
    "Seat | None": SeatNumber | None,
    "tuple[Seat, ...]": tuple[SeatNumber, ...],
}

"""A copy of a user's pack that is JSON data, within limits, and says nothing twice."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterable, Mapping
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.text.names import quote, slug

from .pack import at

MAX_BYTES = 50_000  # of one pack, as a file and as JSON with no spaces
MAX_DEPTH = 8  # an added card's effect's list is 6 deep
TOO_LARGE = f"A pack can have at most {MAX_BYTES:,} bytes."
TOO_DEEP = f"It is nested more than {MAX_DEPTH} levels deep."
_LARGEST = 10**9
_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


class Pairs(list[tuple[str, Any]]):
    """An object of JSON as it was written, since a dict would hide a key that came twice."""


def plain_pack(pack: object) -> dict[str, Any]:
    """It shares nothing with `pack`, so a later change to that reaches no game."""
    if not isinstance(pack, Mapping | Pairs):
        raise CivError("A pack is one table of names and values, not a list.")
    data: dict[str, Any] = _Copier().copy(pack, 1)
    if len(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()) > MAX_BYTES:
        raise CivError(TOO_LARGE)
    return data


class _Copier:
    def __init__(self) -> None:
        self._room = MAX_BYTES  # counted on the way, so that a huge pack is refused early

    def copy(self, given: Any, depth: int) -> Any:
        if getattr(given, "shape", None) == ():  # one of numpy's lone values
            given = given.item()
        self._room -= len(given) + 1 if isinstance(given, str) else 1
        if self._room < 0:
            raise CivError(TOO_LARGE)
        if given is None or isinstance(given, bool):
            return given
        if isinstance(given, str):
            return _text(given)
        if isinstance(given, int | float):
            return _number(given)
        if depth > MAX_DEPTH:
            raise CivError(TOO_DEEP)
        if isinstance(given, Pairs):
            return self._table(given, depth)
        if isinstance(given, Mapping):
            return self._table(given.items(), depth)
        if isinstance(given, set | frozenset):
            return self._list(sorted(given, key=quote), depth)
        if isinstance(given, list | tuple | range) or getattr(given, "ndim", None) == 1:
            return self._list(given, depth)
        raise CivError(f"A pack holds only texts, numbers, lists and tables, not {quote(given)}.")

    def _list(self, items: Iterable[object], depth: int) -> list[Any]:
        found = []
        for number, item in enumerate(items):
            with at(number):
                found.append(self.copy(item, depth + 1))
        return found

    def _table(self, pairs: Iterable[tuple[object, object]], depth: int) -> dict[str, Any]:
        found, spellings = {}, dict[str, str]()
        for given, value in pairs:
            name = self.copy(given, depth + 1)
            if type(name) not in (str, int):
                raise CivError(f"A name must be a text, not {quote(given)}.")
            key = str(name)
            meant = slug(key).removeprefix("the-") or key
            if (first := spellings.get(meant)) is not None:
                again = "" if first == key else f", the second time as {quote(key)}"
                raise CivError(f"It has {quote(first)} twice{again}. Keep one.")
            spellings[meant] = key
            with at(key):
                found[key] = self.copy(value, depth + 1)
        return found


def _text(given: str) -> str:
    if odd := _UNPRINTABLE.search(given):
        raise CivError(f"{quote(given)} has a character that cannot be shown, {odd[0]!a}.")
    return str.__str__(given)  # and so no subclass of str


def _number(given: float) -> float:
    if isinstance(given, float) and not math.isfinite(given):
        raise CivError(f"It must be a number, not {quote(given)}.")
    if abs(given) > _LARGEST:
        raise CivError("It is too large a number.")
    return int(given) if given == int(given) else float(given)

"""What the games' text maps have in common: their files, their size and their capitals."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from civwidgets.core.engine.grid import Cell
from civwidgets.core.errors import CivError, UnknownNameError

from .names import count, join, one_of, plain, quote, slug, suggest

MAX_SIDE = 40  # rows, and columns; the largest real map is about 28 wide
MAX_LENGTH = 100_000

# Every map has a capital or a tile, so no map's text is ever taken for a file's name.
_MAP_WORD = re.compile(r"\b[a-z][wsni*$]?@\d?[wsni*$]?(?![\w.])|\btile\s*\S+[\s,;]+\(?-?\d+[\s,;]")
_SUFFIX = re.compile(r"\.[a-z]{2,4}$")


class _Stored(str):
    """A `map` that came from inside a save or a lesson."""

    __slots__ = ()


def stored(options: Mapping[str, Any]) -> dict[str, Any]:
    """Options from a save or a lesson, which must not make us read one of the user's files."""
    packs = options.get("packs", [])
    listed = packs if isinstance(packs, list | tuple) else [packs]
    if not all(isinstance(it, Mapping) for it in listed):
        raise CivError(f"packs must be a list of whole packs here, not {quote(packs)}.")
    return {k: _Stored(v) if k == "map" and isinstance(v, str) else v for k, v in options.items()}


def read_option(given: object, names: Sequence[str]) -> str:
    """The `map` option as one of the game's `names`, or as a map's text."""
    if isinstance(given, os.PathLike):
        return _read_file(given)
    if not isinstance(given, str):
        choices = join([*map(repr, names), "a map's text", "a file's path"], "or")
        raise CivError(f"map must be {choices}, not {quote(given)}.")
    _check_length(given)
    text = plain(given).strip()
    if len(text.splitlines()) > 1 or _MAP_WORD.search(text):
        return str(given)
    if slug(text).removeprefix("the-") in names:
        return one_of(text, names, "map")
    if isinstance(given, _Stored):
        if _SUFFIX.search(text):
            raise CivError(f"The map must be a map's text here, not the file {quote(given)}.")
    elif _SUFFIX.search(text) or os.path.isfile(os.path.expanduser(given.replace("\0", ""))):
        return _read_file(given)
    if re.fullmatch(r"[^\s,;@]+", text):
        raise UnknownNameError(f"There is no map {quote(given)}.{suggest(text, names)}")
    return str(given)


def _read_file(path: object) -> str:
    from civwidgets.core.saves import files  # slow to load, and most games read no file

    data = files.read_bytes(path)
    # Spreadsheets write UTF-8 or UTF-16. In any other encoding a map's own words are ASCII.
    from json import detect_encoding  # here, as most games read no file

    text = data.decode(detect_encoding(data), errors="replace")
    with files.opening(str(path)):
        if "\0" in text:
            raise CivError("it is not text. Save a spreadsheet as CSV")
        _check_length(text)
    return text if text.endswith("\n") else text + "\n"  # so never the name of a map


def _check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise CivError(f"The map is longer than {MAX_LENGTH:,} characters.")


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Put the line's number ahead of whatever is found wrong on it."""
    try:
        yield
    except CivError as error:
        raise CivError(f"Line {number} of the map: {error}") from None


def check_size(rows: int, columns: int) -> None:
    """Refuse a map that is too large."""
    if max(rows, columns) > MAX_SIDE:
        raise CivError(f"A map may have at most {MAX_SIDE} rows and {MAX_SIDE} columns.")


def seat_capitals(marked: Mapping[Cell, int | None], players: int) -> dict[Cell, int]:
    """The capitals that name no seat go to the seats that have none, in order."""
    given = [seat for seat in marked.values() if seat is not None]
    if len(given) != len(set(given)):
        raise CivError("The map gives one seat two capitals.")
    lacking = [seat for seat in range(players) if seat not in given]
    free = [cell for cell, seat in marked.items() if seat is None]
    if len(free) < len(lacking):
        usable = count(players - len(lacking) + len(free), "capital")
        raise CivError(f"The map has {usable} for {players} players. Mark each with @, as in G@.")
    return dict(zip(free, lacking, strict=False))

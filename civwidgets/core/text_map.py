"""What the games' text maps have in common: their files, their rows, their size and capitals."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from . import files
from .errors import CivError, UnknownNameError
from .grid import Cell
from .names import count, join, one_of, plain, quote, slug, suggest

MAX_SIDE = 40  # rows, and columns; the largest real map is about 28 wide
MAX_LENGTH = 100_000
GAP = "."

# Every map has a capital or a tile, so no map's text is ever taken for a file's name.
_MAP_WORD = re.compile(r"\b[a-z][wsni*$]?@\d?[wsni*$]?(?![\w.])|\btile\s*\S+[\s,;]+\(?-?\d+[\s,;]")
_SUFFIX = re.compile(r"\.[a-z]{2,4}$")
_HEADING = re.compile(r"[\s,;]*(map\b|sep=)")
_TILE = re.compile(r"[\s,;]*tile")
_PLACE = re.compile(r"([^|]*\|)[\t,;]?(.*)")
_FIRST_WORD = re.compile(r"[^\s,;]*[\s,;]*")
_TAB_BETWEEN = re.compile(r"[^\s,;] *\t\s*[^\s,;]")
_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs"}
_CODE_INDENT = 4


class _Stored(str):
    """A `map` that came from inside a save or a lesson."""

    __slots__ = ()


def stored(options: Mapping[str, Any]) -> dict[str, Any]:
    """Options from a save or a lesson, whose map must not make us read one of the user's files."""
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
    data = files.read_bytes(path)
    # Spreadsheets write UTF-8 or UTF-16. In any other encoding a map's own words are ASCII.
    text = data.decode(json.detect_encoding(data), errors="replace")
    with files.opening(str(path)):
        if "\0" in text:
            raise CivError("it is not text. Save a spreadsheet as CSV")
        _check_length(text)
    return text if text.endswith("\n") else text + "\n"  # so never the name of a map


def _check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise CivError(f"The map is longer than {MAX_LENGTH:,} characters.")


class Line(NamedTuple):
    """A row or a tile. Its `text` is in lower case, with one space between words."""

    number: int
    text: str
    indent: int | None = None  # None where the layout can mean nothing, as for a tile
    step: int = 0  # how far its second word was typed from its first

    @property
    def width(self) -> int:
        return len(self.text.split())


def read_lines(text: str, tidy: Callable[[str], str] = str) -> list[Line]:
    """The map's rows and tiles, with a `GAP` for each empty cell. `tidy` joins up names."""
    _check_length(text)
    typed = list(_typed_lines(text))
    rows = [(number, row) for number, _, row, _ in typed if row.strip()]
    separator = _separator(rows)
    lines = []
    for number, head, row, begins_line in typed:
        cells = [tidy(cell.strip()) for cell in (row.split(separator) if separator else [row])]
        if not (head or any(cells) or len(cells) > 1):
            continue
        while cells and not cells[-1]:
            cells.pop()
        words = " ".join([head, *(cell or GAP for cell in cells)]).split()
        line = Line(number, " ".join(words))
        if cells and begins_line and not head:
            start = row.lstrip(" " if separator == "\t" else None)
            indent = len(row.removesuffix(start).expandtabs())
            first = _FIRST_WORD.match(start.expandtabs())
            line = line._replace(indent=indent, step=max(2, first.end() if first else 0))
        lines.append(line)
    while lines and not lines[-1].text:
        lines.pop()
    if any(head for _, head, _, _ in typed) and not any(line.indent is not None for line in lines):
        return [line for line in lines if line.text]  # every line gives its own place
    return [line._replace(text=line.text or GAP) for line in lines]


def _typed_lines(text: str) -> Iterator[tuple[int, str, str, bool]]:
    """Each line's number, its tile or place, its cells, and whether it follows no `/`."""
    for number, whole in enumerate(text.splitlines(), 1):
        line, comment, _ = plain(whole).partition("#")
        if not comment and line.count('"') % 2 and not _HEADING.match(line):
            raise CivError(f"Line {number} of the map has a quotation mark that is not closed.")
        line = line.replace('"', "")  # no word holds a separator, so quotes protect nothing
        if _HEADING.match(line) or (comment and not line.strip()):
            continue
        for count_before, part in enumerate(line.split("/")):
            if _TILE.match(part):
                yield number, re.sub("[,;]", " ", part), "", False
            elif placed := _PLACE.fullmatch(part):
                yield number, placed[1], placed[2], False
            else:
                yield number, "", part, not count_before


def _separator(rows: list[tuple[int, str]]) -> str | None:
    """What parts the cells, or None if only spaces do."""
    used = [mark for mark in ",;" if any(mark in row for _, row in rows)]
    if any(_TAB_BETWEEN.search(row) for _, row in rows):
        used.append("\t")
    if len(used) > 1:
        kinds = join(_SEPARATORS[mark] for mark in used)
        raise CivError(f"The map's rows have {kinds} between their cells. Use one kind.")
    if used == ["\t"]:
        _check_first_tabs(rows)
    return used[0] if used else None


def _check_first_tabs(rows: list[tuple[int, str]]) -> None:
    """A spreadsheet's rows are of one length. One that a tab pushes out may only be indented."""
    if any(re.search(r"\S *\t *(\t|$)", row) for _, row in rows):
        return  # it has other empty cells
    pushed = {number: row for number, row in rows if row.lstrip(" ").startswith("\t")}
    usual = max((row.count("\t") for number, row in rows if number not in pushed), default=0)
    for number, row in pushed.items():
        if row.count("\t") > usual:
            raise CivError(
                f"Line {number} of the map begins with a tab, which could be indentation or a gap. "
                "Write a dot for each gap at its start, or take the tab out."
            )


def check_indents(lines: Sequence[Line], staggered: bool = False) -> None:
    """Indentation moves nothing, so refuse it where it could stand for a gap.

    On a `staggered` map, rows 2, 4, ... may be drawn half a space to the right.
    """
    rows = [
        (line.indent, line, staggered and place % 2 == 1)
        for place, line in enumerate(lines)
        if line.indent is not None
    ]
    width = max((line.width for _, line, _ in rows), default=0)
    if _follows_quotes([line for _, line, _ in rows]):
        del rows[0]
    if not rows:
        return
    margin, step = min((indent, line.step) for indent, line, _ in rows)
    half = max((n for n, line, shifted in rows if shifted and line.width == width), default=0)
    for indent, line, shifted in rows:
        if line.width == width:
            too_far = margin + (max(step, _CODE_INDENT) if shifted else step)
        else:
            too_far = max(margin + step, half + 1) if shifted else margin + 2
        if indent >= too_far:
            raise CivError(
                f"Line {line.number} of the map is indented, which could mean a gap. Write a dot "
                "for each gap at its start, or line it up with the other rows."
            )


def _follows_quotes(rows: Sequence[Line]) -> bool:
    """Whether the first row seems typed straight after `\"\"\"`, and the rest indented as code."""
    if len(rows) < 2:
        return False
    first, *rest = rows
    least = _CODE_INDENT if rest[1:] else max(_CODE_INDENT, len(first.text))
    return (
        (first.number, first.indent) == (1, 0)
        and all((row.indent or 0) >= least for row in rest)
        and any(row.width >= first.width for row in rest)
    )


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except CivError as error:
        raise CivError(f"Line {number} of the map: {error}") from None


def check_size(rows: int, columns: int) -> None:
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

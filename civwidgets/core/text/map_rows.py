"""Splits a text map into rows of words, whether it was typed or pasted from a spreadsheet."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from civwidgets.core.errors import CivError

from .names import join, plain

GAP = "."

_HEADING = re.compile(r"[\s,;]*(map\b|sep=)")
_TILE = re.compile(r"[\s,;]*tile")
_PLACE = re.compile(r"([^|]*\|)[\t,;]?(.*)")
_FIRST_WORD = re.compile(r"[^\s,;]*[\s,;]*")
_TAB_BETWEEN = re.compile(r"[^\s,;] *\t\s*[^\s,;]")
_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs"}
_CODE_INDENT = 4


class Line(NamedTuple):
    """A row or a tile. Its `text` is in lower case, with one space between words."""

    number: int
    text: str
    indent: int | None = None  # None where the layout can mean nothing, as for a tile
    step: int = 0  # how far its second word was typed from its first

    @property
    def width(self) -> int:
        """How many words it has."""
        return len(self.text.split())


class _Typed(NamedTuple):
    number: int
    head: str  # a whole tile, or the place that a row gives
    row: str
    begins_line: bool = False


def read_lines(text: str, tidy: Callable[[str], str] = str) -> list[Line]:
    """The map's rows and tiles, with a `GAP` for each empty cell. `tidy` joins up names."""
    typed = list(_typed_lines(text))
    rows = [(number, row) for number, _, row, _ in typed if row.strip()]
    separator = _separator(rows)
    if separator == "\t":
        # A spreadsheet's empty row is as long as its others. Fewer tabs are just a blank line.
        fewest = min(row.count("\t") for _, row in rows)
        typed = [it for it in typed if it.head or it.row.count("\t") >= fewest]
        _check_first_tabs([(it.number, it.row) for it in typed if "\t" in it.row or it.row.strip()])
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
    if any(it.head for it in typed) and all(line.indent is None for line in lines):
        return [line for line in lines if line.text]  # every line gives its own place
    return [line._replace(text=line.text or GAP) for line in lines]


def _typed_lines(text: str) -> Iterator[_Typed]:
    for number, whole in enumerate(text.splitlines(), 1):
        line, comment, _ = plain(whole).partition("#")
        if not comment and line.count('"') % 2 and not _HEADING.match(line):
            raise CivError(f"Line {number} of the map has a quotation mark that is not closed.")
        line = line.replace('"', "")  # no word holds a separator, so quotes protect nothing
        if _HEADING.match(line) or (comment and not line.strip()):
            continue
        for slashes, part in enumerate(line.split("/")):
            if _TILE.match(part):
                yield _Typed(number, re.sub("[,;]", " ", part), "")
            elif placed := _PLACE.fullmatch(part):
                yield _Typed(number, placed[1], placed[2])
            else:
                yield _Typed(number, "", part, begins_line=not slashes)


def _separator(rows: list[tuple[int, str]]) -> str | None:
    """What parts the cells, or None if only spaces do."""
    used = [mark for mark in ",;" if any(mark in row for _, row in rows)]
    if any(_TAB_BETWEEN.search(row) for _, row in rows):
        used.append("\t")
    if len(used) > 1:
        kinds = join(_SEPARATORS[mark] for mark in used)
        raise CivError(f"The map's rows have {kinds} between their cells. Use one kind.")
    return used[0] if used else None


def _check_first_tabs(rows: list[tuple[int, str]]) -> None:
    """A spreadsheet's rows are of one length. One that a tab pushes out may only be indented."""
    if any(not row.strip() or re.search(r"\S *\t *(\t|$)", row) for _, row in rows):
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

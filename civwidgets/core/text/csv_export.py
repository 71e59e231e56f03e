"""Rows as CSV for a spreadsheet."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable

_FORMULA = ("=", "+", "-", "@")


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """Rows as CSV text, in which no user's text can be taken for a formula."""
    # Without a byte order mark, Excel does not take the file for UTF-8.
    stream = io.StringIO()
    stream.write("\ufeff")
    csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return stream.getvalue()


def _inert(value: object) -> object:
    """A spreadsheet would run text that looks like a formula."""
    risky = isinstance(value, str) and value.lstrip().startswith(_FORMULA)
    return f"'{value}" if risky else value

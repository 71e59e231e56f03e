"""What a browser keeps: texts under keys, each with a stamp that grows when it changes.

Nothing that comes from a browser is trusted. A key is matched whole before it names any file.
"""

from __future__ import annotations

import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from civwidgets.core.errors import CivError
from civwidgets.core.registry import GAMES
from civwidgets.core.saves import files

MAX_ENTRIES = 20_000
MAX_TEXT = 3_000_000  # bytes; a Jupyter server drops the connection at a message of 10 MiB
_CLOCKS_DIFFER = 24 * 3600  # seconds

_ID = "[0-9a-f][0-9a-f-]{0,40}"
KEY = re.compile(
    rf"current|(learner|place)/{_ID}|journal/{_ID}/{_ID}"
    r"|game/[0-9a-f]{1,32}(-[0-9a-f]{1,32}){0,2}(-cells)?"
    rf"|card/({'|'.join(GAMES)})/[0-9a-z-]{{1,60}}"
)


class Head(NamedTuple):
    """What the browser says of an entry."""

    stamp: int
    size: int | None  # None once it has been deleted
    held: bool  # whether this very data folder has had this version


class Item(NamedTuple):
    """The data folder's version of an entry."""

    stamp: int
    read: Callable[[], str]


def read_heads(raw: object) -> tuple[dict[str, Head], bool]:
    """The browser's list by key, and whether any of it had to be left out."""
    if not isinstance(raw, dict):
        raise CivError("Its list is damaged.")
    if len(raw) > MAX_ENTRIES:
        raise CivError(f"It has more than {MAX_ENTRIES:,} entries.")
    latest, heads = (time.time() + _CLOCKS_DIFFER) * 1000, {}
    for key, head in raw.items():
        match head:
            case [int(stamp), int() | None as size, bool(held)] if KEY.fullmatch(key):
                if 0 < stamp < latest and 0 <= (size or 0) <= MAX_TEXT:
                    heads[key] = Head(int(stamp), size, held)
    return heads, len(heads) < len(raw)


def text_of(path: Path) -> str:
    """What a file holds, for a browser to keep."""
    return files.read_bytes(path).decode(errors="replace")

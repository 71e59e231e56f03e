"""The user's data folder, which holds the shelf, the progress at lessons, and My box."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

_visitor: str | None = None
ON_CHANGE: list[Callable[[], None]] = []


def changed() -> None:
    """Something in the folder has changed, other than by a move in a shelved game."""
    for listener in ON_CHANGE:
        listener()


def is_shared() -> bool:
    """Whether strangers take turns at this account, as the visitors of a Voila server do."""
    return "VOILA_BASE_URL" in os.environ


def folder() -> Path:
    """It may not exist yet, or be readable. Ask each time: it changes with the visitor."""
    own = os.environ.get("CIVWIDGETS_HOME") or platformdirs.user_data_dir("civwidgets", False)
    if not is_shared():
        return Path(own)
    return Path(own, "visitors", _visitor) if _visitor else Path(_lobby().name)


def admit(visitor: object) -> None:
    """Use the folder of the visitor whose browser gave this name."""
    global _visitor
    _visitor = sha256(ascii(visitor).encode()).hexdigest()[:32]


@cache
def _lobby() -> TemporaryDirectory[str]:
    """For the cells that run before the page has said who is there."""
    return TemporaryDirectory(prefix="civwidgets-")

"""The shelf as entries. A file has only ever one writer, so its latest version has all of it."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from civwidgets.core.saves import files
from civwidgets.core.saves import format as saves
from civwidgets.core.saves.stamps import backdate, stamp_of
from civwidgets.table.shelf import slot

from .entries import KEY, Item, text_of

PREFIX = "game/"


def key_of(path: Path) -> str:
    """The key for a file of the shelf."""
    return PREFIX + path.name.removesuffix(slot.ENDING)


def _path(key: str) -> Path:
    return slot.folder() / (key.removeprefix(PREFIX) + slot.ENDING)


def game_of(key: str) -> str:
    """It is the same for a file, and for the one that takes its place when the game is resumed."""
    return slot.game_id(_path(key))


def items() -> dict[str, Item]:
    """The games that tables have written, the latest first."""
    paths = {key_of(file.path): file.path for file in slot.listing()}
    return {
        key: Item(stamp_of(path), partial(text_of, path))
        for key, path in paths.items()
        if KEY.fullmatch(key)
    }


def restore(key: str, stamp: int, data: bytes) -> None:
    """Put a game on the shelf, if it is one."""
    saves.summary(data, "A game")
    slot.folder().mkdir(parents=True, exist_ok=True)
    files.write(_path(key), data)
    backdate(_path(key), stamp)

"""One game's place on the shelf.

A slot writes only to a file of its own, so no two tables can overwrite each other and no lock is
needed. It removes another file only if it has just written that file's game, and that file has
not changed since it was read.
"""

from __future__ import annotations

import os
import uuid
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from civwidgets.core import home
from civwidgets.core.errors import CivError
from civwidgets.core.saves import files

ENDING = ".civ.json"
_BY_CELLS = "cells"


class ShelfFile(NamedTuple):
    """Its name is `origin-game[-writer[-cells]].civ.json`."""

    path: Path
    modified: float
    size: int

    @property
    def origin(self) -> str:
        """Which cell's table it was last on."""
        return _parts(self.path)[0]

    @property
    def by_cells(self) -> bool:
        """Whether only cells worked on it, and nobody at the table."""
        return _parts(self.path)[3:] == [_BY_CELLS]


def _parts(path: Path) -> list[str]:
    return path.name.removesuffix(ENDING).split("-")


def game_id(path: Path) -> str:
    """It stays the same when another table takes the game over."""
    return "".join(_parts(path)[1:2]) or _parts(path)[0]


def folder() -> Path:
    """Where the shelf is."""
    return home.folder() / "autosaves"


def listing(origin: str = "") -> list[ShelfFile]:
    """The files of one origin or of all, the latest first."""
    try:
        names = os.listdir(folder())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise CivError(f"{folder()} cannot be read: {error.strerror}.") from None
    found = []
    for name in names:
        if name.startswith(origin) and name.endswith(ENDING):
            with suppress(OSError):  # another table has just taken it over
                stat = (path := folder() / name).stat()
                found.append(ShelfFile(path, stat.st_mtime, stat.st_size))
    return sorted(found, key=lambda file: (file.modified, file.path), reverse=True)


def _digest(data: bytes) -> bytes:
    return blake2b(data).digest()


def _new_id() -> str:
    return uuid.uuid4().hex[:8]


class Slot:
    def __init__(self, path: Path | None = None, data: bytes = b"") -> None:
        """For a game from the shelf, give its file and what was read from it."""
        self.path = path  # the file that has the game as it was last read or written
        self._digest = _digest(data)
        self._game, self._writer = game_id(path) if path else _new_id(), _new_id()

    @property
    def is_filled(self) -> bool:
        """False also once the file has been deleted, or taken over by another table."""
        return self.path is not None and os.path.isfile(self.path)

    @property
    def is_own(self) -> bool:
        """Whether this slot wrote the file that has the game."""
        return self.path is not None and self._writer in _parts(self.path) and self.is_filled

    def write(self, data: bytes, origin: str, by_cells: bool) -> None:
        """Keep this version of the game in place of the last one."""
        try:
            folder().mkdir(parents=True, exist_ok=True)
            # Running a seeded notebook again plays the same game, which is kept only once.
            path = _equal_file(data, origin) if by_cells else None
            if path:
                path.touch()
                self._game = game_id(path)
            else:
                name = [origin, self._game, self._writer, *([_BY_CELLS] if by_cells else [])]
                files.write(path := folder() / ("-".join(name) + ENDING), data)
        except OSError as error:
            raise CivError(f"{folder()} cannot be written: {error.strerror}.") from None
        if self.path != path:
            self.empty()
            home.changed()
        self.path, self._digest = path, _digest(data)

    def empty(self) -> None:
        """Take the last version off the shelf."""
        if self.path:
            with suppress(OSError):  # at worst an older copy stays there
                self._remove_unchanged(self.path)
            home.changed()
        self.path = None

    def _remove_unchanged(self, old: Path) -> None:
        if _digest(old.read_bytes()) != self._digest:
            return
        # Its writer may replace it at any moment, so it is moved out of their way and read again.
        origin = _parts(old)[0]
        moved = old.rename(old.with_name(f"{origin}-{game_id(old)}-{_new_id()}{ENDING}"))
        if _digest(moved.read_bytes()) == self._digest:
            moved.unlink()


def _equal_file(data: bytes, origin: str) -> Path | None:
    for file in listing(origin):
        with suppress(OSError):
            if file.by_cells and file.size == len(data) and file.path.read_bytes() == data:
                return file.path
    return None

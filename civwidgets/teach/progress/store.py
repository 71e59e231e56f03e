"""Small files in the data folder. What cannot be written yet waits in memory, and reads as if
it had been."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from civwidgets.core import home
from civwidgets.core.errors import CivError
from civwidgets.core.saves import files

LOCK = RLock()  # clicks can arrive on another thread while a cell runs


class _Waiting(NamedTuple):
    data: bytes
    replaces: tuple[Path, ...]


_waiting: dict[Path, _Waiting] = {}


def write(path: Path, text: str, replacing: Path | None = None) -> None:
    """`replacing` is deleted, but only once `path` is safely there."""
    with LOCK:
        old: tuple[Path, ...] = () if replacing is None else (replacing,)
        if replacing in _waiting:
            old = _waiting.pop(replacing).replaces
        _waiting[path] = _Waiting(text.encode(errors="replace"), old)
        flush(path.parent)
    home.changed()


def flush(folder: Path) -> str:
    """Write what waits for this folder or those in it, and say why if that fails."""
    trouble = ""
    with LOCK:
        for path in [path for path in _waiting if path.is_relative_to(folder)]:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                files.write(path, _waiting[path].data)
            except OSError as error:
                trouble = f"{path.parent} cannot be written: {error.strerror}."
            except CivError as error:
                trouble = str(error)
            else:
                for old in _waiting.pop(path).replaces:
                    with suppress(OSError):  # Windows refuses while another kernel reads it
                        old.unlink()
    return trouble


def read(path: Path) -> bytes | None:
    """None if there is no such file."""
    with LOCK:
        if path in _waiting:
            return _waiting[path].data
    try:
        return files.read_bytes(path)
    except CivError:
        if os.path.exists(path):
            raise
        return None


def text(path: Path) -> str | None:
    """A file's words, or None if it is missing or cannot be read."""
    with suppress(CivError):
        if (data := read(path)) is not None:
            return data.decode("utf-8-sig", "replace").strip()
    return None


def names(folder: Path) -> tuple[list[str], str]:
    """What a folder holds, in order, and why that may not be all."""
    with LOCK:
        found = {p.relative_to(folder).parts[0] for p in _waiting if p.is_relative_to(folder)}
    try:
        return sorted(found.union(os.listdir(folder))), ""
    except FileNotFoundError:
        return sorted(found), ""
    except OSError as error:
        return sorted(found), f"{folder} cannot be opened: {error.strerror}."

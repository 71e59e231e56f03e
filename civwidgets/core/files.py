"""Reading and writing the files that users keep, whatever is in them."""

from __future__ import annotations

import json
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

from .errors import CivError
from .names import quote

MAX_BYTES = 64_000_000  # a long four-player game is under 1 MB
MAX_DEPTH = 40  # a save is about 10 deep
_TOO_LARGE = f"it is larger than {MAX_BYTES // 1_000_000} MB"
_TOO_DEEP = f"it is nested too deeply (more than {MAX_DEPTH} levels)"


def as_path(path: object) -> Path:
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or not Path(name).name or "\0" in name:
        raise CivError(f"{quote(path)} is not a file's name.")
    return Path(os.path.expanduser(name))


def read_bytes(path: object) -> bytes:
    file = as_path(path)
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise CivError(f"{file} cannot be opened: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise CivError(f"{file} cannot be opened: {_TOO_LARGE}.")
    return data


@contextmanager
def opening(source: str) -> Iterator[None]:
    """Put the file's name ahead of whatever is found wrong with it."""
    try:
        yield
    except CivError as error:
        raise CivError(f"{source} cannot be opened: {str(error).rstrip('.')}.") from None


def parse(data: bytes, format: str, version: int, what: str) -> dict[str, Any]:
    """A JSON object with this `format`, and a version from 1 to `version`.

    An error is a clause, such as "it is not a civwidgets <what>", to follow the file's name.
    """
    if len(data) > MAX_BYTES:
        raise CivError(_TOO_LARGE)
    try:
        raw = json.loads(data, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise CivError(_TOO_DEEP) from None
    except CivError:
        raise
    except UnicodeDecodeError as error:
        raise CivError(f"it is cut off, or is not UTF-8 text (at byte {error.start})") from None
    except ValueError as error:
        raise CivError(f"it is not whole JSON ({error})") from None
    if not isinstance(raw, dict) or raw.get("format") != format:
        raise CivError(f"it is not a civwidgets {what}")
    found = raw.get("version")
    if type(found) is not int or found < 1:
        raise CivError(f"there is no format version {quote(found)}")
    if found > version:
        raise CivError(
            f"it is in format {quote(found)}, from a newer civwidgets. Upgrade to open it"
        )
    _check_depth(raw)
    return raw


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Left alone, `json` would silently keep the last of two values."""
    found = dict(pairs)
    if len(found) < len(pairs):
        keys = sorted(key for key, _ in pairs)
        twice = next(key for key, following in pairwise(keys) if key == following)
        raise CivError(f"an object has the key {quote(twice)} twice")
    return found


def _check_depth(raw: dict[str, Any]) -> None:
    level: list[Any] = [raw]
    for _ in range(MAX_DEPTH):
        level = [
            item
            for holder in level
            for item in (holder.values() if type(holder) is dict else holder)
            if type(item) in (dict, list)
        ]
    if level:
        raise CivError(_TOO_DEEP)


def write(path: object, content: str | bytes) -> None:
    """Write beside the file and then swap it in, so that it is never half written."""
    file = Path(os.path.realpath(as_path(path)))
    # Half of a surrogate pair, from a cut-off emoji, has no UTF-8.
    data = content if isinstance(content, bytes) else content.encode(errors="replace")
    draft = file.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        try:
            with draft.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())  # or a power cut could leave the new name empty
            if file.is_file():
                shutil.copymode(file, draft)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CivError(f"{path} cannot be written: {error.strerror}.") from None

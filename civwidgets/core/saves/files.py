"""Reading and writing the files that users keep, whatever is in them."""

from __future__ import annotations

import json
import os
import re
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.text.names import quote, shorten

MAX_BYTES = 64_000_000  # a long four-player game is under 1 MB
MAX_DEPTH = 40  # a save is about 10 deep
# Parsed, `{},` takes 25 times its size. A save of MAX_BYTES has about two thirds of each of these.
MAX_PARTS = {"objects": 1_400_000, "lists": 3_000_000, "items": 6_000_000, "texts": 8_000_000}
MAX_KEYS = 100_000  # of one object
_MAX_PATH = 4096
_SHOWN_PATH = 300
_CONTENT = re.compile(r'[\s\ufeff]*\{\s*"')
_NOT_MARKS = bytes(set(range(256)) - set(b'{[,"'))
_TOO_LARGE = f"it is larger than {MAX_BYTES // 1_000_000} MB"
_TOO_DEEP = f"it is nested too deeply (more than {MAX_DEPTH} levels)"


def as_path(path: object) -> Path:
    """A user's name for a file, with `~` expanded. Anything else is refused."""
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if isinstance(name, str) and _CONTENT.match(name):
        raise CivError(
            f"{quote(path)} is what a file holds, not a file's name. "
            "Write it to a file, and give that file's name."
        )
    if not isinstance(name, str) or len(name) > _MAX_PATH or not _can_name_a_file(name):
        raise CivError(f"{quote(path)} is not a file's name.")
    return Path(os.path.expanduser(name))


def _can_name_a_file(name: str) -> bool:
    try:
        return bool(Path(name).name) and b"\0" not in os.fsencode(name)
    except UnicodeEncodeError:
        return False


def _shown(path: object) -> str:
    return shorten(str(path), _SHOWN_PATH)


def read_bytes(path: object) -> bytes:
    """A file's content, or a CivError if it cannot be read or is over the limit."""
    file = as_path(path)
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise CivError(f"{_shown(file)} cannot be opened: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise CivError(f"{_shown(file)} cannot be opened: {_TOO_LARGE}.")
    return data


@contextmanager
def opening(source: str) -> Iterator[None]:
    """Put the file's name ahead of whatever is found wrong with it."""
    try:
        yield
    except CivError as error:
        raise CivError(f"{_shown(source)} cannot be opened: {str(error).rstrip('.')}.") from None


def parse(data: bytes, format: str, version: int, what: str) -> dict[str, Any]:
    """A JSON object with this `format`, and a version from 1 to `version`.

    An error is a clause, such as "it is not a civwidgets <what>", to follow the file's name.
    """
    if excess := too_large(data):
        raise CivError(excess)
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


def too_large(data: bytes) -> str | None:
    """Why `parse` would refuse JSON of this size, as a clause, or None. Writers ask it too."""
    if len(data) > MAX_BYTES:
        return _TOO_LARGE
    if len(data) <= min(MAX_PARTS.values()):
        return None
    if not (encoding := json.detect_encoding(data)).startswith("utf-8"):
        data = data.decode(encoding, "replace").encode()
    marks = data.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_MARKS)
    found = {"texts": marks.count(b'"') // 2}
    if found["texts"] <= MAX_PARTS["texts"]:
        outside = "".join(marks.replace(b'""', b"").decode().split('"')[::2])  # of any text
        found = {"objects": outside.count("{"), "lists": outside.count("[")}
        found["items"] = outside.count(",")
    for part, number in found.items():
        if number > MAX_PARTS[part]:
            return f"it holds more than {MAX_PARTS[part]:,} {part}"
    return None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Left alone, `json` would silently keep the last of two values."""
    if len(pairs) > MAX_KEYS:
        raise CivError(f"an object has more than {MAX_KEYS:,} keys")
    found = dict(pairs)
    if len(found) < len(pairs):
        # A dict keeps the order, so it first falls out of step at a repeat.
        twice = next(key for (key, _), kept in zip_longest(pairs, found) if key != kept)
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
        raise CivError(f"{_shown(path)} cannot be written: {error.strerror}.") from None

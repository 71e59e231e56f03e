"""The `packs` option as plain data, from dicts and from JSON and TOML files."""

from __future__ import annotations

import json
import os
import tomllib
from collections.abc import Mapping
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.saves import files
from civwidgets.core.text.names import quote, several

MAX_PACKS = 8
MAX_BYTES = 50_000  # of one pack


def read_packs(given: object) -> list[dict[str, Any]]:
    """Each pack as JSON data that is its own. A lone pack needs no list."""
    lone = isinstance(given, Mapping | str | os.PathLike)
    packs = [given] if lone else several(given, "packs")
    if len(packs) > MAX_PACKS:
        raise CivError(f"A game can have at most {MAX_PACKS} packs.")
    return [_plain(pack if isinstance(pack, Mapping) else _read_file(pack)) for pack in packs]


def _read_file(path: object) -> object:
    if not isinstance(path, str | os.PathLike):
        raise CivError(f"A pack is a dict, or a JSON or TOML file's name, not {quote(path)}.")
    data = files.read_bytes(path)
    with files.opening(str(path)):
        if len(data) > MAX_BYTES:
            raise CivError(f"a pack can have at most {MAX_BYTES:,} bytes")
        try:
            text = data.decode(json.detect_encoding(data))
            return json.loads(text) if text.lstrip().startswith("{") else tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise CivError(f"it is neither JSON nor TOML ({error})") from None


def _plain(pack: object) -> dict[str, Any]:
    try:
        text = json.dumps(pack)
    except (TypeError, ValueError, RecursionError) as error:
        raise CivError(f"A pack holds only texts, numbers, lists and tables: {error}.") from None
    if len(text) > MAX_BYTES:
        raise CivError(f"A pack can have at most {MAX_BYTES:,} bytes.")
    plain: dict[str, Any] = json.loads(text)
    return plain

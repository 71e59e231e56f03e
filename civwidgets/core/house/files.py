"""The `packs` option as plain data, from dicts, and from JSON and TOML files or texts."""

from __future__ import annotations

import json
import os
import re
import tomllib
import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.saves import files
from civwidgets.core.text.names import find, quote, several, slug

from .pack import outline, reading, source_of
from .plain import MAX_BYTES, TOO_DEEP, TOO_LARGE, Pairs, plain_pack

_Own = Callable[[], object] | None

MAX_PACKS = 8
_MOST_DOTS = 200  # on a line of TOML, whose parser takes ever longer over a dotted key
_LOOKED_AT = 200  # characters of a faulty line, for a slip
_JSON = re.compile(r"\s*(//.*\n\s*)*(\[\s*)?\{")
_FENCE = re.compile(r"\s*```\w*\s*")  # round a pack that was copied from a chat
_FILE_NAME = re.compile(r".*\.[a-zA-Z]{2,4}")
_PLACE = re.compile(
    r"(.*?)(?: at)?(?::| \(at) (?:line (\d+),? column|end of document).*", re.DOTALL
)
_WORDS = re.compile(r"[\w -]{1,60}")
# The usual slips in each language, and how to mend each.
_SLIPS = {
    "TOML": (
        (r"^\s*\[+[^\"'=\]]*\w[ '!]+\w", 'Put a name in quotes, as in [cards."Code of Laws"]'),
        (r"^\s*[\w.-]+( +[\w.-]+)+\s*=", "Join the words of a name with _, as in coins_to_win"),
        (r"^\s*[\w\"]+\s*:", "Write = after a name, not a colon"),
        (r"=\s*(True|False)\b", "Write true and false in small letters"),
        (r"=[\s\[]*(?!true|false)[^\W\d]", 'Put a text in quotes, as in "silk"'),
    ),
    "JSON": (
        (r"[{,]\s*'|^\s*'", 'Write double quotes, as in "name"'),
        (r":\s*(True|False)\b", "Write true and false in small letters"),
        (r",\s*[}\]]", "Take out the comma before the closing bracket"),
    ),
}
_CURLY = frozenset("\u2018\u2019\u201a“”„«»")


def read_packs(
    given: object, named: Mapping[str, object] = {}, own: _Own = None
) -> list[dict[str, Any]]:
    """Each pack as JSON data that is its own. A lone pack needs no list.

    `named` are those that come with the game, by the word that chooses each. `own` gives My box.
    """
    lone = isinstance(given, Mapping | str | os.PathLike)
    if isinstance(given, set | frozenset):
        raise CivError("packs must be a list, not a set, as their order matters.")
    packs = [given] if lone else several(given, "packs")
    if len(packs) > MAX_PACKS:
        raise CivError(f"A game can have at most {MAX_PACKS} packs.")
    return [_read(_looked_up(it, named, own), f"Pack {n}") for n, it in enumerate(packs, 1)]


def _looked_up(pack: object, named: Mapping[str, object], own: _Own) -> object:
    """Plain words that are no file's name can only mean My box, or a pack of the game's."""
    if not (isinstance(pack, str) and _WORDS.fullmatch(pack)):
        return pack
    if slug(pack) not in named and Path(pack).is_file():
        return pack
    if own and slug(pack) == "my-box":
        return own()
    if not named:
        raise CivError(f"There is no file {quote(pack)}, and no pack comes with this game.")
    return find(pack, named, "pack or file")


def _read(pack: object, source: str) -> dict[str, Any]:
    if isinstance(pack, Mapping):
        return _checked(pack, source_of(pack, source))
    if isinstance(pack, str) and _is_a_text(pack):
        return loads(pack[: MAX_BYTES + 1].encode(errors="replace"), source)
    if not isinstance(pack, str | os.PathLike):
        raise CivError(f"A pack is a dict, or a JSON or TOML file's name, not {quote(pack)}.")
    return loads(files.read_bytes(pack), str(pack))


def _is_a_text(given: str) -> bool:
    """Whether it is what a pack's file holds, and not a file's name."""
    marked = "\n" in given.strip() or "=" in given or "{" in given
    return marked and not _FILE_NAME.fullmatch(given)


def loads(data: bytes, source: str) -> dict[str, Any]:
    """The pack in a file. `source` names the file in messages."""
    with files.opening(source):
        parsed = _parse(_decode(data))
    return _checked(parsed, source)


def _checked(pack: object, source: str) -> dict[str, Any]:
    with reading(source):
        data = plain_pack(pack)
        outline(data)
    return data


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise CivError(TOO_LARGE.lower())
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise CivError(f"line {line} is not UTF-8 text. Save the file as UTF-8") from None


def _parse(text: str) -> object:
    if not text.strip():
        raise CivError("it is empty")
    lines = re.split(r"\r\n?|\n", text.lstrip("\ufeff"))
    text = "\n".join("" if _FENCE.fullmatch(line) else line for line in lines)
    is_json = bool(_JSON.match(text))
    if not is_json and any(line.count(".") > _MOST_DOTS for line in lines):
        raise CivError(f"a line has more than {_MOST_DOTS} dots")
    try:
        return json.loads(text, object_pairs_hook=Pairs) if is_json else tomllib.loads(text)
    except RecursionError:
        raise CivError(TOO_DEEP.lower()) from None
    except ValueError as error:
        raise CivError(_fault(str(error), "JSON" if is_json else "TOML", lines)) from None


def _fault(error: str, language: str, lines: list[str]) -> str:
    """A parser's complaint, with its line, and any character there that only looks right."""
    place = _PLACE.fullmatch(error)
    if not place:
        return "it has too large a number"  # the one fault that is not the parser's own
    complaint, number = place[1][:200], int(place[2] or len(lines))
    line = lines[number - 1]
    said = f"line {number}, {quote(line.strip())}, is not {language} ({complaint})"
    if complaint.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return f"line {number}, {quote(line.strip())}, gives again what an earlier line gave"
    if _CURLY.intersection(line):
        return f'{said}. It has curly quotes: write straight ones, as in "name"'
    for odd in (it for it in line if it > "~" and unicodedata.category(it) in ("Zs", "Cf", "Pd")):
        return f"{said}. It has a character to retype: {unicodedata.name(odd).lower()}"
    # JSON's parser may notice a stray comma only at the bracket, on the line after it.
    before = "," if number > 1 and lines[number - 2].rstrip().endswith(",") else ""
    near = (before if language == "JSON" else "") + line[:_LOOKED_AT]
    for slip, remedy in _SLIPS[language]:
        if re.search(slip, near):
            return f"{said}. {remedy}"
    return said

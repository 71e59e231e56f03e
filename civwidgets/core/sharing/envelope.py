"""Packs a file's text into a code of letters and digits, and unpacks it."""

from __future__ import annotations

import re
import zlib
from functools import cache
from importlib.resources import files
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from civwidgets.core.errors import CivError

VERSION = 1
KINDS = POSITION, SIDE, GAME, LESSONS = "position", "side", "game", "lessons"
HEAD = re.compile(rf"civ([0-9]{{1,3}})({'|'.join(KINDS)})(?:([0-9]{{1,7}})x)?", re.IGNORECASE)

MAX_LENGTH = 500_000  # characters after the head; a game of five has about 17,000
MAX_UNPACKED = 4_000_000  # bytes
MAX_GROWTH = 50  # bytes for each character; a long game has about 12

# No chat gives these a meaning, as it does to the `_`, `-`, `+` and `/` of base 64.
_DIGITS = digits + ascii_uppercase + ascii_lowercase
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_BYTES, _CHARACTERS = 32, 43  # of a block: 62 ** 43 is just over 256 ** 32
_CHECK = 4  # bytes
_RAW = -zlib.MAX_WBITS
_MISTYPED = "it is mistyped, or a part of it is missing. Copy all of it again"


class Contents(NamedTuple):
    kind: str
    data: bytes  # a save, or a set of lessons


@cache
def dictionary() -> bytes:
    """Words that many codes have. Every code of version 1 needs these very bytes, for good."""
    return (files(__package__) / "dictionary-1.txt").read_bytes()


def pack(kind: str, text: str) -> str:
    """The code for a text, or a CivError if it would not open again."""
    data = text.encode()
    packer = zlib.compressobj(9, wbits=_RAW, memLevel=9, zdict=dictionary())
    packed = packer.compress(data) + packer.flush()
    # What packs too well to be unpacked is padded until it may be.
    blocks = 1 + max((_CHECK + len(packed) - 1) // _BYTES, len(data) // (MAX_GROWTH * _CHARACTERS))
    if len(data) > MAX_UNPACKED or blocks * _CHARACTERS > MAX_LENGTH:
        raise CivError("This is too large for a code. Save it as a file instead.")
    packed = packed.ljust(blocks * _BYTES - _CHECK, b"\0")
    return f"civ{VERSION}{kind}{blocks * _CHARACTERS}x{_spell(_check(kind, packed) + packed)}"


def unpack(head: re.Match[str]) -> Contents:
    """The code that begins at this match of `HEAD`, in a text of letters and digits alone.

    An error is a clause, to follow "cannot be opened".
    """
    version, kind = int(head[1]), head[2].lower()
    if version > VERSION:
        raise CivError(f"it is in format {version}, from a newer civwidgets. Upgrade to open it")
    if head[3] is None:
        raise CivError("it is cut off, or its beginning is mistyped. Copy all of it again")
    length = int(head[3])
    if length > MAX_LENGTH:
        raise CivError(f"it is longer than {MAX_LENGTH:,} characters")
    if version < 1 or not length or length % _CHARACTERS:
        raise CivError(_MISTYPED)
    body = head.string[head.end() : head.end() + length]
    if len(body) < length:
        have, whole = (len(head[0]) + size for size in (len(body), length))
        raise CivError(
            f"it is cut off, with at most {have:,} of its {whole:,} characters here. "
            "Copy all of it again"
        )
    read = _read(body)
    check, packed = read[:_CHECK], read[_CHECK:]
    if check != _check(kind, packed):
        raise CivError(_MISTYPED)
    return Contents(kind, _inflate(packed, min(MAX_UNPACKED, MAX_GROWTH * length)))


def _check(kind: str, packed: bytes) -> bytes:
    return zlib.crc32(kind.encode() + packed).to_bytes(_CHECK)


def _inflate(packed: bytes, most: int) -> bytes:
    unpacker = zlib.decompressobj(_RAW, zdict=dictionary())
    try:
        data = unpacker.decompress(packed, most + 1)
    except zlib.error:
        raise CivError(_MISTYPED) from None
    if len(data) > most:
        raise CivError(f"it unpacks to more than the {most:,} bytes that a code of its length may")
    if not unpacker.eof:
        raise CivError(_MISTYPED)
    return data


def _spell(data: bytes) -> str:
    spelt = []
    for start in range(0, len(data), _BYTES):
        number, block = int.from_bytes(data[start : start + _BYTES]), ""
        for _ in range(_CHARACTERS):
            number, value = divmod(number, len(_DIGITS))
            block = _DIGITS[value] + block
        spelt.append(block)
    return "".join(spelt)


def _read(body: str) -> bytes:
    blocks = []
    for start in range(0, len(body), _CHARACTERS):
        number = 0
        for digit in body[start : start + _CHARACTERS]:
            number = number * len(_DIGITS) + _VALUES[digit]
        if number >> 8 * _BYTES:
            raise CivError(_MISTYPED)
        blocks.append(number.to_bytes(_BYTES))
    return b"".join(blocks)

"""Finds a code in a text or a file, whatever a chat, an email or a link has made of it."""

from __future__ import annotations

import html
import json
import os
import quopri
import re
from collections.abc import Iterator
from itertools import islice
from string import digits
from urllib.parse import unquote

from civwidgets.core.errors import CivError
from civwidgets.core.saves import files

from .envelope import HEAD, MAX_LENGTH, Contents, unpack

THE_CODE = "The code"  # its name in messages
MAX_TEXT = 2 * MAX_LENGTH  # characters, with all that is round the code
_MOST_HEADS = 8  # a link's label, or a quoted message, repeats one
_NOT_OF_A_CODE = re.compile(r"[^0-9A-Za-z]+")
_TAG_OR_ESCAPE = re.compile(r"</?(?:br|wbr|p|div|span)\b[^<>]{0,200}>|\\[nrt]", re.IGNORECASE)
_INITIALS = re.compile(r"^[> \t]{0,20}[A-Za-z]{1,12}>", re.MULTILINE)  # before a quoted line
_LONG_WORD = re.compile(r"[0-9A-Za-z]{60,}")
_LONG_NUMBER = re.compile(r"&#(?=[0-9]{8})")  # which is no character, and `unescape` may refuse
_JSON = re.compile(r'\s*\{\s*"')
_OUR_FORMAT = re.compile(r'"format"\s*:\s*"civwidgets')
_LINK = re.compile(r"\bhttps?://", re.IGNORECASE)
_LONGEST_NAME = 255  # of a file


def read_text(text: str) -> Contents:
    """What the one code in a text holds."""
    with files.opening(THE_CODE):
        return _find(text)


def read_file(data: bytes, source: str) -> Contents | None:
    """The same for a file's content, or None if that is no text with a code in it."""
    if len(data) > MAX_TEXT:
        return None
    text = data.decode(json.detect_encoding(data), "replace")
    if _is_our_file(text) or not has_code(text):
        return None
    with files.opening(source):
        return _find(text)


def is_code(source: object) -> bool:
    """Whether a user means this as a code, whole or not, and not as a file's name."""
    if not isinstance(source, str) or _is_our_file(source):
        return False
    if os.path.exists(os.path.expanduser(source.replace("\0", " "))):
        return False
    return len(source) > MAX_TEXT or has_code(source) or _is_message(source)


def _is_our_file(text: str) -> bool:
    """A save or a set, whose comments may quote a code. A chat's export is JSON too."""
    return bool(_JSON.match(text) and _OUR_FORMAT.search(text))


def _is_message(text: str) -> bool:
    """A link, several lines or many words, which nobody means as a file's name."""
    wordy = len(text) > _LONGEST_NAME and " " in text
    return not _JSON.match(text) and (wordy or "\n" in text.strip() or bool(_LINK.search(text)))


def has_code(text: str) -> bool:
    """Whether the text has a code, or a good part of one."""
    heads = (head for reading in _readings(text) for head in _heads(reading))
    begun = any(head[3] for head in heads) or HEAD.fullmatch(text.strip().rstrip(digits))
    return bool(begun) or _has_scrap(text)


def _has_scrap(text: str) -> bool:
    """A long word with capitals, small letters and many digits, as no name or hash is."""
    mixed = (word for word in _LONG_WORD.findall(text) if word.lower() != word != word.upper())
    return any(len(re.findall("[0-9]+", word)) > len(word) / 20 for word in mixed)


def _readings(text: str) -> Iterator[str]:
    """As it is, and then without the escapes of a link, a web page, a log or an email."""
    yield text
    yield _unescaped(text)
    yield _unescaped(quopri.decodestring(text.encode(errors="replace")).decode(errors="replace"))
    yield _INITIALS.sub("", text)


def _unescaped(text: str) -> str:
    plain = unquote(unquote(text))  # a mail filter wraps a link in another
    plain = html.unescape(_LONG_NUMBER.sub(" ", _TAG_OR_ESCAPE.sub(" ", plain)))
    return plain.replace("\N{MULTIPLICATION SIGN}", "x")  # as a blog prints one between digits


def _heads(reading: str) -> Iterator[re.Match[str]]:
    return islice(HEAD.finditer(_NOT_OF_A_CODE.sub("", reading)), _MOST_HEADS)


def _find(text: str) -> Contents:
    if len(text) > MAX_TEXT:
        raise CivError(f"the text is longer than {MAX_TEXT:,} characters")
    faults: list[tuple[bool, CivError]] = []
    for reading in dict.fromkeys(_readings(text)):
        found = set()
        for head in _heads(reading):
            try:
                found.add(unpack(head))
            except CivError as fault:
                faults.append((head[3] is None, fault))
        if len(found) > 1:
            raise CivError(f"the text has {len(found)} different codes. Give one at a time")
        if found:
            return found.pop()
    if faults:  # a head with no length may be only some words that look like one
        raise min(faults, key=lambda it: it[0])[1]
    if _has_scrap(text):
        raise CivError("its beginning is cut off or mistyped. A code begins with 'civ1'")
    none = "the link has none after a '#'" if _LINK.search(text) else "the text has none"
    raise CivError(f"{none}. A code is a long word that begins with 'civ1'")

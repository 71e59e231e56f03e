"""An added card's name, which is a word of the notation, so that no move may be taken for it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from civwidgets.core.engine.actions import CELL, read_words
from civwidgets.core.errors import CivError
from civwidgets.core.history.tree import EDIT
from civwidgets.core.text.names import quote, slug

from .pack import MAX_NAME, text

_RESERVED = (EDIT, "capital")


def read_name(given: object) -> str:
    """Of a card or a leader. It is set into the sentences of refusals and of the log."""
    name = text(given, MAX_NAME)
    if "{" in name or "}" in name:
        raise CivError(f"A name cannot have {{ or }} in it, as {quote(name)} has.")
    if not any(letter.isalpha() for letter in slug(name)):
        raise CivError(
            f"A name needs a letter, so that a move can name it. {quote(name)} has none."
        )
    return name


def check_name(name: str, others: Mapping[str, str]) -> None:
    """`others` is the vocabulary without this name."""
    word = slug(name)
    if word in others or word in _RESERVED:
        raise CivError(f"{quote(name)} is already the name of a card, or a word in moves.")
    if read_words(f"{word} c3", {word: word}) != (word, "c3"):
        raise CivError(
            f"{quote(name)} cannot be typed in a move. Give it up to 6 words, and begin it with "
            "more than a lone letter."
        )
    if _reads_as_words(word.split("-"), others, first=True):
        raise CivError(f"{quote(name)} could be taken for other words of a move.")


def _reads_as_words(parts: Sequence[str], words: Mapping[str, str], first: bool = False) -> bool:
    """Whether the parts are other words in a row, of which the last may be cut short."""
    begun = "-".join(parts) + "-"
    if not parts or (not first and any(word.startswith(begun) for word in words)):
        return True
    for size in range(1, len(parts) + 1):
        head = "-".join(parts[:size])
        is_word = head in words or head.isdigit() or CELL.fullmatch(head)
        if is_word and _reads_as_words(parts[size:], words):
            return True
    return False

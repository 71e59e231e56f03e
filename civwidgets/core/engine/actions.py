"""A move is a few words, such as `place c4`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import Self

from civwidgets.core.errors import CivError
from civwidgets.core.text.names import quote, split

Words = tuple[str, ...]

CELL = re.compile(r"[a-z]{1,2}[0-9]+")
_LONGEST_NAME = 6  # words
# What people put between the words of a move in any game. `a 1` is still the space a1.
FILLERS = (
    "a an the my our your their some new of on onto at to in into from for with and please "
    "city card cards token tokens space"
)


class Action(str):
    """A move. It is its own notation, so it compares equal to that text.

    It is a `str`, with its `verb` and all of its `words`.
    """

    __slots__ = ("verb", "words")
    verb: str
    words: Words

    def __new__(cls, notation: str) -> Self:
        if not isinstance(notation, str):
            raise CivError(f"A move is a text, not {quote(notation)}.")
        self = super().__new__(cls, notation)
        self.words = tuple(notation.split())
        self.verb = self.words[0] if self.words else ""
        return self


@cache
def act(*words: str) -> Action:
    """The one shared Action for these words. Only for the engine's words, never a user's."""
    notation = " ".join(words)
    if not words or notation.split() != [*words]:
        return Action(notation)
    action = str.__new__(Action, notation)
    action.words, action.verb = words, words[0]  # the engine's own strings are quicker to look up
    return action


DONE = act("done")
PASS = act("pass")


def read_words(text: str, vocabulary: Mapping[str, str]) -> Words:
    """Typed text as a game's own words.

    `vocabulary` maps each spelling, as a slug, to its word, or to "" for a filler to drop.
    """
    typed = split(text)
    words: list[str] = []
    at = 0
    while at < len(typed):
        ahead = typed[at : at + _LONGEST_NAME]
        word, size = ahead[0], 1
        if len(word) == 1 and ahead[1:] and CELL.fullmatch(word + ahead[1]):
            word, size = word + ahead[1], 2
        else:
            for length in range(len(ahead), 0, -1):
                if (spelling := "-".join(ahead[:length])) in vocabulary:
                    word, size = vocabulary[spelling], length
                    break
        if word:
            words.append(word)
        at += size
    return tuple(words)

"""Phrases as parts of sentences."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from civwidgets.analysis.odds.chances import percent
from civwidgets.core.content.cards import Card
from civwidgets.core.text.names import capitalized, join

from .story import Phrase

_PAST = {
    "bring": "brought",
    "build": "built",
    "carry": "carried",
    "choose": "chose",
    "cost": "cost",
    "cut": "cut",
    "deal": "dealt",
    "do": "did",
    "get": "got",
    "give": "gave",
    "go": "went",
    "keep": "kept",
    "lay": "laid",
    "leave": "left",
    "let": "let",
    "lose": "lost",
    "make": "made",
    "pay": "paid",
    "put": "put",
    "reset": "reset",
    "send": "sent",
    "set": "set",
    "skip": "skipped",
    "spend": "spent",
    "stop": "stopped",
    "swap": "swapped",
    "take": "took",
    "win": "won",
}
_SAID_AGAIN = (
    "add",
    "give",
    "leave",
    "let",
    "make",
    "put",
    "raise",
    "set",
    "take",
    "turn",
)  # for each thing


def plain(verb: str) -> str:
    """As in an order, or after "to"."""
    return verb


def present(verb: str) -> str:
    """As it follows "it"."""
    return f"{verb}es" if verb.endswith(("ch", "sh", "s", "o")) else f"{verb}s"


def past(verb: str) -> str:
    """The same after "you" as after a name."""
    return _PAST.get(verb) or f"{verb.removesuffix('e')}ed"


def clauses(phrases: Iterable[Phrase], form: Callable[[str], str] = plain) -> str:
    """Such as "build a city on e2 and a Market on b3, and harvest silk"."""
    parts = []
    for verb, alike in groupby(phrases, lambda it: it.verb):
        things = list(dict.fromkeys(it.thing for it in alike))
        parts += [
            f"{form(verb)} {it}" for it in (things if verb in _SAID_AGAIN else [join(things)])
        ]
    if len(parts) > 1 and any(" and " in part or "," in part for part in parts):
        return f"{', '.join(parts[:-1])}, and {parts[-1]}"
    return join(parts)


def a_chance(chance: float) -> str:
    """Such as "an 83%", to go before a noun."""
    figure = percent(chance)
    return f"{'an' if re.match('8|11%|18%', figure) else 'a'} {figure}"


def about(name: str, text: str) -> str:
    """A text in the past tense that was said to a seat, as it is said of that seat."""
    first, *rest = re.split(r"\b[Yy]ou(r?)\b", text)
    words = [f"{name}'s" if it == "r" else name for it in rest[::2]]
    return capitalized(first + "".join(map(str.__add__, words, rest[1::2])))


def sentences(card: Card) -> list[str]:
    """Those of its text, without their full stops. A ruling is no reason to play it."""
    text, *_ = card.text.partition(" By our ruling")
    return text.removesuffix(".").split(". ")


def first_saying(sayings: Sequence[tuple[Card, str]]) -> str:
    """The first of some cards' sentences as a quotation, or nothing if there are none."""
    return next((f"{card.name} says: “{sentence}.”" for card, sentence in sayings), "")

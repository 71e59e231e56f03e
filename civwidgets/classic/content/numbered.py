"""How effects and hooks name their numbers, so that a pack can correct them and a text quote them.

Packs store these names, so they are promised for good. `values.py` finds them on a card.
"""

from __future__ import annotations

from dataclasses import MISSING, field
from typing import Any, NamedTuple, TypeVar

from civwidgets.core.content.cards import Hook

E = TypeVar("E")


class Number(NamedTuple):
    """A number or a list of them, within bounds at which any game still works."""

    name: str
    label: str
    low: int
    high: int


class Word(NamedTuple):
    """An icon, which is one of some `words`."""

    name: str
    label: str
    words: tuple[str, ...]


class NumberHook(Hook[E]):
    """A hook that is given a number, or an effect with a field `named(BY_HOOK)`."""

    def __init__(self, name: str, label: str, low: int, high: int) -> None:
        self.number = Number(name, label, low, high)


BY_HOOK = Number("", "", 0, 0)

GAIN_CULTURE = Number("gain_culture", "Culture gained", 1, 30)
GAIN_TRADE = Number("gain_trade", "Trade gained", 1, 30)
PAY_CULTURE = Number("pay_culture", "Culture paid", 1, 30)
PAY_TRADE = Number("pay_trade", "Trade paid", 1, 27)
RESOURCE_COUNT = Number("resource_count", "Resources paid", 1, 4)
RANGE = Number("range", "Range", 1, 12)
STEPS = Number("steps", "Steps", 1, 12)
SPACES = Number("spaces", "Culture spaces", 1, 3)
TOP_LEVEL = Number("top_level", "Highest level of tech", 1, 4)
WOUNDS = Number("wounds", "Wounds dealt", 1, 9)


def named(what: Number | Word, *, default: Any = MISSING) -> Any:
    """A field of an effect that a pack can correct. A card that leaves it at a `default` outside
    its bounds, such as None, does not print it."""
    return field(default=default, metadata={"named": what})

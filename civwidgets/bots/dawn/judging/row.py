"""A focus row as the search bot reads it."""

from __future__ import annotations

from functools import lru_cache
from math import fsum
from typing import NamedTuple

from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.components import TYPES
from civwidgets.dawn.model.kinds import Focus
from civwidgets.dawn.model.state import RowCard

# By type: the worth of a card at levels I to IV, in slots 1 to 5, and of a trade token on it.
_LEVELS = {
    "culture": (0, 1.5, 4.5, 7.5),
    "science": (0, 2.5, 4, 3),
    "economy": (0, 3, 3.5, 6.5),
    "industry": (0, 2, 5, 6),
    "military": (0, 3.5, 6.5, 10),
}
_SLOTS = {
    "culture": (0, 1, 1.8, 2.4, 3),
    "science": (0, 1.3, 2.6, 3.9, 5.2),
    "economy": (0, 0.9, 1.6, 2, 2.2),
    "industry": (0, 1.1, 2, 2.7, 3.4),
    "military": (0, 0.7, 1.4, 2.1, 2.8),
}
TRADE = {"culture": 1.2, "science": 0.9, "economy": 0.3, "industry": 1.0, "military": 1.1}
_LACKING = -20  # a row without a type has lost a whole kind of move


class Held(NamedTuple):
    """A focus card, its `slot`, and the `trade` that can be spent from it."""

    card: Focus
    slot: int
    trade: int


class Row(NamedTuple):
    """The cards by type, and what their `levels`, `slots` and `trade` are worth in all."""

    held: dict[str, Held]
    levels: float
    slots: float
    trade: float


def level_worth(card: Focus) -> float:
    """What a focus card is worth beyond the level I card of its type."""
    return _LEVELS[card.type][card.level - 1]


def slot_worth(type: str, slot: int) -> float:
    """What it is worth that a card lies in this slot and not in the first."""
    return _SLOTS[type][slot - 1]


@lru_cache(maxsize=8192)
def read_row(box: Box, row: tuple[RowCard, ...]) -> Row:
    """A type that the row lacks is read as its level I card, in slot 0."""
    held = {}
    for slot, lying in enumerate(row, 1):
        card = box.focus[lying.card]
        held[card.type] = Held(card, slot, lying.trade + len(lying.natural_wonders))
    levels = fsum([level_worth(each.card) for each in held.values()])
    levels += _LACKING * (len(TYPES) - len(held))
    slots = fsum([slot_worth(type, each.slot) for type, each in held.items()])
    trade = fsum([TRADE[type] * each.trade for type, each in held.items()])
    return Row(_empty_row(box) | held, levels, slots, trade)


@lru_cache(maxsize=16)
def _empty_row(box: Box) -> dict[str, Held]:
    return {card.type: Held(card, 0, 0) for card in box.focus.values() if card.level == 1}

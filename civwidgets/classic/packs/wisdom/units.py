"""The 53 unit cards, which replace the base game's."""

from __future__ import annotations

from civwidgets.classic.content.kinds import Unit
from civwidgets.classic.model.components import BASIC_UNITS, MILITARY_CARDS
from civwidgets.core.content.rules import Rule

from .words import WISDOM

TOTAL = Rule(
    "wisdom.battle-total",
    "Strength, health and the battle total",
    "A unit deals wounds equal to its strength, and dies when its wounds reach its health. A bonus "
    "to strength adds no health. At the end, each side's total is its survivors' health, less "
    "their wounds, plus its combat bonus. The defender wins a tie.",
)


def _deck(type: str, middle: int, copies: tuple[int, int, int]) -> list[Unit]:
    """At each rank, strength and health add up to twice a balanced unit's."""
    trumps, names, costs = MILITARY_CARDS[type]
    values = [middle + rank for rank in range(len(names))]
    heading = "Strength/health by rank" if len(names) > 1 else "Strength/health"
    deck = []
    for lean, grade in enumerate(("Sturdy", "Balanced", "Fierce"), -1):
        deck.append(
            Unit(
                f"{grade} {type}",
                heading + ": {by_rank}. Trumps {trumped}. {copies:there}.",
                needs=(WISDOM,),
                type=type,
                copies=copies[lean + 1],
                trumps=trumps,
                names=names,
                strengths=tuple(n + lean for n in values),
                healths=tuple(n - lean for n in values),
                costs=costs,
                source="one source",
                note="Sturdy, balanced and fierce are our names.",
            )
        )
    return deck


CARDS = (
    *(unit for type in BASIC_UNITS for unit in _deck(type, 2, (5, 5, 5))),
    *_deck("aircraft", 6, (2, 4, 2)),
)

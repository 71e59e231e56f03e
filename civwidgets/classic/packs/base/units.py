"""The 53 unit cards, and the two kinds of figure."""

from __future__ import annotations

from civwidgets.classic.content.kinds import FigureKind, Unit
from civwidgets.classic.model.components import BASIC_UNITS, MILITARY_CARDS

_GRADES = ("Weak", "Average", "Strong")


def _deck(type: str, weakest: int = 1, copies: tuple[int, ...] = (3, 9, 3)) -> list[Unit]:
    trumps, names, costs = MILITARY_CARDS[type]
    heading = "Strength by rank" if len(names) > 1 else "Strength"
    deck = []
    for step, grade in enumerate(_GRADES):
        strengths = tuple(weakest + step + rank for rank in range(len(names)))
        deck.append(
            Unit(
                f"{grade} {type}",
                heading + ": {by_rank}. Trumps {trumped}. {copies:there}.",
                type=type,
                copies=copies[step],
                trumps=trumps,
                names=names,
                strengths=strengths,
                costs=costs,
                source="one source",
                note="The strengths and costs are in the rulebook; the names and copies are not.",
            )
        )
    return deck


CARDS = (
    *(unit for type in BASIC_UNITS for unit in _deck(type)),
    *_deck("aircraft", weakest=5, copies=(3, 3, 2)),
    FigureKind(
        "Army",
        "Fights, and explores huts and villages. Costs {cost}. A player has {supply}.",
        cost=4,
        supply=6,
        source="rulebook",
    ),
    FigureKind(
        "Scout",
        "Builds a city, or gathers for one. Costs {cost}. A player has {supply}.",
        cost=6,
        supply=2,
        source="rulebook",
    ),
)

"""The 53 unit cards, and the two kinds of figure."""

from __future__ import annotations

from civwidgets.classic.model.kinds import FIGURES, UNITS, FigureKind, Unit, fill
from civwidgets.core.text.names import join

_GRADES = ("Weak", "Average", "Strong")


def _deck(
    type: str,
    trumps: str | None,
    names: tuple[str, ...],
    weakest: int = 1,
    costs: tuple[int, ...] = (5, 7, 9, 11),
    copies: tuple[int, ...] = (3, 9, 3),
) -> list[Unit]:
    deck = []
    for step, grade in enumerate(_GRADES):
        strengths = tuple(weakest + step + rank for rank in range(len(names)))
        ranks = join(
            f"{name} {n} (cost {cost})"
            for name, n, cost in zip(names, strengths, costs, strict=True)
        )
        strength = f"Strength{' by rank' * (len(names) > 1)}: {ranks}."
        deck.append(
            Unit(
                f"{grade} {type}",
                f"{strength} Trumps {trumps or 'nothing'}. There are {copies[step]}.",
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


fill(
    UNITS,
    *_deck("artillery", "infantry", ("Archer", "Catapult", "Cannon", "Mobile Artillery")),
    *_deck("infantry", "mounted", ("Spearman", "Pikeman", "Rifleman", "Modern Infantry")),
    *_deck("mounted", "artillery", ("Horseman", "Knight", "Cavalry", "Tank")),
    *_deck("aircraft", None, ("Aircraft",), weakest=5, costs=(12,), copies=(3, 3, 2)),
)
fill(
    FIGURES,
    FigureKind(
        "Army",
        "Fights, and explores huts and villages. Costs 4. A player has 6.",
        cost=4,
        supply=6,
        source="rulebook",
    ),
    FigureKind(
        "Scout",
        "Builds a city, or gathers for one. Costs 6. A player has 2.",
        cost=6,
        supply=2,
        source="rulebook",
    ),
)

"""The 53 unit cards, and the two kinds of figure."""

from __future__ import annotations

from ...core.names import join
from ..catalog import FIGURES, UNITS, FigureKind, Unit, fill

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
        ranks = join(f"{name} {n}" for name, n in zip(names, strengths, strict=True))
        deck.append(
            Unit(
                f"{grade} {type}",
                f"Strength by rank: {ranks}. Trumps {trumps or 'nothing'}.",
                type=type,
                copies=copies[step],
                trumps=trumps,
                names=names,
                strengths=strengths,
                costs=costs,
                source="one source",
                note="The strengths are in the rulebook; the names and copies are not.",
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
        "Army", "Fights, and explores huts and villages.", cost=4, supply=6, source="rulebook"
    ),
    FigureKind("Scout", "Builds a city, or gathers for one.", cost=6, supply=2, source="rulebook"),
)

"""The buildings, each followed by its upgrade, and city walls."""

from __future__ import annotations

from civwidgets.classic.content.kinds import Building
from civwidgets.classic.model.components import Icons

_NOTES = dict.fromkeys(("Market", "Bank"), "One source of four gives it 2 culture.")


def _marker(
    terrain: str | None, supply: int, *sides: tuple[str, int, Icons]
) -> tuple[Building, ...]:
    """The sides of one marker. Those that stand on any land are the limited ones."""
    made: list[Building] = []
    for name, cost, icons in sides:
        basic = made[0] if made else None
        shared = f"Upgrades the {basic.name}, whose markers it shares." if basic else ""
        made.append(
            Building(
                name,
                "{needs} {where}: {icons}. " + (shared or "The market starts with {supply}."),
                cost=cost,
                icons=icons,
                terrain=terrain,
                limited=terrain is None,
                supply=supply,
                upgrades=basic.id if basic else None,
                note=_NOTES.get(name, ""),
            )
        )
    return tuple(made)


CARDS = (
    *_marker("water", 10, ("Harbor", 7, Icons(trade=2, production=1))),
    *_marker("desert", 6, ("Trading Post", 7, Icons(trade=2, culture=1))),
    *_marker(
        "mountain", 6, ("Workshop", 7, Icons(production=3)), ("Iron Mine", 10, Icons(production=4))
    ),
    *_marker(
        "grassland",
        6,
        ("Library", 5, Icons(trade=1, culture=1)),
        ("University", 8, Icons(trade=2, culture=2)),
    ),
    *_marker(
        "grassland",
        6,
        ("Granary", 5, Icons(trade=1, production=1)),
        ("Aqueduct", 8, Icons(trade=2, production=2)),
    ),
    *_marker(
        None,
        5,
        ("Market", 7, Icons(trade=1, production=1, culture=1)),
        ("Bank", 10, Icons(trade=1, production=1, culture=1, coins=1)),
    ),
    *_marker(None, 5, ("Temple", 7, Icons(culture=2)), ("Cathedral", 10, Icons(culture=3))),
    *_marker(
        None,
        5,
        ("Barracks", 7, Icons(trade=2, combat=2)),
        ("Academy", 10, Icons(trade=2, combat=4)),
    ),
    Building(
        "City Walls",
        "{needs} On a city's centre: +{combat} to defend that city, and the attacker "
        "plays the first unit.",
        cost=7,
        icons=Icons(combat=4),
        source="one source",
        note="Only the cost is in doubt.",
    ),
)

"""What an agent's observation of A New Dawn needs beyond the types of the state's fields."""

from __future__ import annotations

from collections.abc import Iterable

from civwidgets.dawn.model.components import BARBARIANS, RESOURCES, SLOTS
from civwidgets.dawn.model.hexmap import DIFFICULTY, HexMap
from civwidgets.dawn.model.kinds import (
    CITY_STATES,
    FOCUS,
    LEADERS,
    NATURAL_WONDERS,
    VICTORY,
    WONDERS,
)
from civwidgets.dawn.model.state import RowCard
from civwidgets.dawn.options import EDITIONS
from civwidgets.dawn.packs.base.tiles import TILES

from .features import Layout, Sheet, Special, Writer, in_order

# In the state, but in no move.
WORDS = ("barbarian", "capital", "city", "city-state", "token", *(side[:-1] for side in TILES))
VALUES: dict[str, Iterable[str]] = {
    "barbarians": BARBARIANS,
    "edition": EDITIONS,
    "leader": LEADERS,
    "natural_wonders": NATURAL_WONDERS,
    "offer": WONDERS,
    "resources": RESOURCES,
    "victory_cards": VICTORY,
    "wonders": WONDERS,
}


def _row(layout: Layout, name: str) -> Writer:
    def slot(name: str) -> Writer:
        card, rest = layout.tally(f"{name}/card", FOCUS), layout.record(name, RowCard, {"card"})
        return lambda sheet, held: in_order([card, rest])(sheet, (held.card, held))

    return in_order([slot(f"{name}/{number}") for number in range(1, SLOTS + 1)])


def _unobserved(layout: Layout, name: str) -> Writer:
    return in_order([])


# Which agenda marked a card has no bearing on play.
SPECIAL: dict[str, Special] = {"row": _row, "completed": _unobserved}


def printed(layout: Layout) -> Writer:
    terrain = layout.planes("map/terrain", DIFFICULTY)
    icons = layout.planes("map/icons", [*CITY_STATES, *NATURAL_WONDERS, *BARBARIANS])

    def write(sheet: Sheet, board: HexMap) -> None:
        for cell, found in board.prints.items():
            terrain(sheet, found.terrain, cell)
            icons(sheet, found.city_state or found.natural_wonder or found.barbarian, cell)

    return write

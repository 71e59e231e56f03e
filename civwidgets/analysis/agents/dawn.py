"""What an agent's observation of A New Dawn needs beyond the types of the state's fields."""

from __future__ import annotations

from collections.abc import Iterable

from civwidgets.dawn.model.box import STANDARD
from civwidgets.dawn.model.components import BARBARIANS, RESOURCES, SLOTS
from civwidgets.dawn.model.hexmap import DIFFICULTY, HexMap
from civwidgets.dawn.model.state import RowCard
from civwidgets.dawn.ruleset import DAWN

from .features import Layout, Sheet, Special, Writer, in_order

_BOX = DAWN.boxes[STANDARD]  # an agent's words are the same in every edition

# In the state, but in no move.
WORDS = (
    "barbarian",
    "capital",
    "city",
    "city-state",
    "token",
    *(side[:-1] for side in _BOX.tiles.sides),
)
VALUES: dict[str, Iterable[str]] = {
    "barbarians": BARBARIANS,
    "edition": DAWN.boxes,
    "leader": _BOX.leaders,
    "natural_wonders": _BOX.natural_wonders,
    "offer": _BOX.wonders,
    "resources": RESOURCES,
    "victory_cards": _BOX.victory,
    "wonders": _BOX.wonders,
}


def _row(layout: Layout, name: str) -> Writer:
    def slot(name: str) -> Writer:
        card, rest = (
            layout.tally(f"{name}/card", _BOX.focus),
            layout.record(name, RowCard, {"card"}),
        )
        return lambda sheet, held: in_order([card, rest])(sheet, (held.card, held))

    return in_order([slot(f"{name}/{number}") for number in range(1, SLOTS + 1)])


def _unobserved(layout: Layout, name: str) -> Writer:
    return in_order([])


# Which agenda marked a card has no bearing on play.
SPECIAL: dict[str, Special] = {"row": _row, "completed": _unobserved}


def printed(layout: Layout) -> Writer:
    """Claim the planes for terrain and icons, and return what fills them from a map."""
    terrain = layout.planes("map/terrain", DIFFICULTY)
    icons = layout.planes("map/icons", [*_BOX.city_states, *_BOX.natural_wonders, *BARBARIANS])

    def write(sheet: Sheet, board: HexMap) -> None:
        for cell, found in board.prints.items():
            terrain(sheet, found.terrain, cell)
            icons(sheet, found.city_state or found.natural_wonder or found.barbarian, cell)

    return write

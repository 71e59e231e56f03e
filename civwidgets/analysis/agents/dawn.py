"""What an agent's observation of A New Dawn needs beyond the types of the state's fields."""

from __future__ import annotations

from collections.abc import Iterable

from civwidgets.dawn.model.components import BARBARIANS, RESOURCES, SLOTS
from civwidgets.dawn.model.hexmap import TERRAINS, HexMap
from civwidgets.dawn.model.state import RowCard, State
from civwidgets.dawn.ruleset import Dawn

from .features import Layout, Sheet, Special, Writer, in_order

_PIECES = ("barbarian", "capital", "city", "city-state", "token")


class DawnObservations:
    """For the cards and tiles of one game's box. See `Observations`."""

    def __init__(self, rules: Dawn, state: State) -> None:
        self._box = box = state.box
        self.largest_number = SLOTS
        self.WORDS = (*_PIECES, *(side[:-1] for side in box.tiles.sides))
        self.VALUES: dict[str, Iterable[str]] = {
            "barbarians": BARBARIANS,
            "edition": rules.boxes,
            "leader": box.leaders,
            "natural_wonders": box.natural_wonders,
            "offer": box.wonders,
            "resources": RESOURCES,
            "victory_cards": box.victory,
            "wonders": box.wonders,
        }
        # Which agenda marked a card has no bearing on play.
        self.SPECIAL: dict[str, Special] = {"row": self._row, "completed": _unobserved}

    def _row(self, layout: Layout, name: str) -> Writer:
        def slot(name: str) -> Writer:
            card = layout.tally(f"{name}/card", self._box.focus)
            rest = layout.record(name, RowCard, {"card"})
            return lambda sheet, held: in_order([card, rest])(sheet, (held.card, held))

        return in_order([slot(f"{name}/{number}") for number in range(1, SLOTS + 1)])

    def printed(self, layout: Layout) -> Writer:
        """Claim the planes for terrain and icons, and return what fills them from a map."""
        terrain = layout.planes("map/terrain", TERRAINS)
        sites = [*self._box.city_states, *self._box.natural_wonders]
        icons = layout.planes("map/icons", [*sites, *BARBARIANS])

        def write(sheet: Sheet, board: HexMap) -> None:
            for cell, found in board.prints.items():
                terrain(sheet, found.terrain, cell)
                icons(sheet, found.city_state or found.natural_wonder or found.barbarian, cell)

        return write


def _unobserved(layout: Layout, name: str) -> Writer:
    return in_order([])

"""What an agent's observation of the 2010 game needs beyond the types of the state's fields."""

from __future__ import annotations

from collections.abc import Iterable

from civwidgets.classic.content.kinds import Government
from civwidgets.classic.content.library import library
from civwidgets.classic.model.components import PHASE_NAMES, RESOURCES, UNSEEN, Icons
from civwidgets.classic.model.square_map import TERRAINS, SquareMap
from civwidgets.classic.model.state import MOVED, MOVING, READY, Fighter, Figure, State
from civwidgets.classic.ruleset import Classic
from civwidgets.core.engine.grid import cells

from .features import Layout, Sheet, Special, Writer

# In the state, but in no move.
_OTHERS = "ability action capital event figures government muster pay step village"


class ClassicObservations:
    """For the cards and numbers of one game's box. See `Observations`."""

    WORDS = (UNSEEN, READY, *PHASE_NAMES, *_OTHERS.split())

    def __init__(self, rules: Classic, state: State) -> None:
        self._box = box = state.box
        # The cards of every expansion keep their places, and those of a house rule come after.
        governments = [card.word for card in box.deck(Government).with_others.values()]
        self.VALUES: dict[str, Iterable[str]] = {
            "civilization": box.civilizations.with_others,
            "government": governments,
            "modules": library().optional,
            "new_governments": governments,
            "obsolete": box.wonders.with_others,
            "phase": PHASE_NAMES,
            "sites": box.sites.with_others,
            "techs": box.techs.with_others,
            "unit": box.units.with_others,
            "wonders_on_offer": box.wonders.with_others,
        }
        self.SPECIAL: dict[str, Special] = {
            "memory": _memory,
            "bonus": _bonus,
            "fighters": self._fighters,
            "figures": self._figures,
            "used": _used,
        }
        self.largest_number = max(
            box.numbers.most_trade,
            box.last_space,
            sum(unit.copies for unit in box.units.values()),  # each could open a front
            *(figure.supply for figure in box.figures.values()),
        )

    def _figures(self, layout: Layout, name: str) -> Writer:
        kinds = layout.planes(name, self._box.figures.with_others)
        statuses = layout.planes(f"{name}/status", (READY, MOVING, MOVED))

        def write(sheet: Sheet, figures: Iterable[Figure]) -> None:
            for figure in figures:
                kinds(sheet, figure.kind, figure.square)
                statuses(sheet, figure.status, figure.square)

        return write

    def _fighters(self, layout: Layout, name: str) -> Writer:
        # Room for two hands that defend a city. Any later fronts share the last place.
        numbers = self._box.numbers
        most = max(1, 2 * (numbers.battle_hand + numbers.units_for_a_city))
        fronts = {
            (side, front): layout.record(f"{name}/{side}/{front}", Fighter, {"front", "side"})
            for side in range(2)
            for front in range(1, most + 1)
        }

        def write(sheet: Sheet, fighters: Iterable[Fighter]) -> None:
            for fighter in fighters:
                fronts[fighter.side, min(fighter.front, most)](sheet, fighter)

        return write

    def printed(self, layout: Layout) -> Writer:
        """Lay out the terrain and its icons, and give the function that writes them."""
        terrain = layout.planes("map/terrain", [*TERRAINS, "face down"])
        numbers = [name for name in Icons._fields if name != "resource"]
        icons = layout.planes("map/icons", [*numbers, *RESOURCES])

        def write(sheet: Sheet, board: SquareMap) -> None:
            for cell in cells(board.hidden):
                terrain(sheet, "face down", cell)
            for cell, found in board.prints.items():
                terrain(sheet, found.terrain, cell)
                icons(sheet, board.icons[cell].resource, cell)
                for name in numbers:
                    icons(sheet, name, cell, getattr(board.icons[cell], name))

        return write


def _bonus(layout: Layout, name: str) -> Writer:
    total = layout.number(name)
    return lambda sheet, terms: total(sheet, sum(amount for _, amount in terms))


def _used(layout: Layout, name: str) -> Writer:
    """Each is a card or a verb, and then which use of it this was."""
    count = layout.tally(name, layout.words)

    def write(sheet: Sheet, uses: Iterable[str]) -> None:
        for use in uses:
            count(sheet, use.replace("/", " ").partition(" ")[0])

    return write


def _memory(layout: Layout, name: str) -> Writer:
    """A view shows what it remembers among the players' own fields, so this takes no room."""
    return lambda sheet, seen: None

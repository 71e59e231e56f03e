"""What an agent's observation of the 2010 game needs beyond the types of the state's fields."""

from __future__ import annotations

from collections.abc import Iterable

from civwidgets.classic.content.library import library
from civwidgets.classic.model.components import PHASE_NAMES, RESOURCES, UNSEEN, Icons
from civwidgets.classic.model.square_map import TERRAINS, SquareMap
from civwidgets.classic.model.state import MOVED, MOVING, READY, Fighter, Figure
from civwidgets.core.engine.grid import cells

from .features import Layout, Sheet, Special, Writer

_FRONTS = 12  # the later ones of a longer battle share the last place

# In the state, but in no move.
_OTHERS = "ability action capital event figures government muster pay step village"
WORDS = (UNSEEN, READY, *PHASE_NAMES, *_OTHERS.split())
# An observation has the same layout whichever expansions are in use.
_ALL = library()
VALUES: dict[str, Iterable[str]] = {
    "civilization": _ALL.civilizations,
    "government": _ALL.governments,
    "modules": _ALL.optional,
    "new_governments": _ALL.governments,
    "obsolete": _ALL.wonders,
    "phase": PHASE_NAMES,
    "sites": _ALL.sites,
    "techs": _ALL.techs,
    "unit": _ALL.units,
    "wonders_on_offer": _ALL.wonders,
}


def _figures(layout: Layout, name: str) -> Writer:
    kinds = layout.planes(name, _ALL.figures)
    statuses = layout.planes(f"{name}/status", (READY, MOVING, MOVED))

    def write(sheet: Sheet, figures: Iterable[Figure]) -> None:
        for figure in figures:
            kinds(sheet, figure.kind, figure.square)
            statuses(sheet, figure.status, figure.square)

    return write


def _fighters(layout: Layout, name: str) -> Writer:
    fronts = {
        (side, front): layout.record(f"{name}/{side}/{front}", Fighter, {"front", "side"})
        for side in range(2)
        for front in range(1, _FRONTS + 1)
    }

    def write(sheet: Sheet, fighters: Iterable[Fighter]) -> None:
        for fighter in fighters:
            fronts[fighter.side, min(fighter.front, _FRONTS)](sheet, fighter)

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


SPECIAL: dict[str, Special] = {
    "memory": _memory,
    "bonus": _bonus,
    "fighters": _fighters,
    "figures": _figures,
    "used": _used,
}


def printed(layout: Layout) -> Writer:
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

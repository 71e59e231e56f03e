"""The 2010 game's map as numbers, each from the rule that decides it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from civwidgets.classic.model.changes import set_figures
from civwidgets.classic.model.components import ARMY, SCOUT, VILLAGE
from civwidgets.classic.model.square import Square
from civwidgets.classic.model.state import READY, State
from civwidgets.classic.rules.city.founding import site_exclusions
from civwidgets.classic.rules.city.yields import city_trade, icons_at, production
from civwidgets.classic.rules.map.paths import Group, groups, reach_of
from civwidgets.classic.rules.map.pieces import armies_on
from civwidgets.classic.rules.military.battle import defence
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.offers import OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.position import Scope

from .layers import Layer, Shading, either, flags, refusals


def places(state: State) -> tuple[tuple[int, int], dict[Cell, tuple[int, int]]]:
    """The arrays' shape, and each square's row and column."""
    board = state.map
    return (board.height, board.width), {cell: board.place_of(cell) for cell in cells(board.spaces)}


def _ways(state: State, seat: Seat, fresh: bool) -> list[tuple[Cell, Group, Area]]:
    """Each group that could set out, and where to. If `fresh`, nobody has moved yet."""
    if fresh:
        state = state.copy()
        figures = state.players[seat].figures
        set_figures(state, seat, [figure._replace(status=READY) for figure in figures])
    player = state.players[seat]
    return [
        (origin, group, reach_of(state, seat, origin, group).area)
        for origin in cells(player.armies | player.scouts)
        for group in groups(player, origin)
    ]


def _reach(state: State, seat: Seat) -> tuple[Area, Area]:
    """Of the armies and of the scouts: now if the seat is moving, or else in its next Movement."""
    armies = scouts = 0
    for _, group, area in _ways(state, seat, fresh=state.phase != "move" or state.turn != seat):
        armies |= area if group.armies else 0
        scouts |= area if group.scouts else 0
    return armies, scouts


def _site_worth(state: State, seat: Seat) -> dict[Cell, float]:
    area = state.map.revealed
    for barred, _, _ in site_exclusions(state, seat):
        area &= ~barred

    def icons(cell: Cell) -> int:
        shown = icons_at(state, cell)
        return shown.trade + shown.production + shown.culture

    return {site: sum(map(icons, cells(state.map.around(site)))) for site in cells(area)}


def _threats(state: State, seat: Seat) -> Counter[Cell]:
    found: Counter[Cell] = Counter()
    for rival in state.rivals(seat):
        for origin, group, area in _ways(state, rival, fresh=True):
            if (group.armies, group.scouts) == (1, 0):
                found.update(dict.fromkeys(cells(area), armies_on(state.players[rival], origin)))
    return found


def _defence(state: State, square: Square) -> int | None:
    if square.city:
        return square.defence
    unguarded = 0 if square.marker == VILLAGE else None
    guards = [seat for seat, kind in square.figures if kind == ARMY]
    return defence(state, guards[0], state.map.index[square.name]) if guards else unguarded


def layers(state: State, seat: Seat) -> dict[str, Layer]:
    """Every layer by name. Those that say "yours" are this seat's."""
    board, scope = state.map, Scope(state)
    squares = {cell: Square(scope, _cell=cell) for cell in cells(board.revealed)}
    icons = {cell: square.icons for cell, square in squares.items()}
    armies, scouts = _reach(state, seat)
    worth, threats = _site_worth(state, seat), _threats(state, seat)

    def each(kind: str, meaning: str, value: Callable[[Square], object]) -> Layer:
        return Layer(kind, meaning, {cell: value(square) for cell, square in squares.items()})

    def shown(icon: str, kind: str = "number") -> Layer:
        values = {cell: getattr(found, icon) for cell, found in icons.items()}
        return Layer(kind, f"The {icon} that it shows now.", values)

    def figures(wanted: str) -> Callable[[Square], int]:
        return lambda square: sum(kind == wanted for _, kind in square.figures)

    return {
        "face_up": flags("Whether its tile is face up.", board.revealed),
        "terrain": each("text", "Its terrain.", lambda square: square.terrain),
        **{icon: shown(icon) for icon in ("trade", "production", "culture", "coins")},
        "resource": shown("resource", "text"),
        "owner": each("seat", "The seat whose city or outskirts it is.", lambda s: s.owner),
        "city": each("text", "capital or city, on a city's centre.", lambda square: square.city),
        "site": Layer("text", "What covers it, such as a building.", state.sites),
        "marker": each("text", "The marker there, such as hut.", lambda square: square.marker),
        "occupant": Layer(
            "seat", "The seat whose figures are there.", {c: state.occupant(c) for c in squares}
        ),
        "armies": each("number", "How many armies are there.", figures(ARMY)),
        "scouts": each("number", "How many scouts are there.", figures(SCOUT)),
        "defence": each("number", "Its defender's combat bonus.", lambda s: _defence(state, s)),
        "reach": flags("Whether a figure of yours can move there.", armies | scouts),
        "army_reach": flags("Whether an army of yours can.", armies),
        "scout_reach": flags("Whether a scout of yours can.", scouts),
        "city_site": flags("Whether a city of yours may stand there.", area_of(worth)),
        "city_icons": Layer("number", "The trade, production and culture around a site.", worth),
        "threat": Layer(
            "number",
            "How many rival armies can get there in one move.",
            {cell: threats[cell] for cell in squares},
        ),
    }


def _show_sites(state: State, seat: Seat) -> Shading:
    text = (
        f"Where a city of {state.name(seat)}'s may stand, given a scout and a city to spare, "
        "with the trade, production and culture of its outskirts added up."
    )
    sites = OnMap(state.map, (), site_exclusions(state, seat))
    return Shading(text, _site_worth(state, seat), reasons=refusals(sites))


def _show_reach(state: State, seat: Seat) -> Shading:
    text = f"Where {state.name(seat)}'s figures can end a move."
    return Shading(text, either(*_reach(state, seat)), classes=("army", "scout", "both"))


def _show_threats(state: State, seat: Seat) -> Shading:
    text = f"How many armies of {state.name(seat)}'s rivals can get here in one move."
    threats = _threats(state, seat)
    return Shading(text, threats, (0, max([2, *threats.values()])))


def _by_city(state: State, total: Callable[[State, Seat, Cell], int]) -> dict[Cell, float]:
    cities = ((seat, city) for seat in state.seats for city in cells(state.players[seat].cities))
    return {city: int(total(state, seat, city)) for seat, city in cities}


def _show_production(state: State, seat: Seat) -> Shading:
    return Shading("What each city can produce.", _by_city(state, production))


def _show_trade(state: State, seat: Seat) -> Shading:
    return Shading("The trade that each city collects.", _by_city(state, city_trade))


# This game's barbarians never leave their villages, so they put no square at risk.
OVERLAYS = {
    "city sites": _show_sites,
    "reach": _show_reach,
    "threats": _show_threats,
    "production": _show_production,
    "trade": _show_trade,
}

"""Where the next cities should stand."""

from __future__ import annotations

from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.founding import site_exclusions
from civwidgets.core.engine.grid import Area, Cell, cells

from .judging.outlook import Outlook
from .judging.routes import Routes
from .judging.worth import city_worth

_PER_TURN = 2.5  # what a turn's delay takes from a site's worth
_UNKNOWN_SITE = 7.5  # what a site on a face-down tile is taken to be worth


def legal_sites(outlook: Outlook) -> Area:
    """Where the seat could build a city now, given a scout and a city to spare."""
    area = outlook.board.revealed
    for barred, _, _ in site_exclusions(outlook.state, outlook.seat):
        area &= ~barred
    return area


def future_sites(outlook: Outlook) -> Area:
    """The squares that could take a city once the huts, villages and relics by them are gone."""
    board, state = outlook.board, outlook.state
    taken = board.block(board.block(state.cities)) | state.enemies(outlook.seat)
    taken |= board.block(state.outposts) & ~state.outposts | state.landmarks & ~state.outposts
    return board.inside(board.revealed) & ~(board.water | taken | state.huts | state.villages)


def cities_wanted(outlook: Outlook) -> int:
    """How many more the seat could ever have."""
    return outlook.most_cities - outlook.player.cities.bit_count()


def _prospects(outlook: Outlook, scout: Cell, sites: Area) -> list[tuple[float, Cell, Cell]]:
    """Each place that a scout might head for: its worth, the scout, and the square."""
    board, state, routes = outlook.board, outlook.state, Routes(outlook, 1 << scout)
    found = []
    for steps, layer in enumerate(routes.layers[: 4 * outlook.speed + 1]):
        turns = -(-steps // outlook.speed) + steps / 20
        for cell in cells(layer & sites):
            near = board.around(cell)
            huts = 0 if outlook.player.powers[hooks.FOUND_BY_HUTS] else near & state.huts
            delay = 1.2 * huts.bit_count() + (4 if near & state.villages else 0)
            delay += 2 if near & state.landmarks else 0
            delay += 1 if near & state.enemies(outlook.seat) else 0
            worth = city_worth(outlook, cell) - _PER_TURN * (max(turns, 0.6) + delay)
            found.append((worth, scout, cell))
    shore = board.beside(board.hidden) & ~(state.huts | state.villages | state.cities | board.water)
    for cell in cells(routes.nearest(shore & ~state.enemies(outlook.seat)))[:1]:
        turns = routes.steps(cell) / outlook.speed + 0.5
        unknown = (board.beside(1 << cell) & board.hidden).bit_length() - 1
        found.append((_UNKNOWN_SITE - _PER_TURN * turns, scout, unknown))
    return found


def plans(outlook: Outlook) -> dict[Cell, Cell]:
    """For the square of each scout that is to settle, its site or a square to discover."""
    wanted, found = cities_wanted(outlook), dict[Cell, Cell]()
    if wanted <= 0:
        return found
    sites, taken = future_sites(outlook), 0
    prospects = [
        p for scout in cells(outlook.player.scouts) for p in _prospects(outlook, scout, sites)
    ]
    for _, scout, cell in sorted(prospects, reverse=True):
        if scout not in found and len(found) < wanted and not taken >> cell & 1:
            found[scout] = cell
            taken |= outlook.board.block(outlook.board.block(1 << cell & sites))
    return found

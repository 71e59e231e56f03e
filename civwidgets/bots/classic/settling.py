"""Where the next cities should stand."""

from __future__ import annotations

from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.founding import site_bars
from civwidgets.core.engine.grid import Area, Cell, cells

from .judging.outlook import MOST_CITIES, Outlook
from .judging.routes import Routes
from .judging.worth import city_worth

_PER_TURN = 2.5  # what a turn's delay takes from a site's worth
_UNKNOWN_SITE = 7.5  # what a site on a face-down tile is taken to be worth


def legal_sites(out: Outlook) -> Area:
    """Where the seat could build a city now, given a scout and a city to spare."""
    area = out.board.revealed
    for barred, _, _ in site_bars(out.state, out.seat):
        area &= ~barred
    return area


def future_sites(out: Outlook) -> Area:
    """The squares that could take a city once the huts, villages and relics by them are gone."""
    board, state = out.board, out.state
    taken = board.block(board.block(state.cities)) | state.enemies(out.seat)
    taken |= board.block(state.outposts) & ~state.outposts | state.landmarks & ~state.outposts
    return board.inside(board.revealed) & ~(board.water | taken | state.huts | state.villages)


def cities_wanted(out: Outlook) -> int:
    """How many more the seat could ever have."""
    return MOST_CITIES - out.player.cities.bit_count()


def _prospects(out: Outlook, scout: Cell, sites: Area) -> list[tuple[float, Cell, Cell]]:
    """Each place that a scout might head for: its worth, the scout, and the square."""
    board, state, routes = out.board, out.state, Routes(out, 1 << scout)
    found = []
    for steps, layer in enumerate(routes.layers[: 4 * out.speed + 1]):
        turns = -(-steps // out.speed) + steps / 20
        for cell in cells(layer & sites):
            near = board.around(cell)
            huts = 0 if out.player.powers[hooks.FOUND_BY_HUTS] else near & state.huts
            delay = 1.2 * huts.bit_count() + 4 * bool(near & state.villages)
            delay += 2 * bool(near & state.landmarks)
            delay += bool(near & state.enemies(out.seat))
            worth = city_worth(out, cell) - _PER_TURN * (max(turns, 0.6) + delay)
            found.append((worth, scout, cell))
    shore = board.beside(board.hidden) & ~(state.huts | state.villages | state.cities | board.water)
    for cell in cells(routes.nearest(shore & ~state.enemies(out.seat)))[:1]:
        turns = routes.steps(cell) / out.speed + 0.5
        unknown = (board.beside(1 << cell) & board.hidden).bit_length() - 1
        found.append((_UNKNOWN_SITE - _PER_TURN * turns, scout, unknown))
    return found


def plans(out: Outlook) -> dict[Cell, Cell]:
    """For the square of each scout that is to settle, its site or a square to discover."""
    wanted, found = cities_wanted(out), dict[Cell, Cell]()
    if wanted <= 0:
        return found
    sites, taken = future_sites(out), 0
    prospects = [p for scout in cells(out.player.scouts) for p in _prospects(out, scout, sites)]
    for _, scout, cell in sorted(prospects, reverse=True):
        if scout not in found and len(found) < wanted and not taken >> cell & 1:
            found[scout] = cell
            taken |= out.board.block(out.board.block(1 << cell & sites))
    return found

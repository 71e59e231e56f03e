"""Changing the map's shape inside an edit."""

from __future__ import annotations

from collections.abc import Mapping

from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.errors import CivError
from civwidgets.core.text.text_map import MAX_SIDE
from civwidgets.dawn.rules.map.control import vacate
from civwidgets.dawn.rules.rounds import start_turn

from .hexmap import Axial, HexMap, Print, hex_map
from .state import State
from .text_map import tile_prints

# Larger than any finished map, so that its size alone tells that it is still to be cropped.
_SIDE = MAX_SIDE + 1
_RINGS = 3  # a tile's farthest space is 2 steps from its centre


def has_room(board: HexMap) -> bool:
    """Whether the map lies in the wide frame that `make_room` gives."""
    return len(board.rows) == _SIDE


def open_ground(board: HexMap) -> Area:
    """The empty places that are worth showing while tiles are laid."""
    room = board.spaces or 1 << cells_by_place(board)[_SIDE // 4, _SIDE // 2]
    for _ in range(_RINGS):
        room |= board.touching(room) & board.frame
    return room & ~board.spaces


def axial(board: HexMap, cell: Cell) -> Axial:
    """Its place, as a tile's shape counts."""
    column, row = board.places[cell]
    return column - row // 2, row


def cells_by_place(board: HexMap) -> dict[Axial, Cell]:
    """Every cell of the frame, on the map or not."""
    return {axial(board, cell): cell for cell in board.places}


def make_room(state: State) -> None:
    """Put the map in the middle of a wide, empty frame."""
    old = state.map
    frame = hex_map(((None,) * _SIDE,) * _SIDE, old.difficulties)
    if has_room(old):
        return
    down = (_SIDE - len(old.rows)) // 4 * 2  # even, so that each row keeps its indent
    across = (_SIDE - max(map(len, old.rows))) // 2
    at = {place: cell for cell, place in frame.places.items()}
    moved = {c: at[old.places[c][0] + across, old.places[c][1] + down] for c in old.prints}
    move_pieces(state, frame.reprinted({moved[c]: found for c, found in old.prints.items()}), moved)


def crop(state: State) -> None:
    """Undo `make_room`, which renames the spaces. An empty or oversized map is refused."""
    old = state.map
    if not old.spaces:
        raise CivError("The map has no spaces.")
    if has_room(old):
        new = old.cropped()
        if max(len(new.rows), len(new.rows[0])) > MAX_SIDE:
            raise CivError(f"A map may have at most {MAX_SIDE} rows and {MAX_SIDE} columns.")
        move_pieces(state, new, dict(zip(cells(old.spaces), cells(new.spaces), strict=True)))


def move_pieces(state: State, board: HexMap, moved: Mapping[Cell, Cell]) -> None:
    """Take this map, on which all that was on each old space is on its `moved` one."""

    def area(old: Area) -> Area:
        return area_of(moved[cell] for cell in cells(old))

    state.map, state.reinforced = board, area(state.reinforced)
    state.resources = {moved[cell]: kind for cell, kind in state.resources.items()}
    state.wonders = {wonder: moved[cell] for wonder, cell in state.wonders.items()}
    state.barbarians = {letter: moved[cell] for letter, cell in state.barbarians.items()}
    for player in state.players:
        player.capital, player.cities = area(player.capital), area(player.cities)
        player.tokens = area(player.tokens)
        player.caravans = tuple(sorted(moved[cell] for cell in player.caravans))
    restart(state)


def restart(state: State) -> None:
    """The move in hand may name spaces that have gone or have other names."""
    state.steps.clear()
    state.result = None
    start_turn(state, state.turn)


def reprint(state: State, prints: Mapping[Cell, Print | None]) -> None:
    """Replace these spaces, with all that is on them. None takes one off the map."""
    old, area = state.map, area_of(prints)
    for cell in cells(area & old.spaces):
        vacate(state, cell)
    gone = {name for cell, name in old.city_states.items() if cell in prints}
    gone -= {found.city_state for found in prints.values() if found}
    for player in state.players:
        player.capital &= ~area
        player.caravans = tuple(cell for cell in player.caravans if cell not in prints)
        player.diplomacy = tuple(held for held in player.diplomacy if held.card not in gone)
    state.wonders = {wonder: at for wonder, at in state.wonders.items() if at not in prints}
    state.resources = {at: kind for at, kind in state.resources.items() if at not in prints}
    state.barbarians = {letter: at for letter, at in state.barbarians.items() if at not in prints}
    for cell, found in prints.items():
        if found and found.resource:
            state.resources[cell] = found.resource
        if found and found.barbarian:
            state.barbarians[found.barbarian] = cell
    state.map = old.reprinted(prints)
    restart(state)


def print_tile(state: State, side: str, centre: Cell, turns: int) -> None:
    """Print a tile over whatever is there. Its capital goes to the first seat that has none."""
    board = state.map
    at = cells_by_place(board)
    prints = tile_prints(state.box, side, axial(board, centre), turns, None)
    if not prints.keys() <= at.keys():
        hint = "" if has_room(board) else " Make room first."
        raise CivError(f"On {board.names[centre]} the tile sticks out of the map's frame.{hint}")
    reprint(state, {at[place]: found for place, found in prints.items()})
    homeless = [player for player in state.players if not player.capital]
    for place, found in prints.items():
        if found.capital and homeless:
            homeless[0].capital = 1 << at[place]
            homeless[0].cities |= 1 << at[place]

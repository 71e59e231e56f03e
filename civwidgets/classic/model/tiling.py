"""Laying, turning and lifting tiles inside an edit.

A state keeps only what is printed on each square, so a face-up tile is told by its squares.
The players' pieces always stay where they are, as a city's outskirts may span several tiles.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.tiles import ARROWS, SIDE
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import join, one_of, slug

from .changes import change_table, reprint
from .square_map import Print, SquareMap, blank
from .state import State, minus, plus
from .text_map import lay_tile, put_down

_SQUARES = SIDE * SIDE
_SURELY = 12  # matching squares; cards and edits may have changed the others


class Laid(NamedTuple):
    """A face-up tile."""

    tile: str
    arrow: str


def home_tiles(box: Box) -> list[str]:
    """Those of this game's civilizations. Each goes by its civilization's id."""
    return [word for word in box.civilizations if word in box.every_tile]


def read_tile(box: Box, name: object) -> str:
    """A tile of this game, from such as "n07", "Tile 7" or "Rome's home tile"."""
    spellings = dict(box.peoples)
    for tile in box.every_tile:
        number = tile.removeprefix("n").lstrip("0")
        for short in (tile, number, f"n{number}") if number.isdecimal() else (tile,):
            endings = ("", "-tile", "-home-tile", "-s-home-tile")
            spellings |= dict.fromkeys([f"tile-{short}", *(short + it for it in endings)], tile)
    typed = slug(str(name)) if type(name) is int else name
    tile = one_of(typed, box.every_tile, "tile", spellings)
    if tile not in (*box.tiles, *home_tiles(box)):
        packs = [pack.id for pack in box.every_pack if tile in pack.neutral_tiles]
        why = f"Tile {tile} is not in this game."
        raise CivError(box.missing(tile) or (f"{why} {box.how_to_add(packs)}" if packs else why))
    return tile


@lru_cache(maxsize=512)
def _prints(face: str, arrow: str) -> tuple[Print, ...]:
    board = lay_tile(blank(SIDE, SIDE), face, 0, arrow).board
    return tuple(board.prints[cell] for cell in cells(board.revealed))


def _corners(board: SquareMap) -> tuple[list[Cell], bool]:
    """Where a face-up tile could lie, and whether the map is all tiles, so that each one does."""
    left, corners = board.revealed, []
    while left and not board.tile(corner := cells(left)[0]) & ~left:
        corners.append(corner)
        left &= ~board.tile(corner)
    if left:
        return [c for c in cells(board.revealed) if not board.tile(c) & ~board.revealed], False
    return corners, True


@lru_cache(maxsize=8)
def _survey(box: Box, board: SquareMap, neutral: tuple[str, ...]) -> Mapping[Cell, Laid | None]:
    """By its top-left square, each face-up tile. None is for one that is not from the box."""
    corners, all_tiles = _corners(board)
    matches = []
    for corner in corners:
        there = [board.prints[cell] for cell in cells(board.tile(corner))]
        for tile in (*neutral, *home_tiles(box)):
            for arrow in ARROWS:
                alike = sum(map(tuple.__eq__, there, _prints(box.every_tile[tile], arrow)))
                # A neutral tile that is out of the stack is somewhere, however it was repainted.
                if alike >= _SURELY or (all_tiles and tile in neutral):
                    matches.append((_SQUARES - alike, corner, Laid(tile, arrow)))
    found: dict[Cell, Laid | None] = dict.fromkeys(corners if all_tiles else ())
    covered, seen = 0, set()
    for _, corner, laid in sorted(matches):
        if laid.tile not in seen and not covered & board.tile(corner):
            found[corner] = laid
            covered |= board.tile(corner)
            seen.add(laid.tile)
    return found


def face_up(state: State) -> dict[str, Cell]:
    """The top-left square of each of the box's tiles that is on the map."""
    found = _survey(state.box, state.map, state.tiles)
    return {laid.tile: corner for corner, laid in found.items() if laid}


def _corner_of(state: State, cell: Cell) -> Cell | None:
    board = state.map
    corners = (*board.face_down, *_survey(state.box, board, state.tiles))
    return next((corner for corner in corners if board.tile(corner) >> cell & 1), None)


def laid_at(state: State, cell: Cell) -> Laid | None:
    """The box's tile that lies face up on this square, if one does."""
    corner = _corner_of(state, cell)
    return None if corner is None else _survey(state.box, state.map, state.tiles).get(corner)


def _tile_at(state: State, cell: Cell, turned_up: bool = False) -> Cell:
    corner, name = _corner_of(state, cell), state.map.names[cell]
    if corner is None:
        raise CivError(f"{name} is not on a tile. Set its terrain instead.")
    if turned_up and corner in state.map.face_down:
        raise CivError(f"{name} is face down.")
    return corner


def lay(state: State, tile: str, cell: Cell, arrow: str) -> None:
    """Put a tile in place of the one that has this square. If it is that one, it is only turned."""
    corner, old, board = _tile_at(state, cell), laid_at(state, cell), state.map
    if old and old.tile == tile:
        turn(state, cell, ARROWS.index(arrow) - ARROWS.index(old.arrow))
        return
    if tile in state.tiles or tile in face_up(state):
        at = f", at {board.names[face_up(state)[tile]]}" if tile in face_up(state) else ""
        raise CivError(f"Tile {tile} is already on the map{at}. Replace or remove it there first.")
    replace(state, tile, corner, arrow)


def replace(state: State, tile: str, corner: Cell, arrow: str) -> None:
    """As `lay`, even if that tile lies elsewhere too."""
    laid = lay_tile(state.map, state.box.every_tile[tile], corner, arrow)
    _clear(state, corner)
    _check_unbuilt(state, laid.relics)
    if tile in state.box.tiles:
        state.tiles = plus(state.tiles, tile)
    put_down(state, laid)


def turn(state: State, cell: Cell, quarters: int) -> None:
    """Turn a tile clockwise, with its markers and with any squares that were changed."""
    board, corner = state.map, _tile_at(state, cell, turned_up=True)
    moved = {}
    for square in cells(board.tile(corner)):
        row, column = board.place_of(square - corner)
        for _ in range(quarters % len(ARROWS)):
            row, column = column, SIDE - 1 - row
        moved[square] = corner + board.at(row, column)

    def area(old: Area) -> Area:
        return area_of(moved.get(square, square) for square in cells(old))

    _check_unbuilt(state, area(state.landmarks))
    state.huts, state.villages = area(state.huts), area(state.villages)
    state.village_icons, state.disasters = area(state.village_icons), area(state.disasters)
    known = (it._replace(square=moved.get(it.square, it.square)) for it in state.known)
    state.known = tuple(sorted(known))
    sites = {
        moved.get(at, at) if state.landmarks >> at & 1 else at: site
        for at, site in state.sites.items()
    }
    reprint(state, board.reprinted({to: board.prints[at] for at, to in moved.items()}))
    change_table(state, sites=sites)


def turn_face_down(state: State, cell: Cell) -> None:
    """Put a tile back in the stack, and a face-down one in its place."""
    board, corner = state.map, _tile_at(state, cell, turned_up=True)
    area = board.tile(corner)
    if held := area & (state.cities | state.occupied | state.built & ~state.landmarks):
        raise CivError(f"Take the pieces off {join(board.named(held))} first.")
    _clear(state, corner)
    prints = {at: printed for at, printed in board.prints.items() if not area >> at & 1}
    reprint(state, board.blank.reprinted(prints, tuple(sorted((*board.face_down, corner)))))


def _clear(state: State, corner: Cell) -> None:
    """Return a tile to the stack, and its markers to their piles."""
    old, others = laid_at(state, corner), ~state.map.tile(corner)
    if old and old.tile in state.tiles:
        state.tiles = minus(state.tiles, old.tile)
    state.huts &= others
    state.villages &= others
    state.village_icons &= others
    state.disasters &= others
    state.known = tuple(it for it in state.known if others >> it.square & 1)
    gone = state.landmarks & ~others
    change_table(state, sites={at: it for at, it in state.sites.items() if not gone >> at & 1})


def _check_unbuilt(state: State, landmarks: Area) -> None:
    """A square holds one site, so the other would be lost."""
    for cell in cells(landmarks & state.built & ~state.landmarks):
        site, name = state.title(state.sites[cell]), state.map.names[cell]
        raise CivError(f"A relic or city-state would come to {name}. Take the {site} off first.")

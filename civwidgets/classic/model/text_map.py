"""Reads and writes text maps. `docs/classic.md` describes the format."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.tiles import ARROWS, SIDE, Seating, turned
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.errors import CivError
from civwidgets.core.text.map_rows import check_indents, read_lines
from civwidgets.core.text.names import one_of, quote
from civwidgets.core.text.text_map import check_size, on_line, seat_capitals

from .changes import change_table, reprint
from .components import HUT, UNSEEN, VILLAGE
from .square_map import WATER, Print, SquareMap, blank
from .state import State

_TERRAINS = {"g": "grassland", "f": "forest", "m": "mountain", "d": "desert", "w": WATER}
_FEATURES = {"w": "wheat", "s": "silk", "n": "incense", "i": "iron"}
_FEATURES |= {"*": "natural wonder", "$": "coin"}
_MARKS = {feature: mark for mark, feature in _FEATURES.items()}
_SQUARE = re.compile(r"([gfmdw])([wsni*$])?([hvr]|@[0-4]?)?(?(2)|([wsni*$])?)")
_TILE = re.compile(r"tile (\S+) \(?(\d{1,3}) (\d{1,3})\)?(?: (\S+))?")

Place = tuple[int, int]


class Layout(NamedTuple):
    """A board with what starts on it. `capitals` gives each `@` its seat, if it names one."""

    board: SquareMap
    huts: Area
    villages: Area
    relics: Area
    capitals: Mapping[Cell, int | None]
    tiles: tuple[str, ...] = ()


@lru_cache(maxsize=1024)
def read_square(word: str) -> tuple[Print, str]:
    """What is printed on a square, and the mark of any piece that starts there."""
    match = _SQUARE.fullmatch(word.casefold())
    if not match:
        raise CivError(
            f"{quote(word)} is not a square. Write G, F, M, D or W, then perhaps one of w s n i "
            "* $, then perhaps h, v, r or @. Write ? for a face-down square and . for a gap."
        )
    return Print(_TERRAINS[match[1]], _FEATURES.get(match[2] or match[4])), match[3] or ""


def _lay(board: SquareMap, words: Mapping[Place, str]) -> Layout:
    read = {board.at(*at): read_square(word) for at, word in sorted(words.items())}
    marks = {cell: mark for cell, (_, mark) in read.items() if mark}
    return Layout(
        board.reprinted({cell: printed for cell, (printed, _) in read.items()}),
        area_of(cell for cell, mark in marks.items() if mark == "h"),
        area_of(cell for cell, mark in marks.items() if mark == "v"),
        area_of(cell for cell, mark in marks.items() if mark == "r"),
        {cell: int(m[1]) if m[1:] else None for cell, m in marks.items() if m[0] == "@"},
    )


def lone_square(word: str) -> Layout:
    """A map of this one square."""
    return _lay(blank(1, 1), {(0, 0): word})


@lru_cache(maxsize=16)  # a search turns up the same tiles in line after line
def lay_tile(board: SquareMap, face: str, corner: Cell, arrow: str) -> Layout:
    """The map with a tile turned up. Its `face` is from a box's `every_tile`."""
    top, left = board.place_of(corner)
    return _lay(board, {(top + r, left + c): word for (r, c), word in turned(face, arrow).items()})


def _relics(box: Box) -> dict[str, str]:
    """By the terrain that each lies on."""
    return {card.terrain: word for word, card in box.landmarks.items() if card.terrain}


def put_down(state: State, laid: Layout) -> None:
    """Make this the map, and add what starts on its new squares. A relic comes only once."""
    reprint(state, laid.board)
    state.huts |= laid.huts
    state.villages |= laid.villages
    state.village_icons |= laid.villages
    for cell in cells(laid.relics):
        relic = _relics(state.box).get(laid.board.describe(cell))  # a pack may take it out
        if relic and relic not in (*state.sites.values(), *state.discards):
            change_table(state, sites={**state.sites, cell: relic})


@cache
def face_down_map(seating: Seating) -> SquareMap:
    """The standard map, before the home tiles are turned up."""
    places = seating.places
    board = blank(max(r for r, _ in places) + SIDE, max(c for _, c in places) + SIDE)
    return board.reprinted({}, tuple(board.at(*place) for place in places))


@lru_cache(maxsize=16)  # games on a user's map, and the positions of a save, repeat one
def _layout(squares: tuple[tuple[Place, str], ...]) -> Layout:
    words = dict(squares)
    if not words:
        raise CivError("The map has no squares.")
    height, width = max(r for r, _ in words) + 1, max(c for _, c in words) + 1
    check_size(height, width)
    board, corners = blank(height, width), []
    unseen = {place for place, word in words.items() if word == UNSEEN}
    while unseen:
        top, left = min(unseen)
        tile = {(top + r, left + c) for r in range(SIDE) for c in range(SIDE)}
        corners.append(board.at(top, left))
        if not tile <= unseen:
            raise CivError(f"The ? on {board.names[corners[-1]]} is not part of a 4 by 4 tile.")
        unseen -= tile
    shown = {place: word for place, word in words.items() if word != UNSEEN}
    return _lay(board.reprinted({}, tuple(corners)), shown)


def _row(number: int, line: str) -> dict[Place, str]:
    words = {(number, column): word for column, word in enumerate(line.split()) if word != "."}
    for word in set(words.values()) - {UNSEEN}:
        read_square(word)
    return words


def write_rows(board: SquareMap) -> list[str]:
    """The map as text, without what lies on it."""
    return list(_written(board))


@lru_cache(maxsize=16)  # most positions of a game share one map
def _written(board: SquareMap) -> tuple[str, ...]:
    def word(cell: Cell) -> str:
        if printed := board.prints.get(cell):
            return printed.terrain[0].upper() + _MARKS.get(printed.feature or "", "")
        return UNSEEN if board.hidden >> cell & 1 else "."

    columns = range(board.width)
    return tuple(" ".join(word(board.at(row, c)) for c in columns) for row in range(board.height))


def read_rows(rows: list[str]) -> SquareMap:
    """The inverse of `write_rows`."""
    return _layout(tuple(it for n, row in enumerate(rows) for it in _row(n, row).items())).board


def _tile(line: str, tiles: list[str], box: Box) -> dict[Place, str]:
    match = _TILE.fullmatch(line)
    if not match:
        raise CivError("write a tile with its row, column and arrow, as in `tile n01 0,4 down`.")
    if match[1] == UNSEEN:
        squares = {(r, c): UNSEEN for r in range(SIDE) for c in range(SIDE)}
    else:
        name = one_of(match[1], box.every_tile, "tile", box.peoples)
        for pack in box.every_pack:
            if name in (*pack.home_tiles, *pack.neutral_tiles) and pack not in box.packs:
                raise CivError(f"tile {name} is not in this game. {box.how_to_add([pack.id])}")
        if name in tiles:
            raise CivError(f"there is only one tile {name}.")
        tiles.append(name)
        squares = turned(box.every_tile[name], one_of(match[4] or "up", ARROWS, "direction"))
    return {(int(match[2]) + r, int(match[3]) + c): word for (r, c), word in squares.items()}


def read_map(text: str, players: int, box: Box) -> Layout:
    """A user's text map, with one capital for each seat."""
    words: dict[Place, str] = {}
    tiles: list[str] = []
    rows = 0
    lines = read_lines(text)
    for line in lines:
        with on_line(line.number):
            if line.text.startswith("tile"):
                added = _tile(line.text, tiles, box)
            else:
                added, rows = _row(rows, line.text), rows + 1
            if twice := added.keys() & words.keys():
                raise CivError("row {}, column {} is already on the map.".format(*min(twice)))
            words |= added
    check_indents(lines)
    layout = _layout(tuple(words.items()))
    neutral = tuple(sorted({*box.tiles} & {*tiles}))
    if len(layout.board.face_down) + len(neutral) > len(box.tiles):
        raise CivError(f"The map needs more than the {len(box.tiles)} neutral tiles.")
    for back, area in ((HUT, layout.huts), (VILLAGE, layout.villages)):
        if area.bit_count() > (most := box.piles[back].total()):
            raise CivError(f"The map has {area.bit_count()} {back}s, but there are only {most}.")
    relics = _relics(box)
    for cell in cells(layout.relics):
        if not relics.pop(terrain := layout.board.describe(cell), None):
            name = layout.board.names[cell]
            raise CivError(f"This game has no relic left for the {terrain} on {name}.")
    return layout._replace(capitals=_seats(layout, players), tiles=neutral)


def _seats(layout: Layout, players: int) -> dict[Cell, int | None]:
    board, marked = layout.board, layout.capitals
    seated = {**marked, **seat_capitals(marked, players)}
    capitals = {cell: seat for cell, seat in seated.items() if seat in range(players)}
    for cell in capitals:
        name = board.names[cell]
        if board.water >> cell & 1:
            raise CivError(f"The capital on {name} stands on water.")
        if board.around(cell) & board.hidden:
            raise CivError(f"The capital on {name} is next to a face-down tile.")
        if board.block(1 << cell) & board.block(area_of(capitals) & ~(1 << cell)):
            raise CivError(f"The capital on {name} is less than 3 squares from another.")
    return capitals

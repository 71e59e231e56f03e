"""The tiles of A New Dawn as `cw.cards` lists them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache, partial

from civwidgets.core.content.tiles import Tile, in_words
from civwidgets.dawn.model.box import STANDARD, Box
from civwidgets.dawn.model.hexmap import Print, from_axial
from civwidgets.dawn.model.text_map import tile_prints
from civwidgets.dawn.ruleset import DAWN, Dawn
from civwidgets.draw.shapes import Scene, Sprite
from civwidgets.draw.tiles import lone_space, sheet

from .scene import CENTRE_RING, unplayed
from .terrain import terrain


def _sheet(box: Box, listed: Sequence[Tile]) -> str:
    @cache
    def space(found: Print, ring: Sprite) -> Sprite:
        board = from_axial({(0, 0): found}, box.components.difficulties)
        return lone_space(unplayed(box, board), ring)

    def scene(side: str) -> Scene:
        board = from_axial(tile_prints(box, side, (0, 0), 0, None), box.components.difficulties)
        detail = {}
        for cell, found in board.prints.items():
            ring = () if board.edge >> cell & 1 else CENTRE_RING
            detail[board.names[cell]] = space(found, ring)
        return terrain(board)._replace(detail=detail)

    return sheet([(tile.name, scene(tile.id)) for tile in listed])


@lru_cache(maxsize=8)
def tiles(rules: Dawn) -> Sequence[Tile]:
    """Both sides of each tile."""
    box = rules.boxes[STANDARD]
    return [_entry(box, side) for side in box.tiles.sides]


def _marks(box: Box, found: Print) -> list[str]:
    site = found.city_state or found.natural_wonder
    barbarian = found.barbarian and f"barbarian {found.barbarian}"
    marks = found.resource, barbarian, site and box.title(site), "capital" * found.capital
    return [mark for mark in marks if mark]


def _entry(box: Box, side: str) -> Tile:
    prints, rows = tile_prints(box, side, (0, 0), 0, None).values(), box.tiles.sides[side]
    lands = ("city-state" if found.city_state else found.terrain for found in prints)
    entry = Tile(
        f"Tile {side.upper()}",
        in_words(lands, (mark for found in prints for mark in _marks(box, found)), rows),
        word=side,
        sort=f"tile, side {side[-1].upper()}",
        rows=rows,
        draw=partial(_sheet, box),
    )
    return entry.in_place_of(DAWN.boxes[STANDARD].tiles.sides[side])

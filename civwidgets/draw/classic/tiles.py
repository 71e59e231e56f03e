"""The tiles of the 2010 game on their own, each with the arrow that is printed on its edge."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.library import library
from civwidgets.classic.content.tiles import ARROWS, SIDE, turned
from civwidgets.classic.model.state import State
from civwidgets.classic.model.text_map import lone_square, read_square
from civwidgets.classic.model.tiling import home_tiles
from civwidgets.classic.ruleset import Classic
from civwidgets.core.content.tiles import Tile, in_words
from civwidgets.draw.marks import Marks
from civwidgets.draw.pieces import shifted, token
from civwidgets.draw.shapes import Polygon, Scene, Sprite, Style
from civwidgets.draw.svg import svg
from civwidgets.draw.theme import INK, PAPER, TARGET
from civwidgets.draw.tiles import lone_space, sheet

from . import look, pieces
from .scene import scene
from .terrain import SIZE

_RIM = 14  # room for the arrow
_WIDTH = SIDE * SIZE + 2 * _RIM
_MARKS = {"h": "hut", "v": "village", "r": "relic"}


@lru_cache(maxsize=256)
def _square(box: Box, word: str) -> Sprite:
    laid = lone_square(word)
    state = State(players=[], huts=laid.huts, villages=laid.villages)
    state.map = laid.board.yielding(box.numbers.terrains)
    sprite = lone_space(scene(state, Marks()))
    if laid.relics:
        sprite += pieces.site("relic", look.KINDS["relic"], obsolete=False)
    if laid.capitals:
        sprite += shifted(token(11, Style(PAPER), look.CAPITAL, INK), (0, -4))
    return sprite


def _scene(box: Box, face: str, turns: int) -> Scene:
    words = turned(face, ARROWS[turns])
    centres = {str(at): (_RIM + (at[1] + 0.5) * SIZE, _RIM + (at[0] + 0.5) * SIZE) for at in words}
    detail = {str(at): _square(box, word) for at, word in words.items()}
    edge = SIDE * SIZE / 2
    points = [(0.0, edge), (-14.0, edge + _RIM - 2), (14.0, edge + _RIM - 2)]
    for _ in range(turns):
        points = [(-y, x) for x, y in points]
    arrow = shifted((Polygon(Style(TARGET), tuple(points)),), (_WIDTH / 2, _WIDTH / 2))
    return Scene(_WIDTH, _WIDTH, (), arrow, centres, SIZE / 2**0.5, detail=detail)


@lru_cache(maxsize=256)
def tile_picture(box: Box, tile: str, turns: int) -> str:
    """As SVG, turned clockwise by quarters."""
    return svg(_scene(box, box.every_tile[tile], turns))


def _sheet(box: Box, listed: Sequence[Tile]) -> str:
    return sheet([(tile.name, _scene(box, tile.rows, 0)) for tile in listed])


def tile_name(box: Box, tile: str) -> str:
    """Such as "Tile n01" or "Rome's home tile"."""
    home = tile in box.civilizations.with_others
    return f"{box.title(tile)}'s home tile" if home else f"Tile {tile}"


@lru_cache(maxsize=8)
def tiles(rules: Classic) -> Sequence[Tile]:
    """The home tiles and then the neutral ones, with every expansion."""
    box = rules.library
    return [_entry(box, tile) for tile in (*home_tiles(box), *box.tiles)]


def _entry(box: Box, tile: str) -> Tile:
    face, home = box.every_tile[tile], tile not in box.tiles
    squares = [read_square(word) for word in turned(face, ARROWS[0]).values()]
    marks = [it for printed, mark in squares for it in (printed.feature, _MARKS.get(mark)) if it]
    added = [
        pack
        for pack in library().packs
        if not pack.required and tile in (*pack.home_tiles, *pack.neutral_tiles)
    ]
    entry = Tile(
        tile_name(box, tile),
        in_words((printed.terrain for printed, _ in squares), marks, face),
        word=f"{tile}-tile" if home else tile,  # the civilization's own id is its sheet's
        sort=", ".join(["home tile" if home else "neutral tile", *(pack.name for pack in added)]),
        needs=tuple(pack.id for pack in added),
        rows=face,
        draw=partial(_sheet, box),
    )
    printed = library().every_tile.get(tile)
    if printed is None:
        return replace(entry, source="house rule", note="It is from a pack.")
    return entry.in_place_of(printed)

"""The editor's tools for the tiles of A New Dawn."""

from __future__ import annotations

from functools import partial

from civwidgets.core.errors import CivError
from civwidgets.core.history.position import state_of
from civwidgets.core.text.names import join
from civwidgets.dawn.model import laid_tiles
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.laid_tiles import TURNS, Laid, area_under, in_the_way
from civwidgets.dawn.model.position import Position
from civwidgets.dawn.model.tiling import axial, cells_by_place
from civwidgets.draw.dawn.scene import tile_picture
from civwidgets.table.editor import Tool, big_tool
from civwidgets.table.markup import tile_face

UPRIGHT = 1  # turns that make a tile higher than wide, like a card of the palette
_LAYS = "Its ringed centre goes there. A click on a laid tile replaces that one, turned to fit."
_TURNS = "It turns clockwise, with all that is on it, to the next way that it fits."


def tile_tools(box: Box, letter: str, turn: int) -> list[Tool]:
    """The tools that change a laid tile, and then each tile's side "a" or "b"."""
    return [
        big_tool("Turn a tile", "rotate-right", _turn, _TURNS),
        big_tool("Lift a tile", "eraser", _lift, "The whole tile comes off the map."),
        *(tile_tool(box, side, turn) for side in box.tiles.sides if side.endswith(letter)),
    ]


def tile_tool(box: Box, side: str, turn: int) -> Tool:
    """The tool that lays this side."""
    name = f"Tile {side.upper()}"
    face = tile_face(name, name, side.upper(), tile_picture(box, side, UPRIGHT), _LAYS)
    return Tool(face, partial(_lay, side, (turn + UPRIGHT) % TURNS), side)


def _lay(side: str, turns: int, position: Position, at: str) -> None:
    state = state_of(position)
    board, cell = state.map, state.map.index[at]
    if state.round and (old := laid_tiles.laid_at(state, cell)):
        # Among other tiles there is only one way to fit, whichever way this one is held.
        ways = [turns, old.turns, *range(TURNS)]
        fitting = (n for n in ways if not in_the_way(board, old, Laid(side, old.centre, n)))
        new = Laid(side, old.centre, next(fitting, turns))
        position.replace_tile(_with_room(position, new, at), side, new.turns)
        return
    covered = area_under(board, Laid(side, axial(board, cell), turns).places)
    if state.round and (held := covered & laid_tiles.pieces(state)):
        raise CivError(f"The tile would cover the pieces on {join(board.named(held))}.")
    position.lay(side, at, turns)


def _turn(position: Position, at: str) -> None:
    state = state_of(position)
    old = laid_tiles.tile_on(state, state.map.index[position[at].name])
    for sixths in range(1, TURNS):
        new = old._replace(turns=(old.turns + sixths) % TURNS)
        if not in_the_way(state.map, old, new):
            position.turn_tile(_with_room(position, new, at), sixths)
            return
    raise CivError(f"Tile {old.side.upper()} fits no other way. Lift a tile beside it first.")


def _with_room(position: Position, new: Laid, at: str) -> str:
    """Make room if the tile needs it, and give the name that this space has then."""
    number = [*position.map].index(at)
    if not cells_by_place(state_of(position).map).keys() >= {*new.places}:
        position.make_room()
    names: list[str] = [*position.map]
    return names[number]


def _lift(position: Position, at: str) -> None:
    position.remove("tile", at)

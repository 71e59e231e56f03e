"""The editor's pages of tiles for the 2010 game."""

from __future__ import annotations

from functools import partial

from civwidgets.classic.content.tiles import ARROWS
from civwidgets.classic.model.position import Position
from civwidgets.classic.model.tiling import face_up, home_tiles
from civwidgets.core.history.position import state_of
from civwidgets.draw.classic import look
from civwidgets.draw.classic.terrain import centre
from civwidgets.draw.classic.tiles import tile_name, tile_picture
from civwidgets.table.editor import Tool, big_tool
from civwidgets.table.markup import tile_face

TILE_PAGES = {"tiles": "Tiles", "homes": "Home tiles"}
_LAYS = "It takes the place of the tile there. The players' pieces stay."
_TURNS = "It turns a quarter clockwise, with its huts and villages. The players' pieces stay."
_HIDES = "The tile goes back to the stack, and a face-down one takes its place."


def tile_tools(page: str, position: Position, turn: int) -> list[Tool]:
    """Those that are on the map already are dimmed."""
    state = state_of(position)
    box, laid = state.box, face_up(state)
    tools = [
        big_tool("Turn a tile", "rotate-right", Position.turn_tile, _TURNS),
        big_tool("Face down", look.UNEXPLORED, _turn_face_down, _HIDES),
    ]
    for tile in home_tiles(box) if page == "homes" else box.tiles:
        name, picture = tile_name(box, tile), tile_picture(box, tile, 0)
        face = tile_face(name, name, box.title(tile), picture, _LAYS)
        if tile in laid:
            face = face._replace(style=f"{face.style} cw-dim")
        tools.append(Tool(face, partial(_lay, tile, turn), tile))
    return tools


def _lay(tile: str, turn: int, position: Position, at: str) -> None:
    """`turn` is as the map is drawn, which may be on its side."""
    board = state_of(position).map
    turn += centre(board, 0, 0)[0] == centre(board, 0, 1)[0]
    position.lay(tile, at, ARROWS[turn % len(ARROWS)])


def _turn_face_down(position: Position, at: str) -> None:
    position.remove("tile", at)

"""A position of A New Dawn as a scene."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import count
from civwidgets.dawn.model.box import STANDARD, Box
from civwidgets.dawn.model.hexmap import HexMap, from_axial
from civwidgets.dawn.model.state import State, bare_state
from civwidgets.dawn.model.text_map import tile_prints
from civwidgets.dawn.model.tiles import CORES
from civwidgets.dawn.model.tiling import has_room, open_ground
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.map_building import empty_frame
from civwidgets.dawn.rules.setup import populate
from civwidgets.draw.marks import Marks, draw_marks, draw_overlay
from civwidgets.draw.shapes import Icon, Layers, Point, Polygon, Scene, Sprite, Style, scaled
from civwidgets.draw.svg import svg
from civwidgets.draw.theme import INK, SEATS, initials

from . import look, pieces
from .terrain import HEXAGON, terrain, territory

_LAND, _LYING, _PIECE, _BADGE, _VISITOR = 5, 30, 40, 45, 50
CENTRE_RING = (Polygon(Style("", INK, 4), scaled(HEXAGON, 0.92)),)


def bare_map(state: State) -> Scene:
    """The terrain and, while tiles are being laid, the open ground around it."""
    board = state.map
    if has_room(board):
        return terrain(board, open_ground(board))
    frames = (empty_frame(state.box, core).frame for core in CORES)
    building = not state.round and board.frame in frames
    room = board.spaces
    for _ in range(4 if building else 0):
        room |= board.touching(room) & board.frame
    return terrain(board, room & ~board.spaces)


def scene(state: State, marks: Marks, knower: Seat | None = None) -> Scene:
    """This map has no secrets, so it is the same for every `knower`."""
    board, ground = state.map, bare_map(state)
    at = {cell: ground.centres[board.names[cell]] for cell in board.prints}
    layers = Layers()
    _lying(layers, state, at)
    _players(layers, state, at)
    _visitors(layers, state, at)
    draw_marks(layers, marks, ground)
    detail = dict(ground.detail)
    if marks.overlay:
        detail = dict.fromkeys(detail, ())  # a difficulty would be taken for the overlay's figure
        drop = dict.fromkeys(marks.overlay.cells, -19)
        draw_overlay(layers, marks.overlay, ground, 12.5, drop)
    return ground._replace(pieces=layers.sorted(), detail=_with_city_states(detail, state))


def piece_shapes(state: State, piece: str, seat: Seat | None) -> Sprite:
    """The piece that a `Moved` event names, about a space's centre; empty if it is unknown."""
    match piece:
        case "barbarian":
            return pieces.barbarian("")
        case "wonder":
            return pieces.wonder()
        case "caravan" if seat is not None:
            return pieces.caravan(seat)
        case "token" if seat is not None:
            return pieces.control_token(seat, initials(state)[seat], reinforced=False)
    return ()


def _with_city_states(detail: Mapping[str, Sprite], state: State) -> dict[str, Sprite]:
    """The detail, with their names added."""
    named = dict(detail)
    for cell, word in state.map.city_states.items():
        named[state.map.names[cell]] += pieces.name_plate(state.box.city_states[word].name)
    return named


def _lying(layers: Layers, state: State, at: dict[Cell, Point]) -> None:
    """Resources, natural wonders, city-states, the camps of beaten barbarians, and wonders."""
    board, held = state.map, spaces.controlled(state)
    for cell, resource in state.resources.items():
        layers.add(_LYING, pieces.resource(resource), at[cell])
    for cell, name in board.natural_wonders.items():
        if not held >> cell & 1:
            resource = state.box.natural_wonders[name].resource
            layers.add(_LYING, pieces.natural_wonder(resource), at[cell])
    for cell, name in board.city_states.items():
        if not held >> cell & 1:
            layers.add(_LYING, pieces.city_state(state.box.city_states[name].type), at[cell])
    for letter, cell in board.camps.items():
        if letter not in state.barbarians:
            layers.add(_BADGE, pieces.camp(letter), at[cell])
    for name, cell in state.wonders.items():
        x, y = at[cell]
        layers.add(_BADGE, pieces.wonder(state.box.wonders[name].type), (x + 15, y - 11))


@lru_cache(maxsize=64)
def _territory(colour: str, land: tuple[tuple[Cell, Point], ...], steps: tuple[int, ...]) -> Layers:
    """One border round all of a seat's spaces. `steps` lead from a cell to its neighbours."""
    layers, held = Layers(), dict(land)
    for cell, point in land:
        tint, border = territory(colour, tuple(cell + step in held for step in steps))
        layers.add(_LAND, tint, point)
        for side in border:
            layers.add(_LAND + 1, side, point)
    return layers


def _players(layers: Layers, state: State, at: dict[Cell, Point]) -> None:
    letters = initials(state)
    for seat, player in enumerate(state.players):
        land = tuple((cell, at[cell]) for cell in cells(player.spaces))
        layers.include(_territory(SEATS[seat], land, state.map.steps))
        for cell in cells(player.tokens):
            reinforced = bool(state.reinforced >> cell & 1)
            layers.add(_PIECE, pieces.control_token(seat, letters[seat], reinforced), at[cell])
        mature = spaces.mature_cities(state, seat) if state.round else 0
        for cell in cells(player.cities):
            city = pieces.city(seat, bool(player.capital >> cell & 1), bool(mature >> cell & 1))
            layers.add(_PIECE, city, at[cell])


def _visitors(layers: Layers, state: State, at: dict[Cell, Point]) -> None:
    """Barbarians and caravans, which step aside when they share a space."""
    shared = spaces.controlled(state) | state.map.city_state_area
    shared |= state.map.terrain["natural wonder"] | sum(1 << cell for cell in state.resources)
    for letter, cell in state.barbarians.items():
        x, y = at[cell]
        layers.add(
            _VISITOR, pieces.barbarian(letter), (x - 13, y - 3) if shared >> cell & 1 else (x, y)
        )
    caravans: defaultdict[Cell, list[int]] = defaultdict(list)
    for seat, player in enumerate(state.players):
        for cell in player.caravans:
            caravans[cell].append(seat)
    for cell, seats in caravans.items():
        for number, seat in enumerate(seats):
            x, y = at[cell]
            if shared >> cell & 1 or len(seats) > 1:
                x, y = x - 14 + 28 * number / max(len(seats) - 1, 1), y + 10
            layers.add(_VISITOR + 1 + number, pieces.caravan(seat), (x, y))


def unplayed(contents: Box, board: HexMap) -> Scene:
    """A map with what starts on it, and a ring on each space that has six neighbours."""
    state = bare_state(contents, [], STANDARD)
    populate(state, board)
    ground = terrain(board)
    at = {cell: ground.centres[board.names[cell]] for cell in board.prints}
    layers = Layers()
    _lying(layers, state, at)
    _visitors(layers, state, at)
    for cell, found in board.prints.items():
        if found.capital:
            layers.add(_PIECE, (Icon(Style(INK), 0, 0, 30, look.CAPITAL),), at[cell])
        if not board.edge >> cell & 1:
            layers.add(_LAND, CENTRE_RING, at[cell])
    detail = _with_city_states(dict.fromkeys(ground.centres, ()), state)
    return ground._replace(pieces=layers.sorted(), detail=detail)


@lru_cache(maxsize=256)
def tile_picture(contents: Box, side: str, turns: int) -> str:
    """A map tile on its own, with a ring on its centre."""
    prints = tile_prints(contents, side, (0, 0), turns, None)
    return svg(unplayed(contents, from_axial(prints, contents.components.difficulties)))


def picture(
    node: Node, prompt: str, arrows: tuple[tuple[str, str], ...], knower: Seat | None = None
) -> str:
    """The position as SVG, with the prompt and a line for each player."""
    state: State = node.state
    caption = [(INK, f"Round {state.round}. {prompt}" if state.round else prompt)]
    for seat, player in enumerate(state.players):
        facts = [
            count(player.cities.bit_count(), "city", "cities"),
            count(len(player.wonders), "wonder"),
            f"tech {player.tech}",
            f"{len(player.claims)} of {state.cards_to_win} victory cards",
        ]
        caption.append((SEATS[seat], f"{state.name(seat)}: {', '.join(facts)}"))
    return svg(scene(state, Marks(arrows=arrows), knower), caption, named=True)

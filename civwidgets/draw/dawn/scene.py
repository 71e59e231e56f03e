"""A position of A New Dawn as a scene."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache

from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import count
from civwidgets.dawn.model.box import STANDARD, Box
from civwidgets.dawn.model.hexmap import from_axial
from civwidgets.dawn.model.state import State, bare_state
from civwidgets.dawn.model.text_map import tile_prints
from civwidgets.dawn.model.tiles import CORES
from civwidgets.dawn.model.tiling import has_room, open_ground
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.map_building import empty_frame
from civwidgets.dawn.rules.setup import populate
from civwidgets.draw.marks import Marks, draw_marks
from civwidgets.draw.shapes import (
    Circle,
    Icon,
    Layers,
    Point,
    Polygon,
    Scene,
    Shape,
    Style,
    Text,
    box,
    disc,
)
from civwidgets.draw.svg import svg
from civwidgets.draw.theme import GOLD, INK, NEUTRAL, PAPER, SEATS, initials

from . import look
from .terrain import RADIUS, hexagon, terrain

_TINT, _LYING, _PIECE, _VISITOR, _BADGE = 5, 30, 40, 50, 60
_WHITE = Style(PAPER)


def bare_map(state: State) -> Scene:
    """The terrain and, while tiles are being laid, the open ground around it."""
    board = state.map
    if has_room(board):
        return terrain(board, open_ground(board))
    building = not state.round and any(board.frame == empty_frame(core).frame for core in CORES)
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
    draw_marks(layers, marks, ground.centres, hexagon, RADIUS, 1.2 if ground.width > 700 else 1)
    return ground._replace(pieces=layers.sorted())


def piece_shapes(state: State, piece: str, seat: Seat | None) -> tuple[Shape, ...]:
    """The piece that a `Moved` event names, about a space's centre; empty if it is unknown."""
    icon = {"caravan": look.CARAVAN, "barbarian": look.BARBARIAN, "wonder": look.WONDER}.get(piece)
    colour = NEUTRAL if seat is None or piece == "barbarian" else SEATS[seat]
    return tuple(disc((0, 0), 13, Style(colour, PAPER, 2), icon, PAPER)) if icon else ()


def _lying(layers: Layers, state: State, at: dict[Cell, Point]) -> None:
    """Resources, natural wonders, city-states, the camps of beaten barbarians, and wonders."""
    board, held = state.map, spaces.controlled(state)
    for cell, resource in state.resources.items():
        icon, colour, _ = look.RESOURCES[resource]
        layers.add(_LYING, *disc(at[cell], 13, Style(PAPER, "#00000033", 1), icon, colour))
    for cell, name in board.natural_wonders.items():
        icon, colour, _ = look.RESOURCES[state.box.natural_wonders[name].resource]
        if not held >> cell & 1:
            layers.add(_LYING, *disc(at[cell], 13.5, Style(PAPER, "#7b4fb0", 3.5), icon, colour))
    for cell, name in board.city_states.items():
        card, (x, y) = state.box.city_states[name], at[cell]
        icon, colour, _ = look.TYPES[card.type]
        if not held >> cell & 1:
            layers.add(_LYING, *disc((x, y - 1), 15, Style(PAPER, colour, 3), icon, colour))
        layers.add(
            _BADGE,
            box(Style("#1f2328dd"), x, y + 22, 10 + 6.9 * len(card.name), 16, 7),
            Text(Style(PAPER, width=12), x, y + 22, card.name, bold=True),
        )
    for letter, cell in board.camps.items():
        if letter not in state.barbarians:
            x, y = at[cell]
            mark = Text(Style(INK, width=10), x + 15, y - 12, letter, bold=True)
            layers.add(_LYING, Circle(Style(PAPER, INK, 1), x + 15, y - 12, 7), mark)
    for cell in state.wonders.values():
        x, y = at[cell]
        layers.add(_BADGE, *disc((x + 16, y - 14), 9.5, Style(GOLD, PAPER, 1.5), look.WONDER, INK))


def _players(layers: Layers, state: State, at: dict[Cell, Point]) -> None:
    letters = initials(state)
    for seat, player in enumerate(state.players):
        colour = SEATS[seat]
        solid = Style(colour, PAPER, 2)
        for cell in cells(player.spaces):
            layers.add(_TINT, Polygon(Style(colour + "2e", colour, 3), hexagon(at[cell])))
        for cell in cells(player.tokens):
            x, y = at[cell]
            if state.reinforced >> cell & 1:
                layers.add(_PIECE, *disc((x, y - 1), 13.5, solid, look.REINFORCED, PAPER))
            else:
                initial = Text(Style(PAPER, width=13), x, y, letters[seat], bold=True)
                layers.add(_PIECE, Circle(solid, x, y, 11.5), initial)
        mature = spaces.mature_cities(state, seat) if state.round else 0
        for cell in cells(player.cities):
            x, y = at[cell]
            icon = look.CAPITAL if player.capital >> cell & 1 else look.CITY
            rim = Style(colour, GOLD, 3.5) if mature >> cell & 1 else solid
            layers.add(_PIECE, box(rim, x, y - 1, 30, 26, 7), Icon(_WHITE, x, y - 1, 21, icon))


def _visitors(layers: Layers, state: State, at: dict[Cell, Point]) -> None:
    """Barbarians and caravans, which step aside when they share a space."""
    shared = spaces.controlled(state) | state.map.city_state_area
    shared |= state.map.terrain["natural wonder"] | sum(1 << cell for cell in state.resources)
    for letter, cell in state.barbarians.items():
        x, y = at[cell]
        x, y, size = (x - 11, y + 3, 12) if shared >> cell & 1 else (x, y - 1, 14)
        layers.add(_VISITOR, *disc((x, y), size, Style(NEUTRAL, PAPER, 1.5), look.BARBARIAN, PAPER))
        badge = (x + size * 0.85, y - size * 0.85)
        layers.add(_VISITOR + 1, Circle(Style(PAPER, INK, 1), *badge, 7.5))
        layers.add(_VISITOR + 1, Text(Style(INK, width=11), *badge, letter, bold=True))
    caravans: defaultdict[Cell, list[int]] = defaultdict(list)
    for seat, player in enumerate(state.players):
        for cell in player.caravans:
            caravans[cell].append(seat)
    for cell, seats in caravans.items():
        for number, seat in enumerate(seats):
            x, y = at[cell]
            if shared >> cell & 1 or len(seats) > 1:
                x, y = x - 13 + 26 * number / max(len(seats) - 1, 1), y + 12
            pill = box(Style(SEATS[seat], PAPER, 2), x, y, 29, 20, 9)
            layers.add(_VISITOR + 2 + min(number, 6), pill, Icon(_WHITE, x, y, 16, look.CARAVAN))


@lru_cache(maxsize=256)
def tile_picture(contents: Box, side: str, turns: int) -> str:
    """A map tile on its own, with a ring on its centre."""
    prints = tile_prints(contents, side, (0, 0), turns, None)
    board = from_axial(prints)
    state = bare_state(contents, [], STANDARD)
    populate(state, board)
    ground = terrain(board, labelled=False)
    at = {cell: ground.centres[board.names[cell]] for cell in board.prints}
    layers = Layers()
    _lying(layers, state, at)
    _visitors(layers, state, at)
    for cell, found in board.prints.items():
        if found.capital:
            layers.add(_PIECE, Icon(Style(INK), *at[cell], 32, look.CAPITAL))
        if board.around[cell].bit_count() == 6:
            layers.add(_TINT, Polygon(Style("", INK, 5), hexagon(at[cell])))
    return svg(ground._replace(pieces=layers.sorted()))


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
            f"{len(player.claims)} of {len(state.victory_cards)} victory cards",
        ]
        caption.append((SEATS[seat], f"{state.name(seat)}: {', '.join(facts)}"))
    return svg(scene(state, Marks(arrows=arrows), knower), caption)

"""A position of the 2010 game as a scene. It draws no secret but the knower's own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from civwidgets.classic.content.kinds import Landmark
from civwidgets.classic.content.looks import Symbol
from civwidgets.classic.model.components import PHASE_NAMES
from civwidgets.classic.model.state import MOVED, State
from civwidgets.classic.rules.city import yields
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import count
from civwidgets.draw.marks import OVER, Marks, draw_marks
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
from civwidgets.draw.theme import GOLD, INK, NEUTRAL, PAPER, SEATS, WRONG, initials

from . import look
from .terrain import SIZE, is_vast, resource_badge, square, terrain, yield_icons

_OUTSKIRTS, _SITE, _MARKER, _CITY, _FIGURE = 2, 4, 30, 40, 50
_LINES = 31  # of an overlay's type to the map's height: about 12 pixels in a small window
_PLATES = {  # by the kind of site, each with the colour of its icon
    "building": (Style("#fdfaf1", "#00000055", 1), "#4a3226"),
    "wonder": (Style("#ffe9a8", "#00000055", 1), "#4a3226"),
    "great person": (Style("#eadcf7", "#00000055", 1), "#4a3226"),
    "relic": (Style("#d3f7f3", "#0b7f86", 3), "#0b7f86"),
}
_OUTPOST = Style(PAPER, NEUTRAL, 3), NEUTRAL


def scene(state: State, marks: Marks, knower: Seat | None = None) -> Scene:
    """The map and its pieces. A hut's or village's face shows only if `knower` has seen it."""
    board = state.map
    ground = terrain(board)
    at = {board.index[name]: point for name, point in ground.centres.items()}
    layers = Layers()
    _sites(layers, state, at)
    _markers(layers, state, at, knower)
    _cities(layers, state, at)
    _figures(layers, state, at)
    if state.battle:
        layers.add(OVER, box(Style("", WRONG, 4), *at[state.battle.square], SIZE, SIZE, 7))
    zoom = 1.7 if is_vast(board) else 1.15
    type_size = min(ground.height / _LINES, 0.62 * SIZE)
    draw_marks(layers, marks, ground.centres, square, ground.radius, zoom, type_size)
    return ground._replace(pieces=layers.sorted())


def piece_shapes(state: State, piece: str, seat: Seat | None) -> tuple[Shape, ...]:
    """The piece that a `Moved` event names, about a square's centre; empty if it is unknown."""
    if piece not in look.PIECES or seat is None:
        return ()
    return tuple(disc((0, 0), 16, Style(SEATS[seat], PAPER, 2), look.PIECES[piece], PAPER))


def _sites(layers: Layers, state: State, at: dict[Cell, Point]) -> None:
    """Buildings, wonders, great people, relics and city-states, and what disasters have changed."""
    for cell in cells(state.disasters & ~state.built & ~state.cities):
        x, y = at[cell]
        layers.add(_SITE, Icon(Style("#b03030"), x - 15, y - 15, 14, look.DISASTER))
    for cell, name in state.sites.items():
        card, (x, y) = state.box.sites[name], at[cell]
        plate, colour = _PLATES.get(card.kind, _PLATES["building"])
        if isinstance(card, Landmark) and card.outpost:
            plate, colour = _OUTPOST
        icon = look.card_icon(state.box, card) or look.KINDS["building"]
        ink = Style("#999999" if name in state.obsolete else colour)
        layers.add(
            _SITE, box(plate, x, y, SIZE - 6, SIZE - 6, 14 if isinstance(card, Landmark) else 5)
        )
        layers.add(_SITE, Icon(ink, x, y - 7, 22, icon))
        layers.add(_SITE, *yield_icons(card.icons, x, y + 14, SIZE - 11))
        if card.icons.resource:
            layers.add(_SITE + 1, *resource_badge(card.icons.resource, x + 2, y - 2))


def _markers(layers: Layers, state: State, at: dict[Cell, Point], knower: Seat | None) -> None:
    """Huts and villages, with a badge for each face that the knower has seen."""
    for area, icon, colour in (
        (state.huts, look.HUT, "#8a6d3b"),
        (state.villages, look.VILLAGE, NEUTRAL),
    ):
        for cell in cells(area):
            x, y = at[cell]
            layers.add(_MARKER, *disc((x, y - 2), 15, Style(colour, PAPER, 2), icon, PAPER))
    for known in state.known:
        if knower in known.seats:
            (x, y), face = at[known.square], look.marker_face(state.box, known.face)
            rim = Style(PAPER, GOLD, 2.5)
            layers.add(_MARKER + 1, *disc((x + 12, y + 11), 12, rim, face.icon, face.colour))


def _around(style: Style, points: Iterable[Point], inset: float, radius: float) -> Polygon:
    """A box over the squares with these centres."""
    xs, ys = zip(*points, strict=True)
    width, height = max(xs) - min(xs) + SIZE - inset, max(ys) - min(ys) + SIZE - inset
    return box(style, (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, width, height, radius)


def _cities(layers: Layers, state: State, at: dict[Cell, Point]) -> None:
    letters, vast = initials(state), is_vast(state.map)
    for seat, player in enumerate(state.players):
        colour = SEATS[seat]
        border = Style(colour + "14", colour, 6.5 if vast else 3.5)
        for cell in cells(player.cities):
            centres = player.whole(1 << cell)
            land = [at[near] for near in cells(state.map.block(centres))]
            layers.add(_OUTSKIRTS, _around(border, land, 5 if vast else 2, 9))
            (x, y), points = at[cell], [at[centre] for centre in cells(centres)]
            rim = Style(colour, NEUTRAL, 5) if player.walls >> cell & 1 else Style(colour, PAPER, 2)
            icon = look.CAPITAL if player.capital >> cell & 1 else look.CITY
            layers.add(_CITY, _around(rim, points, 11, 8))
            if annex := [point for point in points if point != (x, y)]:
                layers.add(_CITY, Icon(Style(PAPER), x, y, 28, icon))
                layers.add(_CITY, Text(Style(PAPER, width=24), *annex[0], letters[seat], bold=True))
            else:
                ink = Style(PAPER, width=17 if vast else 13)
                layers.add(
                    _CITY, Icon(Style(PAPER), x, y - (7 if vast else 5), 20 if vast else 22, icon)
                )
                layers.add(_CITY, Text(ink, x, y + (11 if vast else 12), letters[seat], bold=True))
        for city, marker in player.tokens:
            x, y = at[city]
            icon, tint, left = state.box.symbols.get(marker, Symbol(look.CITY))
            corner = x - 19 if left else x + 19, y - 19
            layers.add(_CITY + 1, *disc(corner, 12, Style(PAPER, tint, 2), icon, tint))


def _figures(layers: Layers, state: State, at: dict[Cell, Point]) -> None:
    """One disc for each kind of figure of each seat, with a count if there are several."""
    groups: dict[Cell, Counter[tuple[int, str]]] = {}
    for seat, player in enumerate(state.players):
        for figure in player.figures:
            groups.setdefault(figure.square, Counter())[seat, figure.kind] += 1
    letters, vast = initials(state), is_vast(state.map)
    for cell, group in groups.items():
        crowded = len(group) > 1 or (state.built | state.cities) >> cell & 1
        for number, ((seat, kind), many) in enumerate(sorted(group.items())):
            (x, y), radius = at[cell], (11 if crowded else 16) + (4 if vast else 0)
            if len(group) > 1:  # along the diagonal, so that each stays in sight
                shift = 22 * number / (len(group) - 1) - 11
                x, y = x + shift, y + shift
            else:
                x, y = (x - 11, y - 11) if crowded else (x, y - 3)
            ready = any(f.square == cell and f.status != MOVED for f in state.players[seat].figures)
            moving = state.phase == "move" and state.turn == seat and ready
            style = Style(SEATS[seat], GOLD if moving else PAPER, 3 if moving else 2)
            layers.add(_FIGURE, *disc((x, y), radius, style, look.PIECES[kind], PAPER))
            # On a shared square, a badge goes to whichever side the diagonal leaves free.
            badge = (
                (x + (-15 if number else 15), y)
                if len(group) > 1
                else (x + radius * 0.75, y + radius * 0.8)
            )
            text = str(many) if many > 1 else letters[seat]
            plate = Style(INK if many > 1 else PAPER, PAPER, 1)
            layers.add(_FIGURE + 1, Circle(plate, *badge, 10 if vast else 8))
            ink = Style(PAPER if many > 1 else SEATS[seat], width=17 if vast else 12)
            layers.add(_FIGURE + 1, Text(ink, *badge, text, bold=True))


def picture(
    node: Node, prompt: str, arrows: tuple[tuple[str, str], ...], knower: Seat | None = None
) -> str:
    """The position as SVG, with the phase and a line for each player.

    The prompt is left out while play goes on, as it may speak of a seat's secrets.
    """
    state: State = node.state
    stage = f"Turn {state.round}: {PHASE_NAMES[state.phase]}" if state.round else "Setup"
    waiting = f"{stage}. {state.name(node.decision.seat)} is to move." if node.decision else prompt
    caption = [(INK, waiting)]
    for seat, player in enumerate(state.players):
        facts = [
            f"{player.trade} trade",
            count(len(player.techs), "tech"),
            f"culture space {player.culture_level}",
            count(int(yields.coins(state, seat)), "coin"),
        ]
        caption.append((SEATS[seat], f"{state.name(seat)}: {', '.join(facts)}"))
    return svg(scene(state, Marks(arrows=arrows), knower), caption)

"""A position of the 2010 game as a scene. It draws no secret but the knower's own."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from civwidgets.classic.content.kinds import Landmark
from civwidgets.classic.content.looks import Symbol
from civwidgets.classic.model.components import PHASE_NAMES
from civwidgets.classic.model.state import MOVED, State
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.turn.setup import standing_cities
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import count
from civwidgets.draw.marks import Marks, draw_marks, draw_overlay
from civwidgets.draw.shapes import Layers, Point, Scene, Sprite
from civwidgets.draw.svg import svg
from civwidgets.draw.theme import INK, SEATS, initials

from . import look, pieces
from .terrain import SIZE, centres_by_cell, is_vast, outskirts, terrain

_OUTSKIRTS, _SITE, _MARKER, _CITY, _FIGURE = 5, 30, 35, 40, 50


def scene(state: State, marks: Marks, knower: Seat | None = None) -> Scene:
    """The map and its pieces. A hut's or village's face shows only if `knower` has seen it."""
    board = state.map
    ground, at, layers = terrain(board), centres_by_cell(board), Layers()
    _sites(layers, state, at)
    _markers(layers, state, at, knower)
    _cities(layers, state, at)
    _figures(layers, state, at)
    if state.battle:
        layers.add(_FIGURE - 1, pieces.BATTLE, at[state.battle.square])
    draw_marks(layers, marks, ground)
    detail = _yields(state, ground)
    if marks.overlay:
        size = max(14, math.ceil(ground.height / 43))  # 11 pixels with the whole map on a laptop
        shaded = marks.overlay.cells
        draw_overlay(layers, marks.overlay, ground, size, dict.fromkeys(shaded, 22 - size / 2))
        detail |= dict.fromkeys(shaded, ())  # the plate takes the place of the yields
    return ground._replace(pieces=layers.sorted(), detail=detail)


def piece_shapes(state: State, piece: str, seat: Seat | None) -> Sprite:
    """The piece that a `Moved` event names, about a square's centre; empty if it is unknown."""
    kind = "army" if piece == "figures" else piece  # an army leads a mixed group
    if kind not in ("army", "scout") or seat is None:
        return ()
    return pieces.figure(seat, initials(state)[seat], kind)


def _yields(state: State, ground: Scene) -> dict[str, Sprite]:
    """What each square gives. A site's icons replace the printed ones, and a city has none."""
    names, detail = state.map.names, dict(ground.detail)
    for cell, name in state.sites.items():
        detail[names[cell]] = pieces.yield_row(state.box.sites[name].icons)
    return detail | {names[cell]: () for cell in cells(standing_cities(state))}


def _sites(layers: Layers, state: State, at: Mapping[Cell, Point]) -> None:
    """Buildings, wonders, great people, relics and city-states, and what lies on bare squares."""
    bare = ~state.built & ~standing_cities(state)
    for cell in cells(state.disasters & bare):
        layers.add(_SITE + 1, pieces.DISASTER, at[cell])
    for cell in cells(state.map.resources & bare):
        layers.add(_SITE + 1, pieces.resource(state.map.icons[cell].resource), at[cell])
    for cell, name in state.sites.items():
        card = state.box.sites[name]
        kind = "outpost" if isinstance(card, Landmark) and card.outpost else card.kind
        icon = look.card_icon(state.box, card) or look.KINDS["building"]
        layers.add(_SITE, pieces.site(kind, icon, name in state.obsolete), at[cell])
        if card.icons.resource:
            layers.add(_SITE + 1, pieces.resource(card.icons.resource), at[cell])


def _markers(layers: Layers, state: State, at: Mapping[Cell, Point], knower: Seat | None) -> None:
    """Huts and villages, with a badge for each face that the knower has seen."""
    for area, sprite in ((state.huts, pieces.HUT), (state.villages, pieces.VILLAGE)):
        for cell in cells(area):
            layers.add(_MARKER, sprite, at[cell])
    for known in state.known:
        if knower in known.seats:
            face = look.marker_face(state.box, known.face)
            layers.add(_MARKER + 1, pieces.known_face(face), at[known.square])


def _span(points: Iterable[Point]) -> tuple[Point, float, float]:
    """The middle, width and height of the squares with these centres."""
    xs, ys = zip(*points, strict=True)
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return middle, max(xs) - min(xs) + SIZE, max(ys) - min(ys) + SIZE


def _cities(layers: Layers, state: State, at: Mapping[Cell, Point]) -> None:
    letters, thickness = initials(state), 5.4 if is_vast(state.map) else 3.6
    for seat, player in enumerate(state.players):
        for cell in cells(player.cities & standing_cities(state)):
            squares = player.whole(1 << cell)
            middle, width, height = _span(at[near] for near in cells(state.map.block(squares)))
            tint, border = outskirts(SEATS[seat], width, height, thickness)
            layers.add(_OUTSKIRTS, tint, middle)
            for side in border:
                layers.add(_OUTSKIRTS + 1, side, middle)
            middle, width, height = _span(at[each] for each in cells(squares))
            if player.walls >> cell & 1:
                layers.add(_CITY, pieces.walls(width, height), middle)
            capital = bool(player.capital >> cell & 1)
            layers.add(_CITY + 1, pieces.city(seat, letters[seat], capital, width, height), middle)
        for city, marker in player.tokens:
            symbol = state.box.symbols.get(marker, Symbol(look.CITY))
            layers.add(_CITY + 2, pieces.city_marker(symbol), at[city])


def _figures(layers: Layers, state: State, at: Mapping[Cell, Point]) -> None:
    """One disc for each kind of figure of each seat, with a count if there are several."""
    groups: defaultdict[Cell, Counter[tuple[int, str]]] = defaultdict(Counter)
    for seat, player in enumerate(state.players):
        for figure in player.figures:
            groups[figure.square][seat, figure.kind] += 1
    letters, cities = initials(state), state.cities
    taken = cities | state.built | state.huts | state.villages
    for cell, group in groups.items():
        crowded = len(group) > 1 or bool(taken >> cell & 1)
        for number, ((seat, kind), many) in enumerate(sorted(group.items())):
            x, y = at[cell]
            if crowded:  # side by side, so that each stays in sight
                x += 26 * number / max(len(group) - 1, 1) - 13
                y += 15 if cities >> cell & 1 else -1
            ready = any(f.square == cell and f.status != MOVED for f in state.players[seat].figures)
            moving = state.phase == "move" and state.turn == seat and ready
            sprite = pieces.figure(seat, letters[seat], kind, many, small=crowded, moving=moving)
            layers.add(_FIGURE + number, sprite, (x, y))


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
    return svg(scene(state, Marks(arrows=arrows), knower), caption, named=True)

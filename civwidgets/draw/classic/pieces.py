"""The 2010 game's pieces, each about the centre of its square.

Most stand a little high, as a square has its yields along the bottom.
"""

from __future__ import annotations

from functools import cache

from civwidgets.classic.content.looks import Symbol
from civwidgets.classic.model.components import Icons
from civwidgets.core.engine.state import Seat
from civwidgets.draw.pieces import WHITE, badge, shifted, tile, token
from civwidgets.draw.shapes import Circle, Icon, Sprite, Style, box
from civwidgets.draw.theme import GOLD, INK, NEUTRAL, PAPER, SEATS, WRONG, Look

from . import look

_HIGH, _RIM = (0, -4), 1.8
_BROWN, _STONE = "#4a3226", "#3f434b"
_SITES = {  # by kind: the tile, the radius of its corners, and the colour of its icon
    "building": (Style("#fdf8ea", "#6b5a48", 0.9), 5, _BROWN),
    "wonder": (Style("#ffe08a", "#8a6a14", 0.9), 5, _BROWN),
    "great person": (Style("#eadcf7", "#6b5a80", 0.9), 5, _BROWN),
    "relic": (Style("#d3f7f3", "#0b7f86", 2), 10, "#0b7f86"),
    "outpost": (Style(PAPER, NEUTRAL, 2), 10, NEUTRAL),
}
HUT = shifted(token(12.5, Style("#8a6d3b", PAPER, _RIM), look.HUT, PAPER), _HIGH)
VILLAGE = shifted(token(12.5, Style(NEUTRAL, PAPER, _RIM), look.VILLAGE, PAPER), _HIGH)
DISASTER = shifted(token(7, WHITE, look.DISASTER, WRONG), (-16, -3))
BATTLE = (box(Style(WRONG + "33", WRONG, 3.5), 0, 0, 48, 48, 7),)


@cache
def yield_row(icons: Icons) -> Sprite:
    """A white disc for each point, and one for any combat bonus."""
    points = icons._replace(combat=min(icons.combat, 1))
    shown = [each for name, each in look.YIELDS.items() for _ in range(getattr(points, name))]
    gap = min(15, 46 / max(len(shown), 1))
    radius = 7.3 if len(shown) <= 3 else 6.2
    xs = [round(gap * (n - (len(shown) - 1) / 2), 1) for n in range(len(shown))]
    return (
        *(Circle(WHITE, x, 17, radius) for x in xs),
        *(
            Icon(Style(e.colour), x, 17, round(1.5 * radius, 1), e.icon)
            for x, e in zip(xs, shown, strict=True)
        ),
    )


@cache
def resource(name: str | None) -> Sprite:
    """In the top right corner."""
    icon, colour, _ = look.RESOURCES.get(name or "", look.ANY_RESOURCE)
    return shifted(token(8, WHITE, icon, colour), (14.5, -14.5))


@cache
def site(kind: str, icon: str, obsolete: bool) -> Sprite:
    """A building, a wonder, a great person, a relic or an outpost."""
    style, corner, ink = _SITES.get(kind, _SITES["building"])
    picture = Icon(Style("#999999" if obsolete else ink), 0, 0, 18, icon)
    return shifted((*tile(27, 27, corner, style), picture), (0, -3))


@cache
def known_face(face: Look) -> Sprite:
    """What a seat has seen under a hut or a village."""
    return shifted(token(8.5, Style(PAPER, GOLD, 2), face.icon, face.colour), (13, 2))


@cache
def city(seat: Seat, initial: str, capital: bool, width: float, height: float) -> Sprite:
    """It fills squares of this size, which are two for a metropolis."""
    body = tile(width - 14, height - 14, 6.5, Style(SEATS[seat], PAPER, _RIM))
    icon = Icon(WHITE, 0, -1, 25 if width == height else 28, look.CAPITAL if capital else look.CITY)
    corner = width / 2 - 9, height / 2 - 9
    return *body, icon, *badge(initial, corner, 8, Style(PAPER, SEATS[seat], 1), SEATS[seat])


@cache
def walls(width: float, height: float) -> Sprite:
    """A stone frame with a tower at each corner, to go under a city."""
    x, y = width / 2 - 6, height / 2 - 6
    towers = [box(Style(_STONE), dx, dy, 12, 12, 2) for dx in (-x, x) for dy in (-y, y)]
    return box(Style(_STONE), 0, 0, width - 5, height - 5, 3), *towers


@cache
def city_marker(symbol: Symbol) -> Sprite:
    """On a city's top right corner, or on its left side, under the square's name."""
    icon, colour, left = symbol
    return shifted(
        token(8.5, Style(PAPER, colour, 1.5), icon, colour), (-18, -4) if left else (17, -17)
    )


@cache
def figure(
    seat: Seat, initial: str, kind: str, many: int = 1, small: bool = False, moving: bool = False
) -> Sprite:
    """A disc with its owner's initial, and a count for a stack. If `moving`, its rim is gold."""
    colour = SEATS[seat]
    radius, size, aside = (10.5, 5.5, 4.5) if small else (14.5, 6.5, 14.5)
    reach = 11 if small else 8  # of the badges, above and below the middle
    style = Style(colour, GOLD, 3) if moving else Style(colour, PAPER, _RIM)
    shapes = token(radius, style, look.PIECES[kind], PAPER)
    shapes += badge(initial, (aside, reach), size, Style(PAPER, colour, 1), colour)
    if many > 1:
        shapes += badge(str(many), (aside, -reach), size + 0.5, Style(INK, PAPER, 1), PAPER)
    return shifted(shapes, _HIGH)

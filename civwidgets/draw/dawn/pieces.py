"""A New Dawn's pieces, each about the centre of its space."""

from __future__ import annotations

from functools import cache

from civwidgets.core.engine.state import Seat
from civwidgets.draw.pieces import WHITE, badge, disc, label, plate, shifted, tile, token
from civwidgets.draw.shapes import Icon, Sprite, Style
from civwidgets.draw.theme import GOLD, INK, NEUTRAL, PAPER, SEATS

from . import look

_RIM = 1.6
_LETTER = Style(PAPER, NEUTRAL, 1)


@cache
def wonder(type: str = "") -> Sprite:
    """In the colour of its type, or else in gold."""
    colour, ink = (look.TYPES[type].colour, PAPER) if type else (GOLD, INK)
    return token(7.5, Style(colour, PAPER, 1.4), look.WONDER, ink)


@cache
def city(seat: Seat, capital: bool, mature: bool) -> Sprite:
    """A mature city has a gold rim."""
    style = Style(SEATS[seat], GOLD, 3) if mature else Style(SEATS[seat], PAPER, _RIM)
    icon = Icon(WHITE, 0, 0, 19, look.CAPITAL if capital else look.CITY)
    return *tile(28, 28, 5.5, style), icon


@cache
def control_token(seat: Seat, initial: str, reinforced: bool) -> Sprite:
    """It bears its owner's initial, or a shield once it is reinforced."""
    style = Style(SEATS[seat], PAPER, _RIM)
    if reinforced:
        return token(12.5, style, look.REINFORCED, PAPER)
    return *disc(10.5, style), label(initial, 13, PAPER)


@cache
def caravan(seat: Seat) -> Sprite:
    """A pill, so that it is not taken for a token."""
    return *tile(24, 17, 8, Style(SEATS[seat], PAPER, _RIM)), Icon(WHITE, 0, 0, 13, look.CARAVAN)


@cache
def barbarian(letter: str) -> Sprite:
    """With a badge for its letter, unless that is empty."""
    body = token(11.5, Style(NEUTRAL, PAPER, _RIM), look.BARBARIAN, PAPER)
    return body + badge(letter, (-10, -9), 6, _LETTER, INK) if letter else body


@cache
def camp(letter: str) -> Sprite:
    """A tent with its letter, where a beaten barbarian will return."""
    tent = token(7.5, _LETTER, look.CAMP, NEUTRAL)
    return shifted(tent + badge(letter, (3, -9), 4.6, _LETTER, INK), (17, 6))


@cache
def resource(name: str) -> Sprite:
    """It lies low, to leave the terrain in sight."""
    icon, colour, _ = look.RESOURCES[name]
    return shifted(token(9.5, WHITE, icon, colour), (0, 5))


@cache
def natural_wonder(gives: str) -> Sprite:
    """The resource that it gives, in a purple rim."""
    icon, colour, _ = look.RESOURCES[gives]
    return shifted(token(9.5, Style(PAPER, "#6d43a3", 2.2), icon, colour), (0, 5))


@cache
def city_state(type: str) -> Sprite:
    """Square like a city, so that it is not taken for a token, with a badge for its type."""
    icon, colour, _ = look.TYPES[type]
    hall = (
        *tile(22, 21, 4.5, Style(PAPER, colour, 2)),
        Icon(Style(colour), 0, 0, 14, look.CITY_STATE),
    )
    kind = shifted(token(6, Style(colour, PAPER, 1), icon, PAPER), (15, -5))
    return shifted((*hall, *kind), (0, -3))


@cache
def name_plate(name: str) -> Sprite:
    """A city-state's name, between its piece and the name of its space."""
    return shifted(plate(name, 10, INK, PAPER), (0, 9.5))

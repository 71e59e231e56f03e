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
WONDER = token(7.5, Style(GOLD, PAPER, 1.2), look.WONDER, INK)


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
    """Where a beaten barbarian will return."""
    return badge(letter, (18, 4), 6, _LETTER, INK)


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
    """In the colour and with the icon of its type of card."""
    icon, colour, _ = look.TYPES[type]
    return shifted(token(12, Style(PAPER, colour, 2.4), icon, colour), (0, -2))


@cache
def name_plate(name: str) -> Sprite:
    """A city-state's name, between its piece and the name of its space."""
    return shifted(plate(name, 7.5, INK, PAPER), (0, 11.5))

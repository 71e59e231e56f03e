"""What both games' pieces are made of: discs, tiles, badges and plates, about the origin."""

from __future__ import annotations

from functools import lru_cache

from .shapes import Circle, Icon, Point, Sprite, Style, Text, box, moved
from .theme import PAPER

_SHADOW, _DROP = Style("#0b162447"), 1.5
WHITE = Style(PAPER)


def shifted(sprite: Sprite, point: Point) -> Sprite:
    """The sprite with its origin at this point."""
    return tuple(moved(shape, point) for shape in sprite)


def disc(radius: float, style: Style) -> Sprite:
    """A blank round piece, over its shadow."""
    return Circle(_SHADOW, 0, _DROP, radius + style.width / 2), Circle(style, 0, 0, radius)


def token(radius: float, style: Style, icon: str, ink: str) -> Sprite:
    """A round piece with an icon."""
    return *disc(radius, style), Icon(Style(ink), 0, 0, round(radius * 1.22, 1), icon)


def tile(width: float, height: float, corner: float, style: Style) -> Sprite:
    """A blank piece with rounded corners, over its shadow."""
    rim = style.width
    shadow = box(_SHADOW, 0, _DROP, width + rim, height + rim, corner + rim / 2)
    return shadow, box(style, 0, 0, width, height, corner)


def label(text: str, size: float, ink: str) -> Text:
    """A letter or a figure in bold. Two are set smaller, to take the same room."""
    return Text(Style(ink, width=round(size if len(text) < 2 else size * 0.8, 1)), 0, 0, text, True)


def badge(text: str, point: Point, radius: float, style: Style, ink: str) -> Sprite:
    """A small disc with a letter or a figure."""
    return shifted((Circle(style, 0, 0, radius), label(text, radius * 1.5, ink)), point)


@lru_cache(maxsize=512)
def plate(text: str, size: float, colour: str, ink: str) -> Sprite:
    """A pill that fits some bold text."""
    height = size * 1.25
    width = max(height, size * (0.7 + 0.6 * len(text)))
    pill = box(Style(colour), 0, 0, width, height, height * 0.45)
    return shifted((pill, Text(Style(ink, width=size), 0, 0, text, bold=True)), (0, 0))

"""The small cards that the strip under the map is made of."""

from __future__ import annotations

from markupsafe import Markup

from ...classic.catalog import CARDS, GOVERNMENTS, title
from ...classic.components import Icons
from ...core.cards import Card
from ...draw.classic import look
from ..kit import Face
from ..markup import concat, html, icon

BREAK = Face("", "", Markup(), style="cw-break")


def sign(word: str) -> Markup:
    """The icon for a card, piece, resource or number; nothing if it has none."""
    word = word.removeprefix("hut-").removeprefix("village-")
    if found := look.YIELDS.get(word) or look.RESOURCES.get(word):
        return icon(found.icon)
    kind = CARDS[word].kind if word in CARDS else ""
    name = look.SITES.get(word) or look.PIECES.get(word.rpartition("-")[2]) or look.KINDS.get(kind)
    return icon(name) if name else Markup()


def shown_icons(icons: Icons) -> Markup:
    numbers = ((name, getattr(icons, name)) for name in look.YIELDS)
    return concat(html("{}{} ", number, sign(name)) for name, number in numbers if number)


def label(text: object) -> Face:
    return Face("", "", html('<div class="cw-chip-body">{}</div>', text), style="cw-label")


def chip(word: str, name: str, line: object, text: str = "", picture: object = None) -> Face:
    face = html(
        '<div class="cw-chip-body"><b>{} {}</b><div class="cw-muted">{}</div></div>',
        sign(word) if picture is None else picture,
        name,
        line,
    )
    return Face(word, name, face, text, style="cw-chip")


def pill(word: str, name: str, content: object, text: str) -> Face:
    """One line high, so that a whole market fits. A first click shows its `text`."""
    body = html('<div class="cw-chip-body">{}</div>', content)
    return Face(word, name, body, text, style="cw-chip cw-slim cw-low")


def about(card: Card) -> str:
    return f"{card.facts[0].upper()}{card.facts[1:]}. {card.text}"


def card_face(word: str, card: Card, small: bool) -> Face:
    """Any card: a chip if it is one of many, or else with its text."""
    if small:
        return chip(word, card.name, card.text, about(card), sign(card.id))
    face = html(
        '<div class="cw-card-head cw-plain"><b>{} {}</b></div>'
        '<div class="cw-card-body"><div>{}</div></div>',
        sign(card.id),
        card.name,
        card.text,
    )
    return Face(word, card.name, face, about(card), style="cw-wide")


def card_for(verb: str, word: str) -> Card | None:
    """The card that a move's second word names. A government may share a tech's name."""
    return GOVERNMENTS.get(word) if verb == "govern" else CARDS.get(word)


def name_of(word: str) -> str:
    name = title(word)
    return name[0].upper() + name[1:]

"""The small cards that the strip under the map is made of."""

from __future__ import annotations

from markupsafe import Markup

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Component, GreatPerson, Power
from civwidgets.classic.model.components import Icons
from civwidgets.classic.model.state import State
from civwidgets.core.content.cards import Card
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count
from civwidgets.draw.classic import look
from civwidgets.table.controls import Face
from civwidgets.table.markup import concat, html, icon

BREAK = Face("", "", Markup(), style="cw-break")
LONG_TEXT = 100  # letters; a card with more is twice as wide


def sign(word: str) -> Markup:
    """The icon for a piece, a resource or a number; nothing if it has none."""
    found = look.YIELDS.get(word) or look.RESOURCES.get(word)
    name = found.icon if found else look.PIECES.get(word.rpartition("-")[2])
    return icon(name) if name else Markup()


def card_sign(box: Box, word: str) -> Markup:
    """The same, for a word that may also be a card, a hut or a village."""
    if word in box.every_marker:
        return icon(look.marker_face(box, word).icon)
    card = box.every_card.get(word)
    name = look.card_icon(box, card) if card else None
    return icon(name) if name else sign(word)


def shown_icons(icons: Icons) -> Markup:
    """A number and a picture for each kind that there is."""
    numbers = ((name, getattr(icons, name)) for name in look.YIELDS)
    return concat(html("{}{} ", number, sign(name)) for name, number in numbers if number)


def label(text: object) -> Face:
    """Words in the strip that cannot be clicked."""
    return Face("", "", html('<div class="cw-chip-body">{}</div>', text), style="cw-label")


def remark(text: object) -> Face:
    """A line of its own, across the strip."""
    return label(text)._replace(style="cw-label cw-remark")


def chip(word: str, name: str, line: object, text: str = "", picture: object = None) -> Face:
    """A small card: a picture and a name, over one `line`. A first click shows its `text`."""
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
    """Its kind, numbers and text, for the inspector."""
    return f"{card.facts[0].upper()}{card.facts[1:]}. {card.text}"


def card_face(box: Box, word: str, card: Card, small: bool, note: str = "") -> Face:
    """Any card: a chip if it is one of many, or else with its text."""
    picture = card_sign(box, card.id)
    if small:
        line = f"{note} · {card.text}" if note else card.text
        return chip(word, card.name, line, about(card), picture)
    icons = shown_icons(card.icons) if isinstance(card, GreatPerson) else ""
    face = html(
        '<div class="cw-card-head cw-plain"><b>{} {}</b><span>{}</span></div>'
        '<div class="cw-card-body"><div>{}</div></div>',
        *(picture, card.name, icons, card.text),
    )
    face += html('<div class="cw-card-foot">{}</div>', note) if note else ""
    style = "cw-wide cw-prose cw-long" if len(card.text) > LONG_TEXT else "cw-wide cw-prose"
    return Face(word, card.name, face, about(card), style=style)


def card_for(state: State, verb: str, word: str) -> Component | None:
    """The card that a word of a move names. A government may share a tech's name."""
    return state.box.governments.get(word) if verb == "govern" else state.box.every_card.get(word)


def has_markers(box: Box, card: Card) -> bool:
    """Whether it is a card whose worth lies in the markers on it."""
    return card.kind in box.displays and box.displays[card.kind].markers


def standing(state: State, seat: Seat, card: Component) -> str:
    """A few words on how a card stands with a seat, where its text does not tell."""
    player = state.players[seat]
    if has_markers(state.box, card):
        return count(player.counters.get(card.id, 0), "marker")
    counters = player.counters.get(card.id, 0) if card.id in player.cards else 0
    notes = [count(counters, "counter")] if counters else []
    held = card.id in player.cards + player.face_down
    if held and isinstance(card, Power) and card.works and not card.works(state, seat):
        notes.append("no effect now")
    elif card.id in player.face_down:
        notes.append("idle until played" if state.box.hand_cards[card.id].stays else "face down")
    return ", ".join(notes)


def name_of(box: Box, word: str) -> str:
    """Its title, with a capital letter."""
    name = box.title(word)
    return name[0].upper() + name[1:]

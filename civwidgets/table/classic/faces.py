"""The icons, numbers and cards that the other panels are made of."""

from __future__ import annotations

from markupsafe import Markup

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Component, Power, Site, TwoSided
from civwidgets.classic.model.components import Icons
from civwidgets.classic.model.state import State
from civwidgets.core.content.cards import Card
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.sums import Sum
from civwidgets.core.text.names import capitalized, count
from civwidgets.draw.classic import look
from civwidgets.table.controls import Face
from civwidgets.table.markup import card_body, concat, html, icon

_COLOURS = {
    "culture event": "#8e44ad",
    "tech": "#2b66b5",
    "government": "#4f5b6b",
    "civilization": "#7a2e3a",
    "wonder": "#8a5a00",
    "building": "#6b4e37",
    "great person": "#6a4bb5",
}
_OTHER_COLOUR = "#1f7468"


def sign(word: str) -> Markup:
    """The icon for a piece, a resource or a number; nothing if it has none."""
    found = look.YIELDS.get(word) or look.RESOURCES.get(word)
    name = found.icon if found else look.PIECES.get(word.rpartition("-")[2])
    return icon(name) if name else Markup()


def icon_name(box: Box, word: str) -> str:
    """That of a card, a piece, a resource, a hut or village, or the back of a pile."""
    if word in box.every_marker:
        return look.marker_face(box, word).icon
    if found := look.YIELDS.get(word) or look.RESOURCES.get(word):
        return found.icon
    card = box.every_card.get(word) or next(
        (box.every_card.get(face) for face in box.piles.get(word, ())), None
    )
    others = {"hut": look.HUT, "village": look.VILLAGE, "city": look.CITY, "capital": look.CAPITAL}
    own = look.PIECES.get(word.rpartition("-")[2]) or others.get(word)
    return own or (card and look.card_icon(box, card)) or "circle"


def card_sign(box: Box, word: str) -> Markup:
    """The icon that `icon_name` names."""
    return icon(icon_name(box, word))


def shown_icons(icons: Icons) -> Markup:
    """A picture for each icon, as on the map. Combat, which comes in fours, has a number."""
    parts = [sign(name) for name in Icons._fields[:4] for _ in range(getattr(icons, name))]
    if icons.combat:
        parts.append(html("+{}{}", icons.combat, sign("combat")))
    if not parts:
        return Markup()
    return html(
        '<span class="cw-yields" role="img" aria-label="{}">{}</span>', icons, concat(parts)
    )


def explained(heading: str, total: Sum) -> Markup:
    """A number for a tooltip, with a line for each of its terms."""
    lines = (html("<br>{} {}", f"{value:+}".replace("-", "−"), term) for term, value in total.terms)
    return html("<b>{}: {}</b>{}", heading, int(total), concat(lines))


def change(name: str, before: int, after: int) -> Markup:
    """Such as "Trade 6 → 7", with the new number marked."""
    template = '<span class="cw-nowrap">{} {} → <span class="cw-new">{}</span></span>'
    return html(template, name, int(before), int(after))


def about(card: Card) -> str:
    """Its kind, numbers and text, for a tooltip."""
    return f"{capitalized(card.facts)}. {card.text}"


def card_face(
    box: Box, word: str, card: Card, note: str = "", copies: int = 1, purpose: str = ""
) -> Face:
    """A card with all its text. `note` is a line over that, on how it stands.

    `purpose` goes under the name, so it shows while the rest of the card is tucked away.
    """
    times = html('<span class="cw-copies">×{}</span>', copies) if copies > 1 else ""
    why = html(" <small>{}</small>", purpose) if purpose else ""
    heading = html("{}<span>{}{}</span>{}", card_sign(box, card.id), card.name, why, times)
    icons = shown_icons(card.icons) if isinstance(card, Site) else ""
    text = html(
        "{}{}{}",
        html('<div class="cw-stands">{}</div>', note) if note else "",
        html("<div>{}</div>", icons) if icons else "",
        card.text,
    )
    foot = f"Other side: {box.title(card.other_side)}" if isinstance(card, TwoSided) else ""
    return Face(word, card.name, card_body(colour_of(card.kind), heading, text, foot), about=card)


def colour_of(kind: str) -> str:
    """That of the band on the cards of a kind."""
    return _COLOURS.get(kind, _OTHER_COLOUR)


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
    if tokens := player.coin_tokens.get(card.id):
        notes.append(count(tokens, "coin token"))
    held = card.id in player.cards + player.face_down
    if card.id in state.obsolete:
        notes.append("obsolete")
    elif held and isinstance(card, Power) and card.works and not card.works(state, seat):
        notes.append("no effect now")
    elif card.id in player.face_down:
        notes.append("idle until played" if state.box.hand_cards[card.id].stays else "face down")
    return ", ".join(notes)


def name_of(box: Box, word: str) -> str:
    """Its title, with a capital letter."""
    return capitalized(box.title(word))


def paid_with(card: Power) -> list[str]:
    """The resources that its abilities cost."""
    return [ability.cost[1] for ability in card.abilities if ability.cost]

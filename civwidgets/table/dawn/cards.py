"""How each kind of card looks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from civwidgets.core.content.cards import Card
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count, join
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.hexmap import LANDS, by_terrain
from civwidgets.dawn.model.kinds import NUMERALS, Focus, Wonder
from civwidgets.dawn.model.state import Diplomacy, State
from civwidgets.dawn.rules.focus.row import row_words
from civwidgets.dawn.rules.focus.wonders import cost
from civwidgets.dawn.rules.trade import lasting_tokens
from civwidgets.draw.dawn import look
from civwidgets.draw.dawn.scene import tile_picture
from civwidgets.draw.theme import SEATS
from civwidgets.table.controls import Face
from civwidgets.table.markup import card, card_body, concat, html, icon, tile_face

from .numbers import Reading, helping_cards, reading

_WORDY = 120  # letters, past which a card on offer is made wider
_COIN = Markup('<i class="cw-coin"></i>')
_MOST_COINS = 3  # more would cover a card's tab, so they become one pile with a number
TRADE_BUYS = {
    "culture": "one more token",
    "science": "one more step",
    "economy": "a step for every caravan",
    "industry": "1 production",
    "military": "+1 in a fight",
}


def _typed(type: str, name: str, text: object, foot: object = "") -> Markup:
    kind = look.TYPES[type]
    return card_body(kind.colour, html("{}<span>{}</span>", icon(kind.icon), name), text, foot)


def _heading(name: str, aside: str) -> Markup:
    template = '<div class="cw-spread cw-tip-head"><b>{}</b><span class="cw-muted">{}</span></div>'
    return html(template, name, aside)


def _brief(read: Reading) -> Markup:
    changes = (html(' <span class="cw-change">{}</span>', it) for it in read.changes)
    return html("{}{}", read.text, concat(changes))


def focus_text(state: State, seat: Seat, it: Focus) -> Markup:
    """A focus card in full, with the seat's cards that bear on it, for a tooltip."""
    heading = _heading(it.name, f"{it.type} {NUMERALS[it.level]}")
    line = '<div class="cw-muted"><b>{}:</b> {}</div>'
    helping = (html(line, each.name, each.text) for each in helping_cards(state, seat, it))
    return html("{}<div>{}</div>{}", heading, it.text, concat(helping))


def trade_text(state: State, seat: Seat, place: int) -> Markup:
    """What lies on a card of the row and what it buys, or nothing if the card is bare."""
    held = state.players[seat].row[place]
    lying = [count(held.trade, "trade token")] if held.trade else []
    for name in lasting_tokens(state, seat, place):
        lying.append(f"{state.title(name)} ({'spent' if name in state.used else 'once a turn'})")
    if not lying:
        return Markup()
    buys = TRADE_BUYS[state.box.focus[held.card].type]
    return html('<div class="cw-muted">On it: {}. Each buys {}.</div>', join(lying), buys)


def focus_face(state: State, seat: Seat, place: int, in_use: int | None = None) -> Face:
    """A card of a seat's row. `in_use` is the slot that it counts as, while it is resolved."""
    player = state.players[seat]
    held = player.row[place]
    it, word = state.box.focus[held.card], row_words(state, player)[place]
    coins, lasting = [_COIN] * held.trade, [*lasting_tokens(state, seat, place)]
    if held.trade > 1 and held.trade + len(lasting) > _MOST_COINS:
        coins = [html('<i class="cw-coin cw-pile">{}</i>', held.trade)]
    for name in lasting:
        spent = " cw-spent" if name in state.used else ""
        coins.append(html('<i class="cw-coin cw-lasting{}"></i>', spent))
    read = reading(state, seat, it, in_use or place + 1)
    body = _typed(it.type, it.name, _brief(read))
    level = html(" <b>{}</b>", NUMERALS[it.level]) if it.level > 1 else ""
    body += html('<span class="cw-type-tab">{}{}</span>', it.type, level)
    if coins:
        body += html('<span class="cw-coins">{}</span>', concat(coins))
    text = focus_text(state, seat, it) + _in_slot(state.box, it, read.slot)
    text += trade_text(state, seat, place)
    key = f"{seat}-{word}"
    return Face(word, it.name, body, text, in_use is not None, "cw-focus", key=key, about=it)


def _hardest(box: Box, slot: int) -> str | None:
    """The most difficult terrain that a slot reaches, if it reaches any."""
    hard = by_terrain(box.components.difficulties)
    return max(
        (it for it in reversed(LANDS) if hard[it] <= slot), key=hard.__getitem__, default=None
    )


def _in_slot(box: Box, it: Focus, slot: int) -> Markup:
    effect = {"science": f"the dial turns {slot}", "military": f"the slot adds {slot} to an attack"}
    terrain = _hardest(box, slot)
    reach = f"it reaches terrain up to {terrain}" if terrain else "it reaches no terrain"
    return html("<div>In slot {}, {}.</div>", slot, effect.get(it.type, reach))


def slot_label(box: Box, place: int, slot: int) -> Markup:
    """The foot of the row's column `place`. It is no part of the card, which slides past it."""
    terrain = _hardest(box, slot)
    colour = look.TERRAIN[terrain or LANDS[0]].colour
    return html(
        '<div class="cw-slot" style="--at:{};background:{}"><b>{}</b> '
        '<span><span class="cw-roomy">{}</span>{}</span></div>',
        *(place + 1, colour, slot, "up to " if terrain else "", terrain or "no terrain"),
    )


def row(faces: list[Face], slots: list[Markup]) -> Markup:
    """Five cards side by side, over their slots."""
    return html('<div class="cw-row">{}{}</div>', concat(map(card, faces)), concat(slots))


def upgrade_faces(state: State, seat: Seat, offered: Sequence[Focus]) -> list[Face]:
    """Focus cards on offer, each in the column of the one of its type that it would replace."""
    held = [state.box.focus[each.card] for each in state.players[seat].row]
    over: dict[int, Face] = {}
    others = []
    for it in offered:
        places = [place for place, old in enumerate(held) if old.type == it.type]
        place = next((place for place in places if place not in over), None)
        brief = _brief(reading(state, seat, it, (place or 0) + 1))
        foot = f"for {join((held[at].name for at in places), 'or')}" if places else ""
        face = Face(
            it.id, it.name, _typed(it.type, it.name, brief, foot), focus_text(state, seat, it)
        )
        if place is None:
            others.append(face)
        else:
            over[place] = face._replace(style=f"cw-upgrade cw-over-{place + 1}")
    return [*(over[place] for place in sorted(over)), *others]


def price(state: State, seat: Seat, wonder: Wonder) -> Markup:
    """What a wonder costs this seat, with the icons of the resources that pay for it."""
    resources = (
        html('<span role="img" aria-label="{}">{}</span>', name, icon(look.RESOURCES[name].icon))
        for name in wonder.resources
    )
    template = '<b><span class="cw-roomy">cost </span>{}</b> {}'
    return html(template, int(cost(state, seat, wonder)), concat(resources))


def wonder_text(state: State, seat: Seat, wonder: Wonder) -> Markup:
    """A wonder in full, with what it costs this seat, for a tooltip."""
    total = cost(state, seat, wonder)
    return html(
        '{}<div>{}</div><div class="cw-muted">Cost {}. Each {} pays {}.</div>',
        _heading(wonder.name, f"{wonder.era} {wonder.type}"),
        wonder.text,
        repr(total) if len(total.terms) > 1 else int(total),
        " or ".join(wonder.resources),
        state.box.components.resource_production,
    )


def wonder_face(wonder: Wonder, foot: object) -> Face:
    """A world wonder, in the colour of its type."""
    body = _typed(wonder.type, wonder.name, html("<span>{}</span>", wonder.text), foot)
    return Face(wonder.id, wonder.name, body, style="cw-wonder", about=wonder)


def diplomacy_face(state: State, word: str, givers: list[Seat]) -> Face:
    """One of the cards that players give, in its giver's colour if there is only one."""
    it = state.box.diplomacy[word]
    colour = SEATS[givers[0]] if len(givers) == 1 else look.PLAIN_CARD
    heading = html("{}<span>{}</span>", icon(look.DIPLOMACY), it.name)
    body = card_body(colour, heading, it.text, f"from {join(map(state.name, givers), 'or')}")
    style = "cw-wordy" if len(it.text) > _WORDY else ""
    return Face(word, it.name, body, it.text, style=style, about=it)


def held_diplomacy_face(state: State, held: Diplomacy) -> Face:
    """A diplomacy card in a player's hand, be it a rival's or a city-state's."""
    if held.giver is not None:
        return diplomacy_face(state, held.card, [held.giver])
    it = state.box.city_states[held.card]
    body = _typed(it.type, it.name, it.text, "city-state's diplomacy")
    return Face(it.id, it.name, body, about=it)


def plain_face(it: Card, colour: str, picture: str, name: str, text: str, foot: str) -> Face:
    """A card that is only to be read, such as a leader."""
    heading = html("{}<span>{}</span>", icon(picture), name)
    return Face("", name, card_body(colour, heading, text, foot), about=it)


@lru_cache(maxsize=256)
def tile(box: Box, word: str, name: str, side: str, turns: int) -> Face:
    """A map tile, turned clockwise by so many sixths."""
    text = "The ringed space is the tile's centre."
    return tile_face(word, name, name, tile_picture(box, side, turns), text)

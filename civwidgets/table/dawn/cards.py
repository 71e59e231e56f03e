"""The strip of cards under the map: the focus row, or whatever is being chosen from."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision
from civwidgets.core.text.names import count, join
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.components import WONDER_TYPES
from civwidgets.dawn.model.hexmap import DIFFICULTY
from civwidgets.dawn.model.kinds import NUMERALS, Focus, Wonder
from civwidgets.dawn.model.state import State, Use
from civwidgets.dawn.rules.conflict.combat import Boost
from civwidgets.dawn.rules.diplomacy import CardDecision
from civwidgets.dawn.rules.focus.industry import Build
from civwidgets.dawn.rules.focus.row import RowDecision, places_of, row_words
from civwidgets.dawn.rules.focus.wonders import cost, most_production
from civwidgets.dawn.rules.map.map_building import TURNS, ChooseTile, LayTile
from civwidgets.dawn.rules.trade import Resolving, lasting_tokens
from civwidgets.draw.dawn import look
from civwidgets.draw.dawn.scene import tile_picture
from civwidgets.table.controls import Face
from civwidgets.table.markup import card_body, concat, html, icon, tile_face

_SLOT_TERRAIN = list(DIFFICULTY)[:5]
_PLAIN = "#d8dee4"


def strip(state: State, viewer: Seat, decision: Decision[State] | None) -> Sequence[Face]:
    """`decision` is the one that the viewer is making, if any."""
    legal = decision.actions(state) if decision else []
    named = list(dict.fromkeys(action.words[1] for action in legal if len(action.words) > 1))
    if isinstance(decision, ChooseTile):
        return [_tile(state.box, side, f"Tile {side.upper()}", side, 0) for side in named]
    if isinstance(decision, LayTile):
        return [_tile(state.box, t, f"Turned {int(t) * 60}°", decision.side, int(t)) for t in TURNS]
    if isinstance(decision, CardDecision):
        return [_diplomacy(state, card, legal) for card in named]
    if any(action.verb == "upgrade" for action in legal):
        return [_upgrade(state, viewer, state.box.focus[card]) for card in named]

    seat = decision.row_seat() if isinstance(decision, RowDecision) else viewer
    active = decision.use.place if isinstance(decision, Resolving) else None
    active = decision.place if isinstance(decision, Boost) else active
    row = [_focus(state, seat, at, at == active) for at in range(len(state.players[seat].row))]
    if isinstance(decision, Build):
        offer = [
            state.box.wonders[state.offer[type]] for type in WONDER_TYPES if type in state.offer
        ]
        return [row[decision.use.place], *(_wonder(state, seat, decision.use, w) for w in offer)]
    return row


def _face(colour: str, left: object, right: object, name: Markup, text: str) -> Markup:
    return card_body("#555", name, text, html("{} {}", left, right))


def _named(card: Focus | Wonder) -> Markup:
    return html("{} {}", icon(look.TYPES[card.type].icon), card.name)


def _focus(state: State, seat: Seat, place: int, active: bool) -> Face:
    player = state.players[seat]
    held, slot = player.row[place], place + 1
    card, terrain = state.box.focus[held.card], look.TERRAIN[_SLOT_TERRAIN[place]]
    lasting = lasting_tokens(state, seat, place)
    room = state.box.components.trade_on_a_card - held.trade
    dots = "◆" * len(lasting) + "●" * held.trade + "○" * room
    head = html("{} {} <small>{}</small>", slot, icon(terrain.icon), card.type)
    brief = f"{NUMERALS[card.level]} · {card.brief.format(X=slot)}"
    tokens = join([count(held.trade, "trade token"), *map(state.title, lasting)])
    reach = ""
    if card.type not in ("science", "military"):
        reach = f" In slot {slot} it reaches terrain up to {_SLOT_TERRAIN[place]}."
    text = f"{card.text}{reach} On it (●): {tokens}."
    face = _face(
        terrain.colour, head, html('<span class="cw-dots">{}</span>', dots), _named(card), brief
    )
    return Face(row_words(state, player)[place], card.name, face, text, active, key=card.type)


def _upgrade(state: State, seat: Seat, card: Focus) -> Face:
    player = state.players[seat]
    places = places_of(state, player, card.type)
    olds = [state.title(player.row[place].card) for place in places]
    brief = card.brief.format(X=places[0] + 1 if places else "its slot")
    face = _face(
        _PLAIN, NUMERALS[card.level], f"for {join(olds, 'or')}" if olds else "", _named(card), brief
    )
    return Face(card.id, card.name, face, card.text)


def price(state: State, seat: Seat, wonder: Wonder) -> Markup:
    """What a wonder costs this seat, with the icons of the resources that pay for it."""
    resources = (icon(look.RESOURCES[resource].icon) for resource in wonder.resources)
    return html("cost {} {}", str(cost(state, seat, wonder)), concat(resources))


def _wonder(state: State, seat: Seat, use: Use, wonder: Wonder) -> Face:
    most = most_production(state, seat, use, wonder)
    short = cost(state, seat, wonder) - most
    line = f"You are {short} short. {wonder.text}" if short > 0 else wonder.text
    face = _face("#f3d98b", price(state, seat, wonder), "", _named(wonder), line)
    text = (
        f"{wonder.text} It costs you {cost(state, seat, wonder)!r}, and you can make {most} "
        f"production. Each {' or '.join(wonder.resources)} adds 2."
    )
    return Face(wonder.id, wonder.name, face, text, style="cw-dim" if short > 0 else "")


def _diplomacy(state: State, word: str, legal: Sequence[Action]) -> Face:
    card = state.box.diplomacy[word]
    givers = join((state.title(move.words[2]) for move in legal if word in move.words), "or")
    face = _face(_PLAIN, icon("handshake"), givers, html("{}", card.name), card.text)
    return Face(word, card.name, face, card.text)


@lru_cache(maxsize=256)
def _tile(box: Box, word: str, name: str, side: str, turns: int) -> Face:
    text = "The ringed space is the tile's centre."
    return tile_face(word, name, name, tile_picture(box, side, turns), text)._replace(style="")

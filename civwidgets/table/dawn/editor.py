"""The edit mode's tools and sheets for A New Dawn."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.errors import CivError
from civwidgets.core.history.position import state_of
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.components import BARBARIANS
from civwidgets.dawn.model.hexmap import DIRECTIONS, NATURAL
from civwidgets.dawn.model.kinds import NUMERALS
from civwidgets.dawn.model.position import Position
from civwidgets.dawn.model.space import can_skip_setup
from civwidgets.dawn.rules.map.map_building import DealTile, DrawCoreTile, tiles_in_hand
from civwidgets.dawn.rules.trade import trade_store
from civwidgets.dawn.rules.victory import describe_claim
from civwidgets.draw.dawn import look
from civwidgets.draw.dawn.scene import tile_picture
from civwidgets.table.controls import Face
from civwidgets.table.editor import (
    Edit,
    Editor,
    Field,
    Slot,
    Tool,
    cards,
    choice,
    civilization_field,
    dial,
    eraser,
    piece_tools,
    tool,
)
from civwidgets.table.markup import html, icon

from .tile_tools import UPRIGHT, tile_tool, tile_tools

_PIECES = {
    "token": "circle",
    "reinforced token": look.REINFORCED,
    "city": look.CITY,
    "capital": look.CAPITAL,
    "caravan": look.CARAVAN,
}
_TILE_PAGES = {"a": "Tiles, side A", "b": "Tiles, side B"}
_PAGES = {"pieces": "Pieces", "terrain": "Terrain", "wonders": "Wonders", **_TILE_PAGES}
_ROUNDS = 40


def _turn_direction_token(by: int, position: Position) -> None:
    now = DIRECTIONS.index(position.barbarian_direction)
    position.barbarian_direction = DIRECTIONS[(now + by) % len(DIRECTIONS)]


def _skip_setup(position: Position) -> None:
    position.round = 1


class DawnEditor(Editor):
    pages = _PAGES
    turns = 6
    adjustments = {  # noqa: RUF012
        "token-left": partial(_turn_direction_token, -1),
        "token-right": partial(_turn_direction_token, 1),
    }

    def opening(self, position: Position) -> Edit | None:
        if not all(player.leader for player in position.players):
            raise CivError("Finish drawing the leaders before you edit the position.")
        return _skip_setup if can_skip_setup(state_of(position)) else None

    def pages_for(self, position: Position) -> Mapping[str, str]:
        return self.pages if position.round else {"pieces": "Tiles in hand"}

    def tools(self, page: str, position: Position, turn: int) -> Sequence[Tool]:
        box = _box(position)
        if not position.round:
            return self._held_tiles(position, turn)
        if page == "pieces":
            return [*piece_tools(position, _PIECES, _place), *_neutral_tools()]
        if page == "terrain":
            return _terrain_tools(box)
        if page == "wonders":
            return _wonder_tools(box)
        return tile_tools(box, page, turn)

    def _held_tiles(self, position: Position, turn: int) -> list[Tool]:
        """Those of the player who is to lay one come first."""
        state, tools = state_of(position), []
        hands = tiles_in_hand(state)
        if not hands:
            return [_label("Nobody has a tile to lay now. Pieces can be edited from round 1.")]
        first = state.steps[-1].seat
        for seat in [*state.seats[first:], *state.seats[:first]]:
            sides = [side for side in state.box.tiles.sides if side[:-1] in hands[seat]]
            tools += [_label(state.name(seat))] if sides else []
            tools += (tile_tool(state.box, side, turn) for side in sides)
        return tools

    def commands(self, page: str) -> Mapping[str, Edit]:
        if page not in _TILE_PAGES:
            return {}
        return {"Make room": Position.make_room, "Clear the map": Position.clear_map}

    def tile(self, position: Position, name: str, turn: int) -> str:
        return tile_picture(_box(position), name, (turn + UPRIGHT) % self.turns)

    def drawn_tile(self, position: Position, step: Chance[Any], word: str) -> str | None:
        if isinstance(step, DrawCoreTile):
            return self.tile(position, word + step.work.side, 0)
        return self.tile(position, word + "a", 0) if isinstance(step, DealTile) else None

    def game_fields(self, position: Position, viewer: Seat) -> Sequence[Field]:
        if not position.round:
            return [_direction_field(position)]
        box = _box(position)
        turns = {player.seat: f"Start {player.name}'s turn" for player in position.players}
        now = f"{position.players[position.turn].name}'s turn"
        built = {space.wonder for space in position.map.values()}
        fields = [
            choice("Turn", None, turns, Slot("turn").set)._replace(shown=now),
            dial("Round", position.round, _ROUNDS, Slot("round").set, least=1),
            Slot("victory_cards").cards("Victory cards", position, box.victory, box.title),
            _direction_field(position),
        ]
        for type, wonder in position.wonders_on_offer.items():
            deck = {
                w.id: w.name for w in box.wonders.values() if w.type == type and w.id not in built
            }
            write = partial(Slot("wonders_on_offer").set_item, type)
            fields.append(choice(f"{type.capitalize()} deck", wonder, deck, write))
        return fields

    def player_fields(self, position: Position, seat: Seat) -> Sequence[Field]:
        player, state = position.players[seat], state_of(position)
        box = state.box
        dial_end, most_trade = box.components.tech_dial.end, box.components.trade_on_a_card
        fields = [
            civilization_field(position, seat, box.leaders.values()),
            dial("Tech dial", player.tech, dial_end, Slot("tech", seat).set),
        ]
        focus = {
            card.id: f"{card.name} ({card.type} {NUMERALS[card.level]})"
            for card in sorted(box.focus.values(), key=lambda card: (card.type, card.level))
        }
        for place, card in enumerate(player.row):
            fields.append(choice(f"Slot {place + 1}", card, focus, partial(_set_slot, seat, place)))
        for type, number in player.trade.items():
            write = partial(Slot("trade", seat).set_item, type)
            fields.append(dial(f"{type.capitalize()} trade", number, most_trade, write))
        for resource, number in player.resources.items():
            write = partial(Slot("resources", seat).set_item, resource)
            fields.append(
                dial(resource.capitalize(), number, box.components.resource_tokens, write)
            )
        diplomacy = [space.city_state for space in position.map.values() if space.city_state]
        for rival in position.players:
            if rival.seat != seat:
                diplomacy += [
                    f"{card} {state.players[rival.seat].leader}" for card in box.diplomacy
                ]
        fields += [
            Slot("diplomacy", seat).cards(
                "Diplomacy", position, diplomacy, partial(_diplomacy_name, box)
            ),
            _victory_marks(position, seat),
        ]
        room = trade_store(state, state.players[seat])
        if player.stored_trade or room:
            write = partial(Slot("stored_trade", seat).set)
            fields.append(
                dial("Stored trade", player.stored_trade, max(room, player.stored_trade), write)
            )
        return fields


def _label(text: str) -> Tool:
    return Tool(Face("", "", html("<b>{}</b>", text), style="cw-label"))


def _direction_field(position: Position) -> Field:
    names = {name: f"1 is {name}" for name in DIRECTIONS}
    write = Slot("barbarian_direction").set
    return choice("Barbarians", position.barbarian_direction, names, write)


def _neutral_tools() -> list[Tool]:
    return [
        eraser(_erase, "Takes the topmost thing off a space."),
        *(
            tool(name.capitalize(), icon(each.icon), partial(_toggle, "resource", name))
            for name, each in look.RESOURCES.items()
        ),
        *(
            _titled(tool(letter, icon(look.BARBARIAN), use), f"Barbarian {letter}")
            for letter in BARBARIANS
            for use in [partial(_toggle, "barbarian", letter)]
        ),
    ]


def _titled(short: Tool, name: str) -> Tool:
    return short._replace(face=short.face._replace(word=name, title=name))


def _terrain_tools(box: Box) -> list[Tool]:
    natural = look.TERRAIN[NATURAL]
    return [
        *(
            tool(name.capitalize(), icon(each.icon), partial(_paint, name), colour=each.colour)
            for name, each in look.TERRAIN.items()
            if name != NATURAL
        ),
        tool("Off the map", icon("ban"), lambda position, at: position.remove("space", at)),
        *(
            tool(
                c.name, icon(look.TYPES[c.type].icon), partial(_toggle, "city_state", c.id), c.text
            )
            for c in box.city_states.values()
        ),
        *(
            tool(card.name, icon(natural.icon), use, card.text, natural.colour)
            for card in box.natural_wonders.values()
            for use in [partial(_toggle, "natural_wonder", card.id)]
        ),
    ]


def _wonder_tools(box: Box) -> list[Tool]:
    return [
        tool(w.name, icon(look.TYPES[w.type].icon), partial(_toggle, "wonder", w.id), w.text)
        for w in box.wonders.values()
    ]


def _place(seat: Seat, piece: str, position: Position, at: str) -> None:
    space = position[at]
    there = "reinforced token" if space.reinforced else space.piece
    if (space.owner, there) == (seat, piece) and piece != "capital":
        position.remove(space.piece, at)
        return
    if piece != "caravan":
        space.resource = None  # in play it would be taken, but here the sheet says what is held
    position.place(seat, piece, at)


def _toggle(field: str, value: str, position: Position, at: str) -> None:
    space = position[at]
    setattr(space, field, None if getattr(space, field) == value else value)


def _paint(terrain: str, position: Position, at: str) -> None:
    space = position[at]
    space.city_state = space.natural_wonder = None
    space.terrain = terrain


def _erase(position: Position, at: str) -> None:
    space = position[at]
    if space.caravans:
        position.remove("caravan", at)
    elif field := next((f for f in ("barbarian", "wonder", "resource") if getattr(space, f)), None):
        setattr(space, field, None)
    elif space.piece:
        position.remove("token" if space.piece == "token" else "city", at)
    else:
        raise CivError(f"There is nothing to take off {at}.")


def _victory_marks(position: Position, seat: Seat) -> Field:
    """A card is marked by naming one of its agendas."""
    player, claims = position.players[seat], Slot("claims", seat)
    state = state_of(position)
    box = state.box
    unmarked = (box.victory[card] for card in position.victory_cards if card not in player.claims)
    agendas = [agenda.name for card in unmarked for agenda in card.agendas]

    def name(word: str) -> str:
        return describe_claim(state, state.players[seat], word) if word in box.victory else word

    return cards("Victory marks", player.claims, agendas, name, claims.add, claims.drop)


def _set_slot(seat: Seat, place: int, position: Position, card: str) -> None:
    """A card of a type that lies elsewhere in the row changes places with this slot's."""
    row = list(position.players[seat].row)
    box = _box(position)
    types = [box.focus[held].type for held in row]
    if card in row:
        row[row.index(card)] = row[place]
    elif box.focus[card].type != types[place] and box.focus[card].type in types:
        row[types.index(box.focus[card].type)] = row[place]
    row[place] = card
    position.players[seat].row = row


def _diplomacy_name(box: Box, held: str) -> str:
    card, _, giver = held.partition(" ")
    return f"{box.title(card)} ({box.title(giver)})" if giver else box.title(card)


def _box(position: Position) -> Box:
    return state_of(position).box


EDITOR = DawnEditor()

"""The edit mode's tools and sheets for the 2010 game."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from operator import itemgetter
from typing import Any

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Landmark
from civwidgets.classic.content.tiles import ARROWS
from civwidgets.classic.model.battle_hand import drawn_from, side_played_by
from civwidgets.classic.model.components import (
    MARKERS,
    NUMERALS,
    PHASE_NAMES,
    PHASES,
    WALLS,
)
from civwidgets.classic.model.discards import discardable
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.position import Position
from civwidgets.classic.model.problems import kept_markers
from civwidgets.classic.model.square_map import TERRAINS
from civwidgets.classic.model.state import State, minus, plus
from civwidgets.classic.model.unit_words import printed
from civwidgets.classic.model.units import unit_name
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.errors import CivError
from civwidgets.core.history.position import state_of
from civwidgets.core.text.names import capitalized, slug
from civwidgets.draw.classic import look
from civwidgets.draw.classic.tiles import tile_picture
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
from civwidgets.table.markup import icon

from .faces import about, card_sign, name_of, sign
from .tile_tools import TILE_PAGES, tile_tools

_DECKS = {"building": "Buildings", "wonder": "Wonders", "great person": "Great people"}  # by kind
_PAGES = {"pieces": "Pieces", "terrain": "Terrain", **_DECKS, **TILE_PAGES}
_ROUNDS, _MOST_CULTURE = 40, 60


class ClassicEditor(Editor):
    pages = _PAGES
    turns = len(ARROWS)

    def opening(self, position: Position) -> Edit | None:
        return None if position.round else partial(_begin, PHASES[0], None)

    def tools(self, page: str, position: Position, turn: int) -> Sequence[Tool]:
        box = state_of(position).box
        rubber = eraser(_erase, "Takes the topmost thing off a square.")
        if page == "pieces":
            pieces = {kind: look.PIECES.get(kind, look.PIECES["army"]) for kind in box.figures}
            pieces |= {"city": look.CITY, "capital": look.CAPITAL, "walls": box.symbols[WALLS].icon}
            markers = [
                tool(name_of(box, m), icon(picture), partial(_toggle, "marker", m))
                for m, picture in zip(MARKERS, (look.HUT, look.VILLAGE), strict=False)
            ]
            return [
                *piece_tools(position, pieces, _place),
                rubber,
                *markers,
                *_city_tools(position),
            ]
        if page == "terrain":
            return [*_terrain_tools(position), *_landmark_tools(position)]
        if page in _DECKS:
            return [
                rubber,
                *(
                    tool(card.name, card_sign(box, card.id), partial(_build, card.id), about(card))
                    for card in state_of(position).box.cards.values()
                    if card.kind == page and card.id in box.sites and card.id != WALLS
                ),
            ]
        return tile_tools(page, position, turn)

    def tile(self, position: Position, name: str, turn: int) -> str:
        return tile_picture(state_of(position).box, name, turn)

    def drawn_tile(self, position: Position, step: Chance[Any], word: str) -> str | None:
        return self.tile(position, word, 0) if word in state_of(position).box.tiles else None

    def game_fields(self, position: Position, viewer: Seat) -> Sequence[Field]:
        names = {player.seat: player.name for player in position.players}
        wonders = state_of(position).box.wonders
        starts: dict[str, Edit] = {}
        for phase in PHASES:
            starts[f"Begin {PHASE_NAMES[phase]}"] = partial(_begin, phase, None)
            for seat, name in names.items():
                starts[f"Begin {PHASE_NAMES[phase]}: {name}"] = partial(_begin, phase, seat)
        return [
            Field("Phase", f"{PHASE_NAMES[position.phase]}: {names[position.turn]}", starts),
            dial("Turn", position.round, _ROUNDS, Slot("round").set, least=1),
            choice("First player", position.first_player, names, Slot("first_player").set),
            Slot("wonders_on_offer").cards(
                "Wonders on offer", position, wonders, state_of(position).box.title
            ),
            Slot("obsolete").cards("Obsolete", position, wonders, state_of(position).box.title),
            _discards(position, viewer),
        ]

    def player_fields(self, position: Position, seat: Seat) -> Sequence[Field]:
        player = position.players[seat]
        box = state_of(position).box
        governments = {word: card.name for word, card in box.governments.items()}
        great_people = list(box.great_people)
        reserve = Slot("reserve", seat)
        learning = state_of(position).learning
        sheets = (it for it in box.civilizations.values() if it.for_learning or not learning)
        techs = Slot("techs", seat).cards("Techs", position, box.techs, partial(_tech_name, box))
        fields = [
            *_battle_hand(position, seat),
            civilization_field(position, seat, sheets),
            dial("Trade", player.trade, box.numbers.most_trade, Slot("trade", seat).set),
            dial("Culture", player.culture, _MOST_CULTURE, Slot("culture", seat).set),
            dial(
                "Culture track",
                player.culture_level,
                box.last_space,
                Slot("culture_level", seat).set,
            ),
            choice("Government", player.government, governments, Slot("government", seat).set),
            techs._replace(held=sorted(techs.held, key=itemgetter(0))),  # by level
            _secrets("Units", Slot("units", seat), position, box.units),
            _secrets("Culture events", Slot("hand", seat), position, box.events),
            _secrets("Huts, villages", Slot("markers", seat), position, kept_markers(box)),
            cards(
                "Great people", player.reserve, great_people, box.title, reserve.add, reserve.drop
            ),
        ]
        fields += _expansion_fields(position, seat)
        for resource, number in player.resources.items():
            write = partial(Slot("resources", seat).set_item, resource)
            fields.append(dial(name_of(box, resource), number, len(position.players), write))
        held = (card for card in (*player.techs, *player.wonders) if box.powers[card].holds_coins)
        holders = [state_of(position).word(seat), *held]
        return [*fields, _tokens("Coin tokens on", Slot("coin_tokens", seat), position, holders)]


def _terrain_tools(position: Position) -> list[Tool]:
    features = {name: sign(name) for name in position.players[0].resources}
    features |= {"natural wonder": sign("culture"), "coin": sign("coins")}
    return [
        *(
            tool(
                name_of(state_of(position).box, name),
                icon(land.icon),
                partial(_paint, name),
                colour=land.colour,
            )
            for name in TERRAINS
            for land in [look.TERRAIN[name]]
        ),
        *(
            tool(name_of(state_of(position).box, n), mark, partial(_toggle, "feature", n))
            for n, mark in features.items()
        ),
    ]


def _landmark_tools(position: Position) -> list[Tool]:
    return [
        tool(
            card.name,
            card_sign(state_of(position).box, word),
            partial(_toggle, _field_for(card.kind), word),
            about(card),
        )
        for word, card in state_of(position).box.landmarks.items()
    ]


def _city_tools(position: Position) -> list[Tool]:
    state = state_of(position)
    tools = [
        tool(
            card.name,
            card_sign(state_of(position).box, word),
            partial(_flip, _field_for(card.name)),
            about(card),
        )
        for word, card in state.box.city_markers.items()
    ]
    if annex := state.box.annex:
        text = "Click the square beside a capital that becomes its second centre."
        tools.append(tool(annex.capitalize(), icon(look.CAPITAL), partial(_extend, annex), text))
    return tools


def _field_for(name: str) -> str:
    return slug(name).replace("-", "_")


def _expansion_fields(position: Position, seat: Seat) -> list[Field]:
    box, fields = state_of(position).box, []
    for display in reversed([*box.displays.values()]):
        deck = sorted(word for word, card in box.cards.items() if card.kind == display.kind)
        slot = Slot(display.field, seat)
        if display.markers:
            fields.append(_tokens(display.label, slot, position, deck))
        else:
            fields.append(slot.cards(display.label, position, deck, box.title))
        if display.face_down:
            name, label = display.face_down
            fields.append(_secrets(label, Slot(name, seat), position, deck))
    return fields


def _tokens(label: str, slot: Slot, position: Position, holders: Iterable[str]) -> Field:
    """Markers that lie on cards, one entry for each."""

    def add(number: int, whole: Position, card: str) -> None:
        counts = dict(slot.get(whole))
        slot.set(whole, {**counts, card: counts.get(card, 0) + number})

    held = [card for card, number in slot.get(position).items() for _ in range(number)]
    return cards(
        label, held, holders, state_of(position).box.title, partial(add, 1), partial(add, -1)
    )


def _flip(field: str, position: Position, at: str) -> None:
    setattr(position[at], field, not getattr(position[at], field))


def _extend(field: str, position: Position, at: str) -> None:
    if position[at].owner is None:
        raise CivError(f"{at} is not beside a capital.")
    player = position.players[position[at].owner]
    setattr(player, field, None if getattr(player, field) == at else at)


def _begin(phase: str, seat: Seat | None, position: Position) -> None:
    position.begin(phase, seat)


def _place(seat: Seat, piece: str, position: Position, at: str) -> None:
    square = position[at]
    if (piece == "walls" and square.walls) or (square.city, square.owner) == (piece, seat):
        position.remove(piece, at)
    else:
        position.place(seat, piece, at)


def _site(position: Position, at: str) -> str | None:
    square = position[at]
    site: str | None = square.building or square.wonder or square.great_person
    return site


def _landmark(position: Position, at: str) -> Landmark | None:
    state = state_of(position)
    return state.box.landmarks.with_others.get(state.sites.get(state.map.index[at], ""))


def _build(site: str, position: Position, at: str) -> None:
    if _site(position, at) == site:
        position.remove(site, at)
    elif position[at].owner is None:
        raise CivError(f"{at} is in no city's outskirts.")
    else:
        position.place(position[at].owner, site, at)


def _toggle(field: str, value: str, position: Position, at: str) -> None:
    square = position[at]
    setattr(square, field, None if getattr(square, field) == value else value)


def _paint(terrain: str, position: Position, at: str) -> None:
    position[at].terrain = terrain


def _erase(position: Position, at: str) -> None:
    square = position[at]
    if square.figures:
        position.remove(square.figures[-1][1], at)
    elif square.marker:
        square.marker = None
    elif landmark := _landmark(position, at):
        setattr(square, _field_for(landmark.kind), None)
    elif piece := _site(position, at) or ("walls" if square.walls else square.city and "city"):
        position.remove(piece, at)
    else:
        raise CivError(f"There is nothing to take off {at}.")


def _secrets(label: str, slot: Slot, position: Position, faces: Iterable[str]) -> Field:
    """Cards that a rival sees only the backs of. A back can be entered in place of a face."""
    box = state_of(position).box
    stock, name = box.piles, partial(_secret_name, state_of(position), slot.seat or 0)
    known = sorted((face for face in faces if face in stock.get(box.backs[face], ())), key=name)
    backs = {box.backs[face] for face in known}
    offered = [*(back for back in stock if back in backs), *known]

    def add(whole: Position, word: str) -> None:
        state, back = state_of(whole), box.backs[word]
        if word != back and slot.seat is not None:
            # A rival's copy may be only our guess at an unknown card, so it gives way.
            piles.make_available(state, slot.seat, word)
        slot.add(whole, word)

    def drop(whole: Position, word: str) -> None:
        slot.drop(whole, next(face for face in slot.get(whole) if word in (face, box.backs[face])))

    return cards(label, slot.get(position), offered, name, add, drop)


def _battle_hand(position: Position, seat: Seat) -> list[Field]:
    """A row for each unit still to be played, if the viewer may see them."""
    state = state_of(position)
    box, side = state.box, side_played_by(state, seat)
    if side is None or any(unit not in box.units for unit in side.hand):
        return []
    types = {box.backs[unit] for unit in drawn_from(state, side)}
    names = {
        card: capitalized(unit_name(state, seat, card, fighting=True))
        for type, deck in box.piles.items()
        for card in (deck if type in types else ())
    }

    def exchange(old: str, whole: Position, new: str) -> None:
        player = whole.players[seat]
        player.battle_hand = plus(minus(player.battle_hand, old), new)

    label = "Barbarian" if side.barbarian else "Battle hand"
    return [
        choice(f"{label} {number}", unit, names, partial(exchange, unit))
        for number, unit in enumerate(side.hand, 1)
    ]


def _discards(position: Position, viewer: Seat) -> Field:
    """They belong to nobody, so a unit goes by its name at the first rank."""
    box, slot = state_of(position).box, Slot("discards")

    def name(word: str) -> str:
        unit = box.units.get(word)
        return printed(unit).name(box) if unit else capitalized(box.title(word))

    def add(whole: Position, word: str) -> None:
        if word in box.backs:  # a rival's copy may be only our guess at an unknown card
            piles.make_available(state_of(whole), viewer, word)
        slot.add(whole, word)

    markers = [face for face, back in box.backs.items() if back in MARKERS]
    decks = [*box.events], [*box.units], markers

    def kind(word: str) -> int:
        return next((n for n, deck in enumerate(decks) if word in deck), len(decks))

    offered = sorted(discardable(box), key=lambda word: (kind(word), name(word)))
    return cards("Discards", position.discards, offered, name, add, slot.drop)


def _secret_name(state: State, seat: Seat, word: str) -> str:
    if state.box.is_back(word):
        return f"Unknown {word}"
    return capitalized(unit_name(state, seat, word))


def _tech_name(box: Box, tech: str) -> str:
    return f"{NUMERALS[box.techs[tech].level]} {box.title(tech)}"


EDITOR = ClassicEditor()

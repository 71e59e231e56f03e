"""The options of a game, and the setup that follows from them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..core.errors import CivError
from ..core.names import find, flag, quote, several, slug, suggest, whole_number
from .catalog import CIVILIZATIONS
from .pieces import refresh
from .setup import DrawCivilization, MoveIn, give_civilization
from .state import Player, State
from .text_map import face_down_map, read_map
from .turn import NewTurn
from .words import VOCABULARY

FLAGS = ("learning", "tie_breaker", "errata")
STANDARD = "standard"


def read_options(players: object, options: Mapping[str, object]) -> dict[str, Any]:
    for name in options.keys() - {"map", *FLAGS}:
        known = ["map", *FLAGS, "players", "seed", "chance"]
        raise CivError(f"The 2010 game has no option {quote(name)}.{suggest(name, known)}")
    flags = {name: flag(options.get(name, False), name) for name in FLAGS}
    seated = _read_players(players, flags["learning"])
    layout = options.get("map", STANDARD)
    if not isinstance(layout, str):
        raise CivError(f"map must be 'standard' or a map's text, not {quote(layout)}.")
    if layout.strip().casefold() == STANDARD:
        layout = STANDARD
    else:
        read_map(layout, _number(seated))
    return {"players": seated, "map": layout, **flags}


def _number(players: int | list[str]) -> int:
    return players if isinstance(players, int) else len(players)


def _read_players(players: object, learning: bool) -> int | list[str]:
    if not isinstance(players, Iterable):
        return whole_number(players, "The number of players", 2, 4)
    sheets = {card.name: card.name for card in CIVILIZATIONS.values()}
    names = several(players, "players, if it is not a number,")
    seated = [find(name, sheets, "civilization", VOCABULARY) for name in names]
    whole_number(len(seated), "The number of players", 2, 4)
    for name in seated:
        if seated.count(name) > 1:
            raise CivError(f"Only one player can be {name}.")
        if learning and not CIVILIZATIONS[slug(name)].for_learning:
            raise CivError(f"{name} is not in the learning game. Choose another civilization.")
    return seated


def new_state(options: Mapping[str, Any]) -> State:
    players = options["players"]
    number = _number(players)
    state = State(players=[Player() for _ in range(number)], **{n: options[n] for n in FLAGS})
    if options["map"] == STANDARD:
        state.map = face_down_map(number)
    else:
        state.map, state.huts, state.villages, capitals, state.tiles = read_map(
            options["map"], number
        )
        for cell, seat in capitals.items():
            state.players[seat or 0].capital = state.players[seat or 0].cities = 1 << cell
    state.push(MoveIn(), NewTurn())
    if isinstance(players, int):
        state.push(*map(DrawCivilization, state.seats))
    else:
        for seat, name in enumerate(players):
            give_civilization(state, seat, slug(name))
    refresh(state)
    return state

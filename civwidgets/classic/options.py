"""The options of a game, and the setup that follows from them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..core.errors import CivError
from ..core.names import find, flag, one_of, quote, several, slug, suggest, whole_number
from .box import Box, box_for
from .catalog import CIVILIZATIONS, MODULES
from .pieces import refresh
from .setup import DrawCivilization, MoveIn, give_civilization
from .state import Player, State
from .text_map import face_down_map, put_down, read_map
from .tiles import HOMES
from .turn import NewTurn
from .words import VOCABULARY

FLAGS = ("learning", "tie_breaker", "errata")
STANDARD = "standard"
EXPANSIONS = {word: module for word, module in MODULES.items() if not module.needs}
ADDITIONS = {word: module for word, module in MODULES.items() if module.needs}


def read_options(players: object, options: Mapping[str, object]) -> dict[str, Any]:
    known = ["map", "expansions", *FLAGS, *ADDITIONS]
    for name in options.keys() - set(known):
        hint = suggest(name, [*known, "players", "seed", "chance"])
        raise CivError(f"The 2010 game has no option {quote(name)}.{hint}")
    chosen: dict[str, Any] = {"expansions": _read_expansions(options.get("expansions", ()))}
    chosen |= {name: flag(options.get(name, False), name) for name in (*FLAGS, *ADDITIONS)}
    seated = _read_players(players, chosen["learning"])
    sheets = [] if isinstance(seated, int) else [CIVILIZATIONS[slug(name)] for name in seated]
    for sheet in sheets:
        # An addition that a civilization needs comes with it, unless it was turned off.
        if set(sheet.needs) - ADDITIONS.keys() <= set(chosen["expansions"]):
            chosen |= {w: True for w in sheet.needs if w in ADDITIONS and w not in options}
    box = _box(chosen)
    for sheet in sheets:
        if missing := box.missing(sheet.id):
            raise CivError(f"{missing} Or choose another civilization.")
    _check_modules(box, _number(seated))
    return {"players": seated, "map": _read_layout(options, _number(seated), box), **chosen}


def _box(options: Mapping[str, Any]) -> Box:
    return box_for((*options["expansions"], *(word for word in ADDITIONS if options[word])))


def _read_expansions(given: object) -> list[str]:
    names = [given] if isinstance(given, str) else several(given, "expansions")
    for word in ADDITIONS.keys() & {name for name in names if isinstance(name, str)}:
        raise CivError(f"{quote(word)} is an option of its own: pass {word}=True.")
    titles = {slug(module.name): word for word, module in EXPANSIONS.items()}
    titles |= {title.replace("-and-", "-"): word for title, word in titles.items()}
    chosen = {one_of(name, EXPANSIONS, "expansion", titles) for name in names}
    return [word for word in EXPANSIONS if word in chosen]


def _check_modules(box: Box, players: int) -> None:
    for module in box.modules:
        if not set(module.needs) <= set(box.words):
            raise CivError(f"{module.word}=True cannot be used. {box.how_to_add(module.needs)}")
    if players > box.most_players:
        larger = [word for word, module in MODULES.items() if module.players >= players]
        raise CivError(f"This game is not for {players} players. {box.how_to_add(larger[:1])}")


def _read_layout(options: Mapping[str, object], players: int, box: Box) -> str:
    layout = options.get("map", STANDARD)
    if not isinstance(layout, str):
        raise CivError(f"map must be 'standard' or a map's text, not {quote(layout)}.")
    if layout.strip().casefold() == STANDARD:
        return STANDARD
    read_map(layout, players, box)
    return layout


def _number(players: int | list[str]) -> int:
    return players if isinstance(players, int) else len(players)


def _read_players(players: object, learning: bool) -> int | list[str]:
    if not isinstance(players, Iterable):
        return whole_number(players, "The number of players", 2, max(HOMES))
    sheets = {card.name: card.name for card in CIVILIZATIONS.values()}
    names = several(players, "players, if it is not a number,")
    seated = [find(name, sheets, "civilization", VOCABULARY) for name in names]
    whole_number(len(seated), "The number of players", 2, max(HOMES))
    for name in seated:
        if seated.count(name) > 1:
            raise CivError(f"Only one player can be {name}.")
        if learning and not CIVILIZATIONS[slug(name)].for_learning:
            raise CivError(f"{name} is not in the learning game. Choose another civilization.")
    return seated


def new_state(options: Mapping[str, Any]) -> State:
    players = options["players"]
    number = _number(players)
    flags = {name: options[name] for name in FLAGS}
    state = State(players=[Player() for _ in range(number)], modules=_box(options).words, **flags)
    if options["map"] == STANDARD:
        state.map = face_down_map(number)
    else:
        laid = read_map(options["map"], number, state.box)
        state.tiles = laid.tiles
        put_down(state, laid)
        for cell, seat in laid.capitals.items():
            state.players[seat or 0].capital = state.players[seat or 0].cities = 1 << cell
    state.push(MoveIn(), NewTurn())
    if isinstance(players, int):
        state.push(*map(DrawCivilization, state.seats))
    else:
        for seat, name in enumerate(players):
            give_civilization(state, seat, slug(name))
    refresh(state)
    return state

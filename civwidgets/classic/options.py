"""The options of a game, and the setup that follows from them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from civwidgets.core.content.ruleset import read_players, refuse_other_options, seat_count
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import flag, one_of, quote, several, slug
from civwidgets.core.text.text_map import read_option

from .model.box import Box, box_for
from .model.kinds import CIVILIZATIONS, MODULES
from .model.state import Player, State
from .model.text_map import face_down_map, put_down, read_map
from .rules.map.pieces import refresh
from .rules.turn.phases import NewTurn
from .rules.turn.setup import DrawCivilization, MoveIn, give_civilization
from .tiles import HOMES
from .words import VOCABULARY

FLAGS = ("learning", "tie_breaker", "errata")
STANDARD = "standard"
EXPANSIONS = {word: module for word, module in MODULES.items() if not module.needs}
ADDITIONS = {word: module for word, module in MODULES.items() if module.needs}


def read_options(players: object, options: Mapping[str, object]) -> dict[str, Any]:
    refuse_other_options("The 2010 game", options, ["map", "expansions", *FLAGS, *ADDITIONS])
    chosen: dict[str, Any] = {"expansions": _read_expansions(options.get("expansions", ()))}
    chosen |= {name: flag(options.get(name, False), name) for name in (*FLAGS, *ADDITIONS)}
    seated = read_players(players, CIVILIZATIONS.values(), max(HOMES), VOCABULARY)
    sheets = [] if isinstance(seated, int) else [CIVILIZATIONS[slug(name)] for name in seated]
    for sheet in sheets:
        if chosen["learning"] and not sheet.for_learning:
            raise CivError(
                f"{sheet.name} is not in the learning game. Choose another civilization."
            )
        # An addition that a civilization needs comes with it, unless it was turned off.
        if set(sheet.needs) - ADDITIONS.keys() <= set(chosen["expansions"]):
            chosen |= {w: True for w in sheet.needs if w in ADDITIONS and w not in options}
    box = _box(chosen)
    for sheet in sheets:
        if missing := box.missing(sheet.id):
            raise CivError(f"{missing} Or choose another civilization.")
    _check_modules(box, seat_count(seated))
    return {"players": seated, "map": _read_layout(options, seat_count(seated), box), **chosen}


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
    layout = read_option(options.get("map", STANDARD), [STANDARD])
    if layout != STANDARD:
        read_map(layout, players, box)
    return layout


def new_state(options: Mapping[str, Any]) -> State:
    players = options["players"]
    number = seat_count(players)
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

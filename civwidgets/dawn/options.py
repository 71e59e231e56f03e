"""The options of a game, and the setup that follows from them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from civwidgets.core.content.ruleset import read_players, refuse_other_options, seat_count
from civwidgets.core.engine.steps import Step
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import flag, one_of, slug
from civwidgets.core.text.text_map import read_option

from .model.box import STANDARD, Box
from .model.components import WONDER_TYPES
from .model.state import Player, State, bare_state
from .model.text_map import first_game_map, read_map
from .model.tiles import CORES
from .rules.focus.wonders import RevealWonder, next_in_deck
from .rules.rounds import Round
from .rules.setup import DrawLeader, DrawVictoryCard, give_leader, populate

DEFAULTS = {"map": "first", "epic": False, "edition": STANDARD, "core": "strip"}
BUILT_MAPS = ("random", "build")
MAPS = ("first", *BUILT_MAPS)


def read_options(
    boxes: Mapping[str, Box], players: object, options: Mapping[str, object]
) -> dict[str, Any]:
    """Every option, checked against its edition's box and in its usual spelling."""
    refuse_other_options("A New Dawn", options, list(DEFAULTS))
    given = {**DEFAULTS, **options}
    edition = one_of(given["edition"], boxes, "edition")
    box = boxes[edition]
    seated = read_players(players, box.leaders.values(), 4, box.vocabulary)
    chosen = {
        "players": seated,
        "map": _read_map(box, given["map"], seat_count(seated)),
        "epic": flag(given["epic"], "epic"),
        "edition": edition,
    }
    # Only the exception is recorded, as most maps have no core at all.
    if (core := one_of(given["core"], CORES, "shape of core")) != DEFAULTS["core"]:
        if chosen["map"] not in BUILT_MAPS:
            raise CivError(f"core={core!r} needs map='random' or 'build': no other map has a core.")
        chosen["core"] = core
    return chosen


def _read_map(box: Box, choice: object, players: int) -> str:
    layout = read_option(choice, MAPS)
    if layout not in MAPS:
        read_map(box, layout, players)
    return layout


def new_state(box: Box, options: Mapping[str, Any]) -> State:
    """The table for checked options, with the rest of setup waiting as steps."""
    players, layout = options["players"], options["map"]
    number = seat_count(players)
    state = bare_state(box, [Player() for _ in range(number)], options["edition"])
    steps: list[Step[State]] = []
    for seat in state.seats:
        if isinstance(players, int):
            steps.append(DrawLeader(seat))
        else:
            give_leader(state, seat, slug(players[seat]))
    if layout in BUILT_MAPS:
        # Imported here, as its steps are slow to load and most games have a ready map.
        from .rules.map.map_building import RollCoreSide, Work, empty_frame

        core = options.get("core", DEFAULTS["core"])
        populate(state, empty_frame(box, core))
        work = Work(layout == "build", ((),) * number)
        steps.append(RollCoreSide(0, work, core))
    elif layout == "first":
        populate(state, first_game_map(box, number))
    else:
        populate(state, read_map(box, layout, number))
    steps += [RevealWonder(0, type) for type in WONDER_TYPES if next_in_deck(state, type)]
    steps += [DrawVictoryCard(0)] * (box.components.victory_cards + options["epic"])
    state.push(*steps, Round())
    return state

"""The options of a game, and the setup that follows from them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..core.errors import CivError
from ..core.names import find, flag, one_of, quote, several, slug, suggest, whole_number
from ..core.steps import Step
from .catalog import LEADERS
from .components import WONDER_TYPES
from .map_building import RollCoreSide, Work, empty_frame
from .rounds import Round
from .setup import DrawLeader, DrawVictoryCard, give_leader, populate
from .state import Player, State
from .text_map import first_game_map, read_map
from .wonders import RevealWonder
from .words import VOCABULARY

DEFAULTS = {"map": "first", "epic": False, "edition": "standard"}
MAPS = ("first", "random", "build")
EDITIONS = ("standard", "priority")


def read_options(players: object, options: Mapping[str, object]) -> dict[str, Any]:
    for name in options.keys() - DEFAULTS.keys():
        known = [*DEFAULTS, "players", "seed", "chance"]
        raise CivError(f"A New Dawn has no option {quote(name)}.{suggest(name, known)}")
    given = {**DEFAULTS, **options}
    seated = _read_players(players)
    return {
        "players": seated,
        "map": _read_map(given["map"], _number(seated)),
        "epic": flag(given["epic"], "epic"),
        "edition": one_of(given["edition"], EDITIONS, "edition"),
    }


def _number(players: int | list[str]) -> int:
    return players if isinstance(players, int) else len(players)


def _read_players(players: object) -> int | list[str]:
    if not isinstance(players, Iterable):
        return whole_number(players, "The number of players", 2, 4)
    sheets = {card.name: card.name for card in LEADERS.values()}
    names = several(players, "players, if it is not a number,")
    seated = [find(name, sheets, "civilization", VOCABULARY) for name in names]
    whole_number(len(seated), "The number of players", 2, 4)
    if twice := [name for name in seated if seated.count(name) > 1]:
        raise CivError(f"Only one player can be {twice[0]}.")
    return seated


def _read_map(choice: object, players: int) -> str:
    if not isinstance(choice, str):
        raise CivError(
            f"map must be 'first', 'random', 'build' or a map's text, not {quote(choice)}."
        )
    if len(choice.split()) < 2:
        return one_of(choice, MAPS, "map")
    read_map(choice, players)
    return choice


def new_state(options: Mapping[str, Any]) -> State:
    players, layout = options["players"], options["map"]
    number = _number(players)
    state = State(players=[Player() for _ in range(number)], edition=options["edition"])
    steps: list[Step[State]] = []
    for seat in state.seats:
        if isinstance(players, int):
            steps.append(DrawLeader(seat))
        else:
            give_leader(state, seat, slug(players[seat]))
    if layout in ("random", "build"):
        populate(state, empty_frame())
        steps.append(RollCoreSide(0, Work(layout == "build", ((),) * number)))
    else:
        populate(state, first_game_map(number) if layout == "first" else read_map(layout, number))
    steps += [RevealWonder(0, type) for type in WONDER_TYPES]
    steps += [DrawVictoryCard(0)] * (4 if options["epic"] else 3)
    state.push(*steps, Round())
    return state

"""What the box adds besides cards, and the rules that it gives every player."""

from __future__ import annotations

from collections.abc import Iterator

from civwidgets.classic import tiles as base_tiles
from civwidgets.classic.model.components import HUT, VILLAGE
from civwidgets.classic.model.kinds import Module, add_module
from civwidgets.classic.model.square_map import TERRAINS
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.rulebook import rule
from civwidgets.core.engine.state import Seat

from . import deck, disbanding, investments, metropolis, relics, tiles
from .wonders import without_the_pyramids
from .words import DECK, FAME, INVESTMENTS

FIVE_PLAYERS = rule(
    "fame.five-players",
    "Five players",
    "The five-player map has 22 tiles around a hole, which nothing can enter or cross. Its rim is "
    "an edge for building cities, but is not the map's outer edge. The market has 5 of each "
    "resource.",
)


def _announce(state: State, seat: Seat) -> None:
    """Once, for the whole table: the rules that the options have brought in."""
    if seat == 0 and len(state.players) == 5:
        state.log(None, "With five players, the market has 5 of each resource.", FIVE_PLAYERS)
    if seat == 0 and state.errata:
        text = "With the errata, a scout needs no army to stand on a Fame and Fortune relic."
        state.log(None, text, relics.LONE_SCOUTS)


def _problems(state: State) -> Iterator[str]:
    yield from metropolis.problems(state)
    yield from disbanding.problems(state)


base_tiles.HOMES[5], base_tiles.PLACES[5] = tiles.HOMES, tiles.PLACES
add_module(
    Module(
        "Fame and Fortune",
        "Four civilizations, a fifth player, metropolises, disbanding and relics.",
        word=FAME,
        players=5,
        home_tiles=tiles.HOME_TILES,
        neutral_tiles=tiles.NEUTRAL_TILES,
        markers={
            HUT: {"incense": 1, "iron": 1, "silk": 1, "spy": 1, "wheat": 2}
            | {"friendly-barbarian": 2, "native-art": 1, "teacher": 1},
            VILLAGE: {"spy": 1, "uranium": 1, "friendly-workers": 1, "native-art": 1, "wealth": 1},
        },
        verbs={"grow": "grow c3", "disband": "disband army d2 c2"},
        spellings={terrain: terrain for terrain in TERRAINS},
        problems=_problems,
        hooks=[
            hooks.SETUP(_announce),
            hooks.LOOT_POINTS(True),
            hooks.ENDLESS_DISASTERS(True),
            hooks.VERBS["move"](disbanding.DISBAND),
            hooks.REVIEW(without_the_pyramids),
        ],
    )
)
add_module(
    Module(
        "the great person deck",
        "Each great person comes with a card.",
        word=DECK,
        needs=(FAME,),
        spellings=deck.SPELLINGS,
        problems=deck.problems,
        hooks=[hooks.DRAW_GREAT_PEOPLE(deck.draw), hooks.REVIEW(deck.review)],
    )
)
add_module(
    Module(
        "investments",
        "Coin tokens buy lasting benefits.",
        word=INVESTMENTS,
        needs=(FAME,),
        verbs={"invest": "invest infrastructure pottery"},
        hooks=[hooks.VERBS["start"](investments.INVEST)],
    )
)

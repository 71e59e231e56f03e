"""Fame and Fortune (2011), and its two additions: the great person deck and investments."""

from __future__ import annotations

from collections.abc import Iterator

from civwidgets.classic.content.pack import Pack
from civwidgets.classic.content.tiles import Seating
from civwidgets.classic.model.components import HUT, VILLAGE
from civwidgets.classic.model.square_map import TERRAINS
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.state import Seat

from . import (
    advanced,
    civilizations,
    deck,
    disbanding,
    events,
    finds,
    great_people,
    investments,
    looks,
    metropolis,
    relics,
    techs,
    tiles,
    wonders,
)
from .wonders import without_the_pyramids
from .words import DECK, FAME, INVESTMENTS

FIVE_PLAYERS = Rule(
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


EXPANSION = Pack(
    id=FAME,
    name="Fame and Fortune",
    cards=(
        *civilizations.CARDS,
        *events.CARDS,
        *finds.CARDS,
        *disbanding.CARDS,
        *relics.CARDS,
        *techs.CARDS,
        *wonders.CARDS,
    ),
    rules=(
        disbanding.DISBANDING,
        metropolis.METROPOLIS,
        metropolis.GROWING,
        relics.LONE_SCOUTS,
        FIVE_PLAYERS,
    ),
    seatings={5: Seating(tiles.HOMES, tiles.PLACES)},
    home_tiles=tiles.HOME_TILES,
    neutral_tiles=tiles.NEUTRAL_TILES,
    markers={
        HUT: {"incense": 1, "iron": 1, "silk": 1, "spy": 1, "wheat": 2}
        | {"friendly-barbarian": 2, "native-art": 1, "teacher": 1},
        VILLAGE: {"spy": 1, "uranium": 1, "friendly-workers": 1, "native-art": 1, "wealth": 1},
    },
    verbs={"grow": "grow c3", "disband": "disband army d2 c2"},
    spellings={terrain: terrain for terrain in TERRAINS},
    variants=advanced.VARIANTS,
    peoples={"arabs": "arabia"},
    fields=f"{__name__}.fields",
    problems=_problems,
    quotes=metropolis.quotes,
    looks=looks.EXPANSION,
    hints=f"{__name__}.hints",
    hooks=[
        hooks.SETUP(_announce),
        hooks.LOOT_POINTS(True),
        hooks.ENDLESS_DISASTERS(True),
        hooks.VERBS["move"](disbanding.DISBAND),
        hooks.REVIEW(without_the_pyramids),
    ],
)
GREAT_PERSON_DECK = Pack(
    id=DECK,
    name="the great person deck",
    cards=great_people.CARDS,
    rules=(deck.DRAWING, deck.USING, deck.LOSING),
    looks=looks.DECK,
    hints=f"{great_people.__name__}.hints",
    needs=(FAME,),
    spellings=deck.SPELLINGS,
    problems=deck.problems,
    hooks=[hooks.DRAW_GREAT_PEOPLE(deck.draw), hooks.REVIEW(deck.review)],
)
INVESTING = Pack(
    id=INVESTMENTS,
    name="investments",
    cards=investments.CARDS,
    rules=(investments.INVESTING,),
    looks=looks.INVESTMENTS,
    needs=(FAME,),
    verbs={"invest": "invest infrastructure pottery"},
    hooks=[hooks.VERBS["start"](investments.INVEST)],
)
PACKS = (EXPANSION, GREAT_PERSON_DECK, INVESTING)

"""Wisdom and Warfare (2013)."""

from __future__ import annotations

from civwidgets.classic.content.kinds import Government, Unit
from civwidgets.classic.content.pack import Pack
from civwidgets.classic.model.components import HUT, VILLAGE
from civwidgets.classic.rules import hooks

from . import (
    adopting,
    city_states,
    civilizations,
    events,
    governments,
    policies,
    programs,
    relics,
    techs,
    tiles,
    units,
    wonders,
)
from .looks import LOOKS
from .words import WISDOM

EXPANSION = Pack(
    id=WISDOM,
    name="Wisdom and Warfare",
    cards=(
        *civilizations.CARDS,
        *events.CARDS,
        *governments.CARDS,
        *city_states.CARDS,
        *policies.CARDS,
        *programs.CARDS,
        *units.CARDS,
        *relics.CARDS,
        *techs.CARDS,
        *wonders.CARDS,
    ),
    rules=(
        adopting.ADOPTING,
        adopting.SWITCHING,
        events.TWO_EFFECTS,
        city_states.CITY_STATES,
        city_states.ABSORBING,
        programs.PROGRAMS,
        units.TOTAL,
    ),
    home_tiles=tiles.HOME_TILES,
    neutral_tiles=tiles.NEUTRAL_TILES,
    markers={
        HUT: {"spy": 2, "uranium": 1, "city-state": 2},
        VILLAGE: {"uranium": 1, "wealth": 1, "city-state": 3},
    },
    replaces=(Government.kind, Unit.kind),
    verbs={
        "adopt": "adopt patronage",
        "abandon": "abandon patronage",
        "switch": "switch patronage pacifism",
        "program": "program c2",
    },
    spellings={"programme": "program"},
    # A civilization's name is singular, so that it takes the verbs of the log.
    peoples={"aztecs": "aztec", "mongol": "mongolia", "mongols": "mongolia", "zulus": "zulu"},
    fields=f"{__name__}.fields",
    problems=adopting.problems,
    quotes=city_states.quotes,
    looks=LOOKS,
    hints=f"{__name__}.hints",
    hooks=[
        hooks.LOOT_POINTS(True),
        hooks.WOUNDS_COUNT(units.TOTAL),
        hooks.VERBS["city"](programs.PROGRAM),
        hooks.CAPITAL_PLACED(adopting.fit_to_limit),
        hooks.REVIEW(adopting.review),
        hooks.BUILT(policies.note_army),
        hooks.FOUNDED(city_states.absorb),
        hooks.FAR_SQUARES(city_states.garrisons),
    ],
)
PACKS = (EXPANSION,)

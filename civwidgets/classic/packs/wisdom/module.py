"""What the box adds besides cards, and the rules that it gives every player."""

from __future__ import annotations

from civwidgets.classic.model.components import HUT, VILLAGE
from civwidgets.classic.model.kinds import Government, Module, Unit, add_module
from civwidgets.classic.rules import hooks

from . import adopting, city_states, policies, programs, tiles
from .units import TOTAL
from .words import WISDOM

add_module(
    Module(
        "Wisdom and Warfare",
        "Six civilizations, social policies, city-states, and new units and governments.",
        word=WISDOM,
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
        problems=adopting.problems,
        hooks=[
            hooks.LOOT_POINTS(True),
            hooks.WOUNDS_COUNT(TOTAL),
            hooks.VERBS["city"](programs.PROGRAM),
            hooks.CAPITAL_PLACED(adopting.fit_to_limit),
            hooks.REVIEW(adopting.review),
            hooks.BUILT(policies.note_army),
            hooks.FOUNDED(city_states.absorb),
            hooks.FAR_SQUARES(city_states.garrisons),
        ],
    )
)

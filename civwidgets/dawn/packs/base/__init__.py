"""The 2017 box: a file for each kind of card, and the tiles."""

from civwidgets.dawn.model.box import Pack
from civwidgets.dawn.model.components import Components, TechDial

from . import (
    city_states,
    diplomacy,
    focus,
    focus_effects,
    leaders,
    natural_wonders,
    victory,
    wonder_effects,
    wonders,
)
from .tiles import TILES

PACK = Pack(
    id="base",
    name="The base box",
    cards=(
        *city_states.CARDS,
        *diplomacy.CARDS,
        *focus.CARDS,
        *leaders.CARDS,
        *natural_wonders.CARDS,
        *victory.CARDS,
        *wonders.CARDS,
    ),
    components=Components(
        cities=8,
        control_tokens=31,
        resource_tokens=8,
        water_tokens=8,
        city_state_cards=2,
        city_state_defence=8,
        trade_on_a_card=3,
        tech_dial=TechDial(end=24, restart=15, levels={3: 2, 6: 2, 10: 3, 14: 3, 19: 4, 24: 4}),
    ),
    tiles=TILES,
    verbs={
        "exchange": "exchange marble oil",
        "swap": "swap science culture",
        "put": "put industry",
        "sway": "sway e5",
        "strike": "strike e5",
        "destroy": "destroy e5",
        "name": "name e5",
        "yield": "yield e5",
    },
    spellings={
        "aztecs": "aztec",
        "maracana": "estadio-do-maracana",
        "galapagos": "galapagos-islands",
        "everest": "mt-everest",
        "mount-everest": "mt-everest",
        "kilimanjaro": "mt-kilimanjaro",
        "mount-kilimanjaro": "mt-kilimanjaro",
    },
    purposes={
        city_states.Seoul: "move a barbarian",
        focus_effects.CivilService: "gain a space",
        focus_effects.DramaAndPoetry: "move a token",
        focus_effects.MassMedia: "gain a space",
        focus_effects.NuclearPower: "strike an area",
        focus_effects.Urbanization: "gain a space",
        wonder_effects.EiffelTower: "gain a space",
        wonder_effects.ForbiddenCity: "gain a space",
        wonder_effects.HangingGardens: "gain a space",
        wonder_effects.RaiseCards: "upgrade a card",
        wonder_effects.Stonehenge: "gain a space",
        wonder_effects.YieldToken: "give up a space",
    },
)

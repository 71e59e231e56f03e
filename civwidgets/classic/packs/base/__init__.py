"""The base box (2010), with a file for each kind of card."""

from __future__ import annotations

from civwidgets.classic.content.pack import Numbers, Pack, Space
from civwidgets.classic.model.components import GREAT_PERSON, HUT, VILLAGE

from . import (
    buildings,
    civilizations,
    events,
    finds,
    governments,
    great_people,
    looks,
    techs,
    tiles,
    units,
    wonders,
)

_PRICES = {"ancient": (3, 0), "medieval": (5, 3), "modern": (7, 6)}  # culture and trade
_ERAS = [era for era in _PRICES for _ in range(7)]  # of the culture track's spaces
_NUMBERS = Numbers(
    coins_to_win=15,
    culture_track=tuple(
        Space(era, *_PRICES[era], great_person=number in (3, 7, 12, 18))
        for number, era in enumerate(_ERAS, 1)
    ),
    cities_to_end_learning=3,
    tokens_on_a_tech=4,
    disaster_markers=12,
    wonders_on_offer=4,
    wonders_in_an_era=4,
    most_trade=27,
    research_costs=(6, 11, 16, 21, 26),
    rush_price=3,
    speed=2,
    stacking_limit=2,
    city_limit=2,
    hand_size=2,
    battle_hand=3,
    units_per_army=2,
    units_for_a_city=3,
    city_bonus=6,
    capital_bonus=12,
    units_per_lost_army=2,
    most_looted=3,
)

BASE = Pack(
    id="base",
    name="the base game",
    required=True,
    cards=(
        *techs.CARDS,
        *buildings.CARDS,
        *civilizations.CARDS,
        *events.CARDS,
        *finds.CARDS,
        *governments.CARDS,
        *great_people.CARDS,
        *units.CARDS,
        *wonders.CARDS,
    ),
    numbers=_NUMBERS._asdict(),
    home_tiles=tiles.HOME_TILES,
    neutral_tiles=tiles.NEUTRAL_TILES,
    seatings=tiles.SEATINGS,
    markers={
        HUT: {"incense": 5, "iron": 2, "silk": 5, "spy": 3, "wheat": 5},
        VILLAGE: {GREAT_PERSON: 2, "iron": 3, "spy": 3, "uranium": 2},
    },
    spellings={
        "merchant": "industrialist",
        "metal-working": "metalworking",
        "himeji": "himeji-samurai-castle",
    },
    variants=civilizations.VARIANTS,
    looks=looks.LOOKS,
    hints=f"{__name__}.hints",
)
PACKS = (BASE,)

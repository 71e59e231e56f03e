"""The numbers and names of what is in the box."""

from __future__ import annotations

from typing import NamedTuple

from civwidgets.classic.rules.rulebook import rule

PHASES = ("start", "trade", "city", "move", "research")
PHASE_NAMES = {
    "setup": "Setup",
    "start": "Start of Turn",
    "trade": "Trade",
    "city": "City Management",
    "move": "Movement",
    "research": "Research",
}
ERAS = ("ancient", "medieval", "modern")
NUMERALS = ("", "I", "II", "III", "IV", "V")

RESOURCES = ("incense", "iron", "silk", "wheat")  # those on the map and in the market
RARE_RESOURCES = ("spy", "uranium")  # only on huts and villages
ANY, EACH = "any", "each"  # in a cost: any resource; one of each in the market
HUT, VILLAGE, GREAT_PERSON = "hut", "village", "great-person"
MARKERS = {
    HUT: {"incense": 5, "iron": 2, "silk": 5, "spy": 3, "wheat": 5},
    VILLAGE: {GREAT_PERSON: 2, "iron": 3, "spy": 3, "uranium": 2},
}

ARMY, SCOUT = "army", "scout"
BASIC_UNITS = ("artillery", "infantry", "mounted")
UNIT_TYPES = (*BASIC_UNITS, "aircraft")
WALLS = "city-walls"
ANARCHY, DESPOTISM = "anarchy", "despotism"

# A civilization's name is singular, so that it takes the verbs of the log.
PEOPLES = {
    "arabs": "arabia",
    "aztecs": "aztec",
    "mongol": "mongolia",
    "mongols": "mongolia",
    "zulus": "zulu",
}

MOST_TRADE = 27
DISASTER_MARKERS = 12
UNSEEN = "?"


class Icons(NamedTuple):
    """What a square, a building, a wonder or a great person shows."""

    trade: int = 0
    production: int = 0
    culture: int = 0
    coins: int = 0
    combat: int = 0
    resource: str | None = None

    def __str__(self) -> str:
        shown = [f"{n} {name}" for name, n in zip(self._fields[:5], self, strict=False) if n]
        words = ", ".join([*shown, *filter(None, [self.resource])]).replace(ANY, "any resource")
        return words.replace("1 coins", "1 coin") or "no icons"


CARD_EFFECTS = rule(
    "cards.effects",
    "Cards come first",
    "Where a card and a rule disagree, follow the card. What a card gives free still needs a "
    "piece in the supply and a legal place. Range is the number of orthogonal steps over revealed "
    "squares from one of your figures or city centres, whatever lies between.",
)

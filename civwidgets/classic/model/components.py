"""The names of the phases, the resources and the other things that every game has."""

from __future__ import annotations

from typing import NamedTuple

from civwidgets.core.content.rules import Rule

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
NUMERALS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")

RESOURCES = ("incense", "iron", "silk", "wheat")  # those on the map and in the market
RARE_RESOURCES = ("spy", "uranium")  # only on huts and villages
ANY, EACH = "any", "each"  # in a cost: any resource; one of each in the market
HUT, VILLAGE, GREAT_PERSON = "hut", "village", "great-person"
MARKERS = (HUT, VILLAGE)

ARMY, SCOUT = "army", "scout"
BASIC_UNITS = ("artillery", "infantry", "mounted")
UNIT_TYPES = (*BASIC_UNITS, "aircraft")
WALLS = "city-walls"
ANARCHY, DESPOTISM = "anarchy", "despotism"

UNSEEN = "?"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"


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


class MilitaryCard(NamedTuple):
    """What the units of one type have in common, in whichever pack. `names` go by rank."""

    trumps: str | None
    names: tuple[str, ...]
    costs: tuple[int, ...] = (5, 7, 9, 11)


MILITARY_CARDS = {
    "artillery": MilitaryCard("infantry", ("Archer", "Catapult", "Cannon", "Mobile Artillery")),
    "infantry": MilitaryCard("mounted", ("Spearman", "Pikeman", "Rifleman", "Modern Infantry")),
    "mounted": MilitaryCard("artillery", ("Horseman", "Knight", "Cavalry", "Tank")),
    "aircraft": MilitaryCard(None, ("Aircraft",), (12,)),
}

CARD_EFFECTS = Rule(
    "cards.effects",
    "What a card says overrides the rules",
    "Where a card and a rule disagree, follow the card. What a card gives free still needs a "
    "piece in the supply and a legal place. Range is the number of orthogonal steps over revealed "
    "squares from one of your figures or city centres, whatever lies between.",
)


def article(name: str) -> str:
    """The "a" or "an" before it, by its sound: "an army", but "a University"."""
    word = name.lower()
    return "an" if word[0] in "aeiou" and not word.startswith(("uni", "ura", "eu")) else "a"


def ordinal(number: int) -> str:
    """Such as "second", up to the twelfth."""
    return _ORDINALS.split()[number - 1]


def with_article(back: str) -> str:
    """One of something, such as an unseen card from the pile with this back."""
    noun = " unit" if back in UNIT_TYPES else " event" if back in ERAS else ""
    return f"{article(back)} {back.replace('-', ' ')}{noun}"

"""The names of the game's parts, and the limits on its pieces."""

from collections.abc import Mapping
from typing import NamedTuple

from civwidgets.core.content.rules import Rule

TYPES = ("culture", "science", "economy", "industry", "military")
WONDER_TYPES = ("culture", "economy", "military", "science")
ERAS = ("ancient", "medieval", "modern")
RESOURCES = ("marble", "mercury", "oil", "diamond")
BARBARIANS = "ABCDEFGHI"
SLOTS = 5


class TechDial(NamedTuple):
    """After its `end` comes `restart`."""

    end: int
    restart: int
    levels: Mapping[int, int]  # a space, and the level of focus card that it gives


class Components(NamedTuple):
    """How many there are of the pieces that can run out, and what is printed on them."""

    cities: int  # for each player, with the capital
    control_tokens: int  # for each player
    resource_tokens: int  # of each type
    water_tokens: int
    city_state_cards: int  # for each city-state
    city_state_defence: int  # added to the die
    trade_on_a_card: int  # the most that a focus card holds
    tech_dial: TechDial


LIMITS = Rule(
    "components.limits",
    "Limits on components",
    "Only trade tokens never run out. Each player has a capital, 7 more cities, 31 control tokens "
    "and 3 caravans, and there are 8 tokens of each resource. A destroyed piece goes back to its "
    "owner and can be used again.",
)
CARD_EFFECTS = Rule(
    "components.cards",
    "Cards beat rules",
    "Your leader, your wonders, the diplomacy cards that you hold and your advanced focus cards "
    "change the rules as their texts say. A token that a card swaps or destroys was not attacked, "
    "so no diplomacy card goes back, and a token that is swapped in or moved was not placed.",
)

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
SPAWN, NOTHING, MOVE, TRADE = "barbarians spawn", "nothing", "barbarians move", "trade"
EVENTS = (NOTHING, MOVE, TRADE, SPAWN)


class Difficulties(NamedTuple):
    """Of each kind of land."""

    grassland: int = 1
    hills: int = 2
    forest: int = 3
    desert: int = 4
    mountain: int = 5
    natural_wonder: int = 5


class TechDial(NamedTuple):
    """After its `end` comes `restart`."""

    end: int
    restart: int
    levels: Mapping[int, int]  # a space, and the level of focus card that it gives


class Components(NamedTuple):
    """How many there are of the pieces that can run out, and the rulebook's other numbers."""

    cities: int  # for each player, with the capital
    control_tokens: int  # for each player
    resource_tokens: int  # of each type
    water_tokens: int
    city_state_cards: int  # for each city-state
    city_state_defence: int  # added to the die
    trade_on_a_card: int  # the most that a focus card holds
    caravan_trade: int  # the trade tokens that a caravan brings home
    capital_plunder: int  # the most that an attacker takes from a beaten capital
    barbarian_plunder: int  # those that a barbarian takes at a capital
    resource_production: int  # towards a wonder
    victory_cards: int  # dealt, with one more in the epic game
    victory_cards_to_win: int | None  # None for all of them
    tech_dial: TechDial
    event_dial: tuple[str, ...]  # from round 2 on
    difficulties: Difficulties

    @property
    def spare_victory_cards(self) -> int:
        """How many of those dealt a winner may leave unmarked."""
        return self.victory_cards - (self.victory_cards_to_win or self.victory_cards)


LIMITS = Rule(
    "components.limits",
    "Limits on components",
    "Only trade tokens never run out. Each player has a capital, "
    "{more_cities:more city/more cities}, {control_tokens} control tokens and "
    "{most_caravans:caravan}, and there are {resource_tokens} tokens of each resource. A destroyed "
    "piece goes back to its owner and can be used again.",
)
CARD_EFFECTS = Rule(
    "components.cards",
    "Cards beat rules",
    "Your leader, your wonders, the diplomacy cards that you hold and your advanced focus cards "
    "change the rules as their texts say. A token that a card swaps or destroys was not attacked, "
    "so no diplomacy card goes back, and a token that is swapped in or moved was not placed.",
)

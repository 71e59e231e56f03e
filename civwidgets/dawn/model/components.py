"""What comes in the box, by name and number."""

from civwidgets.dawn.rules.rulebook import rule

TYPES = ("culture", "science", "economy", "industry", "military")
WONDER_TYPES = ("culture", "economy", "military", "science")
ERAS = ("ancient", "medieval", "modern")
RESOURCES = ("marble", "mercury", "oil", "diamond")
BARBARIANS = "ABCDEFGHI"
SLOTS = 5

CITIES = 8  # with the capital
CONTROL_TOKENS = 31
RESOURCE_TOKENS = 8  # of each type
WATER_TOKENS = 8
CITY_STATE_CARDS = 2

LIMITS = rule(
    "components.limits",
    "Limits on components",
    "Only trade tokens never run out. Each player has a capital, 7 more cities, 31 control tokens "
    "and 3 caravans, and there are 8 tokens of each resource. A destroyed piece goes back to its "
    "owner and can be used again.",
)
CARD_EFFECTS = rule(
    "components.cards",
    "Cards beat rules",
    "Your leader, your wonders, the diplomacy cards that you hold and your advanced focus cards "
    "change the rules as their texts say. A token that a card swaps or destroys was not attacked, "
    "so no diplomacy card goes back, and a token that is swapped in or moved was not placed.",
)

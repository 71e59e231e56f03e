"""The colours and icons of A New Dawn's terrain, cards and resources."""

from civwidgets.draw import theme
from civwidgets.draw.theme import Look

TERRAIN = {**theme.TERRAIN, "natural wonder": Look("mountain-sun", "#c7b2e2", "#8163ad")}
TYPES = {
    "culture": Look("masks-theater", "#8e44ad"),
    "science": Look("flask", "#2f6bb8"),
    "economy": Look("coins", "#936800"),
    "industry": Look("gears", "#9a5b2e"),
    "military": Look("shield-halved", "#b03030"),
}
RESOURCES = {
    "marble": Look("cube", "#8a7f72"),
    "mercury": Look("droplet", "#b03030"),
    "oil": Look("oil-well", "#33302e"),
    "diamond": Look("gem", "#1f8fbf"),
}
CITY, CAPITAL, WONDER, CARAVAN = "city", "crown", "monument", "horse"
CITY_STATE, CAMP = "landmark", "campground"
TECH, DIPLOMACY, VICTORY = TYPES["science"].icon, "handshake", "star"
PLAIN_CARD, NATURAL_CARD = "#59636e", "#6f509c"
BARBARIAN, REINFORCED, NATURAL_WONDER = "skull", "shield-halved", "mountain-sun"

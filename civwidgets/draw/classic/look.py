"""The colours and icons of the 2010 game's terrain, pieces and cards."""

from civwidgets.draw.theme import TERRAIN as TERRAIN
from civwidgets.draw.theme import Look

YIELDS = {
    "trade": Look("scale-balanced", "#8a5a00"),
    "production": Look("hammer", "#4a3226"),
    "culture": Look("masks-theater", "#8e44ad"),
    "coins": Look("coins", "#a87800"),
    "combat": Look("shield-halved", "#b03030"),
}
RESOURCES = {
    "wheat": Look("wheat-awn", "#a87800"),
    "silk": Look("ribbon", "#c2398f"),
    "incense": Look("fire", "#d0571b"),
    "iron": Look("cubes-stacked", "#555e68"),
    "spy": Look("user-secret", "#33302e"),
    "uranium": Look("radiation", "#3d7a1f"),
}
ANY_RESOURCE = Look("asterisk", "#3d7a1f")
SITES = {
    "harbor": "anchor",
    "trading-post": "tent",
    "workshop": "gears",
    "iron-mine": "helmet-safety",
    "library": "book",
    "university": "graduation-cap",
    "granary": "wheat-awn",
    "aqueduct": "bridge-water",
    "market": "store",
    "bank": "building-columns",
    "temple": "place-of-worship",
    "cathedral": "church",
    "barracks": "campground",
    "academy": "chess-knight",
    "city-walls": "chess-rook",
    "shipyard": "ship",
}
CITY_MARKERS = {
    "fortification": Look("shield", "#b03030"),
    "caravan": Look("horse", "#8a5a00"),
    "building-program": Look("trowel-bricks", "#4a3226"),
}
POLICIES = {
    "rationalism": "lightbulb",
    "patronage": "palette",
    "natural-religion": "leaf",
    "organized-religion": "hands-praying",
    "expansionism": "maximize",
    "urban-development": "building",
    "pacifism": "dove",
    "military-tradition": "medal",
}
PIECES = {
    "army": "flag",
    "scout": "binoculars",
    "artillery": "bullseye",
    "infantry": "person-military-rifle",
    "mounted": "horse-head",
    "aircraft": "jet-fighter",
}
# For a card with no icon of its own, by its kind.
KINDS = {
    "tech": "flask",
    "wonder": "monument",
    "great person": "user-tie",
    "culture event": "scroll",
    "government": "landmark",
    "civilization": "crown",
    "building": "house",
    "great person card": "user-tie",
    "investment": "chart-line",
    "relic": "gem",
    "city-state": "landmark-flag",
}
CITY, CAPITAL, HUT, VILLAGE, UNEXPLORED = "city", "crown", "house-chimney", "skull", "compass"
DISASTER = "triangle-exclamation"
FINDS = {  # the faces of huts and villages that are no resource
    "great-person": KINDS["great person"],
    "city-state": KINDS["city-state"],
    "wealth": YIELDS["coins"].icon,
    "native-art": YIELDS["culture"].icon,
    "friendly-barbarian": PIECES["infantry"],
    "friendly-workers": YIELDS["production"].icon,
    "teacher": KINDS["tech"],
}


def marker_face(word: str) -> Look:
    """For a hut or village by its whole name, such as "hut-silk"."""
    face = word.partition("-")[2]
    return RESOURCES.get(face) or Look(FINDS[face], "#4a3226")

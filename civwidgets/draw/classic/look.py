"""The colours and icons of the 2010 game's terrain, pieces and cards."""

from ..theme import TERRAIN as TERRAIN
from ..theme import Look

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
}
CITY, CAPITAL, HUT, VILLAGE, UNEXPLORED = "city", "crown", "house-chimney", "skull", "compass"

"""The colours and icons of what every game has. A pack brings those of its own cards."""

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.looks import Symbol
from civwidgets.core.content.cards import Card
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
PIECES = {
    "army": "flag",
    "scout": "binoculars",
    "artillery": "bullseye",
    "infantry": "person-military-rifle",
    "mounted": "horse-head",
    "aircraft": "jet-fighter",
}
# A unit's picture at each rank.
RANKS = {
    "artillery": ("bullseye", "meteor", "bomb", "rocket"),
    "infantry": ("person-hiking", "user-shield", "person-rifle", "person-military-rifle"),
    "mounted": ("horse-head", "chess-knight", "horse", "truck-monster"),
    "aircraft": ("jet-fighter",),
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
    "relic": "gem",
}
CITY, CAPITAL, HUT, VILLAGE, UNEXPLORED = "city", "crown", "house-chimney", "skull", "compass"
DISASTER = "triangle-exclamation"


def card_icon(box: Box, card: Card) -> str | None:
    """Its own, or else that of its kind."""
    symbol = box.symbols.get(card.id) or box.symbols.get(card.kind)
    return symbol.icon if symbol else KINDS.get(card.kind)


def marker_face(box: Box, word: str) -> Look:
    """For a hut or village by its whole name, such as "hut-silk"."""
    face = word.partition("-")[2]
    return RESOURCES.get(face) or Look(*box.symbols.get(face, Symbol(HUT))[:2])

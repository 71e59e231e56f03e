"""The colours and icons of A New Dawn's terrain, cards and resources."""

from typing import NamedTuple


class Look(NamedTuple):
    icon: str
    colour: str
    ink: str = ""


TERRAIN = {
    "grassland": Look("seedling", "#b9d68a", "#93b85c"),
    "hills": Look("mound", "#d6cf8e", "#b3aa60"),
    "forest": Look("tree", "#80ae80", "#568a59"),
    "desert": Look("sun-plant-wilt", "#f1dfae", "#d3b872"),
    "mountain": Look("mountain", "#b8b2ad", "#8d8680"),
    "water": Look("water", "#a6cee8", "#84b5d7"),
    "natural wonder": Look("mountain-sun", "#d5c2e8", "#a98cc9"),
}
TYPES = {
    "culture": Look("masks-theater", "#8e44ad"),
    "science": Look("flask", "#2f6bb8"),
    "economy": Look("coins", "#a87800"),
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
BARBARIAN, REINFORCED, NATURAL_WONDER = "skull", "shield-halved", "mountain-sun"

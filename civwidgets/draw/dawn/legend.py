"""What each picture on A New Dawn's table means."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from civwidgets.core import registry
from civwidgets.dawn.model.box import STANDARD, Box
from civwidgets.dawn.model.hexmap import DIFFICULTY, WATER, Print, from_axial
from civwidgets.dawn.model.state import Player, State
from civwidgets.draw.keys import Key, Legend, close_up, icon_key, mark_keys
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Scene
from civwidgets.draw.theme import GOLD

from . import look
from .scene import scene
from .terrain import RADIUS

_GRASS, _NO_MARKS = Print("grassland"), Marks()
_SIDE = 2 * RADIUS + 10
_HERE = 1  # the area of a map with one space
_FOCUS = {
    "culture": "Places control tokens.",
    "science": "Advances the tech dial.",
    "economy": "Moves caravans.",
    "industry": "Builds a city or a wonder.",
    "military": "Attacks or reinforces.",
}


def _space(
    box: Box,
    land: Print = _GRASS,
    marks: Marks = _NO_MARKS,
    own: Mapping[str, Any] = {},
    **fields: Any,
) -> Scene:
    """One space, with `own` as the first player's pieces."""
    state = State(players=[Player("rome", **own)], edition=STANDARD, **fields)
    state.box = box
    state.map = from_axial({(0, 0): land})
    return scene(state, marks)


def legend(options: Mapping[str, Any]) -> Legend:
    """The keys by heading. Each picture is drawn by the code that draws the map."""
    box: Box = registry.ruleset_for("dawn", options).new_state(options).box

    def space(land: Print = _GRASS, **pieces: Any) -> str:
        return close_up(_space(box, land, **pieces), "a1", _SIDE)

    city, token = {"cities": _HERE}, {"tokens": _HERE}
    built = {min(box.wonders): 0}
    wonder = Print("natural wonder", natural_wonder=min(box.natural_wonders))
    city_state = Print("grassland", city_state=min(box.city_states, key=len))
    lands = [name for name in look.TERRAIN if name not in (WATER, wonder.terrain)]
    return {
        "Terrain: a card reaches it from a slot of its number or higher": [
            *(Key(space(Print(n)), n.capitalize(), f"Difficulty {DIFFICULTY[n]}.") for n in lands),
            Key(space(Print(WATER)), "Water", "Closed, unless a card opens it."),
        ],
        "Pieces, in their owner's colour": [
            Key(space(own={**city, "capital": _HERE}), "Capital", "A city that is never taken."),
            Key(space(own=city), "City", "Control tokens go next to it."),
            Key(space(own=city, round=1), "Mature city", "Ringed by its owner's tokens or water."),
            Key(space(own=city, wonders=built), "World wonder", "Its colour is its type."),
            Key(space(own=token), "Control token", "It bears its owner's initial."),
            Key(space(own=token, reinforced=_HERE), "Reinforced token", "+1 defence around it."),
            Key(space(own={"caravans": (0,)}), "Caravan", "It fetches trade tokens."),
        ],
        "Also on the map": [
            Key(space(barbarians={"A": 0}), "Barbarian", "It destroys what it walks onto."),
            Key(space(Print("grassland", barbarian="A")), "Camp", "That barbarian will return."),
            Key(space(city_state), "City-state", "Visit it or conquer it. Its badge is its type."),
            Key(space(wonder), "Natural wonder", "Gives its resource once each turn."),
            *(
                Key(space(resources={0: name}), name.capitalize(), "A resource, for wonders.")
                for name in look.RESOURCES
            ),
        ],
        "Marks": mark_keys(lambda marks: _space(box, marks=marks), "a1", _SIDE),
        "Focus cards: under each is its slot, and each gold coin on it is a trade token": [
            icon_key(each.icon, name.capitalize(), _FOCUS[name])
            for name, each in look.TYPES.items()
        ],
        "The players' panels: hover or long-press for more, or click for the whole sheet": [
            icon_key(look.WONDER, "World wonders"),
            icon_key(look.NATURAL_WONDER, "Natural wonders", "Resources have their own icons."),
            icon_key(look.DIPLOMACY, "Diplomacy cards"),
            icon_key(look.VICTORY, "Victory cards", "Gold once marked.", GOLD),
        ],
    }

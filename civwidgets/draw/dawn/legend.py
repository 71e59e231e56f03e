"""What each picture on A New Dawn's table means."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from civwidgets.core import registry
from civwidgets.dawn.model.box import STANDARD, Box
from civwidgets.dawn.model.hexmap import LANDS, NATURAL, WATER, Print, by_terrain, from_axial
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
    leader = "rome" if "rome" in box.leaders else next(iter(box.leaders))
    state = State(players=[Player(leader, **own)], edition=STANDARD, **fields)
    state.box = box
    state.map = from_axial({(0, 0): land}, box.components.difficulties)
    return scene(state, marks)


def legend(options: Mapping[str, Any]) -> Legend:
    """The keys by heading. Each picture is drawn by the code that draws the map."""
    box: Box = registry.ruleset_for("dawn", options).new_state(options).box

    def space(land: Print = _GRASS, **pieces: Any) -> str:
        return close_up(_space(box, land, **pieces), "a1", _SIDE)

    city, token = {"cities": _HERE}, {"tokens": _HERE}
    hard = by_terrain(box.components.difficulties)
    # Each list is empty if a pack has taken out every such card.
    wonders = [{name: 0} for name in sorted(box.wonders)[:1]]
    natural = [Print(NATURAL, natural_wonder=name) for name in sorted(box.natural_wonders)[:1]]
    sites = [Print("grassland", city_state=name) for name in sorted(box.city_states, key=len)[:1]]
    return {
        "Terrain: a card reaches it from a slot of its number or higher": [
            *(Key(space(Print(n)), n.capitalize(), f"Difficulty {hard[n]}.") for n in LANDS),
            Key(space(Print(WATER)), "Water", "Closed, unless a card opens it."),
        ],
        "Pieces, in their owner's colour": [
            Key(space(own={**city, "capital": _HERE}), "Capital", "A city that is never taken."),
            Key(space(own=city), "City", "Control tokens go next to it."),
            Key(space(own=city, round=1), "Mature city", "Ringed by its owner's tokens or water."),
            *(
                Key(space(own=city, wonders=built), "World wonder", "Its colour is its type.")
                for built in wonders
            ),
            Key(space(own=token), "Control token", "It bears its owner's initial."),
            Key(space(own=token, reinforced=_HERE), "Reinforced token", "+1 defence around it."),
            Key(space(own={"caravans": (0,)}), "Caravan", "It fetches trade tokens."),
        ],
        "Also on the map": [
            Key(space(barbarians={"A": 0}), "Barbarian", "It destroys what it walks onto."),
            Key(space(Print("grassland", barbarian="A")), "Camp", "That barbarian will return."),
            *(
                Key(space(site), "City-state", "Visit it or conquer it. Its badge is its type.")
                for site in sites
            ),
            *(
                Key(space(site), "Natural wonder", "Gives its resource once each turn.")
                for site in natural
            ),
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

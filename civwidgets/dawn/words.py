"""The words of the notation, and the other spellings that are accepted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from civwidgets.core.engine.actions import FILLERS
from civwidgets.core.text.names import slug

from .model.components import RESOURCES, TYPES

if TYPE_CHECKING:
    from .model.box import Box

# Those of the rules. A pack adds its cards' own.
VERBS = {
    "focus": "focus culture",
    "reset": "reset science",
    "use": "use oracle",
    "done": "done",
    "spend": "spend trade",
    "place": "place c4",
    "remove": "remove c4",
    "upgrade": "upgrade currency",
    "replace": "replace military",
    "send": "send e5",
    "move": "move c4 e5",
    "recall": "recall c4",
    "trade": "trade science",
    "take": "take embassy egypt",
    "return": "return embassy egypt",
    "gain": "gain marble",
    "build": "build stonehenge c3",
    "pay": "pay marble oil trade",
    "reinforce": "reinforce c4",
    "attack": "attack e5",
    "conquer": "conquer",
    "liberate": "liberate",
    "steal": "steal science",
    "carry": "carry c3",
    "discard": "discard science",
    "tile": "tile 7a",
    "lay": "lay 2 m9",
    "roll": "roll 5",
    "draw": "draw stonehenge",
}


_FILLERS = f"{FILLERS} control-token wonder caravan city-state barbarian hex slot"
_SPELLINGS = {
    "resolve": "focus",
    "choose": "focus",
    "roll-a": "roll",  # or `roll a 5` would name the space a5
    "pass": "done",
    "skip": "done",
    "stand": "done",
    "no-effect": "nothing",
    "diamonds": "diamond",
}


def vocabulary(box: Box) -> dict[str, str]:
    """Each spelling that follows from a box's contents, and the word that it stands for."""
    sides = box.tiles.sides
    return {
        **{word: word for word in (*box.verbs, *box.cards, *TYPES, *RESOURCES, *sides, "nothing")},
        **{f"{side[:-1]}-{side[-1]}": side for side in sides},
        **{slug(card.leader): card.id for card in box.leaders.values()},
        **{slug(agenda.name): card.id for card in box.victory.values() for agenda in card.agendas},
        **_SPELLINGS,
        **dict.fromkeys(_FILLERS.split(), ""),
    }

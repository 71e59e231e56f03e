"""The words of the notation, and the other spellings that are accepted."""

from __future__ import annotations

from civwidgets.core.engine.actions import FILLERS
from civwidgets.core.text.names import slug

from .model.components import RESOURCES, TYPES
from .model.kinds import CARDS, LEADERS, VICTORY
from .packs.base.tiles import TILES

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
    "exchange": "exchange marble oil",
    "build": "build stonehenge c3",
    "pay": "pay marble oil trade",
    "reinforce": "reinforce c4",
    "attack": "attack e5",
    "conquer": "conquer",
    "liberate": "liberate",
    "steal": "steal science",
    "carry": "carry c3",
    "discard": "discard science",
    "swap": "swap science culture",
    "put": "put industry",
    "sway": "sway e5",
    "strike": "strike e5",
    "destroy": "destroy e5",
    "name": "name e5",
    "yield": "yield e5",
    "tile": "tile 7a",
    "lay": "lay 2 m9",
    "roll": "roll 5",
    "draw": "draw stonehenge",
}

# The priority edition's words for the rulebook's.
SYNONYMS = {
    "priority": "focus",
    "pawn": "token",
    "pawns": "tokens",
    "box": "trade",
    "boxes": "trade",
    "wheel": "dial",
    "antiquity": "marble",
    "stone": "mercury",
}

_FILLERS = f"{FILLERS} control-token pawn pawns wonder caravan city-state barbarian hex slot"
_SPELLINGS = {
    "resolve": "focus",
    "choose": "focus",
    "roll-a": "roll",  # or `roll a 5` would name the space a5
    "pass": "done",
    "skip": "done",
    "stand": "done",
    "no-effect": "nothing",
    "diamonds": "diamond",
    "aztecs": "aztec",
    "maracana": "estadio-do-maracana",
    "galapagos": "galapagos-islands",
    "everest": "mt-everest",
    "mount-everest": "mt-everest",
    "kilimanjaro": "mt-kilimanjaro",
    "mount-kilimanjaro": "mt-kilimanjaro",
}

VOCABULARY = {
    **{word: word for word in (*VERBS, *CARDS, *TYPES, *RESOURCES, *TILES, "nothing")},
    **{f"{side[:-1]}-{side[-1]}": side for side in TILES},
    **{slug(card.leader): card.id for card in LEADERS.values()},
    **{slug(agenda.name): card.id for card in VICTORY.values() for agenda in card.agendas},
    **{word: meant for word, meant in SYNONYMS.items() if meant in (*VERBS, *RESOURCES)},
    **_SPELLINGS,
    **dict.fromkeys(_FILLERS.split(), ""),
}

"""The words of the notation, and the other spellings that are accepted."""

from __future__ import annotations

from civwidgets.core.engine.actions import FILLERS
from civwidgets.core.text.names import slug

from .model.components import MARKERS, PEOPLES, RESOURCES, WALLS
from .model.kinds import BACKS, CARDS, CIVILIZATIONS, GOVERNMENTS, MODULES, Government
from .tiles import TILES

VERBS = {
    "found": "found f6",
    "settle": "settle scout",
    "place": "place artist c3",
    "gather": "gather f3 c2",
    "govern": "govern republic",
    "deal": "deal egypt",
    "give": "give trade 3",
    "ask": "ask wheat",
    "offer": "offer",
    "accept": "accept",
    "decline": "decline",
    "build": "build library c3",
    "rush": "rush library c3",
    "devote": "devote c2",
    "harvest": "harvest c2 silk",
    "advance": "advance",
    "discard": "discard drought",
    "move": "move f3 h3",
    "discover": "discover f4 f5",
    "send": "send 1 0",
    "deploy": "deploy strong-infantry",
    "attack": "attack weak-mounted 2",
    "wound": "wound 2",
    "heal": "heal 1",
    "save": "save strong-infantry",
    "loot": "loot trade",
    "take": "take iron",
    "research": "research writing",
    "learn": "learn writing",
    "use": "use currency incense",
    "play": "play drought",
    "target": "target c3",
    "allow": "allow",
    "forbid": "forbid",
    "pass": "pass",
    "done": "done",
    "keep": "keep artist",
    "draw": "draw n07",
    **{verb: move for module in MODULES.values() for verb, move in module.verbs.items()},
}

SYNONYMS = {
    **PEOPLES,
    "hammers": "production",
    "settler": "scout",
    "merchant": "industrialist",
    "technology": "tech",
}

_WORDS = "trade culture coin spy uranium nothing onward all"
_FILLERS = f"{FILLERS} unit tile front square figure marker"
_SPELLINGS = {
    "produce": "build",
    "arts": "devote",
    "skip": "done",
    "walls": WALLS,
    "armies": "army",
    "scouts": "scout",
    "merchant": "industrialist",
    "metal-working": "metalworking",
    "himeji": "himeji-samurai-castle",
    **PEOPLES,
}

_FACES = [
    face.partition("-")[2] for face, back in BACKS.items() if back in MARKERS and face != back
]

VOCABULARY = {
    **{word: word for word in (*VERBS, *CARDS, *GOVERNMENTS, *BACKS, *RESOURCES, *TILES)},
    **{face: face for face in _FACES},
    **{slug(card.name): word for word, card in CARDS.items() if "'" in card.name},
    **{word: word for word in _WORDS.split()},
    **{slug(card.leader): card.id for card in CIVILIZATIONS.values()},
    **{word: card.word for word, card in CARDS.items() if isinstance(card, Government)},
    **{typed: word for module in MODULES.values() for typed, word in module.spellings.items()},
    **_SPELLINGS,
    **dict.fromkeys(_FILLERS.split(), ""),
}

"""The words of the notation, and the other spellings that are accepted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from civwidgets.classic.model.components import RESOURCES, WALLS, article, with_article
from civwidgets.core.engine.actions import FILLERS
from civwidgets.core.text.names import slug

from .kinds import Government

if TYPE_CHECKING:
    from .box import Box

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
}
SYNONYMS = {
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
}


def vocabulary(box: Box) -> dict[str, str]:
    """Each spelling that can be typed in a game with this box, and its word. A filler's is ""."""
    cards = box.every_card
    faces = [marker.partition("-")[2] for marker in box.every_marker]
    plain = (*box.verbs, *cards, *box.governments, *box.backs, *RESOURCES, *box.every_tile, *faces)
    return {
        **{word: word for word in (*plain, *_WORDS.split())},
        **{slug(card.name): word for word, card in cards.items() if "'" in card.name},
        **{slug(card.leader): card.id for card in box.civilizations.with_others.values()},
        **{word: card.word for word, card in cards.items() if isinstance(card, Government)},
        **{typed: word for pack in box.every_pack for typed, word in pack.spellings.items()},
        **_SPELLINGS,
        **box.peoples,
        **dict.fromkeys(_FILLERS.split(), ""),
    }


def noun(box: Box, word: str) -> str:
    """Its title as it stands in a sentence, where a figure has no capital letter."""
    return word if word in box.figures else box.title(word)


def one(box: Box, word: str) -> str:
    """One of something, such as "an army". A wonder and walls take no article."""
    if box.is_back(word):
        return with_article(word)
    name = noun(box, word)
    if word in (*box.wonders, WALLS):
        return name
    return f"{article(name)} {name}"

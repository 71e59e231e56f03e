"""What one game is played with: the base game's components and those of its modules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from civwidgets.classic.tiles import HOME_TILES, NEUTRAL_TILES
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import join, quote

from .components import MARKERS
from .kinds import (
    BACKS,
    CARDS,
    MODULES,
    Building,
    Civilization,
    Component,
    Government,
    GreatPerson,
    HandCard,
    Landmark,
    Power,
    Tech,
    Unit,
    Wonder,
)

C = TypeVar("C", bound=Component)

_PLAYERS = 4


class Box:
    """There is one for each set of modules, so it goes by identity."""

    def __init__(self, words: tuple[str, ...]) -> None:
        self.words = words
        self.modules = modules = [module for word, module in MODULES.items() if word in words]
        replaced = {kind for module in modules for kind in module.replaces}
        self.cards = {
            card.id: card
            for card in CARDS.values()
            if (set(card.needs) <= set(words) if card.needs else card.kind not in replaced)
        }
        self.civilizations = self.of_kind(Civilization)
        self.techs = self.of_kind(Tech)
        self.buildings = self.of_kind(Building)
        self.wonders = self.of_kind(Wonder)
        self.units = self.of_kind(Unit)
        self.landmarks = self.of_kind(Landmark)
        self.governments = {card.word: card for card in self.of_kind(Government).values()}
        self.most_players = max([_PLAYERS, *(module.players for module in modules)])
        self.home_tiles = (*HOME_TILES, *(t for module in modules for t in module.home_tiles))
        self.tiles = (*NEUTRAL_TILES, *(t for module in modules for t in module.neutral_tiles))
        self.timings = {
            when for card in self.of_kind(Power).values() for a in card.abilities for when in a.when
        }
        self.piles: dict[str, Counter[str]] = {back: Counter() for back in MARKERS}
        for markers in (MARKERS, *(module.markers for module in modules)):
            for back, faces in markers.items():
                self.piles[back].update({f"{back}-{face}": n for face, n in faces.items()})
        for card in self.cards.values():
            if isinstance(card, HandCard | Unit | GreatPerson) and BACKS[card.id] not in MARKERS:
                self.piles.setdefault(BACKS[card.id], Counter())[card.id] = card.copies

    def of_kind(self, kind: type[C]) -> dict[str, C]:
        return {word: card for word, card in self.cards.items() if isinstance(card, kind)}

    def missing(self, word: str) -> str | None:
        """If that is a card of some other game: why it is not in this one, and what to change."""
        card = CARDS.get(word)
        if card is None or word in self.cards:
            return None
        if card.needs:
            return f"{card.name} is not in this game. {self.how_to_add(card.needs)}"
        module = next(module for module in self.modules if card.kind in module.replaces)
        others = join((c.id for c in self.cards.values() if c.kind == card.kind), "or")
        return f"{module.name} replaces the {card.name}. Use {others}."

    def how_to_add(self, needs: Iterable[str]) -> str:
        wanted = [MODULES[word] for word in needs if word not in self.words]
        expansions = [
            m.word for m in MODULES.values() if not m.needs and m in wanted + self.modules
        ]
        changes = [f"{module.word}=True" for module in wanted if module.needs]
        if any(not module.needs for module in wanted):
            changes.insert(0, f"expansions={expansions}".replace("'", '"'))
        return f"It needs {join(module.name for module in wanted)}: pass {join(changes)}."


@cache
def box_for(words: tuple[str, ...]) -> Box:
    for word in set(words) - MODULES.keys():
        raise CivError(f"there is no expansion or addition {quote(word)}")
    return Box(words)

"""Taking cards out, and what follows from that for the cards that name them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import (
    Ability,
    Building,
    Civilization,
    Component,
    Government,
    HandCard,
    Power,
    Relic,
    Tech,
    TwoSided,
    Unit,
    Wonder,
)
from civwidgets.classic.content.library import box_for, library
from civwidgets.classic.effects.common import AsEffect
from civwidgets.classic.effects.free_builds import BuildsFree
from civwidgets.classic.model.components import (
    ANARCHY,
    DESPOTISM,
    MARKERS,
    NUMERALS,
    WALLS,
)
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import count

from .made import MadeBuilding

Cards = Mapping[str, Component]

_REMOVABLE = (Civilization, Tech, Wonder, Building, Government, HandCard, Unit, Relic, TwoSided)


def check_removable(card: Component) -> None:
    """Raise for a card that the rules themselves need."""
    word = card.word if isinstance(card, Government) else card.id
    if (isinstance(card, HandCard) and card.back in MARKERS) or card.kind == "hut or village":
        name = f"{word.partition('-')[2] if isinstance(card, HandCard) else word}_huts"
        raise CivError(
            f"{card.name} is the face of a hut or village. Set how many there are under numbers, "
            f"as in {name.replace('-', '_')} = 0, or the same with _villages."
        )
    if word in (WALLS, ANARCHY, DESPOTISM):
        raise CivError(f"{card.name} cannot be taken out, as the rules themselves use it.")
    if not isinstance(card, _REMOVABLE) and card.kind != "investment":
        raise CivError(f"{card.name} cannot be taken out, as the rules need every {card.kind}.")


def left_out(cards: Cards, removed: Mapping[str, str], top_level: int) -> dict[str, str]:
    """Why each card is not in the game: those `removed`, and then those that cannot do without."""
    reasons = dict(removed)
    for word, card in cards.items():
        if isinstance(card, Tech) and card.level > top_level:
            reasons.setdefault(word, f"a tech of level {NUMERALS[top_level]} wins")
    while lost := {
        word: f"{how} {cards[other].name}, and {reasons[other]}"
        for word, card in cards.items()
        if word not in reasons
        for other, how in _needed_by(card, cards)
        if other in reasons
    }:
        reasons |= lost
    return reasons


def _needed_by(card: Component, cards: Cards) -> Iterator[tuple[str, str]]:
    """The cards without which this one is left out too, each with how it depends on that."""
    if isinstance(card, Civilization):
        yield card.tech, "it starts with"
        yield from ((word, "it starts under") for word in _governments(cards, card.government))
    elif isinstance(card, Government):  # an expansion has its own card of each
        yield from ((word, "it is") for word in _governments(cards, card.word))
    elif isinstance(card, TwoSided):
        yield card.other_side, "its other side is"
    elif isinstance(card, MadeBuilding) and card.tech:
        yield card.tech, "it needs"
    elif isinstance(card, Building) and card.upgrades:
        yield card.upgrades, "it is the other side of the"
    elif isinstance(card, Power):
        for effect in (it.effect for it in card.does if isinstance(it, Ability)):
            free = effect.react if isinstance(effect, AsEffect) else None
            if isinstance(free, BuildsFree) and isinstance(free.items, tuple):
                yield from ((item, "it builds the") for item in free.items)


def _governments(cards: Cards, word: str) -> list[str]:
    return [it.id for it in cards.values() if isinstance(it, Government) and it.word == word]


def without_strays(card: Component, cards: Cards) -> Component:
    """A card that no longer unlocks, or is made cheaper by, what is not among the `cards`."""
    if isinstance(card, Wonder) and card.discount and card.discount[0] not in cards:
        return replace(card, discount=None)
    if isinstance(card, Tech) and card.building and card.building not in cards:
        card = replace(card, building=None)
    if isinstance(card, Tech) and card.government and not _governments(cards, card.government):
        card = replace(card, government=None)
    return card


def check_playable(box: Box) -> None:
    """Raise if a game's box has lost what the rules cannot do without."""
    for sheet in box.civilizations.values():
        if missing := box.missing(sheet.tech):
            raise CivError(f"{sheet.name} starts with {box.title(sheet.tech)}. {missing}")
    for level, needed in zip(box.levels, reversed(box.levels), strict=True):
        if (left := sum(tech.level == level for tech in box.techs.values())) < needed:
            raise CivError(
                f"A tech victory takes {count(needed, 'tech')} of level {NUMERALS[level]}, and "
                f"this game would have {left}."
            )
    usual = box_for(tuple(pack.id for pack in box.packs if pack.id in library().optional))
    for back in usual.piles:
        if not box.piles.get(back) and back not in MARKERS:
            raise CivError(f"The {back.replace('-', ' ')} deck would have no cards. Leave it one.")
    for kind in usual.displays:
        if not any(card.kind == kind for card in box.cards.values()):
            raise CivError(f"This game would have no {kind}. Leave it one.")

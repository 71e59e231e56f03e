"""A user's packs, as one `Pack` that goes into the box after those that come with the game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from civwidgets.classic.content.kinds import Component
from civwidgets.classic.content.library import library
from civwidgets.classic.content.pack import Pack
from civwidgets.core.house.pack import HousePack, at, text
from civwidgets.core.house.values import corrected
from civwidgets.core.house.wording import literal
from civwidgets.core.text.names import find


def as_pack(packs: Sequence[HousePack]) -> Pack:
    """Each is applied to what those before it left."""
    printed = library().cards
    cards = dict(printed)
    for pack in packs:
        with pack.reading():
            for name, given in pack.cards.items():
                with at("cards", name):
                    card = find(name, cards, "card", library().vocabulary)
                    cards[card.id] = _corrected(card, given, cards)
    changed = {word: card for word, card in cards.items() if card is not printed[word]}
    return Pack(id="house", name="House rules", corrected=changed)


def _corrected(
    card: Component, given: Mapping[str, object], cards: Mapping[str, Component]
) -> Component:
    values = {name: new for name, new in given.items() if name != "text"}
    card = corrected(card, card.correctable(), values, cards)
    if "text" in given:
        with at("text"):
            card = replace(card, wording=literal(text(given["text"])))
    return card

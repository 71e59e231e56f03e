"""Makes one pack of the box out of a user's packs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from typing import Any

from civwidgets.core.content.cards import Card
from civwidgets.core.house.names import check_name
from civwidgets.core.house.notes import as_corrected
from civwidgets.core.house.pack import HousePack, at, text
from civwidgets.core.house.values import corrected
from civwidgets.core.house.wording import literal
from civwidgets.core.text.names import find, one_of, slug
from civwidgets.dawn.model.box import Box, Pack
from civwidgets.dawn.model.kinds import CityState, DawnCard, Leader, NaturalWonder, PlayerDiplomacy

from . import tiles
from .added import added_card
from .checks import check_decks
from .numbers import with_numbers


def house_pack(printed: Box, packs: Sequence[HousePack]) -> Pack:
    """Each is applied to what those before it left, and must leave a box that can be played."""
    work = _Work(printed)
    for pack in packs:
        with pack.reading():
            work.apply(pack)
    return work.pack()


class _Work:
    def __init__(self, printed: Box) -> None:
        self.printed = printed
        self.cards = dict(printed.cards)
        self.added: set[str] = set()
        self.authors: dict[str, list[str]] = {}  # the packs that corrected each card
        self.components = printed.components
        self.sides = tiles.read_sides(printed)

    def apply(self, pack: HousePack) -> None:
        with at("remove"):
            for name in pack.remove:
                self._remove(self._find(name).id)
        for number, entry in enumerate(pack.add):
            with at("add", number):
                self._add(added_card(entry, pack.name))
        for name, given in pack.cards.items():
            with at("cards", name):
                self._correct(self._find(name), given, pack.name)
        with at("numbers"):
            self.components = with_numbers(self.components, pack.numbers)
        with at("tiles"):
            for name, given in pack.tiles.items():
                with at(name):
                    tiles.correct(self.printed, self.sides, name, given)
            sites = [
                id for id, it in self.cards.items() if isinstance(it, CityState | NaturalWonder)
            ]
            tiles.check_pieces(self.sides, sites, self.printed)
        with at("remove" if pack.remove else "cards"):
            check_decks([*self.cards.values()])

    def _find(self, name: str) -> Card:
        """It may be one that has been taken out, so that packs can be combined."""
        aliases = {**self.printed.vocabulary, **self._own_words()}
        return find(name, {**self.printed.cards, **self.cards}, "card", aliases)

    def _remove(self, id: str) -> None:
        self.cards.pop(id, None)
        self.added.discard(id)
        tiles.clear_site(self.sides, id)

    def _own_words(self) -> dict[str, str]:
        cards = [card for id, card in self.cards.items() if id in self.added]
        return {slug(name): card.id for card in cards for name in _names(card).values()}

    def _add(self, card: DawnCard) -> None:
        gone = self.printed.cards.keys() - (self.cards.keys() - self.added)
        words = {it: word for it, word in self.printed.vocabulary.items() if word not in gone}
        words |= self._own_words()
        for key, name in _names(card).items():
            with at(key):
                check_name(name, words)
        self.cards[card.id] = card
        self.added.add(card.id)
        words |= self._own_words()
        # A move can name several cards in a row, so a new word can spoil an earlier card's name.
        for id in sorted(self.added - {card.id}):
            with at("name"):
                check_name(self.cards[id].name, {it: to for it, to in words.items() if to != id})

    def _correct(self, card: Card, given: Mapping[str, Any], author: str) -> None:
        values, known = dict(given), [*card.values, "text"]
        for key in given:
            with at(key):
                if one_of(key, known, "value") == "text":
                    card = replace(card, wording=literal(text(values.pop(key))))
        card = corrected(card, card.correctable(), values, self.cards)
        if card.id in self.cards:
            self.authors.setdefault(card.id, []).append(author)
            self.cards[card.id] = card

    def pack(self) -> Pack:
        """What differs from the printed box."""
        counts = {
            "trade_on_a_card": self.components.trade_on_a_card,
            "diplomacy_cards": sum(isinstance(it, PlayerDiplomacy) for it in self.cards.values()),
        }
        kept = {id: card for id, card in self.cards.items() if id not in self.added}
        changes = {
            id: _changes(self.printed.cards[id], _counting(card, counts), self.authors.get(id, []))
            for id, card in kept.items()
        }
        return Pack(
            id="house",
            name="House rules",
            cards=[card for id, card in self.cards.items() if id in self.added],
            removes=[card for id, card in self.printed.cards.items() if id not in kept],
            changes={id: changed for id, changed in changes.items() if changed},
            components=self.components,
            tiles=tiles.with_sides(self.printed.tiles, self.sides),
        )


def _names(card: Card) -> dict[str, str]:
    """Those that a move can call it by, under their keys in a pack."""
    return {"name": card.name, **({"leader": card.leader} if isinstance(card, Leader) else {})}


def _counting(card: Card, counts: Mapping[str, int]) -> Card:
    if isinstance(card, DawnCard) and card.counts:
        return replace(card, counts={name: counts[name] for name in card.counts})
    return card


def _changes(printed: Card, card: Card, authors: Sequence[str]) -> dict[str, Any]:
    """The fields that differ, with a note of the values that were corrected."""
    if card is printed:
        return {}
    card = as_corrected(card, printed, authors)
    names = (each.name for each in fields(card))
    return {it: getattr(card, it) for it in names if getattr(card, it) != getattr(printed, it)}

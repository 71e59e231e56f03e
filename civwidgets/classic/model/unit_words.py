"""The words for a unit, which are the same in `cw.battle`, in an edit and in a move."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Unit
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import join, quote, slug, split, suggest, whole_number

from .components import UNIT_TYPES
from .state import State
from .units import Ranked, ranked

_LONGEST = 100  # characters for one unit
_UNIT = re.compile(
    r"(?:(?P<before>\d{1,3})(?:-?x)?-)?(?:unknown-)?(?P<word>[a-z][a-z-]*?)"
    r"(?:-(?P<strength>\d{1,3})(?:-(?P<health>\d{1,3}))?)?(?:-x-?(?P<after>\d{1,3}))?"
)


class Wanted(NamedTuple):
    """A unit as it was asked for. What is None is left open."""

    text: str
    type: str
    card: str | None = None
    rank: int | None = None
    strength: int | None = None
    health: int | None = None

    @property
    def is_open(self) -> bool:
        """Whether any card of its type would do."""
        return self.card is None and self.strength is None

    def fits(self, card: Unit, rank: int) -> bool:
        """Whether that card, as it is printed for that rank, is all that was asked for."""
        return rank <= len(card.strengths) and self.describes(printed(card, rank))

    def describes(self, unit: Ranked) -> bool:
        """Whether a unit of its type is all that was asked for."""
        asked = self.card, self.rank, self.strength, self.health
        return all(it in (None, has) for it, has in zip(asked, unit, strict=True))


def printed(card: Unit, rank: int = 1) -> Ranked:
    """The card at that rank, with no bonus."""
    strength, health = card.strengths[rank - 1], (card.healths or card.strengths)[rank - 1]
    return Ranked(card.id, rank, strength, health)


@lru_cache(maxsize=16)
def _names(box: Box) -> Mapping[str, Wanted]:
    names = {type: Wanted("", type) for type in UNIT_TYPES}
    for card in box.units.values():
        names[card.id] = Wanted("", card.type, card.id)
        for rank, name in enumerate(card.names, 1):
            names.setdefault(slug(name), Wanted("", card.type, rank=rank))
    return names


def unit_called(box: Box, word: str) -> Wanted | None:
    """For a type, a card's id or the name of a rank, in the singular or the plural."""
    names = _names(box)
    return names.get(word) or names.get(re.sub("s$", "", re.sub("men$", "man", word)))


def read_unit(box: Box, text: str) -> list[Wanted] | None:
    """An entry for each copy, from such as "infantry", "2 weak mounted" or "Pikeman 2/4 ×2"."""
    parts = _parts(text)
    found = parts and unit_called(box, parts["word"])
    if not (parts and found) or (parts["before"] and parts["after"]):
        return None
    strength, health = (int(it) if it else None for it in parts.group("strength", "health"))
    unit = found._replace(text=text, strength=strength, health=health)
    return [unit] * int(parts["before"] or parts["after"] or 1)


def _parts(text: str) -> re.Match[str] | None:
    if len(text) > _LONGEST:
        return None
    return _UNIT.fullmatch("-".join(split(text.replace("×", " x "))))


def read_units(box: Box, items: Iterable[object], what: str, most: int) -> list[Wanted]:
    """The same for several items, or a `CivError`. `what` is their number, in a sentence."""
    wanted: list[Wanted] = []
    for item in items:
        found = read_unit(box, item) if isinstance(item, str) else None
        if found is None:
            raise CivError(f"There is no unit {quote(item)}.{_hint(box, item)}")
        wanted += found
        whole_number(len(wanted), what, 0, most)
    return wanted


def _hint(box: Box, item: object) -> str:
    any_type = f" Name a type: {join(UNIT_TYPES, 'or')}."
    if not isinstance(item, str):
        return any_type
    word = parts["word"] if (parts := _parts(item)) else item
    if word in box.units.with_others:  # of another box
        return f" With these expansions the cards are {join(box.piles[box.units[word].type])}."
    return suggest(word, _names(box), False) or any_type


def _deck_as_named(state: State, seat: Seat | None, unit: Wanted, fighting: bool) -> list[Ranked]:
    """As the table shows them to the seat, or else as printed for the rank that was named."""
    cards = [state.box.units[card] for card in state.box.piles[unit.type]]
    if seat is not None:
        shown = [ranked(state, seat, card.id, fighting) for card in cards]
        if all(unit.rank in (None, it.rank) for it in shown):
            return shown
    return [printed(card, unit.rank or 1) for card in cards]


def cards_for(state: State, seat: Seat | None, unit: Wanted, fighting: bool = False) -> list[str]:
    """The cards that these words could mean for a seat. `fighting` is as for `ranked`."""
    return [it.unit for it in _deck_as_named(state, seat, unit, fighting) if unit.describes(it)]


def card_for(state: State, seat: Seat | None, unit: Wanted) -> str:
    """The card that the words mean, or its back if they leave that open."""
    if unit.is_open:
        return unit.type
    if cards := cards_for(state, seat, unit):
        return cards[0]
    deck = join((it.name(state.box) for it in _deck_as_named(state, seat, unit, False)), "or")
    raise CivError(
        f"No {unit.type} card is {quote(unit.text)}. At that rank it can be {deck}. "
        "For another rank, use that rank's name."
    )

"""What a pack may write for a value. Each kind reads a user's data, and suggests an input."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from civwidgets.core.errors import CivError
from civwidgets.core.text.names import count, flag, names_in, one_of, quote, slug, whole_number

if TYPE_CHECKING:
    from civwidgets.core.content.cards import Card

Cards: TypeAlias = "Mapping[str, Card]"  # those of the game, for a value that names one
_TYPED = re.compile(r"\s*[+-]?\d{1,9}(\.0+)?\s*")
_ANSWERS = {"true": True, "yes": True, "false": False, "no": False}
_NUMERALS = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5}
NONE = "none"  # TOML has no null


class Whole(NamedTuple):
    """A whole number within bounds."""

    low: int = 0
    high: int = 99

    def read(self, given: object, cards: Cards) -> int:
        """A spreadsheet's 5.0 and a typed "5" are both 5."""
        if isinstance(given, str) and _TYPED.fullmatch(given):
            given = float(given)
        if isinstance(given, float) and given.is_integer():
            given = int(given)
        return whole_number(given, "It", self.low, self.high)


class Level(Whole):
    """A card's level, which may be written as it is printed: "II"."""

    def read(self, given: object, cards: Cards) -> int:
        if isinstance(given, str):
            given = _NUMERALS.get(slug(given), given)
        return super().read(given, cards)


class YesNo(NamedTuple):
    """True or false."""

    def read(self, given: object, cards: Cards) -> bool:
        """A typed "yes" or "true" will do."""
        if isinstance(given, str):
            given = _ANSWERS.get(given.strip().lower(), given)
        return flag(given, "It")


class OneOf(NamedTuple):
    """One of some `words`, or else the id of any card of the kind `what`."""

    what: str
    words: Sequence[str] = ()
    optional: bool = False

    def choices(self, cards: Cards) -> list[str]:
        """All that it can be, apart from none."""
        return list(self.words) or [id for id, card in cards.items() if card.kind == self.what]

    def read(self, given: object, cards: Cards) -> str | None:
        if not self.optional:
            return one_of(given, self.choices(cards), self.what)
        word = one_of(NONE if given is None else given, [*self.choices(cards), NONE], self.what)
        return None if word == NONE else word


class ListOf(NamedTuple):
    """A list of `least` to `most` items. With `distinct`, none may come twice."""

    item: Whole | OneOf
    least: int
    most: int
    distinct: bool = False

    def read(self, given: object, cards: Cards) -> tuple[object, ...]:
        items = [given] if isinstance(given, int) else names_in(given, "It")
        if not self.least <= len(items) <= self.most:
            least = f"{self.least} to " if self.least < self.most else ""
            raise CivError(f"It must have {least}{count(self.most, 'item')}, not {len(items)}.")
        found = tuple(self.item.read(item, cards) for item in items)
        if self.distinct and (twice := [item for item in found if found.count(item) > 1]):
            raise CivError(f"It has {quote(twice[0])} twice.")
        return found


Allowed: TypeAlias = Whole | YesNo | OneOf | ListOf

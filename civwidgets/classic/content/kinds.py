"""The kinds of card. A position holds their ids, and the rules look those up in its box."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar

from civwidgets.classic.model.components import (
    BASIC_UNITS,
    DESPOTISM,
    GREAT_PERSON,
    MILITARY_CARDS,
    NUMERALS,
    UNIT_TYPES,
    Icons,
)
from civwidgets.core.content.cards import Card
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import count, slug

if TYPE_CHECKING:
    from civwidgets.classic.model.state import Play, State
    from civwidgets.core.house.values import Value

    from .box import Box, Library

P = TypeVar("P", bound="Phrase")
E = TypeVar("E")
Cost = tuple[int, str]  # how many of which resource
Targets = Mapping[str, Seat | None]  # each possible target, and whose it is


class Aim(NamedTuple):
    """One thing that an ability must be pointed at. `play.targets` holds the earlier ones."""

    what: str
    options: Callable[[State, Play], Targets]
    optional: bool = False
    if_any: bool = False  # it must be named, but the ability works if there is none
    # True just when there are `options`, and quicker than naming them. Tests hold the two equal.
    exists: Callable[[State, Play], object] | None = None


class Ability(NamedTuple):
    """Something that a card lets its holder do.

    `when` lists its timings, from `hooks.TIMINGS`.
    `check` gives the reason why it cannot be used now, and may look at public facts only.
    """

    when: tuple[str, ...]
    effect: Callable[[State, Play], None]
    aims: tuple[Aim, ...] = ()
    cost: Cost | None = None
    check: Callable[[State, Play], str | None] | None = None
    once_a: str | None = "turn"  # or "battle"; None for as often as you like
    friendly: bool = False  # whether the rivals that it targets gain by it


class Phrase(ABC):
    """An ability that several cards have with different numbers. Its fields are those numbers."""

    @abstractmethod
    def ability(self) -> Ability:
        """What the rules need in order to offer it and carry it out."""


def _library() -> Library:
    """For the names on a card's own page. The library is made of cards, so it is imported late."""
    from .library import library

    return library()


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Component(Card):
    """It is in a game that uses all the packs that it `needs`.

    A `ruling` is whatever its text says that no source does. It joins the `note`.
    """

    needs: tuple[str, ...] = ()
    ruling: str = ""
    box: Box | None = None  # whose cards and numbers it quotes, if not the library's

    def __post_init__(self) -> None:
        if self.ruling not in self.note:
            object.__setattr__(self, "note", f"{self.note} Our ruling: {self.ruling}".lstrip())

    @cached_property
    def id(self) -> str:
        return slug(self.name.replace("'", ""))

    def correctable(self) -> Sequence[Value]:
        from .values import values_of

        return values_of(self)

    @cached_property
    def text(self) -> str:
        from .quoting import text_of

        return text_of(self, self.box or _library())

    def within(self, box: Box) -> Self:
        """The card as it is in a box with house rules, where what it quotes may differ."""
        return replace(self, box=box)

    @property
    def numbers(self) -> str:
        """Its kind and printed numbers, in a few words."""
        return self.kind

    @property
    def mentions(self) -> tuple[str, ...]:
        """The other cards that its `numbers` name."""
        return ()

    def title(self, word: str) -> str:
        """The printed name of one of its `mentions`."""
        return (self.box or _library()).title(word)

    @property
    def facts(self) -> str:
        pack = _library().optional.get(self.needs[0]) if self.needs else None
        return f"{self.numbers}; {pack.name}" if pack else self.numbers


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Power(Component):
    """A card that may have abilities. In front of a player, it has them while it `works`."""

    does: tuple[Phrase | Ability, ...] = ()
    abilities: tuple[Ability, ...] = field(init=False)  # one for each thing that it `does`
    works: Callable[[State, Seat], bool] | None = None
    holds_coins: bool = False  # whether it puts coin tokens on itself

    def __post_init__(self) -> None:
        super().__post_init__()
        plain = (it.ability() if isinstance(it, Phrase) else it for it in self.does)
        object.__setattr__(self, "abilities", tuple(map(self.adapt, range(len(self.does)), plain)))

    def adapt(self, nth: int, ability: Ability) -> Ability:
        """The ability with whatever this kind of card adds to it."""
        return ability

    def phrase(self, kind: type[P]) -> P | None:
        """What the card does of this kind, for its numbers."""
        return next((it for it in self.does if isinstance(it, kind)), None)

    def hooked(self, kind: type[E]) -> E:
        """The one of this kind among its hooks, for its numbers. It must have one."""
        return next(it for _, it in self.hooks if isinstance(it, kind))

    def played(self, nth: int) -> bool:
        """Whether that ability is played from the hand, and not used."""
        return False


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class TwoSided(Power):
    """One side of a card that lies face up."""

    other_side: str

    @property
    def mentions(self) -> tuple[str, ...]:
        return (self.other_side,)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Civilization(Power):
    """A player's sheet."""

    kind = "civilization"
    leader: str
    tech: str
    government: str = DESPOTISM
    for_learning: bool = True  # whether it is in the learning game

    @property
    def numbers(self) -> str:
        return f"civilization, {self.leader}, starts with {self.title(self.tech)}"

    @property
    def mentions(self) -> tuple[str, ...]:
        return (self.tech,)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Tech(Power):
    """It may unlock a building, a government or better units."""

    kind = "tech"
    level: int
    building: str | None = None
    government: str | None = None
    ranks: Mapping[str, int] = field(default_factory=dict)  # unit type -> rank

    @property
    def numbers(self) -> str:
        return f"level {NUMERALS[self.level]} tech"

    @property
    def every_rank(self) -> Mapping[str, int]:
        """Its `ranks`, and for each other type the rank that a player starts with."""
        return {type: self.ranks.get(type, int(type in BASIC_UNITS)) for type in UNIT_TYPES}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Government(Power):
    """Moves and the state call it by its `word`. A `suffix` keeps its id from another card's."""

    kind = "government"
    suffix: str = ""

    @property
    def word(self) -> str:
        """The same for the governments of one name in different packs."""
        return slug(self.name)

    @cached_property
    def id(self) -> str:
        return f"{self.word}-{self.suffix}" if self.suffix else self.word


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Site(Power):
    """What can cover a square. Its icons replace the square's."""

    icons: Icons = field(default_factory=Icons)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Building(Site):
    """A `limited` one is the only such building in its city."""

    kind = "building"
    cost: int
    terrain: str | None = None  # None for any land
    limited: bool = False
    supply: int = 0  # an upgrade shares the supply of the building that it `upgrades`
    upgrades: str | None = None

    def within(self, box: Box) -> Self:
        """An upgrade is the back of a marker, and stands where its front may."""
        front = box.cards.get(self.upgrades or self.id)
        front = front if isinstance(front, Building) else self
        shared = {name: getattr(front, name) for name in ("terrain", "limited", "supply")}
        return replace(self, box=box, **shared)

    @property
    def numbers(self) -> str:
        return f"{'limited building' if self.limited else 'building'}, cost {self.cost}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Wonder(Site):
    """It is bought from the market, and stands in a city's outskirts."""

    kind = "wonder"
    era: str
    cost: int
    discount: tuple[str, int] | None = None  # a tech, and the cost with it

    @property
    def discount_tech(self) -> str | None:
        """The tech that makes it cheaper, if one does."""
        return self.discount[0] if self.discount else None

    @property
    def discount_cost(self) -> int:
        """What it costs a player who knows every tech."""
        return self.discount[1] if self.discount else self.cost

    @property
    def numbers(self) -> str:
        less = ""
        if self.discount and self.discount[1] != self.cost:
            less = f" ({self.discount[1]} with {self.title(self.discount[0])})"
        return f"{self.era} wonder, cost {self.cost}{less}, {self.icons}"

    @property
    def mentions(self) -> tuple[str, ...]:
        return self.discount[:1] if self.discount else ()


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class GreatPerson(Site):
    """One type of great person marker."""

    kind = "great person"
    back = GREAT_PERSON
    copies: int


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Landmark(Site):
    """A site that nobody built. Nothing is built on it or next to it, and no card changes it."""

    terrain: str | None = None  # if it starts on the square of this terrain that is marked `r`
    outpost: bool = False  # the capital of whoever stands here has it, and a city may replace it
    defence: int = 0
    guarded: Callable[[State], bool] | None = None  # whether scouts need an army to enter
    claim: Callable[[State, Seat], None] | None = None  # the prize for an army that stops here
    visit: Callable[[State, Seat, Cell], None] | None = None  # for figures that stop with no army


class Relic(Landmark):
    """A landmark that an army claims."""

    kind = "relic"

    @property
    def numbers(self) -> str:
        return f"relic on {self.terrain}, {self.icons}"


class CityMarker(Power):
    """It lies on a city, whose owner has its hooks."""

    kind = "city marker"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Find(Component):
    """A face of a hut or village that takes effect at once. `effect` is also given the back."""

    kind = "hut or village"
    effect: Callable[[State, Seat, Cell, str], None]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class HandCard(Power):
    """It is held face down until it is played.

    One that `stays` is then face up, and its abilities after the first can be used. Any other is
    discarded, and its hooks last for the turn.
    """

    copies: int = 1
    stays: bool = False

    @property
    def back(self) -> str:
        """The pile that it is drawn from, which is all that the other seats see of it."""
        raise NotImplementedError

    def played(self, nth: int) -> bool:
        return not (self.stays and nth)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CultureEvent(HandCard):
    """It is drawn from the deck of its era."""

    kind = "culture event"
    era: str
    pays: tuple[str, ...] = ()  # the resources that it can stand for

    @property
    def back(self) -> str:
        return self.era

    @property
    def numbers(self) -> str:
        return f"{self.era} culture event, {count(self.copies, 'copy', 'copies')}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Unit(Component):
    """A card of the standing forces. Its owner's rank decides its numbers."""

    kind = "unit"
    type: str
    copies: int
    trumps: str | None
    # By rank, from 1:
    names: tuple[str, ...]
    strengths: tuple[int, ...]
    costs: tuple[int, ...]
    healths: tuple[int, ...] = ()  # without these, its strength is its health too

    @property
    def back(self) -> str:
        """The pile that it is drawn from."""
        return self.type

    def within(self, box: Box) -> Self:
        """A type has one price and trumps one thing, so a correction holds for all its cards."""
        costs, trumps = (self._of_type(box, self.type, name) for name in ("costs", "trumps"))
        if trumps and self._of_type(box, trumps, "trumps") == self.type:
            raise CivError(f"The {self.type} and {trumps} units cannot trump each other.")
        return replace(self, box=box, costs=costs, trumps=trumps)

    def _of_type(self, box: Box, type: str, name: str) -> Any:
        deck = [it for it in box.cards.values() if isinstance(it, Unit) and it.type == type]
        printed = getattr(MILITARY_CARDS[type], name)
        new = {getattr(it, name) for it in deck if it.needs == self.needs} - {printed}
        if len(new) > 1:
            raise CivError(f"All {type} cards have the same {name}. Correct only one of them.")
        return new.pop() if new else printed


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class FigureKind(Component):
    """An army or a scout."""

    kind = "figure"
    cost: int
    supply: int

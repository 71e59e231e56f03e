"""The kinds of card, and the decks that `cards/` fills. The rules look cards up here by id."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..core.cards import Card
from ..core.names import count, slug
from ..core.state import Seat
from .components import DESPOTISM, GREAT_PERSON, MARKERS, NUMERALS, Icons

if TYPE_CHECKING:
    from .state import Play, State

C = TypeVar("C", bound=Card)
Targets = Mapping[str, Seat | None]  # each possible target, and whose it is


class Aim(NamedTuple):
    """One thing that an ability must be pointed at. `play.targets` holds the earlier ones."""

    what: str
    options: Callable[[State, Play], Targets]
    optional: bool = False


class Ability(NamedTuple):
    """Something that a card lets its holder do.

    `when` lists phases, "battle", or what it responds to: "event", "ability", "action", "step".
    `check` gives the reason why it cannot be used now, and may look at public facts only.
    """

    when: tuple[str, ...]
    effect: Callable[[State, Play], None]
    aims: tuple[Aim, ...] = ()
    cost: tuple[int, str] | None = None  # how many of which resource
    check: Callable[[State, Play], str | None] | None = None
    once_a: str = "turn"  # or "battle"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Power(Card):
    """A card that may have abilities."""

    abilities: tuple[Ability, ...] = ()


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Civilization(Power):
    kind = "civilization"
    leader: str
    tech: str
    government: str = DESPOTISM
    for_learning: bool = True  # whether it is in the learning game

    @property
    def facts(self) -> str:
        return f"civilization, {self.leader}, starts with {title(self.tech)}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Tech(Power):
    kind = "tech"
    level: int
    building: str | None = None
    government: str | None = None
    ranks: Mapping[str, int] = field(default_factory=dict)  # unit type -> rank

    @property
    def facts(self) -> str:
        return f"level {NUMERALS[self.level]} tech"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Government(Power):
    """Moves and the state call it by its `word`. Its id differs where a tech has its name."""

    kind = "government"

    @property
    def word(self) -> str:
        return slug(self.name)

    @cached_property
    def id(self) -> str:
        return f"{self.word}-government" if self.word in TECHS else self.word


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Site(Power):
    """What can cover a square. Its icons replace the square's."""

    icons: Icons = field(default_factory=Icons)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Building(Site):
    kind = "building"
    cost: int
    terrain: str | None = None  # None for any land
    limited: bool = False
    supply: int = 0  # an upgrade shares the supply of the building that it `upgrades`
    upgrades: str | None = None

    @property
    def facts(self) -> str:
        return f"{'limited ' * self.limited}building, cost {self.cost}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Wonder(Site):
    kind = "wonder"
    era: str
    cost: int
    discount: tuple[str, int] | None = None  # a tech, and the cost with it

    @property
    def facts(self) -> str:
        less = f" ({self.discount[1]} with {title(self.discount[0])})" if self.discount else ""
        return f"{self.era} wonder, cost {self.cost}{less}, {self.icons}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class GreatPerson(Site):
    kind = "great person"
    copies: int


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Event(Power):
    kind = "culture event"
    era: str
    copies: int
    pays: tuple[str, ...] = ()  # the resources that it can stand for

    @property
    def facts(self) -> str:
        return f"{self.era} culture event, {count(self.copies, 'copy', 'copies')}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Unit(Card):
    kind = "unit"
    type: str
    copies: int
    trumps: str | None
    # By rank, from 1:
    names: tuple[str, ...]
    strengths: tuple[int, ...]
    costs: tuple[int, ...]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class FigureKind(Card):
    kind = "figure"
    cost: int
    supply: int


CARDS: dict[str, Card] = {}
POWERS: dict[str, Power] = {}
SITES: dict[str, Site] = {}
CIVILIZATIONS: dict[str, Civilization] = {}
TECHS: dict[str, Tech] = {}
GOVERNMENTS: dict[str, Government] = {}
BUILDINGS: dict[str, Building] = {}
WONDERS: dict[str, Wonder] = {}
GREAT_PEOPLE: dict[str, GreatPerson] = {}
EVENTS: dict[str, Event] = {}
UNITS: dict[str, Unit] = {}
FIGURES: dict[str, FigureKind] = {}

# What is drawn face down. A pile goes by its back, and a back also stands for an unseen face.
PILES: dict[str, dict[str, int]] = {}  # back -> face -> copies
BACKS: dict[str, str] = {}


def stock(back: str, face: str, copies: int) -> None:
    PILES.setdefault(back, {})[face] = copies
    BACKS[face] = BACKS[back] = back


for _back, _faces in MARKERS.items():
    for _face, _copies in _faces.items():
        stock(_back, f"{_back}-{_face}", _copies)


def fill(deck: dict[str, C], *cards: C) -> None:
    for card in cards:
        CARDS[card.id] = deck[card.word if isinstance(card, Government) else card.id] = card
        if isinstance(card, Power):
            POWERS[card.id] = card
        if isinstance(card, Site):
            SITES[card.id] = card
        if isinstance(card, Event):
            stock(card.era, card.id, card.copies)
        elif isinstance(card, Unit):
            stock(card.type, card.id, card.copies)
        elif isinstance(card, GreatPerson):
            stock(GREAT_PERSON, card.id, card.copies)


def title(word: str) -> str:
    """The printed name for a card's id; any other word as it is said."""
    if word in CARDS:
        return CARDS[word].name
    back, _, face = word.partition("-")
    return f"{face} ({back})".replace("-", " ") if back in MARKERS and face else word

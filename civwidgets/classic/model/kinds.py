"""The kinds of card, and the decks that `cards/` fills. The rules look cards up here by id."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from civwidgets.classic.tiles import TILES
from civwidgets.core.content.cards import Card
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count, slug

from .components import DESPOTISM, GREAT_PERSON, MARKERS, NUMERALS, Icons

if TYPE_CHECKING:
    from .state import Play, State

C = TypeVar("C", bound="Component")
Targets = Mapping[str, Seat | None]  # each possible target, and whose it is


class Aim(NamedTuple):
    """One thing that an ability must be pointed at. `play.targets` holds the earlier ones."""

    what: str
    options: Callable[[State, Play], Targets]
    optional: bool = False
    if_any: bool = False  # it must be named, but the ability works if there is none


class Ability(NamedTuple):
    """Something that a card lets its holder do.

    `when` lists its timings, from `hooks.TIMINGS`.
    `check` gives the reason why it cannot be used now, and may look at public facts only.
    """

    when: tuple[str, ...]
    effect: Callable[[State, Play], None]
    aims: tuple[Aim, ...] = ()
    cost: tuple[int, str] | None = None  # how many of which resource
    check: Callable[[State, Play], str | None] | None = None
    once_a: str | None = "turn"  # or "battle"; None for as often as you like


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Component(Card):
    """It is in a game that uses all the modules that it `needs`.

    A `ruling` is whatever its text says that no source does. It joins the `note`.
    """

    needs: tuple[str, ...] = ()
    ruling: str = ""

    def __post_init__(self) -> None:
        if self.ruling:
            object.__setattr__(self, "note", f"{self.note} Our ruling: {self.ruling}".lstrip())

    @cached_property
    def id(self) -> str:
        return slug(self.name.replace("'", ""))

    @property
    def numbers(self) -> str:
        return self.kind

    @property
    def facts(self) -> str:
        return self.numbers + (f"; {MODULES[self.needs[0]].name}" if self.needs else "")


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Power(Component):
    """A card that may have abilities. In front of a player, it has them while it `works`."""

    abilities: tuple[Ability, ...] = ()
    works: Callable[[State, Seat], bool] | None = None
    holds_coins: bool = False  # whether it puts coin tokens on itself

    def played(self, nth: int) -> bool:
        """Whether that ability is played from the hand, and not used."""
        return False


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Module(Power):
    """An expansion, or an optional addition that `needs` one. Every player has its hooks."""

    kind = "module"
    word: str  # in the options
    players: int = 0  # the most, if it raises that
    home_tiles: Mapping[str, str] = field(default_factory=dict)
    neutral_tiles: Mapping[str, str] = field(default_factory=dict)
    markers: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # as in `MARKERS`
    replaces: tuple[str, ...] = ()  # the kinds of card of which the base game's are left out
    verbs: Mapping[str, str] = field(default_factory=dict)  # each with an example
    spellings: Mapping[str, str] = field(default_factory=dict)
    problems: Callable[[State], Iterator[str]] | None = None


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Civilization(Power):
    kind = "civilization"
    leader: str
    tech: str
    government: str = DESPOTISM
    for_learning: bool = True  # whether it is in the learning game

    @property
    def numbers(self) -> str:
        return f"civilization, {self.leader}, starts with {title(self.tech)}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Tech(Power):
    kind = "tech"
    level: int
    building: str | None = None
    government: str | None = None
    ranks: Mapping[str, int] = field(default_factory=dict)  # unit type -> rank

    @property
    def numbers(self) -> str:
        return f"level {NUMERALS[self.level]} tech"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Government(Power):
    """Moves and the state call it by its `word`. Its id differs if another card has that."""

    kind = "government"

    @property
    def word(self) -> str:
        return slug(self.name)

    @cached_property
    def id(self) -> str:
        if self.needs:
            return f"{self.word}-{self.needs[0]}"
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
    def numbers(self) -> str:
        return f"{'limited ' * self.limited}building, cost {self.cost}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Wonder(Site):
    kind = "wonder"
    era: str
    cost: int
    discount: tuple[str, int] | None = None  # a tech, and the cost with it

    @property
    def numbers(self) -> str:
        less = f" ({self.discount[1]} with {title(self.discount[0])})" if self.discount else ""
        return f"{self.era} wonder, cost {self.cost}{less}, {self.icons}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class GreatPerson(Site):
    kind = "great person"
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


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Relic(Landmark):
    kind = "relic"

    @property
    def numbers(self) -> str:
        return f"relic on {self.terrain}, {self.icons}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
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
        raise NotImplementedError

    def played(self, nth: int) -> bool:
        return not (self.stays and nth)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Event(HandCard):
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
    kind = "unit"
    type: str
    copies: int
    trumps: str | None
    # By rank, from 1:
    names: tuple[str, ...]
    strengths: tuple[int, ...]
    costs: tuple[int, ...]
    healths: tuple[int, ...] = ()  # without these, its strength is its health too


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class FigureKind(Component):
    kind = "figure"
    cost: int
    supply: int


# These hold the cards of every box. `State.box` has those of one game.
CARDS: dict[str, Component] = {}
POWERS: dict[str, Power] = {}
SITES: dict[str, Site] = {}
HAND_CARDS: dict[str, HandCard] = {}
MODULES: dict[str, Module] = {}
CIVILIZATIONS: dict[str, Civilization] = {}
TECHS: dict[str, Tech] = {}
GOVERNMENTS: dict[str, Government] = {}  # the base game's, by word
BUILDINGS: dict[str, Building] = {}
WONDERS: dict[str, Wonder] = {}
GREAT_PEOPLE: dict[str, GreatPerson] = {}
LANDMARKS: dict[str, Landmark] = {}
CITY_MARKERS: dict[str, CityMarker] = {}
FINDS: dict[str, Find] = {}
EVENTS: dict[str, Event] = {}
UNITS: dict[str, Unit] = {}
FIGURES: dict[str, FigureKind] = {}

# What is drawn face down. A pile goes by its back, and a back also stands for an unseen face.
BACKS: dict[str, str] = {}
PILES: set[str] = set()


def _stock(back: str, face: str) -> None:
    PILES.add(back)
    BACKS[face] = BACKS[back] = back


def _stock_markers(markers: Mapping[str, Mapping[str, int]]) -> None:
    for back, faces in markers.items():
        for face in faces:
            _stock(back, f"{back}-{face}")


_stock_markers(MARKERS)


def fill(deck: dict[str, C], *cards: C) -> None:
    for card in cards:
        CARDS[card.id] = card
        deck.setdefault(card.word if isinstance(card, Government) else card.id, card)
        if isinstance(card, Power):
            POWERS[card.id] = card
        if isinstance(card, Site):
            SITES[card.id] = card
        if isinstance(card, HandCard):
            HAND_CARDS[card.id] = card
            _stock(card.back, card.id)
        elif isinstance(card, Unit):
            _stock(card.type, card.id)
        elif isinstance(card, GreatPerson):
            _stock(GREAT_PERSON, card.id)


def add_module(module: Module) -> None:
    MODULES[module.word] = module
    TILES.update({**module.home_tiles, **module.neutral_tiles})
    _stock_markers(module.markers)


def is_kept(marker: str) -> bool:
    """Whether whoever finds this hut or village holds on to it."""
    face = marker.partition("-")[2]
    return face != GREAT_PERSON and face not in FINDS


def title(word: str) -> str:
    """The printed name for a card's id; any other word as it is said."""
    if word in CARDS:
        return CARDS[word].name
    back, _, face = word.partition("-")
    if back in MARKERS and face:
        return f"{face} ({back})".replace("-", " ")
    return word.replace("-", " ") if word in PILES else word

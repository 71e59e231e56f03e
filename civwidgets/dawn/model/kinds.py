"""The kinds of card, and the decks that `cards/` fills. The rules look cards up here by id."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from civwidgets.core.content.cards import Binding, Card
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Step

if TYPE_CHECKING:
    from .state import State, Use

C = TypeVar("C", bound=Card)

NUMERALS = ("", "I", "II", "III", "IV")


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Focus(Card):
    kind = "focus"
    type: str
    level: int
    brief: str  # for the card on the table; {X} is the slot
    steps: Callable[[Seat, Use], Sequence[Step[State]]]
    after_reset: Callable[[State, Seat], None] | None = None
    distance: int = 0  # a caravan's steps, or the range of a new city or an attack
    crosses_water: bool = False
    # Economy
    caravans: int = 0
    defeats_barbarians: bool = False
    # Industry
    top_production: int = 5  # in slot 5
    counts_from_caravans: bool = False
    after_city: Callable[[Seat, Use, int], Step[State]] | None = None
    # Military
    attacks: int = 0
    bonus: int = 0
    barbarian_bonus: int | None = None  # instead of `bonus`
    crosses_pieces: bool = False
    reinforces_too: bool = False

    @property
    def facts(self) -> str:
        return f"{self.type} focus card, level {NUMERALS[self.level]}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Leader(Card):
    kind = "leader"
    leader: str
    row: tuple[str, ...]  # the types in slots 1 to 5 at the start

    @property
    def facts(self) -> str:
        return f"leader, {self.leader}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Wonder(Card):
    kind = "wonder"
    type: str
    era: str
    cost: int
    resources: tuple[str, str]
    when_built: Callable[[Seat], Step[State]] | None = None

    @property
    def facts(self) -> str:
        return f"{self.era} {self.type} wonder, cost {self.cost}, {' or '.join(self.resources)}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CityState(Card):
    kind = "city-state"
    type: str

    @property
    def facts(self) -> str:
        return f"{self.type} city-state"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PlayerDiplomacy(Card):
    kind = "diplomacy"
    given_by: Callable[[Seat], Sequence[Binding]]  # its hooks depend on whose colour it is


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class NaturalWonder(Card):
    kind = "natural wonder"
    resource: str


class Agenda(NamedTuple):
    name: str
    text: str
    needed: int
    progress: Callable[[State, Seat], int]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Victory(Card):
    kind = "victory"
    agendas: tuple[Agenda, Agenda]


CARDS: dict[str, Card] = {}
FOCUS: dict[str, Focus] = {}
LEADERS: dict[str, Leader] = {}
WONDERS: dict[str, Wonder] = {}
CITY_STATES: dict[str, CityState] = {}
PLAYER_DIPLOMACY: dict[str, PlayerDiplomacy] = {}
NATURAL_WONDERS: dict[str, NaturalWonder] = {}
VICTORY: dict[str, Victory] = {}


def fill(deck: dict[str, C], *cards: C) -> None:
    for card in cards:
        CARDS[card.id] = deck[card.id] = card


def title(word: str) -> str:
    """The printed name for a card's id; any other word as it is."""
    return CARDS[word].name if word in CARDS else word

"""The kinds of card. A pack declares the cards, and a game's box finds them by id."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from civwidgets.core.content.cards import Binding, Card
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Step

if TYPE_CHECKING:
    from civwidgets.core.house.values import Value
    from civwidgets.dawn.rules.measures import Measure

    from .state import State, Use


NUMERALS = ("", "I", "II", "III", "IV")


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class DawnCard(Card):
    """Its wording can quote its values, its `counts` and its `phrases`."""

    # Those that only this card's own steps read, such as how many tokens.
    numbers: Mapping[str, int] = field(default_factory=dict)
    # Those of the whole box that its text quotes. A pack changes them there, and not here.
    counts: Mapping[str, int] = field(default_factory=dict)
    # Words that depend on its values, such as "twice". It is given the card.
    phrases: Callable[[Any], Mapping[str, str]] = lambda card: {}

    def correctable(self) -> Sequence[Value]:
        from civwidgets.dawn.house.values import values_of  # here, as a game between bots has none

        return values_of(self)

    @cached_property
    def quotable(self) -> Mapping[str, object]:
        """All that its wording can name."""
        return {**self.values, **self.counts, **self.phrases(self)}

    @cached_property
    def text(self) -> str:
        from civwidgets.core.house.wording import filled

        return filled(self.wording, self.quotable)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Focus(DawnCard):
    """`steps` gives what resolving it does. Each type reads its own group of numbers."""

    kind = "focus"
    type: str
    level: int
    brief: str  # for the table, which adds {X} (the slot), {attack} and {reach} to its wording
    steps: Callable[[Focus, Seat, Use], Sequence[Step[State]]]
    after_reset: Callable[[State, Seat], None] | None = None
    distance: int = 0  # a caravan's steps, or the range of a new city, an attack or an effect
    crosses_water: bool = False
    # Culture
    tokens: int = 0
    # Economy
    caravans: int = 0
    defeats_barbarians: bool = False
    # Industry
    top_production: int = 5  # in slot 5
    counts_from_caravans: bool = False
    after_city: Callable[[Focus, Seat, Use, int], Step[State]] | None = None
    # Military
    attacks: int = 0
    bonus: int = 0
    barbarian_bonus: int = 0  # instead of `bonus`, unless it is 0
    crosses_pieces: bool = False
    reinforces_too: bool = False

    @property
    def facts(self) -> str:
        return f"{self.type} focus card, level {NUMERALS[self.level]}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Leader(DawnCard):
    kind = "leader"
    leader: str
    row: tuple[str, ...]  # the types in slots 1 to 5 at the start

    @property
    def facts(self) -> str:
        return f"leader, {self.leader}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Wonder(DawnCard):
    kind = "wonder"
    type: str
    era: str
    cost: int
    resources: tuple[str, str]
    when_built: Callable[[Wonder, Seat], Step[State]] | None = None

    @property
    def facts(self) -> str:
        return f"{self.era} {self.type} wonder, cost {self.cost}, {' or '.join(self.resources)}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CityState(DawnCard):
    kind = "city-state"
    type: str

    @property
    def facts(self) -> str:
        return f"{self.type} city-state"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PlayerDiplomacy(DawnCard):
    kind = "diplomacy"
    worth: float = 1  # to a bot, for which a city-state's card is worth 1.5
    # More hooks, for an effect that depends on whose colour the card is.
    given_by: Callable[[PlayerDiplomacy, Seat], Sequence[Binding]] = lambda card, giver: ()


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class NaturalWonder(DawnCard):
    kind = "natural wonder"
    resource: str


class Agenda(NamedTuple):
    """It is met once its `measure` reaches `needed`, which its `wording` quotes with any `type`."""

    name: str
    wording: str
    needed: int
    measure: Measure

    @property
    def text(self) -> str:
        """What it takes, such as "2 natural wonders"."""
        from civwidgets.core.house.wording import filled

        return filled(self.wording, {"needed": self.needed, **vars(self.measure)})

    def progress(self, state: State, seat: Seat) -> int:
        """How far a seat is now. It can fall again, and can be more than is needed."""
        return self.measure.of(state, seat)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Victory(DawnCard):
    kind = "victory"
    agendas: tuple[Agenda, Agenda]

"""The kinds of card. A pack declares the cards, and a game's box finds them by id."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from civwidgets.core.content.cards import Binding, Card
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Step

if TYPE_CHECKING:
    from civwidgets.core.house.values import Value
    from civwidgets.dawn.rules.measures import Measure

    from .state import State, Use


NUMERALS = ("", "I", "II", "III", "IV")


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class WithNumbers(Card):
    """`numbers` holds those that only this card's own steps read, such as how many tokens."""

    numbers: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Focus(WithNumbers):
    """`steps` gives what resolving it does. Each type reads its own group of numbers."""

    kind = "focus"
    type: str
    level: int
    brief: str  # on the table, which fills in {X} (the slot), {tokens}, {attack} and the like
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
class Wonder(WithNumbers):
    kind = "wonder"
    type: str
    era: str
    cost: int
    resources: tuple[str, str]
    when_built: Callable[[Wonder, Seat], Step[State]] | None = None

    def correctable(self) -> Sequence[Value]:
        from civwidgets.core.house.allowed import Whole
        from civwidgets.core.house.values import Value

        return [Value("cost", "Cost", Whole(0, 20), ("cost",))]

    @property
    def facts(self) -> str:
        return f"{self.era} {self.type} wonder, cost {self.cost}, {' or '.join(self.resources)}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CityState(WithNumbers):
    kind = "city-state"
    type: str

    @property
    def facts(self) -> str:
        return f"{self.type} city-state"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PlayerDiplomacy(WithNumbers):
    kind = "diplomacy"
    worth: float = 1  # to a bot, for which a city-state's card is worth 1.5
    # More hooks, for an effect that depends on whose colour the card is.
    given_by: Callable[[PlayerDiplomacy, Seat], Sequence[Binding]] = lambda card, giver: ()


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class NaturalWonder(Card):
    kind = "natural wonder"
    resource: str


class Agenda(NamedTuple):
    """It is met once its `measure` reaches `needed`, which stands for {} in its `wording`."""

    name: str
    wording: str
    needed: int
    measure: Measure

    @property
    def text(self) -> str:
        """What it takes, such as "2 natural wonders"."""
        return self.wording.replace("{}", str(self.needed))

    def progress(self, state: State, seat: Seat) -> int:
        """How far a seat is now. It can fall again, and can be more than is needed."""
        return self.measure.of(state, seat)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Victory(Card):
    kind = "victory"
    agendas: tuple[Agenda, Agenda]

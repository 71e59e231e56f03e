"""Fights, raids, rounds, and the race to win."""

from __future__ import annotations

from civwidgets.core.engine.events import Event, Fought, Rolled, event
from civwidgets.core.engine.state import BaseState, Result, Seat
from civwidgets.core.engine.sums import Sum, Term

from .pieces import OnSpace


@event
class Attacked(OnSpace):
    """With no `defender`, `neutral` is the barbarian's letter or the city-state."""

    target: str
    defender: Seat | None
    neutral: str

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return () if self.defender is None else (self.defender,)


@event
class CombatRolled(Rolled):
    """One side's combat `value` before any trade is spent. `neutral` is as in `Attacked`."""

    attacking: bool
    value: int
    terms: tuple[Term, ...]  # the die, and each bonus
    neutral: str = ""

    @property
    def sum(self) -> Sum:
        """The value, showing its terms."""
        return Sum(self.terms)


@event
class AttackDecided(Fought):
    """The terms of each side add up to its value: its die, its bonuses, and the trade spent."""

    attack_terms: tuple[Term, ...]
    defence_terms: tuple[Term, ...]


@event
class DirectionRolled(Rolled):
    """For all the barbarians, or only for the one with this `letter`."""

    direction: str
    letter: str = ""


@event
class Raided(Event):
    """A barbarian reached an `owner`'s capital. `TradeLost` follows for each token taken."""

    space: str
    owner: Seat

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return (self.owner,)


@event
class RoundBegan(Event):
    """`dial` is what the event dial brings, and is empty in the first round."""

    round: int
    dial: str = ""


@event
class AgendaCompleted(Event):
    """With this victory `card`, its seat has `marked` so many of the `needed`."""

    card: str
    agenda: str
    marked: int
    needed: int


@event
class Won(Event):
    """The game ended."""

    result: Result
    losers: tuple[Seat, ...]

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return self.losers

    def sentence(self, state: BaseState) -> str:
        return f"{state.who_won()}."

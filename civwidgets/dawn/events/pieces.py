"""What happens on the map. Between them, a move's events account for every piece there.

A piece is a "token", "city", "caravan", "barbarian" or "wonder".
"""

from __future__ import annotations

from dataclasses import field

from civwidgets.core.engine.events import Event, Moved, Placed, Removed, event
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.sums import Sum


@event
class OnSpace(Event):
    """Something that concerns one space, and moves no piece."""

    space: str

    @property
    def spaces(self) -> tuple[str, ...]:
        return (self.space,)


@event
class Occupied(Placed):
    """A token or city went on a space that nobody held. `card` allowed it, if it is given."""

    card: str = ""
    reinforced: bool = False


@event
class TookOver(Occupied):
    """It took the place of a "token", "city" or free "city-state". Then `card` is that city-state.

    The `victims` are a rival `owner`, and whoever loses the city-state's diplomacy card.
    """

    replaced: str = ""
    owner: Seat | None = None
    victims: tuple[Seat, ...] = ()

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return self.victims


@event
class TokenNeeded(OnSpace):
    """A token is to go here, but none is left. `TokenReused` follows if one is freed for it."""

    card: str = ""


@event
class TokenReused(Moved):
    """A token came off the map to go where one was needed. The rest is as in `TookOver`."""

    reinforced: bool
    replaced: str
    owner: Seat | None
    victims: tuple[Seat, ...]

    @property
    def spaces(self) -> tuple[str, ...]:
        return self.path[:1]

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return self.victims


@event
class Withdrawn(Removed):
    """Its owner chose to take it off the map."""

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return ()


@event
class Destroyed(Removed):
    """A `number` of pieces were lost on a space that the line before has pointed to."""

    number: int = 1

    @property
    def spaces(self) -> tuple[str, ...]:
        return ()


@event
class Reinforced(OnSpace):
    """Its seat's token was turned to its reinforced side."""


@event
class Weakened(OnSpace):
    """A token lost its reinforcement."""

    owner: Seat | None

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return () if self.owner is None else (self.owner,)


@event
class Matured(OnSpace):
    """Its seat's city became mature."""


@event
class Targeted(OnSpace):
    """A card was aimed at a space. Other events tell what comes of it."""

    card: str


@event
class Liberated(Removed):
    """An attacker took a rival's piece off a city-state, the `card`, and left it free."""

    card: str


@event
class Freed(Event):
    """A conquered city-state is nobody's again."""

    card: str
    space: str


@event
class CaravanMoved(Moved):
    """If it came `from_card`, it was not on the map before, and its path begins at a city."""

    from_card: bool


@event
class CaravanArrived(Withdrawn):
    """It went back to its card, from a `host`'s city or else from the city-state `card`."""

    host: Seat | None
    card: str

    @property
    def spaces(self) -> tuple[str, ...]:
        return ()


@event
class BarbarianMoved(Moved):
    """Its path has any water that it crossed, and may end where it began.

    If it had to turn round, `turned_at` is "the edge" or "a protected space".
    """

    letter: str
    turned_at: str = field(default="", kw_only=True)


@event
class DrivenBack(BarbarianMoved):
    """The `owner`'s token, where the path begins, lost its reinforcement to turn it back."""

    owner: Seat

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return (self.owner,)


@event
class BarbarianReturned(Placed):
    """It spawned on its camp."""

    letter: str


@event
class BarbarianDefeated(Removed):
    """By its seat's attack or caravan."""

    letter: str

    @property
    def spaces(self) -> tuple[str, ...]:
        return ()


@event
class WonderBuilt(Placed):
    """`paid` has a word for each thing spent, as in the move."""

    card: str
    cost: Sum
    production: Sum
    paid: tuple[str, ...]


@event
class WonderCarried(Moved):
    """From under a beaten capital to a city of the attacker's."""

    card: str

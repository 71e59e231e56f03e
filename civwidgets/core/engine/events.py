"""What a move did, as data. A table animates it, a coach names it, and the log words it.

An event's sentence is a template, which is filled in only when somebody reads the log:

    state.tell(Placed(seat, PLACING, "{who} places a token on {space}.", "token", "f5"))

A template can name `who`, and any field of its event. `{owner:name}` gives a seat's name, and
`{card:title}` a card's. Where a template would be awkward, a subclass overrides `sentence`.
"""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from functools import lru_cache
from string import Formatter
from sys import intern
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform

from civwidgets.core.content.rules import Rule

from .making import add_init

if TYPE_CHECKING:
    from .state import BaseState, Seat


E = TypeVar("E")


@dataclass_transform(field_specifiers=(field,))
def event(cls: type[E]) -> type[E]:
    """Make a kind of event. Writing an `==` and a repr for each kind would slow the import."""
    cls.__doc__ = cls.__doc__ or cls.__name__
    kind = dataclass(slots=True, init=False, eq=False, repr=False)(cls)
    add_init(kind, frozen=False)
    return kind


@event
class Event:
    """It is never changed once it has been told. Spaces go by name, and cards by id."""

    seat: Seat | None  # who did it
    rule: Rule
    says: str
    # If it is its seat's secret: what the other seats learn instead.
    cover: Event | None = field(default=None, kw_only=True)

    @property
    def hurts(self) -> tuple[Seat, ...]:
        """The seats that lose something by it."""
        return ()

    @property
    def spaces(self) -> tuple[str, ...]:
        """Where it happened: one space, or from and to."""
        return ()

    @property
    def die_shown(self) -> int | None:
        """The face of a die that goes with its line of the log."""
        return None

    def sentence(self, state: BaseState) -> str:
        """Its line of the log. `state` is the position after its move, which has the names."""
        return _one_copy(_Wording(self, state).format(self.says))

    def __eq__(self, other: object) -> bool:
        names = [each.name for each in fields(self)]
        return type(other) is type(self) and all(
            getattr(self, name) == getattr(other, name) for name in names
        )

    def __repr__(self) -> str:
        values = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
        return f"{type(self).__name__}({values})"


@event
class Moved(Event):
    """A piece went along a `path` of spaces, from the first to the last."""

    piece: str
    path: tuple[str, ...]

    @property
    def spaces(self) -> tuple[str, ...]:
        first, last = self.path[0], self.path[-1]
        return (first,) if first == last else (first, last)


@event
class Placed(Event):
    """A piece, a building or a tile came onto the map."""

    piece: str
    space: str

    @property
    def spaces(self) -> tuple[str, ...]:
        return (self.space,)


@event
class Removed(Event):
    """Something left the map. `owner` is None for what was nobody's."""

    piece: str
    space: str
    owner: Seat | None

    @property
    def spaces(self) -> tuple[str, ...]:
        return (self.space,)

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return () if self.owner is None else (self.owner,)


@event
class Rolled(Event):
    """A die was thrown."""

    die: int

    @property
    def die_shown(self) -> int | None:
        return self.die


@event
class Fought(Event):
    """A fight ended. A side is None where no player fought on it."""

    space: str
    attacker: Seat | None
    defender: Seat | None
    attack: int
    defence: int
    attacker_won: bool

    @property
    def hurts(self) -> tuple[Seat, ...]:
        loser = self.defender if self.attacker_won else self.attacker
        return () if loser is None else (loser,)


@event
class Gained(Event):
    """Its seat got an `amount` of something that is not on the map, perhaps from a `victim`."""

    what: str
    amount: int = 1
    victim: Seat | None = None

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return () if self.victim is None else (self.victim,)


@event
class Lost(Event):
    """Its seat lost an `amount` of something that is not on the map, and not by choice."""

    what: str
    amount: int = 1

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return () if self.seat is None else (self.seat,)


@event
class Played(Event):
    """A card was played or used, perhaps against `victims`."""

    card: str
    victims: tuple[Seat, ...] = ()

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return self.victims


@event
class Noted(Event):
    """Its seat added words of its own to a move, such as a promise."""

    text: str


@lru_cache(maxsize=512)
def _one_copy(sentence: str) -> str:
    """A log says the same things again and again, and need not hold each of them each time."""
    return sentence


class _Wording(Formatter):
    def __init__(self, event: Event, state: BaseState) -> None:
        self._event, self._state = event, state

    def get_value(self, key: int | str, args: Any, kwargs: Any) -> Any:
        if key == "who" and self._event.seat is not None:
            return self._state.name(self._event.seat)
        return getattr(self._event, intern(str(key)))

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "name":
            return self._state.name(value)
        if format_spec == "title":
            return self._state.title(value)
        return format(value, format_spec)

"""What the core needs of any game's state."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self

from .copying import copier
from .log import Entry
from .rules import Rule

if TYPE_CHECKING:
    from .steps import Step

Seat = int

_new_tuple = tuple.__new__  # twice as quick as calling a NamedTuple


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended: the `winners`' seats, and the `kind` of victory."""

    winners: tuple[Seat, ...]
    kind: str


@dataclass(kw_only=True)
class BaseState(ABC):
    """Apart from the lists that `copy` names, a value here is replaced and never changed in
    place. That is what makes a copy for every move cheap."""

    round: int = 0
    result: Result | None = None
    # The core keeps these four, and saves the first two in its own way.
    steps: list[Any] = field(default_factory=list, init=False)  # the next is last
    draws: dict[str, int] = field(default_factory=dict, init=False)  # outcomes so far, by stream
    news: list[Entry] = field(default_factory=list, init=False)  # the log of the move in hand
    changed: int = field(default=0, init=False)  # a bit for each seat that needs a `review`

    def copy(self) -> Self:
        twin: Self = copier(type(self))(self)
        twin.steps = self.steps.copy()
        twin.news = []
        return twin

    def push(self, *steps: Step[Any]) -> None:
        """Do these next, in this order, ahead of all that is waiting."""
        self.steps += steps[::-1]

    def log(
        self,
        seat: Seat | None,
        text: str,
        rule: Rule,
        spaces: tuple[str, ...] = (),
        die: int | None = None,
        cover: str | None = None,
    ) -> None:
        self.news.append(_new_tuple(Entry, (text, rule.id, seat, spaces, die, cover)))

    @abstractmethod
    def name(self, seat: Seat) -> str:
        """What a seat is called."""

    @property
    @abstractmethod
    def seats(self) -> range: ...

"""What the core needs of any game's state."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Self

from civwidgets.core.content.rules import Rule
from civwidgets.core.text.log import Entry
from civwidgets.core.text.names import join

from .copying import copier
from .events import Event

if TYPE_CHECKING:
    from .steps import Step

Seat = int
ONLOOKER = -1  # in place of a seat: someone who knows only what is public


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended: the `winners`' seats, and the `kind` of victory.

    If several players reached a victory together, `tie_break` is what then set the winners apart,
    such as "world wonders". Otherwise it is empty.
    """

    winners: tuple[Seat, ...]
    kind: str
    tie_break: str = ""

    def __repr__(self) -> str:
        tie_break = f", tie_break={self.tie_break!r}" if self.tie_break else ""
        return f"Result(winners={self.winners}, kind={self.kind!r}{tie_break})"


@dataclass(kw_only=True, slots=True)
class BaseState(ABC):
    """Apart from the lists that `copy` names, a value here is replaced and never changed in
    place. That is what makes a copy for every move cheap."""

    package: ClassVar[str]  # where its game's steps are declared

    round: int = 0
    result: Result | None = None
    # The core keeps these four, and saves the first two in its own way.
    steps: list[Any] = field(default_factory=list, init=False)  # the next is last
    draws: dict[str, int] = field(default_factory=dict, init=False)  # outcomes so far, by stream
    _news: Any = field(default_factory=tuple, init=False, compare=False)
    changed: int = field(default_factory=int, init=False)  # a bit for each seat to `review`
    # False in a playout, whose log nobody reads: a rule may then skip an event that takes work.
    logged: bool = field(default_factory=lambda: True, init=False, repr=False, compare=False)

    def copy(self) -> Self:
        """A state that a move may change, with an empty log."""
        return self._shallow_copy()

    def drop_needless_copies(self, before: Self) -> None:  # noqa: B027 (a game need not)
        """Save memory by holding `before`'s own parts in place of copies that a move left alone.

        It is only for a position that goes into the history, where nothing changes any more.
        """

    def _shallow_copy(self) -> Self:
        twin: Self = copier(type(self))(self)
        twin.steps = self.steps.copy()
        twin._news, twin.logged = (), True
        return twin

    @property
    def news(self) -> list[Entry]:
        """The log of the move in hand. Its events are worded when it is first read."""
        if type(self._news) is tuple:
            self._news = [*map(self._entry, self._news)].copy()  # with no room to spare
        entries: list[Entry] = self._news
        return entries

    @news.setter
    def news(self, entries: list[Entry]) -> None:
        self._news = entries

    def forget_news(self) -> None:
        """Start the next move's log, in a state that is changed in place."""
        self._news = ()

    def _entry(self, told: Any) -> Entry:
        if not isinstance(told, Event):
            return Entry(*told)
        text, cover = told.sentence(self), told.cover.sentence(self) if told.cover else None
        return Entry(text, told.rule.id, told.seat, told.spaces, told.die_shown, cover, told)

    def tell(self, event: Event) -> None:
        """Record something that a table would show happening, or a coach would name."""
        if type(self._news) is tuple:
            self._news += (event,)
        else:
            self._news.append(self._entry(event))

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
        """Add a remark to the log, for which there is nothing to show. See `tell`."""
        line = (text, rule.id, seat, spaces, die, cover)
        if type(self._news) is tuple:
            self._news += (line,)
        else:
            self._news.append(Entry(*line))

    def who_won(self) -> str:
        """Such as "Rome wins", with any tie-break. It is empty while there is no winner."""
        result = self.result
        if result is None or not result.winners:
            return ""
        verb = "wins" if len(result.winners) == 1 else "share the win"
        how = f" on a tie-break, with the most {result.tie_break}" if result.tie_break else ""
        return f"{join(map(self.name, result.winners))} {verb}{how}"

    @abstractmethod
    def name(self, seat: Seat) -> str:
        """What a seat is called."""

    def title(self, word: str) -> str:
        """The printed name for a card's id; any other word as it is said."""
        return word

    @property
    @abstractmethod
    def seats(self) -> range:
        """Every seat, from 0."""

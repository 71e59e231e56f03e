"""The state as users see it: by name, read-only, and writable inside `game.edit()`.

These classes are the promised API. The state behind them is free to change.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any, Generic, NamedTuple, TypeVar

from civwidgets.core.engine.grid import Cell, Grid
from civwidgets.core.engine.state import BaseState, Seat
from civwidgets.core.engine.steps import S
from civwidgets.core.errors import CivError, ReadOnlyError, UnknownNameError
from civwidgets.core.text import html
from civwidgets.core.text.names import find, items_in, join, quote, split, suggest, whole_number

from .lists import addable

T = TypeVar("T")


@dataclass(slots=True)
class Scope(Generic[S]):
    """A state, and whether the parts that show it may change it just now."""

    state: S
    editing: bool = False

    def writable(self) -> S:
        """The state, or a `ReadOnlyError` outside an edit."""
        if not self.editing:
            raise ReadOnlyError
        return self.state

    def settled(self) -> S:
        """The state, for a hash. Inside an edit it may still change, and so has none."""
        if self.editing:
            raise TypeError("A position cannot be a key while it is being edited.")
        return self.state


def find_seat(state: BaseState, who: object, aliases: Mapping[str, str]) -> Seat:
    """A seat from its number, its name, or a player."""
    if isinstance(who, str):
        return find(who, {state.name(seat): seat for seat in state.seats}, "player", aliases)
    who = getattr(who, "seat", who)
    try:
        return whole_number(who, "A seat", 0, len(state.seats) - 1)
    except CivError:
        seats = join(f"{seat} ({state.name(seat)})" for seat in state.seats)
        raise UnknownNameError(f"There is no seat {quote(who)}. The seats are {seats}.") from None


class Fact(NamedTuple):
    """A line that describes a part. Code goes by its `kind`, and never by its words."""

    label: str
    text: str
    kind: str = ""
    brief: str = ""  # the text without its explanation, if it has one


Facts = Sequence[Fact | tuple[str, str]]  # a pair is a label and a text


def with_text(*facts: Fact) -> list[Fact]:
    """Those that have something to say."""
    return [fact for fact in facts if fact.text]


def counts_from(given: object, example: str, what: str = "it") -> Mapping[Any, object]:
    """A user's dict for the field `what`. Its keys and values are still to be checked."""
    if not isinstance(given, Mapping):
        raise CivError(f"Set {what} to a dict, such as {example}, not {quote(given)}.")
    return given


def _can_set(cls: type, name: str) -> bool:
    return getattr(getattr(cls, name, None), "fset", None) is not None


class Part(ABC, Generic[S]):
    """Something on the table, as it stood when it was looked up."""

    _scope: Scope[S]

    def __init_subclass__(cls) -> None:
        """So that `+=` on a tuple sets the field, or says why it cannot be set."""
        super().__init_subclass__()
        for name, field in list(vars(cls).items()):
            if isinstance(field, property) and field.fget and not name.startswith("_"):
                setattr(cls, name, field.getter(addable(field.fget)))

    def __init__(self, scope: Scope[S], **fields: object) -> None:
        self.__dict__.update(fields, _scope=scope)

    @property
    def _state(self) -> S:
        return self._scope.state

    def __setattr__(self, name: str, value: object) -> None:
        self._scope.writable()
        cls = type(self)
        if not _can_set(cls, name):
            settable = [key for key in dir(cls) if _can_set(cls, key)]
            known = hasattr(cls, name) or name in self.__dict__
            hint = f" You can set {join(settable)}." if known else suggest(name, settable)
            raise CivError(f"{quote(name)} cannot be set on {self._heading()}.{hint}")
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise ReadOnlyError

    @abstractmethod
    def _heading(self) -> str: ...

    @abstractmethod
    def _facts(self) -> Facts:
        """Labelled lines that describe this part, for a cell and for the inspector."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and repr(self) == repr(other)

    def __repr__(self) -> str:
        return "\n".join([self._heading(), *(f"  {it[0]}: {it[1]}" for it in self._facts())])

    def _repr_html_(self) -> str:
        return html.table((it[:2] for it in self._facts()), title=self._heading())


class BasePlayer(Part[S]):
    """A seat at the table."""

    seat: Seat

    @property
    def name(self) -> str:
        """The civilization, such as "Rome"."""
        return self._state.name(self.seat)

    def _heading(self) -> str:
        return f"{self.name} (seat {self.seat})"


class Named(Mapping[str, T]):
    """A mapping with forgiving keys. With a `write`, its items can be set inside an edit."""

    def __init__(
        self,
        what: str,
        items: Mapping[str, T],
        aliases: Mapping[str, str] | None = None,
        write: Callable[[str, Any], T] | None = None,
    ) -> None:
        self._what, self._items, self._aliases, self._write = what, dict(items), aliases, write

    def __getitem__(self, key: str) -> T:
        return find(key, self._items, self._what, self._aliases)

    def __setitem__(self, key: str, value: object) -> None:
        if self._write is None:
            raise ReadOnlyError(
                f"{quote(key)} cannot be set here. If it follows from the position, "
                "change that inside `with game.edit() as position:`."
            )
        key = find(key, {name: name for name in self._items}, self._what, self._aliases)
        self._items[key] = self._write(key, value)

    def __delitem__(self, key: str) -> None:
        raise ReadOnlyError("Nothing can be deleted here. Set a value inside game.edit() instead.")

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def _ipython_key_completions_(self) -> list[str]:
        return list(self._items)

    def __repr__(self) -> str:
        return repr(self._items)


class Players(Sequence[T]):
    """The players in seat order. Index them by seat or by name."""

    def __init__(self, state: BaseState, players: Sequence[T], aliases: Mapping[str, str]) -> None:
        self._state, self._players, self._aliases = state, players, aliases

    def __getitem__(self, who: Any) -> Any:
        if isinstance(who, slice):
            return items_in(self._players, who)
        if isinstance(who, Integral) and -len(self) <= int(who) < 0:
            return self._players[int(who)]
        return self._players[find_seat(self._state, who, self._aliases)]

    def __setitem__(self, who: object, value: object) -> None:
        raise ReadOnlyError

    def __iter__(self) -> Iterator[T]:
        return iter(self._players)

    def __contains__(self, who: object) -> bool:
        if not isinstance(who, str):
            return isinstance(who, Part) and who in self._players
        try:
            find_seat(self._state, who, self._aliases)
        except UnknownNameError:
            return False
        return True

    def __len__(self) -> int:
        return len(self._players)

    def _ipython_key_completions_(self) -> list[str]:
        return [self._state.name(seat) for seat in self._state.seats]

    def __repr__(self) -> str:
        return "\n".join(map(repr, self._players))

    def _repr_html_(self) -> str:
        facts = [
            {it.label: it.text for it in facts_of(player)}
            for player in self._players
            if isinstance(player, Part)
        ]
        labels = dict.fromkeys(label for player in facts for label in player)
        rows = ([label, *(player.get(label, "") for player in facts)] for label in labels)
        return html.table(rows, ["", *self._ipython_key_completions_()])


def find_cell(grid: Grid, name: object, what: str) -> Cell:
    """`what` is the game's word for a cell."""
    cell = grid.index.get("".join(split(name))) if isinstance(name, str) else None
    if cell is None or not grid.spaces >> cell & 1:
        names = grid.named(grid.spaces)
        span = f" They run from {names[0]} to {names[-1]}." if names else ""
        raise UnknownNameError(f"There is no {what} {quote(name)} on this map.{span}")
    return cell


def find_cells(grid: Grid, names: Sequence[str], what: str) -> list[Cell]:
    """As `find_cell`, for one name or more."""
    if not names:
        raise CivError(f"Name at least one {what}, such as 'c3'.")
    return [find_cell(grid, name, what) for name in names]


class BaseMap(Mapping[str, T]):
    """The cells by name. `str()` of it is a text map of what is printed on them."""

    _part: Callable[..., T]
    _what: str

    def __init__(self, scope: Scope[Any]) -> None:
        self._scope = scope

    def __getitem__(self, name: str) -> T:
        return self._part(self._scope, _cell=find_cell(self._scope.state.map, name, self._what))

    def __setitem__(self, name: str, value: object) -> None:
        self._scope.writable()
        raise CivError(f"Change a {self._what} with place() and remove(), or by its fields.")

    def __iter__(self) -> Iterator[str]:
        grid: Grid = self._scope.state.map
        return iter(grid.named(grid.spaces))

    def __len__(self) -> int:
        grid: Grid = self._scope.state.map
        return grid.spaces.bit_count()

    def _ipython_key_completions_(self) -> list[str]:
        return list(self)


class BasePosition(Part[S]):
    """The whole table."""

    @property
    @abstractmethod
    def players(self) -> Players[Any]:
        """The players, by seat or by name."""

    @property
    @abstractmethod
    def map(self) -> BaseMap[Any]:
        """The spaces, by name."""

    @abstractmethod
    def _finish_edit(self) -> None:
        """Bring what follows from the edited fields into line with them."""

    def _heading(self) -> str:
        return "the position"

    def __getitem__(self, name: str) -> Any:
        return self.map[name]

    def __setitem__(self, name: str, value: object) -> None:
        self.map[name] = value

    def _ipython_key_completions_(self) -> list[str]:
        return list(self.map)


# Users see every public name of a part, so the package's own layers use these instead.


def state_of(part: Part[S]) -> S:
    """The engine's state behind a part."""
    return part._state  # noqa: SLF001


def heading_of(part: Part[Any]) -> str:
    """What a part is called."""
    return part._heading()  # noqa: SLF001


def facts_of(part: Part[Any]) -> list[Fact]:
    """The lines that describe a part."""
    return [Fact(*it) for it in part._facts()]  # noqa: SLF001


def finish_edit(position: BasePosition[Any]) -> None:
    """Bring what follows from the edited fields into line with them."""
    position._finish_edit()  # noqa: SLF001

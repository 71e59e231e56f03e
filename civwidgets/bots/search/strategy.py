"""The search bot: what both games' searches share, and the budget that they spend."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import blake2b
from math import fsum, isfinite
from numbers import Real
from random import Random
from time import perf_counter
from typing import Any, NamedTuple, Protocol

from civwidgets.core import registry
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.game import View
from civwidgets.core.text.names import quote, whole_number


class Budget:
    """An `amount` of positions, or of seconds if it is `timed`."""

    def __init__(self, amount: float, timed: bool = False, whole: Budget | None = None) -> None:
        self.amount, self.timed, self._whole = amount, timed, whole
        self._positions, self._began = 0, perf_counter()

    def count(self) -> None:
        """Note one more position."""
        self._positions += 1
        if self._whole:
            self._whole.count()

    @property
    def used(self) -> float:
        """The seconds or positions that have gone so far."""
        return perf_counter() - self._began if self.timed else self._positions

    @property
    def spent(self) -> bool:
        """Whether it has run out."""
        return self.used >= self.amount

    def part(self, share: float) -> Budget:
        """A share of what is left. What it spends is spent here too."""
        return Budget(share * max(0, self.amount - self.used), self.timed, self)


class Limit(NamedTuple):
    """What a user allows for a turn. With neither, it is the game's own number of positions."""

    seconds: float | None = None
    positions: int | None = None

    def budget(self, game: str) -> Budget:
        """A fresh budget for one search. With no limit set, it is that game's usual one."""
        if self.seconds is not None:
            return Budget(self.seconds, timed=True)
        return Budget(self.positions or searcher(game).POSITIONS)


def read_limit(seconds: object, positions: object) -> Limit:
    """A user's `seconds` or `positions`, checked. Both together are refused."""
    if seconds is None:
        return Limit(None, None if positions is None else whole_number(positions, "positions", 1))
    if positions is not None:
        raise CivError("Give seconds or positions, not both.")
    if isinstance(seconds, Real) and not isinstance(seconds, bool):
        try:
            if isfinite(amount := float(seconds)) and amount > 0:
                return Limit(amount)
        except OverflowError:
            pass
    raise CivError(f"seconds must be a number above 0, not {quote(seconds)}.")


class Line(NamedTuple):
    """A way to play on: the seat's `moves`, each with the state that it is made in, as far as
    they rest on nothing unseen. Its value is the sum of its `terms`."""

    moves: tuple[tuple[Any, Action], ...]
    terms: dict[str, float]

    @property
    def value(self) -> float:
        """The sum of its terms."""
        return fsum(self.terms.values())


class Searcher(Protocol):
    """A game's search module. It learns of the game only through `view.sample`."""

    POSITIONS: int  # about a second's worth

    def decide(self, view: View, budget: Budget, rng: Random) -> Sequence[tuple[Any, Action]]:
        """The move to make, and any that are to follow, spending a share of a turn's budget."""

    def candidates(self, view: View, rng: Random) -> Sequence[Action]:
        """A few moves that are worth a look."""

    def lines(self, view: View, moves: Sequence[Action], budget: Budget, seed: int) -> list[Line]:
        """The best line found after each move. The same seed gives the same deals."""

    def standing(self, state: Any, seat: Seat) -> dict[str, float]:
        """What a seat has achieved, by term."""


def searcher(game: str) -> Searcher:
    """A game's search."""
    return registry.parts(game).search


class Search:
    """A strategy. It keeps to its plan for as long as the positions are those that it foresaw."""

    def __init__(self, limit: Limit) -> None:
        self.limit = limit
        self._plan: dict[bytes, str] = {}

    def __call__(self, view: View, actions: Sequence[Action], rng: Random) -> str:
        if len(actions) == 1:
            return actions[0]
        if (
            self._plan
            and (move := self._plan.pop(_key(view, view.engine.node.state), "")) in actions
        ):
            return move
        (_, move), *rest = searcher(view.name).decide(view, self.limit.budget(view.name), rng)
        self._plan = {
            _key(view, view.engine.rules.hide(at, view.seat)): str(then) for at, then in rest
        }
        return move


def _key(view: View, state: Any) -> bytes:
    return blake2b(repr(view.engine.rules.to_data(state)).encode()).digest()

"""The search bot: what both games' searches share, and the budget that they spend."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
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

from .chances import WinModel

Strategy = Callable[[View, Sequence[Action], Random], str]
Opening = Sequence[Action]  # moves of one seat, with which a line is to begin
TOP_LEVEL = 5


class Level(NamedTuple):
    """How hard the search bot tries."""

    positions: int  # for a turn; with 0 it plays its first thought
    lapses: float = 0  # the share of its choices that are careless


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
    """What a user allows for a turn. With neither, it is the `level`'s number of positions."""

    seconds: float | None = None
    positions: int | None = None
    level: int = TOP_LEVEL

    def budget(self, game: str) -> Budget:
        """A fresh budget for one search. With no limit set, it is that game's usual one."""
        if self.seconds is not None:
            return Budget(self.seconds, timed=True)
        return Budget(self.positions or searcher(game).LEVELS[self.level - 1].positions)


def read_limit(seconds: object, positions: object, level: object = None) -> Limit:
    """A user's `seconds`, `positions` or `level`, checked. Two together are refused."""
    if level is not None:
        if seconds is not None or positions is not None:
            raise CivError("A level has its own budget, so give no seconds or positions with it.")
        return Limit(level=whole_number(level, "level", 1, TOP_LEVEL))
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
    chance: float = 0  # that the seat wins the game, if it plays so

    @property
    def value(self) -> float:
        """The sum of its terms."""
        return fsum(self.terms.values())


class Searcher(Protocol):
    """A game's search module. It learns of the game only through `view.sample`."""

    @property
    def LEVELS(self) -> Sequence[Level]:
        """From the easiest."""

    @property
    def WINS(self) -> WinModel[Any]:
        """The learned chance to win."""

    @property
    def IDEAS(self) -> Mapping[str, Strategy]:
        """Opponents with one idea each, for training and benchmarks."""

    def training_table(self, rng: Random) -> tuple[dict[str, Any], list[str]]:
        """The options of a game to learn from, and the name of a bot for each seat."""

    def careless(self, view: View, rng: Random) -> Action:
        """A move that a beginner might make."""

    def decide(self, view: View, budget: Budget, rng: Random) -> Sequence[tuple[Any, Action]]:
        """The move to make, and any that are to follow, spending a share of a turn's budget."""

    def candidates(self, view: View, rng: Random) -> Sequence[Action]:
        """A few moves that are worth a look."""

    def lines(
        self, view: View, openings: Sequence[Opening], budget: Budget, seed: int
    ) -> list[Line]:
        """The best line found after each opening. All meet the same deals, which `seed` gives.

        An opening is followed for as long as its next move is legal.
        """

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
        search = searcher(view.name)
        if (lapses := search.LEVELS[self.limit.level - 1].lapses) and rng.random() < lapses:
            return search.careless(view, rng)
        (_, move), *rest = search.decide(view, self.limit.budget(view.name), rng)
        self._plan = {
            _key(view, view.engine.rules.hide(at, view.seat)): str(then) for at, then in rest
        }
        return move


def _key(view: View, state: Any) -> bytes:
    return blake2b(repr(view.engine.rules.to_data(state)).encode()).digest()

"""What is still to happen is data: a stack of small frozen steps.

A step is popped before it runs. To go on afterwards it pushes its own continuation first,
and then the steps that come before that.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from functools import cache, lru_cache
from inspect import get_annotations
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Generic,
    Literal,
    ParamSpec,
    TypeVar,
    dataclass_transform,
)

from civwidgets.core.content.packs import declared_in
from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.text.names import join

from .actions import DONE, Action, Words
from .making import add_init
from .offers import STOP, Choice, Offer
from .state import ONLOOKER, BaseState, Seat

S = TypeVar("S", bound=BaseState)
K = TypeVar("K", bound="Step[Any]")
P = ParamSpec("P")
DecidedBy = Literal["rules", "chance", "seat"]

DIE = ("1", "2", "3", "4", "5", "6")


@dataclass_transform(frozen_default=True)
def step(saved_as: str) -> Callable[[type[K]], type[K]]:
    """Make a frozen step. Saves store its id and fields, so renaming one needs a migration."""

    def declare(cls: type[K]) -> type[K]:
        cls.id = saved_as
        # Writing a docstring, a repr, `==` and a hash for each of them would slow the import.
        cls.__doc__ = cls.__doc__ or saved_as
        cls.__eq__, cls.__hash__ = _same_step, _hash_step  # type: ignore[assignment]
        if is_dataclass(cls) and not get_annotations(cls):  # it adds no field
            return cls
        add_init(dataclass(frozen=True, init=False, eq=False, repr=False)(cls), frozen=True)
        return cls

    return declare


def _values(step: Any) -> tuple[Any, ...]:
    return tuple([getattr(step, name) for name in step.__match_args__])


def _same_step(step: Any, other: object) -> bool:
    return type(other) is type(step) and _values(step) == _values(other)


def _hash_step(step: Any) -> int:
    return hash(_values(step))


@cache
def steps_in(package: str) -> Mapping[str, type[Step[Any]]]:
    """A game's steps, by id."""
    found: dict[str, type[Step[Any]]] = {}
    for kind in declared_in(package):
        if not (isinstance(kind, type) and issubclass(kind, Step) and "id" in vars(kind)):
            continue
        if found.setdefault(kind.id, kind) is not kind:
            raise TypeError(f"two steps are called {kind.id}")
    return found


def _make(kind: Callable[P, K], /, *fields: P.args, **named: P.kwargs) -> K:
    return kind(*fields, **named)


# `shared(Turn, seat)` is `Turn(seat)`, made only once: for small steps that come up all the time.
if TYPE_CHECKING:
    shared = _make
else:
    shared = lru_cache(maxsize=8192, typed=True)(_make)


class Step(Generic[S]):
    id: ClassVar[str]
    decided_by: ClassVar[DecidedBy]  # quicker to ask than `isinstance`

    def conflict(self, state: S) -> str | None:
        """Why this waiting step cannot go on in an edited or loaded position, if it cannot."""
        return None

    def __repr__(self) -> str:
        return f"<{self.id} {vars(self)}>"


class Auto(Step[S], ABC):
    """A step that runs by itself."""

    decided_by = "rules"

    @abstractmethod
    def run(self, state: S) -> None:
        """Do its work. It is already off the stack."""


@dataclass(frozen=True, repr=False)
class Decision(Step[S], ABC):
    """A step that waits for one seat, unless it has only one legal move."""

    seat: Seat
    decided_by: ClassVar[DecidedBy] = "seat"
    rule: ClassVar[Rule]  # cited when a move is not of the kind asked for
    always_asked: ClassVar[bool] = False  # for when skipping it would betray a secret
    sealed: ClassVar[bool] = False  # other seats see only the move's verb
    response: ClassVar[bool] = False  # asked out of turn, and declined with `pass`
    since: ClassVar[int] = 1  # the first save format to ask it; in an older save it is passed

    @abstractmethod
    def prompt(self, state: S) -> str:
        """What to do, as it follows the seat's name."""

    @abstractmethod
    def offers(self, state: S) -> Sequence[Offer]:
        """The families of moves that the seat might try, legal or not."""

    @abstractmethod
    def apply(self, state: S, action: Action) -> None:
        """Carry out a legal move other than `done`."""

    def finish(self, state: S, forced: bool) -> None:
        """Carry out `done`, which is `forced` when nothing else was legal."""

    def guards_secret(self, state: S) -> bool:
        """Whether to ask even with one legal move, as the others think there could be more.

        It must rest on public facts alone.
        """
        return False

    def surely_a_choice(self, state: S) -> bool:
        """A quick sign that this seat will be asked, so that a playout need not list the moves.

        It may be False when in doubt, but never True for a step that would play itself.
        """
        return False

    def seals(self, action: Action) -> bool:
        """Whether other seats see only the verb of this move."""
        return self.sealed

    def takes_note(self, action: Action) -> bool:
        """Whether free text, such as a promise, may go with this move."""
        return False

    def tidy(self, state: S, words: Words) -> Words:
        """The usual spelling of a move that may be said in several ways."""
        return words

    def label(self, state: S, action: Action) -> str:
        """The move on a button."""
        return action.replace("-", " ").capitalize()

    def actions(self, state: S) -> Sequence[Action]:
        """The moves of `offers`. A busy decision may list the same ones by a shorter way."""
        legal: list[Action] = []
        for offer in self.offers(state):
            if offer is STOP:
                legal.append(DONE)
            elif type(offer) is not Offer:  # a bare offer only explains
                legal += offer.actions()
        return legal


class Chance(Decision[S]):
    """A roll or a draw. Its seat is asked for the outcome only under `chance="ask"`."""

    decided_by = "chance"
    verb: ClassVar[str] = "draw"
    stream: ClassVar[str]  # outcomes of one stream do not shift those of another

    @abstractmethod
    def outcomes(self, state: S) -> Sequence[str]:
        """What can come up. Each entry is as likely as any other, so a word may repeat."""

    @abstractmethod
    def settle(self, state: S, outcome: str) -> None:
        """Carry out what came up."""

    def outcome_called(self, state: S, word: str) -> str:
        """The usual word for an outcome that a user has fixed, where it has several names."""
        return word

    def on_the_table(self, state: S) -> bool:
        """Whether people at a real table could report this outcome."""
        return True

    def options(self, state: S, seat: Seat) -> Sequence[str]:
        """What `seat` cannot rule out, each once. It must rest on what that seat can see."""
        return list(dict.fromkeys(self.outcomes(state)))

    def probabilities(self, state: S, seat: Seat | None = None) -> Mapping[str, float]:
        """Of each outcome that can come up: in truth, or else for all that `seat` knows."""
        outcomes = self.outcomes(state)
        return {outcome: n / len(outcomes) for outcome, n in Counter(outcomes).items()}

    def is_certain(self, state: S) -> bool:
        """Whether there is nothing to ask. It must rest on public facts alone."""
        return len(self.options(state, ONLOOKER)) == 1

    def arrange(self, state: S, outcome: str, seat: Seat, seed: int) -> None:
        """Make one of the seat's `options` possible, by changing only what it cannot see."""

    def signature(self, state: S, seat: Seat) -> Words:
        """The words that end the move when `seat` reports the outcome."""
        return ()

    def reporter(self, state: S, words: Words) -> Seat:
        """The seat whose `signature` ends these words."""
        return self.seat

    def refusal(self, state: S, seat: Seat) -> Refusal:
        """For anything that is not among the seat's `options`."""
        return self.rule.refuse(
            f"What can come up here is {join(self.options(state, seat), 'or')}."
        )

    def offers(self, state: S) -> Sequence[Offer]:
        options = dict.fromkeys(self.options(state, self.seat))
        return Choice((self.verb,), options), Offer((self.verb,), self.refusal(state, self.seat))

    def apply(self, state: S, action: Action) -> None:
        state.draws = {**state.draws, self.stream: state.draws.get(self.stream, 0) + 1}
        self.settle(state, action.words[1])

    def label(self, state: S, action: Action) -> str:
        return action.words[1].replace("-", " ").title()


class Roll(Chance[S]):
    """One six-sided die."""

    verb = "roll"

    def outcomes(self, state: S) -> Sequence[str]:
        return DIE

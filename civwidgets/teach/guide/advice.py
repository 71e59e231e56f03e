"""What the guide needs to know of one game. Each answer rests on the learner's view alone."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import NamedTuple, Protocol, cast

from civwidgets.core.engine.actions import Action
from civwidgets.core.game import View

# The spaces to light, perhaps none, if the moment has come. Otherwise None.
Moment = Callable[[View], Sequence[str] | None]


class Aim(NamedTuple):
    """What to try for now."""

    id: str  # of its words in the script
    spaces: Sequence[str] = ()
    card: str = ""  # to click first, by what a move calls it
    blanks: Mapping[str, object] = {}  # for its words, besides `spaces`
    waits: bool = False  # whether it cannot be done yet. A `card` is then one to play meanwhile.
    verb: str = ""  # of the move that meets it, where others name the same card or space


class Caution(NamedTuple):
    """Why a move looks like a bad mistake."""

    text: str
    rule: str  # an id
    spaces: Sequence[str] = ()


class Adviser(Protocol):
    """A game's module. Each view is the learner's."""

    @property
    def MOMENTS(self) -> Mapping[str, Moment]:
        """By the name that the `when` of a note or a term gives."""

    def is_absorbed(self, view: View) -> bool:
        """Whether the choice at hand, such as one in a battle, is no time for other news."""

    def progress(self, view: View) -> str:
        """How near the learner is to winning, in three or four words."""

    def aim(self, view: View) -> Aim:
        """The nearest step towards that win."""

    def fault(self, view: View, move: Action) -> Caution | None:
        """What any player would see to be wrong with a legal move."""

    def commits(self, move: Action) -> bool:
        """Whether a move of this kind can give up the last chance to meet a threat."""


def adviser(name: str) -> Adviser:
    """That of "dawn" or "classic"."""
    return cast(Adviser, import_module(f"{__package__}.games.{name}"))

"""What a review finds: judged turns, and strokes of luck."""

from __future__ import annotations

from dataclasses import dataclass, field

from civwidgets.analysis.coach.plans import Plan
from civwidgets.core.engine.state import Seat

GRADES = (("blunder", 0.15), ("mistake", 0.08), ("inaccuracy", 0.04))  # and the least loss of each


@dataclass(frozen=True, repr=False, kw_only=True)
class Finding:
    """It is about a `seat`, and the moves from `ply` to `end`. Its `text` names the seat."""

    seat: Seat
    round: int
    ply: int
    end: int
    title: str
    text: str
    to_seat: str  # the text, as it is said to the seat itself

    def told(self, viewer: Seat | None) -> str:
        """The text, saying "you" if the viewer is its seat."""
        return self.to_seat if viewer == self.seat else self.text

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True, repr=False, kw_only=True)
class Turn(Finding):
    """A seat's turn. It had the chance `best` with the `better` plan, and `chance` as `played`."""

    best: float
    chance: float
    played: Plan
    better: Plan | None
    rule: str  # the id of the rule that bears on it

    @property
    def loss(self) -> float:
        """The chance to win that the turn's choices gave up."""
        return self.best - self.chance

    @property
    def grade(self) -> str:
        """One of "inaccuracy", "mistake" and "blunder", or empty for a sound turn."""
        return next((grade for grade, least in GRADES if self.loss >= least), "")


@dataclass(frozen=True, repr=False, kw_only=True)
class Stroke(Finding):
    """A stroke of luck, which changed the seat's chance to win by `swing`."""

    swing: float
    spaces: tuple[str, ...] = field(default=())

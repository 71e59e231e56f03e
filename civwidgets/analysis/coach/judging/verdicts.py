"""What a review finds: judged turns, and strokes of luck."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from civwidgets.analysis.coach.plans import Plan, estimate
from civwidgets.core.engine.state import Seat
from civwidgets.core.extras import need
from civwidgets.core.text import html
from civwidgets.core.text.names import capitalized

GRADES = {"blunder": 0.15, "mistake": 0.08, "inaccuracy": 0.04}  # the least loss for each


@dataclass(frozen=True, repr=False, kw_only=True)
class Finding:
    """It is about a `seat`, and the moves from `ply` to `end`. Its `text` names the seat."""

    seat: Seat
    round: int
    ply: int
    end: int
    title: str
    text: str
    _to_seat: str
    _when: str  # such as "Round 3, Rome"

    def told(self, viewer: Seat | None) -> str:
        """The text, saying "you" if the viewer is its seat."""
        return self._to_seat if viewer == self.seat else self.text

    def _cells(self) -> dict[str, str]:
        """What it shows, by heading."""
        return {"when": f"{self._when}, move {self.ply}", "what": self.title, "why": self.text}

    def _figures(self) -> dict[str, object]:
        """Its row of a DataFrame."""
        return {name: getattr(self, name) for name in ("ply", "end", "round", "seat", "title")}

    def __repr__(self) -> str:
        cells = self._cells()
        heading = f"{cells['when']}: {cells['what']} ({cells['wins']})"
        better = [f"Better: {cells['better']}"] if cells.get("better") else []
        return "\n   ".join([heading, self.text, *better])

    def _repr_html_(self) -> str:
        return Findings([self])._repr_html_()


@dataclass(frozen=True, repr=False, kw_only=True)
class Turn(Finding):
    """A seat's turn. It had the chance `best` with the `better` plan, and `chance` as `played`.

    Both plans begin at `ply`, where the costliest choice was made.
    """

    best: float
    chance: float
    played: Plan
    better: Plan | None
    rule: str  # the id of the rule that bears on it

    @property
    def loss(self) -> float:
        """The chance to win that all the turn's choices gave up."""
        return self.best - self.chance

    @property
    def grade(self) -> str:
        """One of "inaccuracy", "mistake" and "blunder", or empty for a sound turn."""
        return next((grade for grade, least in GRADES.items() if self.loss >= least), "")

    def excused(self, why: str) -> Turn:
        """The same turn with no loss and no better plan, and with `why` as its text."""
        return replace(self, chance=self.best, better=None, text=why, _to_seat=why)

    def _cells(self) -> dict[str, str]:
        wins = estimate(self.chance)
        if self.better:
            wins = f"{estimate(self.best)} → {wins}"
        return {
            **super()._cells(),
            "wins": f"{self.grade}, {wins}" if self.grade else wins,
            "better": f"{self.better.title}. {self.better.text}" if self.better else "",
        }

    def _figures(self) -> dict[str, object]:
        names = ("best", "chance", "loss", "grade", "rule", "text")
        return {**super()._figures(), **{name: getattr(self, name) for name in names}}


@dataclass(frozen=True, repr=False, kw_only=True)
class Stroke(Finding):
    """A stroke of luck on some `spaces`, which changed the seat's chance to win by `swing`."""

    swing: float
    spaces: tuple[str, ...]

    def _cells(self) -> dict[str, str]:
        return {**super()._cells(), "wins": f"{100 * self.swing:+.0f} points"}

    def _figures(self) -> dict[str, object]:
        return {**super()._figures(), "swing": self.swing, "text": self.text}


F = TypeVar("F", bound=Finding)


class Findings(tuple[F, ...]):
    """A tuple of turns or of strokes, which shows as a table. So does a slice of it."""

    __slots__ = ()

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return Findings(found) if isinstance(index, slice) else found

    def to_frame(self) -> Any:
        """A DataFrame with a row for each. It needs pandas."""
        pandas = need("pandas", "pandas", "to_frame()")
        return pandas.DataFrame([it._figures() for it in self])  # noqa: SLF001

    def __repr__(self) -> str:
        return "\n".join(map(repr, self)) or "None found."

    def _repr_html_(self) -> str:
        rows = [it._cells() for it in self]  # noqa: SLF001
        if not rows:
            return html.table([], title=repr(self))
        head = [name for name in ("when", "what", "wins", "why", "better") if name in rows[0]]
        return html.table([[row[name] for name in head] for row in rows], head)


def when(round_word: str, round: int, name: str) -> str:
    """For a finding's heading."""
    return f"{capitalized(round_word)} {round}, {name}"

"""One seat's judged turns and luck, and the signs that stand for them."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from markupsafe import Markup

from civwidgets.analysis.coach.review import Review, Stroke, Turn
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count, join
from civwidgets.table.controls import Intent, intent
from civwidgets.table.markup import html, icon

Finding = Turn | Stroke

_SIGNS = {"blunder": "??", "mistake": "?", "inaccuracy": "?!"}
_ADVISED = "This followed the guide's aim, and the game was won."
_MOST_TURNS, _MOST_STROKES = 3, 2  # that are listed at first


class Findings(NamedTuple):
    """As far as they are known, each in the order of play."""

    turns: Sequence[Turn]
    luck: Sequence[Stroke]
    done: int  # pieces of the work
    of: int

    @classmethod
    def so_far(cls, review: Review, seat: Seat, advised: Collection[int] = ()) -> Findings:
        """It does none of the judging. No turn is blamed for a choice at an `advised` ply."""
        done, of = review.progress  # first, as another thread may be adding to the rest
        turns, luck = review.so_far
        own_luck = [it for it in luck if it.seat == seat]
        own = [
            it.excused(_ADVISED) if it.better and it.ply in advised else it
            for it in turns
            if it.seat == seat
        ]
        return cls(own, own_luck, done, of)

    @property
    def finished(self) -> bool:
        """Whether every turn has been judged."""
        return self.done >= self.of

    @property
    def mistakes(self) -> list[Turn]:
        """The turns that have a grade, the worst first."""
        return sorted((it for it in self.turns if it.grade), key=swing)

    def listed(self, every: bool) -> list[Finding]:
        """The mistakes and the luck in the order of play: `every` one, or else the greatest."""
        turns, luck = self.mistakes, sorted(self.luck, key=lambda it: -abs(it.swing))
        found: list[Finding] = [*turns, *luck]
        if not every:
            found = [*turns[:_MOST_TURNS], *luck[:_MOST_STROKES]]
        return sorted(found, key=lambda it: it.ply)

    def tally(self) -> str:
        """Such as "1 blunder and 2 mistakes"."""
        grades = [it.grade for it in self.turns]
        made = [count(grades.count(it), it) for it in ("blunder", "mistake") if it in grades]
        return join(made) if made else "no blunder or mistake"


def swing(finding: Finding) -> float:
    """How it changed its seat's chance to win."""
    return finding.swing if isinstance(finding, Stroke) else -finding.loss


def points(finding: Finding) -> str:
    """Its swing in percentage points, such as "−22". A turn's agrees with its rounded chances."""
    if isinstance(finding, Stroke):
        change = round(100 * finding.swing)
    else:
        change = round(100 * finding.chance) - round(100 * finding.best)
    return f"{change:+}".replace("-", "−")


def graded(turn: Turn) -> str:
    """Such as "a blunder"."""
    if not turn.grade:
        return "well played"
    return "an inaccuracy" if turn.grade == "inaccuracy" else f"a {turn.grade}"


def sign(finding: Finding) -> Markup:
    """A disc with a chess book's mark for the grade, or with a die for luck."""
    if isinstance(finding, Stroke):
        kind, mark = "luck", icon("dice-five")
    elif finding.grade:
        kind, mark = finding.grade, Markup(_SIGNS[finding.grade])
    else:
        kind, mark = "sound", icon("check")
    return html('<span class="cw-sign cw-{}" aria-hidden="true">{}</span>', kind, mark)


def choosing(finding: Finding) -> Intent:
    """The intent that shows it."""
    return intent("show_luck" if isinstance(finding, Stroke) else "show_turn", ply=finding.ply)

"""A review as a widget: in a table's place, or in a cell."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from civwidgets.analysis.coach import review as coach
from civwidgets.core.engine.state import Seat
from civwidgets.table.controls import Handler
from civwidgets.table.hosting.host import Host
from civwidgets.table.panels.side.review import mind_the_curtain
from civwidgets.table.review.screen import ReviewScreen
from civwidgets.table.review.subject import Subject
from civwidgets.teach.course import teaching
from civwidgets.teach.lessons import puzzles

from .board import Board
from .lessons.lesson_board import on_rule
from .lessons.puzzle import Puzzle
from .shell import Shell

if TYPE_CHECKING:
    from civwidgets.core.game import Game
    from civwidgets.core.history.tree import Node

_COVERED = "<p>This review showed secrets, so it closed with the curtain. Ask for a new one.</p>"


@cache
def _lesson_on(game: str, rule: str) -> str:
    lesson = teaching(game, rule)
    return lesson.title if lesson else ""


class _ReviewBoard(Board):
    """Its turns are judged for as long as it has widgets."""

    screen: ReviewScreen

    def __init__(self, screen: ReviewScreen, height: int | None) -> None:
        screen.lesson_on = partial(_lesson_on, screen.game.name)
        self._open_on(screen, height)

    def _make_widgets(self) -> None:
        super()._make_widgets()
        self.screen.guard(self.screen.begin)

    def _stand_in(self, role: str, *about: str) -> Any:
        if role == "lesson":
            return on_rule(self.game, self._come_back, about[0], "Back to the review")
        turn = self.screen.mistake
        assert turn is not None
        return Puzzle(puzzles.from_turn(self.screen.subject, turn, {}), self._come_back)


class ReviewShell(Shell):
    """It takes the keys when it opens in a table's place, and gives them back."""

    def __init__(self, screen: ReviewScreen, height: int | None = None) -> None:
        super().__init__("cw-review-box")
        self.board = _ReviewBoard(screen, height)
        self._lay_out(self.board)

    def _nested(self) -> list[Any]:
        return [self.board] if hasattr(self, "board") else []

    def _guard(self, handler: Handler) -> None:
        self.board.screen.guard(handler)


class ReviewBox(ReviewShell):
    """What `cw.review` shows in a cell."""

    def __init__(self, review: coach.Review, game: Game, path: Sequence[Node]) -> None:
        """`path` is the line that was reviewed. The game may have left it since."""
        host = Host.of(game)
        you = host.only_person if host else None
        subject = Subject.of(game, path)
        review_of = partial(_part_of, review, subject)
        super().__init__(ReviewScreen(subject, review_of, review.seats, you))
        self._review = review
        self.board.screen.on_curtain = self._cover
        mind_the_curtain(game, self.board.screen)

    def _cover(self) -> None:
        self._lay_out(self._part("", self._maker.html("cw-covered", _COVERED)))
        self.board.close()

    def _still(self) -> dict[str, str]:
        return {"text/plain": repr(self._review)}


def _part_of(review: coach.Review, subject: Subject, seat: Seat) -> coach.Review:
    """A review of this seat alone, so that it need not wait for the others to be judged."""
    done, of = review.progress
    if len(review.seats) < 2 or done == of:
        return review
    return coach.review(subject.game(), seat=seat)

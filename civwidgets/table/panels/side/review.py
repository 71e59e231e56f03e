"""The review of the game so far: its chart, and turning points that lead to their positions."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.analysis.coach.review import Review, review
from civwidgets.core.errors import CivError
from civwidgets.core.history.tree import Node
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import badge, button, concat, html, section, sends
from civwidgets.table.panels.source import Source
from civwidgets.table.timing import Background

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen


class ReviewPanel:
    """While a game with secrets goes on it is of one seat's view, and closes when that leaves."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._game = screen, screen.game
        self._line: list[Node] = []  # that is under review
        self._seat: int | None = None  # whose secrets it may tell
        self._review: Review | None = None
        self._work = Background()

    def do_toggle_review(self) -> None:
        """Review the line that leads here, or close the review."""
        if self._line:
            self.close()
            return
        game, screen = self._game, self._screen
        secret = screen.choices.table.secrets and not game.result
        self._line, self._seat = game.engine.node.path(), screen.side.seat if secret else None
        screen.panels.study.open = False
        self._work.start(
            partial(review, game.copy() if game.result else screen.choices.known),
            lambda result: screen.guard(partial(self._arrived, result)),
        )

    def _arrived(self, result: Callable[[], Review]) -> None:
        line, self._line = self._line, []  # if it failed, the panel closes
        self._review, self._line = result(), line

    def do_go_to_point(self, ply: int) -> None:
        """Go to a position of the reviewed line."""
        if self._line[-1] not in self._game.engine.record.history:
            raise CivError("The line that was reviewed is no longer in the game.")
        self._game.engine.record.history.go(self._line[-1])  # so that Next goes along that line
        self._game.goto(ply)

    @property
    def open(self) -> bool:
        """Whether a review is shown, or on its way."""
        return bool(self._line)

    def close(self) -> None:
        """Drop the review, and any work on it."""
        self._line, self._review = [], None
        self._work.cancel()

    def drop_unfitting(self) -> None:
        """Close it if another game or another seat has come to the table."""
        if self._line:
            gone = self._line[0] is not self._game.engine.record.history.line[0]
            if gone or self._seat not in (None, self._screen.side.seat):
                self.close()

    def part(self, source: Source) -> Markup:
        """Nothing, unless it is open."""
        if not self._line:
            return Markup()
        body = Markup('<p role="status">Going through the game…</p>')
        if found := self._review:
            points = (
                html(
                    '<button class="cw-point{}"{}>{}<span><b>{}.</b> {}</span></button>',
                    " cw-active" if point.ply == source.status.ply else "",
                    sends("do", intent("go_to_point", ply=point.ply)),
                    badge(source.choices.state, point.seat),
                    *(number, point.text),
                )
                for number, point in enumerate(found.turning_points, 1)
            )
            chart = html('<div class="cw-chart">{}</div>', found._chart())  # noqa: SLF001
            body = chart + (concat(points) or Markup("<p>Nothing has turned the game yet.</p>"))
        close = button(Button("Close", intent("toggle_review")), "cw-bare cw-close", "xmark")
        return html(
            '<div class="cw-review">{}{}</div>', close, section("Where the game turned", body)
        )

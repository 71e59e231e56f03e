"""A review in a cell: its chart and turning points, each of which leads to the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from civwidgets.analysis.coach.review_plots import dots, svg
from civwidgets.core.errors import CivError
from civwidgets.draw.theme import SEATS
from civwidgets.table.controls import Handler, Intent, intent
from civwidgets.table.hosting.host import Host
from civwidgets.table.markup import concat, html, sends

from .board import Board
from .controls.maker import show
from .shell import Shell

if TYPE_CHECKING:
    from civwidgets.analysis.coach.review import Review
    from civwidgets.core.game import Game
    from civwidgets.core.history.tree import Node


class ReviewBox(Shell):
    def __init__(self, review: Review, game: Game, path: list[Node]) -> None:
        """`path` is the line that was reviewed. The game may have left it since."""
        super().__init__("cw-review-box")
        self._review, self._game, self._path = review, game, path
        self._board: Board | None = None  # for a game that had no table
        maker = self._maker
        self._points, self._status = maker.html(), maker.html("cw-muted cw-live")
        self._panel = self._part(
            "cw-boxed",
            maker.html("", html("<b>{}</b>", review._summary())),  # noqa: SLF001
            maker.html("", _chart(review)),
            self._points,
            self._status,
        )
        self._lay_out(self._panel)
        self._show(None, "Click a turning point to see it on the table.")
        show(self._status, review.turning_points)

    def _still(self) -> dict[str, str]:
        return {"text/plain": repr(self._review)}

    def _nested(self) -> list[Any]:
        return [self._board] if self._board else []

    def _guard(self, handler: Handler) -> None:
        try:
            with self._game.engine.lock:
                handler()
        except Exception as error:
            self._show(None, f"That did not work. {error}")

    def _carry_out(self, asked: Intent) -> None:
        self._go(asked["point"])

    def _show(self, chosen: int | None, status: str) -> None:
        round_word = self._review._round_word.title()  # noqa: SLF001
        self._points.value = concat(
            html(
                '<button class="cw-point{}"{}><b style="background:{}">{}</b> '
                '<span><span class="cw-muted">{} {}, move {}.</span> {}</span></button>',
                *(
                    " cw-active" if number == chosen else "",
                    sends("do", intent("go", point=number)),
                ),
                *(SEATS[point.seat], number + 1, round_word, point.round, point.ply, point.text),
            )
            for number, point in enumerate(self._review.turning_points)
        )
        self._status.value = html("{}", status)

    def _go(self, number: int) -> None:
        game, point = self._game, self._review.turning_points[number]
        if game.engine.draft:
            raise CivError("The position is being edited. Apply or discard the draft first.")
        kept = set(game.engine.record.history.nodes())
        if self._path[point.ply] not in kept:
            raise CivError("That position is no longer in the game.")
        # By way of the reviewed line's end, so that Next move goes on along that line.
        game.engine.record.history.go(next(node for node in reversed(self._path) if node in kept))
        game.goto(point.ply)
        if not Host.at_table(game):
            self._board = board = Board(game)
            # Resume would put another game under this review.
            board.screen.send(intent("withdraw_offer"))
            self._lay_out(self._panel, board)
        self._show(
            number,
            f"The table is at move {point.ply}, just before the swing. Step on to move "
            f"{point.end} to watch it, or press the light bulb for a hint.",
        )


def _chart(review: Review) -> Markup:
    """With a clear button over each turning point."""
    chart = review.plies, review.standings, review._marked()  # noqa: SLF001
    spots = (
        html(
            '<button class="cw-spot" aria-label="Turning point {}" '
            'style="left:{};top:{}"{}></button>',
            *(number + 1, f"{x:.2%}", f"{y:.2%}", sends("do", intent("go", point=number))),
        )
        for number, (x, y) in enumerate(dots(*chart))
    )
    return html('<div class="cw-chart">{}{}</div>', svg(*chart), concat(spots))

"""A review in a cell: its chart and turning points, each of which leads to the table."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ipywidgets import Box

from civwidgets.analysis.coach.review_plots import dots, svg
from civwidgets.core.errors import CivError
from civwidgets.draw.theme import SEATS
from civwidgets.table.controls import Face, Handler, card, intent
from civwidgets.table.hosting.host import Host
from civwidgets.table.markup import html

from .board import Board
from .controls.maker import WidgetMaker, show
from .controls.rows import Cards
from .style.page_style import page_style

if TYPE_CHECKING:
    from civwidgets.analysis.coach.review import Review
    from civwidgets.core.game import Game
    from civwidgets.core.history.tree import Node


class ReviewBox(Box):  # type: ignore[misc]
    def __init__(self, review: Review, game: Game, path: list[Node]) -> None:
        """`path` is the line that was reviewed. The game may have left it since."""
        super().__init__(layout={"flex_flow": "column"})
        self._review, self._game, self._path = review, game, path
        maker = WidgetMaker(self._run)
        chart = review.plies, review.standings, review._marked()  # noqa: SLF001
        spots = []
        for number, (x, y) in enumerate(dots(*chart)):
            name = f"Turning point {number + 1}"
            spots.append(maker.button(name, partial(self._go, number), "cw-spot", tooltip=name))
            spots[-1].layout.left, spots[-1].layout.top = f"{x:.2%}", f"{y:.2%}"
        self._points = Cards(maker, "cw-points", lambda asked: self._go(asked["point"]))
        self._status = maker.html("cw-muted")
        self._panel = maker.box(
            "cw-table cw-review",
            maker.html("cw-style", page_style(())),
            maker.html("", html("<b>{}</b>", review._summary())),  # noqa: SLF001
            maker.box("cw-chart", maker.html("", svg(*chart)), *spots),
            self._points.widget,
            self._status,
        )
        self.children = [self._panel]
        self._show(None, "Click a turning point to see it on the table.")
        show(self._status, review.turning_points)

    def _run(self, handler: Handler) -> None:
        """An error in a click would otherwise show nowhere."""
        try:
            with self._game.engine.lock:
                handler()
        except Exception as error:
            self._show(None, f"That did not work. {error}")

    def _show(self, chosen: int | None, status: str) -> None:
        cards, round_word = [], self._review._round_word.title()  # noqa: SLF001
        for number, point in enumerate(self._review.turning_points):
            body = html(
                '<div class="cw-point"><b style="background:{}">{}</b><div>'
                '<span class="cw-muted">{} {}, move {}.</span> {}</div></div>',
                *(SEATS[point.seat], number + 1, round_word),
                *(point.round, point.ply, point.text),
            )
            face = Face(str(number), f"Go to move {point.ply}", body, "", number == chosen)
            cards.append(card(face, intent("go", point=number)))
        self._points.show(cards)
        self._status.value = html('<div role="status">{}</div>', status)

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
            board = Board(game)
            # Resume would put another game under this review.
            board.screen.send(intent("withdraw_offer"))
            self.children = [self._panel, board]
        self._show(
            number,
            f"The table is at move {point.ply}, just before the swing. Step on to move "
            f"{point.end} to watch it, or press Hint.",
        )

"""The way from a table into the review of its game, and back."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary, WeakSet

from civwidgets.analysis.coach.review import Review, review
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.game import Game, View
from civwidgets.core.history.sight import keeps_secrets
from civwidgets.table.controls import Button, intent
from civwidgets.table.review.subject import Subject

if TYPE_CHECKING:
    from civwidgets.core.history.tree import Node
    from civwidgets.table.review.screen import ReviewScreen
    from civwidgets.table.screen import Screen

_IN_CELLS: WeakKeyDictionary[Game, WeakSet[ReviewScreen]] = WeakKeyDictionary()


def mind_the_curtain(game: Game, review: ReviewScreen) -> None:
    """Call the review's `on_curtain` once a shared screen on this game hides what it shows."""
    _IN_CELLS.setdefault(game, WeakSet()).add(review)


class ReviewDoor:
    """While secrets matter a review is of one seat's view, and closes when that leaves."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._host = screen, screen.host
        self.opened: ReviewScreen | None = None
        self.way_on: Button | None = None  # for a table whose rematch is another kind of game
        # For a table with a guide: the plies of a line at which its advice was taken.
        self.advised: Callable[[Sequence[Node]], Collection[int]] = lambda line: ()
        self._knower: Seat | None = None  # whose secrets it may tell, if they matter
        self._bots_were_going = False
        self._shown: object = None  # the side and the position, when cells were last seen to

    def do_open_review(self) -> None:
        """Review the game to its end or, if it goes on, up to here. The bots wait."""
        from civwidgets.table.review.screen import ReviewScreen  # which is a screen with panels

        screen, host, engine = self._screen, self._host, self._screen.game.engine
        if self.opened and not self.opened.closed:
            return
        line = engine.history.line
        subject = Subject.of(screen.game, line if line[-1].state.result else engine.node.path())
        subject = replace(subject, advised=self.advised(subject.line))
        seats, you = list(engine.node.state.seats), host.only_person
        self._knower = knower = screen.side.seat if subject.secret else None
        if knower is not None:
            seats = [] if knower == ONLOOKER else [knower]
        review_of = partial(_review, subject, knower)
        self.opened = ReviewScreen(subject, review_of, seats, you, screen.wanted)
        self.opened.door = self
        self._bots_were_going = host.going
        host.stop()
        screen.panels.history.stop_replay()
        screen.display.step_aside("review")

    def leave(self, rematch: bool = False) -> None:
        """Go back to the game, and let its bots play on or begin a `rematch`."""
        self.close()
        if rematch or self._bots_were_going:
            self._screen.send(intent("rematch" if rematch else "start_bots"))

    def close(self) -> None:
        """Drop the review, and any work on it."""
        opened, self.opened = self.opened, None
        if opened and not opened.closed:
            self._screen.display.step_aside("table")
            opened.close()

    def drop_unfitting(self) -> None:
        """Close it if another game or another seat has come to the table."""
        self._cover_cells()
        if self.opened:
            gone = self.opened.subject.line[0] is not self._screen.game.engine.history.line[0]
            if gone or self._knower not in (None, self._screen.side.seat):
                self.close()

    def _cover_cells(self) -> None:
        game, side = self._screen.game, self._screen.side.seat
        before, self._shown = self._shown, (side, game.engine.node)
        in_cells = list(_IN_CELLS.get(game, ()))
        if in_cells and before != self._shown and self._host.curtained and keeps_secrets(game):
            for shown in in_cells:
                if not shown.closed and any(seat != side for seat in shown.seats):
                    shown.on_curtain()


def _review(subject: Subject, knower: Seat | None, seat: Seat) -> Review:
    game = subject.game()
    return review(game, seat=seat) if knower is None else review(View(game, knower))

"""`cw.live`: a cell's output that keeps up with a table."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from typing import Any

from IPython.display import display

from civwidgets.core.errors import CivError, worded
from civwidgets.core.game import Game
from civwidgets.core.text.names import quote
from civwidgets.table.controls import Handler
from civwidgets.table.markup import html
from civwidgets.table.timing import Later

from . import replacing
from .board import Board
from .shell import Shell

Reader = Callable[[Game], object]


def _is_table(thing: object) -> bool:
    return isinstance(getattr(thing, "board", thing), Board)


class LiveOutput(Shell):
    """What a function says about a table's game, made again whenever that changes."""

    def __init__(self, table: Any, read: Reader) -> None:
        super().__init__("cw-live-output")
        self._table, self._read, self._text = table, read, ""
        self._game: Game = table.game
        self._place = replacing.place_of(table)
        self._update = Later(self._show)  # once, though a cell may play hundreds of moves
        self._words = self._maker.html()
        self._lay_out(self._part("", self._words))
        self._listen(replacing.ON_SHOWN, self._follow)
        self._attach()

    def _guard(self, handler: Handler) -> None:
        handler()

    def _attach(self) -> None:
        self._game = self._table.game
        self._game.engine.watchers.append(self._changed)
        self._show()

    def _detach(self) -> None:
        self._update.cancel()
        self._game.engine.watchers.remove(self._changed)

    def _changed(self, _: object) -> None:
        self._update.set(0)

    def _follow(self) -> None:
        """Go on to the next lesson's game, or to the table that a new run of its cell shows."""
        self._place = replacing.place_of(self._table) or self._place
        successor = replacing.shown_at(self._place) if self._place else None
        if _is_table(successor):
            self._table = successor
        if self._table.game is not self._game and not self._asleep:
            self._detach()
            self._attach()

    def _show(self) -> None:
        printed = StringIO()
        with self._game.engine.lock, redirect_stdout(printed):
            try:
                if (value := self._read(self._game.copy())) is not None:
                    print(value)
            except Exception as error:  # after a click, it would show nowhere
                print(f"This cell cannot read the table just now: {worded(error)}")
        self._text = printed.getvalue().rstrip() or "Nothing to show just now."
        self._words.value = html("<pre>{}</pre>", self._text)

    def _sleep(self) -> None:
        if self._open and not self._asleep:
            self._detach()
        super()._sleep()

    def _wake(self) -> None:
        if self._asleep:
            super()._wake()
            self._attach()

    def close(self) -> None:
        """Stop following the table, and free the output's widgets."""
        if self._open and not self._asleep:
            self._detach()
        super().close()

    def __repr__(self) -> str:
        return getattr(self, "_text", "<Live output>")


def live(table: object) -> Callable[[Reader], LiveOutput]:
    """Show what a function prints about a table's game, and keep that up to date.

    >>> import civwidgets as cw
    >>> lesson = cw.lesson("dawn/focus-row")
    >>> @cw.live(lesson)
    ... def dial(game):
    ...     print("Tech:", game.players["Rome"].tech)
    Tech: 14
    >>> lesson.game.play("focus science")
    >>> dial
    Tech: 18
    >>> lesson.close()

    `table` is a board or a lesson. The function runs again after each move, on the next lesson, and
    on the new table if that one's cell is run again. It gets a copy of the game, so it may try
    moves. What it returns is shown too, and its name becomes the output, which has `close()`.
    """
    if not _is_table(table):
        raise CivError(f"cw.live takes a board or a lesson, not {quote(table)}.")

    def show(read: Reader) -> LiveOutput:
        if not callable(read):
            raise CivError(f"cw.live goes above a function of the game, not {quote(read)}.")
        output = LiveOutput(table, read)
        display(output)  # type: ignore[no-untyped-call]
        return output

    return show

"""`cw.first_game`: a short real game against the easiest bot, with a guide beside the map.

For a menu or a map of the course, with `shelved` from `civwidgets.teach.guide`:

    FirstGame(name, leave)                  resumes the game that is under way, or begins one
    shelved.stage(name)                     "new", "under way" or "finished", of the latest one
    shelved.was_finished(name)              whether any has been played to its end, for a tick
    shelved.is_under_way(kept)              whether `FirstGame` would resume this game of the shelf

The widget has its own button for `leave`, and at the end one for `onward`, from `way_onward`.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import dropwhile
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.text.names import flag, one_of
from civwidgets.table.controls import Handler
from civwidgets.teach.course import LessonSet
from civwidgets.teach.guide import shelved
from civwidgets.teach.guide.course import AFTER
from civwidgets.teach.guide.screen import GuideScreen, Ways
from civwidgets.teach.guide.script import RIVAL, new_game
from civwidgets.teach.lessons.lesson import Lesson, game_name
from civwidgets.widgets import replacing
from civwidgets.widgets.board import Board
from civwidgets.widgets.controls.rows import Command
from civwidgets.widgets.shell import Shell


def way_onward(lessons: LessonSet, name: str, play: Callable[[Lesson], None]) -> Handler | None:
    """What plays the first unsolved lesson after a game's guided game, if there is one."""
    own, solved = (it for it in lessons.values() if game_name(it) == name), lessons.solved
    later = dropwhile(lambda it: it.chapter != AFTER.get(name), own)
    waiting = (it for it in later if it.chapter != AFTER[name] and it.id not in solved)
    lesson = next(waiting, None)
    return partial(play, lesson) if lesson else None


class _GuidedBoard(Board):
    def __init__(self, game: Game, ways: Ways) -> None:
        with game.engine.lock:
            self._open_on(GuideScreen(game, ways), None)
        self.add_class("cw-guided-table")


class FirstGame(Shell):
    """`board` is the guided game's table, or that of the full game which followed it."""

    def __init__(
        self, name: str, leave: Command | None, anew: bool = False, onward: Handler | None = None
    ) -> None:
        name, trouble = one_of(name, AFTER, "game"), None
        try:
            kept = None if anew else shelved.under_way(name)
            game = kept.open() if kept else new_game(name)
        except CivError as error:  # a damaged file stays on the shelf, and must not bar the way
            game, trouble = new_game(name), error
        super().__init__("cw-first-game")
        self._leave = leave
        self._ways = Ways(self.play_full_game, self._begin_again, next_lesson=onward)
        if leave:
            self._ways = self._ways._replace(back_label=leave.label, back=leave.run)
        self.board: Board = _GuidedBoard(game, self._ways)
        self._lay_out(self.board)
        if trouble:
            self.board.screen.fail(trouble)

    @property
    def game(self) -> Game:
        """The game on the table."""
        return self.board.game

    def _begin_again(self) -> None:
        self._put(_GuidedBoard(new_game(self.game.name), self._ways))

    def play_full_game(self) -> None:
        """Put a full game between the same players in the guided one's place."""
        board = Board(Game(self.game.name, [it.name for it in self.game.players]), RIVAL)
        board.screen.panels.shows_code = False
        board.screen.panels.files.do_withdraw_offer()
        board.screen.paint()
        if leave := self._leave:
            back = self._maker.button(leave.label, leave.run, icon="arrow-left")
            self._put(board, self._part("cw-way-home", back))
        else:
            self._put(board)

    def _put(self, board: Board, *above: Any) -> None:
        old, self.board = self.board, board
        self._lay_out(*above, board)
        old.close()
        replacing.tell_of_change()

    def _nested(self) -> list[Any]:
        return [self.board] if hasattr(self, "board") else []

    def _guard(self, handler: Handler) -> None:
        self.board.screen.guard(handler)

    def __repr__(self) -> str:
        return "Run this cell for a short first game, with a guide."


def first_game(name: str = "dawn", *, anew: bool = False) -> FirstGame:
    """A short real game of "dawn" or "classic" against the easiest bot, with a guide.

    >>> import civwidgets as cw
    >>> first = cw.first_game("dawn", anew=True)
    >>> first.game.prompt
    'Rome: choose a focus card'
    >>> first.close()

    It goes on with the one that you left unfinished, unless you ask to begin `anew`.
    """
    return FirstGame(name, None, flag(anew, "anew"))

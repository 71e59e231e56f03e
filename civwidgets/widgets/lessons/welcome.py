"""`cw.welcome`: go on where you were, or choose a lesson or a game, with no code."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from ipywidgets import Text

from civwidgets.core.errors import CivError, worded
from civwidgets.core.game import Game
from civwidgets.core.sharing.envelope import LESSONS
from civwidgets.core.sharing.finding import read_text
from civwidgets.table.controls import Handler, Intent, carry_out, intent
from civwidgets.table.markup import html
from civwidgets.table.panels.pages.shelf import ShelfList
from civwidgets.table.shelf.listing import ShelvedGame
from civwidgets.teach.guide import shelved
from civwidgets.teach.lessons.lesson import game_name
from civwidgets.teach.progress import learners
from civwidgets.teach.welcome import going_on, panels
from civwidgets.teach.welcome.new_game import FRIEND, NewGame
from civwidgets.widgets.board import Board
from civwidgets.widgets.controls.keeper import keepers
from civwidgets.widgets.controls.maker import show
from civwidgets.widgets.controls.rows import Command
from civwidgets.widgets.shell import Shell

from .contents import Contents
from .course import lessons
from .first_game import FirstGame, way_onward
from .lesson_board import LessonBoard, from_code
from .signing import Signing

_FROM_THE_SHELF, _FROM_A_CODE = ("shelf",), ("code",)


class _Menu:
    """It answers the page's buttons, and keeps the games that wait."""

    def __init__(self, put: Callable[[Any], None], leave: Command) -> None:
        """`put` shows a widget in the page's place, and `leave` comes back from one."""
        self._put, self._leave = put, leave
        self.tables: dict[tuple[str, ...], Board] = {}  # a game waits while you look at a lesson
        self.new, self.shelf = NewGame(), ShelfList(self._resume)
        self.last_game: ShelvedGame | None = None
        self.signs = self.pastes = False

    def do_show_course(self, name: str) -> None:
        """Open the map of one game's lessons."""
        self._put(Contents(lessons(name), self._leave))

    def do_guide(self, name: str) -> None:
        """Begin a game's guided game, or go on with it."""
        onward = way_onward(lessons(name), name, lambda lesson: self.do_learn(lesson.id))
        self._put(FirstGame(name, self._leave, onward=onward))

    def do_resume(self) -> None:
        """Go on with the game that the page names."""
        if self.last_game:
            self._resume(self.last_game)

    def do_learn(self, id: str) -> None:
        """Open a lesson, from which Next goes on through its game's course."""
        lesson = lessons()[id]
        self._put(LessonBoard(lessons(game_name(lesson)), lesson, self._leave))

    def do_toggle_signing(self) -> None:
        """Show or hide the controls for who is learning."""
        self.signs = not self.signs

    def do_toggle_pasting(self) -> None:
        """Show or hide the box for a code."""
        self.pastes = not self.pastes

    def do_open_code(self, text: str) -> None:
        """Open the lesson or the game in a text. A position is played against the chosen rival."""
        contents = read_text(text)
        if contents.kind == LESSONS:
            self._put(from_code(text, self._leave))
            return
        table, rival = Board(Game()), self.new.opponent
        try:
            table.screen.panels.sharing.put(contents, None if rival == FRIEND else rival)
        except BaseException:
            table.close()
            raise
        self._seat(_FROM_A_CODE, table)

    def do_play_anew(self) -> None:
        """Begin a game as it is chosen."""
        self._seat(self.new.key, Board(*self.new.begin()))

    def do_play(self) -> None:
        """The same, unless such a game is waiting."""
        if table := self.tables.get(self.new.key):
            self._put(table)
        else:
            self.do_play_anew()

    def _resume(self, kept: ShelvedGame) -> None:
        self.shelf.do_close_shelf()
        tables = [it for it in self.tables.values() if it.screen.host.autosave.holds(kept.path)]
        if tables:
            self._put(tables[0])
        elif shelved.is_under_way(kept):
            self.do_guide(kept.name)
        else:
            self._seat(_FROM_THE_SHELF, Board(kept.open(), kept.bots))

    def _seat(self, key: tuple[str, ...], table: Board) -> None:
        if last := self.tables.get(key):
            last.close()  # its game stays on the shelf
        self.tables[key] = table
        table.screen.panels.shows_code = False
        table.screen.send(intent("withdraw_offer"))  # this page has its own Continue
        self._put(table)


class Welcome(Shell):
    """`game` is the game of whatever it has opened last, or None."""

    def __init__(self) -> None:
        super().__init__("cw-welcome")
        maker = self._maker
        self._opened: Any = None
        leave = Command("Home", partial(self._guard, self._go_home), "The welcome page")
        self._menu, self._signing = _Menu(self._put, leave), Signing(maker)
        self._learning, self._playing = maker.html("cw-learning"), maker.html()
        self._shelf_panel, self._learner = maker.html("cw-shelf"), maker.html()
        self._error, self._bad_link = maker.html("cw-live"), maker.html("cw-bad-link")
        box = Text(placeholder="Paste a code, a link, or a message that has one")
        self._code = maker.named(box, "A code or a link", "cw-code-box")
        maker.listen(self._code, lambda *_: self._open_typed())  # its one message is for Enter
        opens = maker.button("Open it", self._open_typed, "cw-primary")
        self._pasting = maker.box("cw-pasting", self._code, opens)
        self._front = self._part(
            "cw-front-page",
            *(self._bad_link, self._learning, self._playing, self._shelf_panel),
            maker.box("cw-buttons", self._learner, self._signing.widget),
            *(self._signing.notice, self._pasting, self._error),
        )
        self._back = self._part(
            "cw-way-home", maker.button("Home", self._go_home, icon="arrow-left")
        )
        self._keepers = keepers(maker, learners.tell_watchers)
        # The way in shows the page only once it has what the browser kept.
        for keeper in self._keepers:
            keeper.on_merged = partial(self.add_class, "cw-settled")
        if not self._keepers:
            self.add_class("cw-settled")
        self._go_home()
        self._listen(learners.ON_CHANGE, self._refresh)

    @property
    def game(self) -> Game | None:
        """The game of the table or lesson that is open, or None at the menu."""
        return getattr(getattr(self._opened, "playing", self._opened), "game", None)

    def _refresh(self) -> None:
        if self._opened is not None:
            return
        course, menu = lessons(), self._menu
        solved = course.solved
        left = going_on.unfinished(course, solved)
        menu.last_game = left.game
        self._learning.value = panels.learning(course, solved, left)
        self._playing.value = panels.playing(menu.new, menu.new.key in menu.tables)
        self._shelf_panel.value = menu.shelf.part()
        who = panels.learner(learners.current().name, menu.signs)
        self._learner.value = who + panels.paste(menu.pastes)
        self._signing.refresh()
        show(self._shelf_panel, self._shelf_panel.value)
        show(self._signing.widget, menu.signs)
        show(self._pasting, menu.pastes)
        show(self._bad_link, self._bad_link.value)

    def _open_typed(self) -> None:
        self._carry_out(intent("open_code", text=self._code.value))
        self._code.value, self._menu.pastes = "", False

    def _go_home(self) -> None:
        for table in self._menu.tables.values():
            table.screen.host.autosave.catch_up()
        self._put(None)
        self._refresh()

    def _put(self, widget: Any) -> None:
        old, self._opened = self._opened, widget
        self._lay_out(self._front, self._back, *self._keepers, *filter(None, [widget]))
        show(self._front, widget is None)
        tables = self._menu.tables.values()
        show(self._back, widget in tables)  # the others have a way back of their own
        if old is not None and old not in tables:
            old.close()

    def _carry_out(self, asked: Intent) -> None:
        if asked["do"] == "follow_link":  # which may come while anything is open
            self._follow_link(asked["text"])
        elif self._opened is None:  # or it is a second click, from before the page had changed
            carry_out(asked, [self._menu, self._menu.shelf, self._menu.new])

    def _follow_link(self, text: str) -> None:
        self._go_home()
        try:
            self._menu.do_open_code(text)
        except CivError as error:  # at the top, as the foot of the page may be out of sight
            self._bad_link.value = html('<p role="alert">{}</p>', error)

    def _take_file(self, name: str, data: bytes) -> None:
        self._menu.new.take_pack(name, data)

    def _guard(self, handler: Handler) -> None:
        try:
            self._error.value = self._bad_link.value = ""
            handler()
            self._refresh()
        except Exception as error:  # it would show nowhere
            self._error.value = html("{}", worded(error))
            self._signing.refresh()

    def _nested(self) -> list[Any]:
        return [*filter(None, [self._opened]), *self._menu.tables.values()]

    def __repr__(self) -> str:
        return "Run this cell to choose a game, and then a lesson or an opponent."


def welcome() -> Welcome:
    """A chooser of game, lesson and opponent, for someone who writes no code."""
    return Welcome()

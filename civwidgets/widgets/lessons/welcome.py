"""`cw.welcome`: choose a game, and then a lesson or an opponent, with no code."""

from __future__ import annotations

from functools import partial
from typing import Any, NamedTuple

from ipywidgets import Dropdown

from civwidgets.classic.options import expansions
from civwidgets.core.errors import worded
from civwidgets.core.game import Game
from civwidgets.table.controls import Handler, Intent, carry_out, intent
from civwidgets.table.hosting.seating import LEVEL_WORDS
from civwidgets.table.markup import html
from civwidgets.table.panels.pages.shelf import ShelfList
from civwidgets.table.shelf.listing import ShelvedGame
from civwidgets.teach.progress import learners
from civwidgets.widgets.board import Board
from civwidgets.widgets.controls.maker import show
from civwidgets.widgets.controls.rows import Command
from civwidgets.widgets.controls.visitor import greeters
from civwidgets.widgets.shell import Shell

from .contents import Contents
from .course import lessons
from .lesson_board import LessonBoard
from .signing import Signing

# As in the first lessons, whose rules these civilizations' abilities leave alone.
_PLAYERS = {"dawn": ("Rome", "Egypt"), "classic": ("Germany", "Rome")}
_FRIEND = "friend"
_SUITS = (
    "for your first game",
    "once you know the rules",
    "for an even game",
    "for a practised player",
    "as well as it can play",
)
_OPPONENTS = {
    **{
        name: f"{word.capitalize()} computer: {suits}"
        for (name, word), suits in zip(LEVEL_WORDS.items(), _SUITS, strict=True)
    },
    _FRIEND: "A friend at this screen",
}


class _GameChoice(NamedTuple):
    label: str
    name: str
    expansions: tuple[str, ...] = ()


def _games() -> dict[str, _GameChoice]:
    """By id: each game, and then the 2010 one with each expansion and with them all."""
    boxes = expansions()
    games = [
        _GameChoice("A New Dawn (2017): five cards and a map. Start here.", "dawn"),
        _GameChoice("The Board Game (2010): cities, armies and research", "classic"),
        *(_GameChoice(f"The Board Game with {it.title}", "classic", (it.id,)) for it in boxes),
    ]
    if len(boxes) > 1:
        label = f"The Board Game with {'both' if len(boxes) == 2 else 'all'} expansions"
        games.append(_GameChoice(label, "classic", tuple(it.id for it in boxes)))
    return {"+".join([game.name, *game.expansions]): game for game in games}


class Welcome(Shell):
    """`game` is the game of whatever it has opened last, or None."""

    def __init__(self) -> None:
        super().__init__("cw-welcome")
        maker, self._games = self._maker, _games()
        self._opened: Any = None
        self._tables: dict[tuple[str, str], Board] = {}  # a game waits while you look at a lesson

        def choice(label: str, options: object) -> Any:
            return maker.keep(Dropdown(description=label, options=options), "cw-labelled")

        self._game = choice("Game", [(game.label, id) for id, game in self._games.items()])
        self._lesson = choice("Lesson", [])
        self._opponent = choice("Opponent", [(label, id) for id, label in _OPPONENTS.items()])
        self._game.observe(lambda _: maker.guard(self._list_lessons), "value")
        self._error = maker.html("cw-live")
        self._start = maker.button("", self._play, "cw-primary")
        self._anew = maker.button("New game", self._play_anew)
        self._opponent.observe(lambda _: maker.guard(self._offer_game), "value")
        self._shelf, self._shelf_panel = ShelfList(self._resume), maker.html("cw-shelf")
        earlier = maker.button("Earlier games", partial(self._carry_out, intent("toggle_shelf")))
        self._signing = Signing(maker)
        learner = maker.html("cw-choice-name", html("<b>Learner</b>"))
        self._form = self._part(
            "cw-boxed cw-chooser",
            maker.box("cw-choice", self._game),
            maker.box(
                "cw-choice",
                self._lesson,
                maker.button("Learn", self._learn, "cw-primary"),
                maker.button("All lessons and progress", self._contents),
            ),
            maker.box("cw-choice", self._opponent, self._start, self._anew, earlier),
            self._shelf_panel,
            maker.box("cw-choice", learner, self._signing.widget),
            self._signing.notice,
            self._error,
        )
        self._back = self._part("", maker.button("Menu", self._choose, icon="arrow-left"))
        self._own = [self._form, self._back, *greeters(maker, learners.tell_watchers)]
        self._show_shelf()
        self._choose()
        self._listen(learners.ON_CHANGE, self._progressed)

    @property
    def game(self) -> Game | None:
        """The game of the table or lesson that is open, or None at the menu."""
        return getattr(getattr(self._opened, "playing", self._opened), "game", None)

    def _progressed(self) -> None:
        if self._opened is None:
            self._list_lessons()

    def _list_lessons(self) -> None:
        course = lessons(self._chosen.name)
        solved = course.solved
        ids = [
            id
            for id, it in course.items()
            if set(it.options.get("expansions", ())) <= {*self._chosen.expansions}
        ]
        parts = {id: course[id].chapter.rpartition(": ")[2] for id in ids}
        self._lesson.options = [
            (f"{'✓ ' if id in solved else ''}{course[id].title} ({parts[id]})", id) for id in ids
        ]
        self._lesson.value = next((id for id in ids if id not in solved), ids[0])
        self._signing.refresh()
        self._offer_game()

    @property
    def _chosen(self) -> _GameChoice:
        return self._games[self._game.value]

    @property
    def _key(self) -> tuple[str, str]:
        return self._game.value, self._opponent.value

    def _offer_game(self) -> None:
        waiting = self._key in self._tables
        self._start.description = "Back to your game" if waiting else "Play"
        show(self._anew, waiting)

    def _choose(self) -> None:
        self._put(None)
        self._list_lessons()

    def _put(self, widget: Any) -> None:
        old, self._opened = self._opened, widget
        self._lay_out(*self._own, *filter(None, [widget]))
        show(self._form, widget is None)
        show(self._back, widget is not None and not isinstance(widget, LessonBoard))
        if old is not None and not isinstance(old, Board):
            old.close()

    def _learn(self) -> None:
        course = lessons(self._chosen.name)
        leave = Command("Menu", partial(self._guard, self._choose), "Choose a game or a lesson")
        self._put(LessonBoard(course, course[self._lesson.value], leave))

    def _contents(self) -> None:
        self._put(Contents(lessons(self._chosen.name)))

    def _play_anew(self) -> None:
        self._tables.pop(self._key).close()  # it stays on the shelf
        self._play()

    def _play(self) -> None:
        key, (_, name, added) = self._key, self._chosen
        if key not in self._tables:
            options: dict[str, Any] = {"expansions": added} if added else {}
            bots = None if self._opponent.value == _FRIEND else self._opponent.value
            self._tables[key] = Board(Game(name, _PLAYERS[name], **options), bots)
        self._put(self._tables[key])

    def _carry_out(self, asked: Intent) -> None:
        carry_out(asked, [self._shelf])
        self._show_shelf()

    def _show_shelf(self) -> None:
        self._shelf_panel.value = self._shelf.part()
        show(self._shelf_panel, self._shelf_panel.value)

    def _resume(self, kept: ShelvedGame) -> None:
        for table in self._tables.values():
            table.close()  # so that the shelf has its last move, and no second table has its game
        self._tables.clear()
        board = self._tables["shelf", ""] = Board(kept.open(), kept.bots)
        board.screen.send(intent("withdraw_offer"))
        self._shelf.do_close_shelf()
        self._put(board)

    def _guard(self, handler: Handler) -> None:
        try:
            self._error.value = ""
            handler()
        except Exception as error:  # it would show nowhere
            text = worded(error)
            self._error.value = html("{}", text)
        self._signing.refresh()

    def _nested(self) -> list[Any]:
        return [*filter(None, [self._opened]), *self._tables.values()]

    def __repr__(self) -> str:
        return "Run this cell to choose a game, and then a lesson or an opponent."


def welcome() -> Welcome:
    """A chooser of game, lesson and opponent, for someone who writes no code."""
    return Welcome()

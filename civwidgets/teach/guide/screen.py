"""`GuideScreen`: the usual table, on which a guide explains and a coach asks before a mistake."""

from __future__ import annotations

from typing import NamedTuple

from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.game import Game
from civwidgets.core.history.session import Change
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, Handler, Notice, intent
from civwidgets.table.hosting.seating import read_bots
from civwidgets.table.hosting.status import Status
from civwidgets.table.modes.mode import Prompt
from civwidgets.table.modes.play import PlayMode
from civwidgets.table.screen import Screen

from . import shelved
from .cautions import caution
from .panels import GuidePanels
from .reading import Reading
from .script import RIVAL

# With "tools", Open or Edit could put a game on the table that the guide knows nothing of.
_PANELS = ("cards", "events", "players", "tabs", "inspector", "odds", "hint")
_PACE = 0.7  # seconds
_FULL_GAME = Button(
    "Play a full game", intent("rematch"), "The whole map, against the same opponent"
)


class Ways(NamedTuple):
    """The ways out of a guided game, which whatever shows it provides."""

    full_game: Handler
    again: Handler
    back_label: str = ""  # with none, there is nowhere to go back to
    back: Handler = lambda: None
    next_lesson: Handler | None = None  # if it was opened from a course that goes on


class CoachedMode(PlayMode):
    """The usual play, but the coach asks before a bad mistake."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._asked: tuple[int, str] | None = None  # the round, and what the coach said
        self._overruled: set[tuple[int, str]] = set()

    def prompt(self, choices: Choices, status: Status) -> Prompt:
        return super().prompt(choices, status)._replace(welcome="")  # the guide gives its own

    def choose(self, move: str, ply: int) -> None:
        choices = self.screen.choices
        asks = self.host.by_hand and ply == self.game.ply and move in choices.paths
        found = caution(choices.known, Action(move)) if asks else None
        self._asked = found and (choices.state.round, found.text)
        if found is None or self._asked in self._overruled:
            super().choose(move, ply)
            return
        # The table's own question would be skipped by the answer to this one.
        harm = None if move == DONE else choices.table.warning(Action(move))
        buttons = [
            Button("Think again", intent("dismiss"), primary=True),
            Button("Play it anyway", intent("confirm", move=str(move), ply=ply)),
        ]
        text = f"{found.text} {harm}" if harm else found.text
        self.screen.notice = Notice("Coach:", text, "question", found.rule, buttons, found.spaces)

    def do_confirm(self, move: str, ply: int) -> None:
        if self._asked:
            self._overruled.add(self._asked)
        super().do_confirm(move, ply)


class GuideScreen(Screen):
    panels_type = GuidePanels

    def __init__(self, game: Game, ways: Ways) -> None:
        """`game` is a guided one, new or from the shelf."""
        self.ways, self.reviewed = ways, False
        super().__init__(game, read_bots(game, RIVAL), _PANELS, _PACE, shelved.origin(game.name))
        self.playing, self.reading = CoachedMode(self), Reading(self.host)
        self.panels.files.do_withdraw_offer()
        self.panels.review.way_on = _FULL_GAME
        self.panels.review.advised = self.reading.advised

    def _changed(self, change: Change) -> None:
        super()._changed(change)
        # The shelf goes by the main line, which after an Undo would be the one that was given up.
        if change == "play" and not self.game.engine.history.on_main_line():
            self.game.promote()

    def ways_on(self) -> list[Button]:
        """For the end of the game. The review comes first."""
        review = "Where it turned, and what was better"
        ways = [
            Button("Review the game", intent("open_review"), review, primary=not self.reviewed),
            _FULL_GAME._replace(primary=self.reviewed),
            Button("Play this one again", intent("begin_again")),
        ]
        if self.ways.next_lesson:
            ways.insert(1, Button("Next lesson", intent("next_lesson"), "Go on with the course"))
        return (
            [*ways, Button(self.ways.back_label, intent("leave"))] if self.ways.back_label else ways
        )

    def ways_to_stop(self) -> list[Button]:
        """For a game that has gone on for long."""
        stop = Button("Stop and review", intent("open_review"), "You can still play on afterwards")
        return [_FULL_GAME if self.reviewed else stop]

    def do_open_review(self) -> None:
        """Open the review, after which a full game is the way on."""
        self.reviewed = True
        self.panels.review.do_open_review()

    def do_rematch(self) -> None:
        """Go on to a full game between the same players."""
        self.ways.full_game()

    def do_next_lesson(self) -> None:
        """Go on with the course."""
        if self.ways.next_lesson:
            self.ways.next_lesson()

    def do_begin_again(self) -> None:
        """Begin the guided game anew. This one stays on the shelf."""
        self.ways.again()

    def do_leave(self) -> None:
        """Go back to wherever the game was opened from."""
        self.ways.back()

    def do_change_folder(self) -> None:
        """Now that the visitor's own shelf is known, offer a game that is under way there."""
        self.panels.files.do_change_folder()
        if self.game.ply or self.game.variations or not shelved.under_way(self.game.name):
            self.panels.files.do_withdraw_offer()

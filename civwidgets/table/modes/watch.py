"""Watching the last few moves again. The game itself stays where it is."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from civwidgets.core.history.tree import Node
from civwidgets.draw.marks import Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, Notice, intent
from civwidgets.table.hosting.status import Status
from civwidgets.table.timing import Later

from .mode import Mode, Prompt
from .prompts import latest_news

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen

_PACE = 1.3  # seconds


class WatchMode(Mode):
    """It needs a running event loop. Any click ends it."""

    name = "watch"

    def __init__(self, screen: Screen, moves_back: int) -> None:
        super().__init__(screen)
        self._to_come = self.game.engine.node.path()[-moves_back - 1 :]
        self._bots_were_playing = self.host.going
        self.host.stop()
        self._next = Later(partial(screen.guard, self._advance))
        self._next.set(_PACE / 2)

    @property
    def node(self) -> Node:
        return self._to_come[0]

    def goes_on(self) -> bool:
        return False

    def _advance(self) -> None:
        if self.screen.mode is not self:
            return
        if len(self._to_come) == 1:
            self.do_stop_watching()
            return
        del self._to_come[0]
        while len(self._to_come) > 1 and not self.node.news:
            del self._to_come[0]
        self._next.set(_PACE)

    def marks(self, choices: Choices, status: Status, notice: Notice | None) -> Marks:
        return Marks()

    def prompt(self, choices: Choices, status: Status) -> Prompt:
        stop = Button("Stop", intent("stop_watching"), primary=True)
        return Prompt(None, "Watching again", latest_news(choices), buttons=[stop], closed=True)

    def click(self, word: str) -> None:
        self.do_stop_watching()

    def play(self, move: str, ply: int) -> None:
        self.do_stop_watching()

    def do_stop_watching(self) -> None:
        """Go back to the present."""
        self._next.cancel()
        self.screen.mode = self.screen.playing
        if self._bots_were_playing:
            self.host.start()

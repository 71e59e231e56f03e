"""Whose side a screen shows, and the curtain between people who share one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from civwidgets.analysis.odds.sides import is_staged
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.history.tree import History

from .controls import Button, Notice, intent

if TYPE_CHECKING:
    from .screen import Screen


class Side:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._host, self._game = screen, screen.host, screen.game
        self.viewer: Seat = 0
        self.curtain = False  # down until the viewer says that the others have looked away
        self.trusting = False  # whether people have asked to do without the curtain
        self.unclaimed = True  # nobody has sat down or been turned to yet
        self._history: History | None = None  # Open and Resume bring another

    @property
    def seat(self) -> Seat:
        """Whose secrets are shown: nobody's, behind the curtain."""
        return ONLOOKER if self.curtain else self.viewer

    @property
    def shared(self) -> bool:
        """Whether people at this screen have secrets from each other."""
        # Whoever made up a fight plays both sides of it.
        rivals = len(self._host.people) > 1 and not is_staged(self._game.engine.options)
        return rivals and self._game.engine.rules.has_secrets

    def follow(self) -> None:
        """Turn to the person who is to move, and let the curtain down if that is another."""
        screen, engine = self._screen, self._game.engine
        # Nobody knows who is looking when a game comes to the table.
        arrived = engine.record.history is not self._history
        if arrived and self._history:
            self.trusting = self.unclaimed = False
            screen.last_move = None
        self._history = engine.record.history
        if engine.draft and not arrived:
            return  # whoever edits keeps the side that they chose
        seat = self._next_viewer()
        guarded = self._host.curtained = self.shared and not self.trusting
        if guarded and (arrived or seat != self.viewer):
            self.curtain, screen.notice, screen.note = True, None, ""
            self.unclaimed &= arrived
        self.viewer, self.curtain = seat, self.curtain and guarded

    def _next_viewer(self) -> Seat:
        node, people, to_move = self._game.engine.node, self._host.people, self._game.to_move
        if to_move is not None and to_move in people and not self._host.forced_move(node):
            return to_move
        if self.viewer in (people or node.state.seats):
            return self.viewer
        return next(iter(people), 0)

    def do_sit(self, seat: Seat) -> None:
        """Show this seat's side, secrets and all."""
        self.viewer, self.curtain, self.unclaimed = seat, False, False

    def do_ask_to_trust(self) -> None:
        """Ask whether people mean to do without the curtain."""
        buttons = [
            Button("Show every hand", intent("trust")),
            Button("Keep it", intent("dismiss"), primary=True),
        ]
        text = "Hands will show unasked."
        self._screen.notice = Notice("Do without the curtain?", text, "question", buttons=buttons)

    def do_trust(self, trusting: bool = True) -> None:
        """Do without the curtain, or let it down again."""
        self.trusting, self.curtain, self._screen.notice = trusting, not trusting, None
        self.unclaimed, self._host.curtained = False, not trusting
        if trusting and not self._game.variations:
            self._host.start()

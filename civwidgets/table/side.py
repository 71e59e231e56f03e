"""Whose side a screen shows, and the curtain between people who share one."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from civwidgets.core.engine.actions import PASS, Action
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.game import View
from civwidgets.core.history.tree import History

from .controls import Button, Notice, intent

if TYPE_CHECKING:
    from .screen import Screen


class Side:
    """People who share a screen play in public, and lift the curtain only to see their secrets."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._host, self._game = screen, screen.host, screen.game
        self.viewer: Seat = 0
        self.curtain = False  # over the viewer's secrets, until the others have looked away
        self.wants_to_look = False  # whether the viewer has asked to, and has not yet
        self.trusting = False  # whether people have asked to do without the curtain
        self.unclaimed = True  # nobody has sat down or been turned to yet
        self._responder: Seat | None = None  # who has asked to respond, once their turn comes
        self._moment: object = None  # that of the last position
        self._history: History | None = None  # Open and Resume bring another

    @property
    def seat(self) -> Seat:
        """Whose secrets are shown: nobody's, behind the curtain."""
        return ONLOOKER if self.curtain else self.viewer

    @property
    def shared(self) -> bool:
        """Whether people at this screen have secrets from each other."""
        return self._host.has_rivals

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
        host = self._host
        guarded = host.curtained = self.shared and not self.trusting
        seat, moment = self._next_viewer(), host.flow.moment(engine.node.state)
        moved_on = moment != self._moment and (host.by_hand or host.watched)
        if guarded and (arrived or seat != self.viewer or moved_on):
            self.curtain, screen.notice, screen.note = True, None, ""
            self.unclaimed &= arrived
        self.viewer, self.curtain, self._moment = seat, self.curtain and guarded, moment
        if engine.node.move != PASS:
            self._responder = None
        self.wants_to_look = self.curtain and self._responder == seat == self._game.to_move
        if self.wants_to_look:
            self._responder = None

    def public_moves(self, view: View) -> Sequence[Action]:
        """What the viewer may do with the curtain down. `view` is then an onlooker's."""
        decision = view.engine.node.decision
        if not self.curtain or self.wants_to_look or decision is None:
            return ()
        if decision.seat != self.viewer or decision.response or isinstance(decision, Chance):
            return ()
        return self._host.flow.public_moves(view.engine.dealt(Random(0)).state)

    def _next_viewer(self) -> Seat:
        node, people, to_move = self._game.engine.node, self._host.people, self._game.to_move
        if to_move is not None and to_move in people and not self._host.will_answer:
            return to_move
        if self.viewer in (people or node.state.seats):
            return self.viewer
        return next(iter(people), 0)

    def do_sit(self, seat: Seat) -> None:
        """Show this seat's side, secrets and all."""
        self.viewer, self.curtain, self.unclaimed = seat, False, False
        self.wants_to_look = False

    def do_look(self, seat: Seat) -> None:
        """Offer a seat its secrets. In a public question, those ahead of it have then passed."""
        asked = self._host.flow.responders(self._game.engine.node.state)
        if seat in asked[1:]:
            self._responder = seat
            self._host.decline(asked[: asked.index(seat)])
        else:
            self.wants_to_look = True

    def do_decline(self) -> None:
        """Answer a public question: nobody at this screen responds."""
        self._responder = None
        self._host.decline(self._host.flow.responders(self._game.engine.node.state))

    def do_cover(self) -> None:
        """Hide the viewer's secrets again, and go on in public."""
        self.curtain, self.wants_to_look = self._host.curtained, False
        self._screen.notice = None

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
        self.wants_to_look = False
        if trusting and not self._game.variations:
            self._host.start()

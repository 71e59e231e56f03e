"""What one table is in the middle of, and what each click does. It draws nothing."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ..core import registry
from ..core.actions import Action
from ..core.errors import CivError
from ..core.notation import judge
from ..core.offers import guess
from ..core.rules import Refusal
from ..core.state import Seat
from ..core.steps import Chance
from ..draw.marks import Marks
from .hint import plan
from .kit import Command, Face
from .picker import Picker
from .seats import Seats
from .table import Table


class Notice(NamedTuple):
    title: str
    text: str
    tone: str = "info"  # or "wrong", or "error"
    rule: str | None = None
    commands: Sequence[Command] = ()
    words: Sequence[str] = ()  # the cells and cards that it is about


class Moment:
    """One position as one seat sees it, and the clicks made in it so far."""

    def __init__(self, seats: Seats, viewer: Seat) -> None:
        game = seats.game
        self.node, self.viewer, self.due = game._node, viewer, seats.due
        self.table: Table = registry.part(game.name, "table")(game.view(viewer))
        self.decision = decision = self.node.decision
        self.choosing = bool(
            decision and not self.due and (decision.seat == viewer or isinstance(decision, Chance))
        )
        self.cards: Sequence[Face] = self.table.cards(self.choosing)
        self.cells = self.table.cells()
        pointable = {*self.cells, *(face.word for face in self.cards)}
        legal = self.node.legal if self.choosing else ()
        self.picker = Picker(legal, pointable, game._rules.unordered)

    def label(self, action: Action) -> str:
        assert self.decision is not None
        return self.decision.label(self.node.state, action)


class Sitting:
    def __init__(self, seats: Seats, viewer: Seat) -> None:
        self.seats, self.game = seats, seats.game
        self.viewer = viewer
        self.notice: Notice | None = None
        self.last_click: Action | None = None
        self._moment: Moment | None = None

    @property
    def moment(self) -> Moment:
        now, last = (self.game._node, self.viewer, self.seats.due), self._moment
        if last is None or (last.node, last.viewer, last.due) != now:
            last = self._moment = Moment(self.seats, self.viewer)
        return last

    def marks(self) -> Marks:
        picker, notice = self.moment.picker, self.notice
        wrong = notice is not None and notice.tone == "wrong"
        words = notice.words if notice else ()
        return Marks(
            targets=picker.marks,
            picked=picker.picked,
            refused=words[0] if wrong and words else None,
            hinted=() if wrong else words,
            arrows=self.game.arrows,
        )

    def play(self, move: str) -> bool:
        """Play a move for the person at the table. False if it was refused."""
        if due := self.seats.due:
            name = self.game.players[self.game.to_move].name
            self.notice = Notice("Not your move.", f"{name} is played by the {due.name} bot.")
            return False
        verdict = judge(self.game._rules, self.game._node, move)
        if isinstance(verdict, Refusal):
            self._refuse("Not that move.", verdict)
            return False
        self.notice, self.last_click = None, verdict
        self.seats.play(verdict)
        return True

    def click(self, word: str) -> None:
        """A click on a cell or card."""
        moment, self.notice = self.moment, None
        if not moment.choosing or moment.decision is None:
            return
        before = moment.picker.picked
        found = moment.picker.click(word)
        if isinstance(found, Action):
            self.play(found)
        elif not found:
            offers = moment.decision.offers(moment.node.state)
            meant = guess(offers, before, word) or guess(offers, (), word)
            refusal = self.game.why_not(meant) if meant else None
            # A click on the map is only a look, unless the map is where the choice lies.
            on_map = any(mark in moment.cells for mark in moment.picker.marks)
            if refusal is None and (on_map or word not in moment.cells):
                reason = f"You are to {moment.decision.prompt(moment.node.state)}."
                hint = " Click a marked space." if on_map else ""
                refusal = moment.decision.rule.refuse(reason + hint)
            if refusal:
                self._refuse(
                    "Not there." if word in moment.cells else "Not that card.", refusal, word
                )

    def _refuse(self, title: str, refusal: Refusal, *words: str) -> None:
        self.notice = Notice(title, refusal.reason, "wrong", refusal.rule, words=words)

    def undo_to(self) -> int | None:
        """The ply of the last choice that a person made."""
        line, bots = self.game._record.history.line, self.seats.bots
        for ply in range(self.game.ply - 1, -1, -1):
            if line[ply + 1].seat not in bots or isinstance(line[ply].decision, Chance):
                return ply
        return None

    def undo(self) -> None:
        ply = self.undo_to()
        if ply is None:
            return
        undone = self.game._record.history.line[ply + 1 : self.game.ply + 1]
        self.game.goto(ply)
        self.notice = None
        if any(node.outcomes for node in undone):
            text = "That went back past a die or a draw. The same move will meet the same luck."
            self.notice = Notice("Undone.", text)

    def sit(self, seat: Seat) -> None:
        self.viewer = seat

    def follow(self) -> None:
        """Turn the table to the person who is to move."""
        game = self.game
        if game.to_move in self.seats.people:
            self.viewer = game.to_move
        elif self.viewer not in (self.seats.people or game._node.state.seats):
            self.viewer = next(iter(self.seats.people), 0)

    @property
    def can_hint(self) -> bool:
        return self.moment.choosing and not isinstance(self.moment.decision, Chance)

    def hint(self) -> None:
        moment = self.moment
        if not self.can_hint:
            return
        (move, first), *rest = plan(moment.table.view)
        moment.picker.picked = ()
        then = "".join(f", then {label[0].lower()}{label[1:]}" for _, label in rest)
        command = Command("Play it", partial(self.play, move), primary=True)
        self.notice = Notice("Hint.", f"{first}{then}.", commands=[command], words=move.words[1:])

    def fail(self, error: Exception) -> None:
        if isinstance(error, CivError):
            self.notice = Notice("That did not work.", str(error), "error")
        else:
            self.notice = Notice(
                "Something went wrong.", f"{type(error).__name__}: {error}", "error"
            )

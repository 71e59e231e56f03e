"""What one table is in the middle of, and what each click does. It draws nothing."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ..core import registry
from ..core.actions import Action
from ..core.errors import CivError
from ..core.game import View
from ..core.notation import judge
from ..core.offers import guess
from ..core.rules import Refusal
from ..core.state import ONLOOKER, Seat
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


class Click(NamedTuple):
    """A move made at the table."""

    viewer: Seat
    move: Action
    note: str | None


class Moment:
    """One position as one seat sees it, and the clicks made in it so far."""

    def __init__(self, seats: Seats, viewer: Seat, curtain: bool) -> None:
        game = seats.game
        self.curtain = curtain
        self.node, self.viewer, self.due = game._node, viewer, seats.due
        view = View(game, ONLOOKER if curtain else viewer)
        self.table: Table = registry.part(game.name, "table")(view, viewer)
        self.decision = decision = self.node.decision
        self.choosing = not curtain and bool(
            decision and not self.due and (decision.seat == viewer or isinstance(decision, Chance))
        )
        self.cards: Sequence[Face] = self.table.cards(self.choosing)
        self.cells = self.table.cells()
        pointable = {*self.cells, *(face.word for face in self.cards)}
        legal = self.node.legal if self.choosing else ()
        self.paths = {move: self.table.path(move, pointable) for move in legal}
        self.picker = Picker(self.paths, game._rules.unordered, self.table.careful())

    def label(self, action: Action) -> str:
        assert self.decision is not None
        return self.decision.label(self.node.state, action)


class Sitting:
    def __init__(self, seats: Seats, viewer: Seat) -> None:
        self.seats, self.game = seats, seats.game
        self.viewer = viewer
        self.notice: Notice | None = None
        self.curtain = False  # down until the viewer says that the others have looked away
        self.note = ""  # typed for the next move that takes one
        self.last_click: Click | None = None
        self._moment: Moment | None = None

    @property
    def moment(self) -> Moment:
        now, last = (self.game._node, self.viewer, self.curtain, self.seats.due), self._moment
        if last is None or (last.node, last.viewer, last.curtain, last.due) != now:
            last = self._moment = Moment(self.seats, self.viewer, self.curtain)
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

    def play(self, move: str) -> None:
        """Play a move for the person at the table, or say why not."""
        if due := self.seats.due:
            name = self.game.players[self.game.to_move].name
            self.notice = Notice("Not your move.", f"{name} is played by the {due.name} bot.")
            return
        if not self.moment.choosing and self.game.to_move is not None and self.moment.table.secrets:
            # A refusal would tell what that seat holds.
            self.notice = Notice("Not yet.", "Sit as the player who is to move first.")
            return
        verdict = judge(self.game._rules, self.game._node, move)
        if isinstance(verdict, Refusal):
            self._refuse("Not that move.", verdict)
            return
        decision = self.moment.decision
        note = self.note.strip() if decision and decision.takes_note(verdict) else ""
        click, self.notice = Click(self.viewer, verdict, note or None), None
        self.seats.play(verdict, click.note)
        self.last_click, self.note = click, "" if note else self.note

    def click(self, word: str) -> None:
        """A click on a cell or card."""
        moment, self.notice = self.moment, None
        if not moment.choosing or moment.decision is None:
            return
        before = moment.picker.picked
        word = moment.table.snap(word, moment.picker.marks)
        found = moment.picker.click(word)
        if isinstance(found, Action):
            self.play(found)
        elif not found and not any(face.active and face.word == word for face in moment.cards):
            offers = moment.decision.offers(moment.node.state)
            meant: str | None = guess(offers, before, word) if before else moment.table.guess(word)
            meant = meant or guess(offers, (), word)
            refusal = self.game.why_not(meant) if meant else None
            # A click on the map is only a look, unless the map is where the choice lies.
            on_map = any(mark in moment.cells for mark in moment.picker.marks)
            if refusal is None and (on_map or word not in moment.cells):
                reason = f"You are to {moment.decision.prompt(moment.node.state)}."
                hint = f" Click a marked {moment.table.cell_word}." if on_map else ""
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
            by_person = line[ply + 1].seat not in bots or isinstance(line[ply].decision, Chance)
            if by_person and not self.seats.foregone(line[ply]):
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
        """Show this seat's side, secrets and all."""
        self.viewer, self.curtain = seat, False

    def follow(self) -> None:
        """Turn the table to the person who is to move."""
        game, people = self.game, self.seats.people
        seat = self.viewer
        if game.to_move in people and not self.seats.foregone(game._node):
            seat = game.to_move
        elif seat not in (people or game._node.state.seats):
            seat = next(iter(people), 0)
        shared = len(people) > 1 and registry.part(game.name, "table").secrets
        if shared and seat != self.viewer:
            self.curtain, self.notice, self.note = True, None, ""
        self.viewer, self.curtain = seat, self.curtain and shared

    def mute(self, card: str) -> None:
        self.seats.muted.add((self.viewer, card))
        self.seats.start()

    def unmute(self) -> None:
        self.seats.muted -= {pair for pair in self.seats.muted if pair[0] == self.viewer}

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
        self.notice = Notice(
            "Hint.", f"{first}{then}.", commands=[command], words=moment.paths[move]
        )

    def fail(self, error: Exception) -> None:
        if isinstance(error, CivError):
            self.notice = Notice("That did not work.", str(error), "error")
        else:
            self.notice = Notice(
                "Something went wrong.", f"{type(error).__name__}: {error}", "error"
            )

"""What one table is in the middle of, and what each click does. It draws nothing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from civwidgets.analysis.odds.sides import is_staged
from civwidgets.core import registry
from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.offers import guess
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.errors import CivError
from civwidgets.core.history import luck
from civwidgets.core.history.tree import History, Node
from civwidgets.core.text.notation import judge
from civwidgets.draw.marks import Marks

from .controls import Command
from .editing import Editing
from .editor import Change, editor_of
from .moment import Moment
from .outcomes import judge_outcome
from .seats import Seats


class Notice(NamedTuple):
    title: str
    text: str
    tone: str = "info"  # or "passing", which goes with the position; "wrong"; "error"
    rule: str | None = None
    commands: Sequence[Command] = ()
    words: Sequence[str] = ()  # the cells and cards that it is about


class Click(NamedTuple):
    """A move made at the table."""

    viewer: Seat
    move: Action
    note: str | None


class Recast(NamedTuple):
    """A move whose dice are being chosen, and the same move as far as they have been."""

    played: Node
    so_far: Node


class Sitting:
    def __init__(self, seats: Seats, viewer: Seat) -> None:
        self.seats, self.game = seats, seats.game
        self.viewer = viewer
        self.notice: Notice | None = None
        self.curtain = False  # down until the viewer says that the others have looked away
        self.note = ""  # typed for the next move that takes one
        self.last_click: Click | None = None
        self.trusting = False  # whether people have asked to do without the curtain
        self.arrow: Words | None = None  # while arrows are drawn: the start of the next, if any
        self.recast: Recast | None = None
        self.in_lesson = False
        self.on_refusal: Callable[[str], None] | None = None  # is told the rule
        self.step_aside: Callable[..., None]  # see `Board._step_aside`
        self._editing: Editing | None = None
        self._moment: Moment | None = None
        self._followed: Node | None = None
        self._history: History | None = None  # Open and Resume bring another
        self.unclaimed = True  # nobody has sat down or been turned to yet

    @property
    def editing(self) -> Editing | None:
        draft = self.game.engine.draft
        if draft is None:
            self._editing = None
        elif self._editing is None or self._editing.draft is not draft:
            self._editing = Editing(self.game.name, draft)
        return self._editing

    @property
    def moment(self) -> Moment:
        node, due = self.game.engine.node, self.seats.due
        if draft := self.game.engine.draft:
            node, due = draft._node, None
        elif self.recast:
            node, due = self.recast.so_far, None
        now, last = (node, self.viewer, self.curtain, due), self._moment
        if last is None or (last.node, last.viewer, last.curtain, last.due) != now:
            last = self._moment = Moment(self.game, *now)
        return last

    @property
    def position(self) -> object:
        """What a click on the map or a button is aimed at. A draft's steps are all one."""
        if self.game.engine.draft:
            return self.game.engine.draft
        return (
            self.recast.so_far if self.recast else self.game.engine.node,
            self.viewer,
            self.curtain,
        )

    def marks(self) -> Marks:
        picker, notice = self.moment.picker, self.notice
        wrong = notice is not None and notice.tone == "wrong"
        words = notice.words if notice else ()
        if editing := self.editing:
            return Marks(refused=words[0] if words else None, faulty=editing.faulty)
        if self.arrow is not None:
            return Marks(picked=self.arrow, arrows=self.game.arrows)
        return Marks(
            targets=() if self.seats.halted() else picker.marks,
            picked=picker.picked,
            refused=words[0] if wrong and words else None,
            arrows=self.game.arrows,
        )

    def play(self, move: str) -> None:
        """Play a move for the person at the table, or say why not."""
        if self.editing:
            self.notice = Notice("Not yet.", "Apply or discard the draft first.")
            return
        if self.recast:
            self._choose_outcome(self.recast, move)
            return
        if self.seats.halted():
            self.notice = Notice("This play is over.", "Go on with a button above the table.")
            return
        if due := self.seats.due:
            name = self.game.players[self.game.to_move].name
            text = f"{name} is played by the {due.name} bot."
            self.notice = Notice("Not your move.", text, "passing")
            return
        if not self.moment.choosing and self.game.to_move is not None and self.moment.table.secrets:
            # A refusal would tell what that seat holds.
            self.notice = Notice("Not yet.", "Sit as the player who is to move first.")
            return
        if self.moment.chance:
            verdict = judge_outcome(
                self.game.engine.rules, self.game.engine.node, self.viewer, move
            )
        else:
            verdict = judge(self.game.engine.rules, self.game.engine.node, move)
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
        if editing := self.editing:
            self._edit_click(editing, word)
            return
        if self.arrow is not None:
            self._arrow_click(self.arrow, word)
            return
        if (
            not moment.choosing
            or self.seats.halted()
            or moment.decision is None
            or (moment.chance and word in moment.cells)
        ):
            return
        before = moment.picker.picked
        word = moment.table.snap(word, moment.picker.marks)
        found = moment.picker.click(word)
        if isinstance(found, Action):
            self.play(found)
        elif not found and not any(face.active and face.word == word for face in moment.cards):
            offers = moment.decision.offers(moment.node.state)
            meant: str | None = guess(offers, before, word) if before else moment.table.guess(word)
            if not meant and before and before[0] not in moment.cells and moment.picker.buttons:
                self.notice = Notice("Not yet.", "First press a button above the map.", "passing")
                return
            meant = meant or guess(offers, (), word) or _elsewhere(moment, word)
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
        commands = []
        if self.game.engine.record.ask and not self.moment.chance:
            tip = "If the real table played it so, set the position by hand and go on"
            commands.append(Command("Enter it as an edit", self.edit, tip))
        if not self.in_lesson:
            tip = "A short lesson opens here. Your game waits."
            learn = partial(self.step_aside, "lesson", refusal.rule)
            commands.append(Command("Learn this rule", learn, tip))
        if self.on_refusal:
            self.on_refusal(refusal.rule)
        self.notice = Notice(title, refusal.reason, "wrong", refusal.rule, commands, words)

    def demonstrate(self, move: str) -> None:
        """Show why a move is refused, as the answer to a question and not as a mistake made."""
        if refusal := self.game.why_not(move):
            where = [word for word in move.split()[:0:-1] if word in self.moment.cells]
            self.notice = Notice("Not allowed.", refusal.reason, "wrong", refusal.rule, (), where)

    def leave_to_chance(self) -> None:
        """Answer a die or draw that nobody can report, such as a rival's secret card."""
        moment = self.moment
        if step := moment.chance:
            rng = Random(f"{self.game.seed}/{self.game.ply}/{moment.node.outcomes}")
            self.play(f"{step.verb} {rng.choice(step.outcomes(moment.node.state))}")
            self.last_click = None  # its line of code would show the card

    # The edit mode

    def edit(self) -> None:
        opening = editor_of(self.game.name).opening(self.game.state)
        draft = self.game.draft()
        if opening:
            try:
                with draft.edit() as position:
                    opening(position)
            except CivError:
                draft.discard()
                raise
            self.notice = Notice("Setup is skipped.", "Place the figures and set the dials here.")

    def make_lesson(self) -> None:
        if draft := self.game.engine.draft:
            draft.apply()
        self.notice = None
        self.step_aside("author")

    def _edit_click(self, editing: Editing, word: str) -> None:
        position = self.moment.table.view.state
        if word not in self.moment.cells:
            editing.pick(word, position)
        elif (tool := editing.tool(position)) and (use := tool.use):
            self.change(lambda whole: use(whole, word), word)
        else:
            self.notice = Notice("No tool in hand.", "Pick one under the map first.")

    def change(self, change: Change, *where: str) -> None:
        """Make one step of the draft, or say why not."""
        if editing := self.editing:
            try:
                editing.change(change)
                self.notice = None
            except CivError as error:
                self.notice = Notice("Not so.", editing.worded(str(error)), "wrong", words=where)

    # Arrows and other dice

    def toggle_arrows(self) -> None:
        self.arrow = () if self.arrow is None else None
        self.recast = self.notice = None
        self.seats.stop()

    def _arrow_click(self, start: Words, word: str) -> None:
        if word not in self.moment.cells or word not in self.game.state.map:
            return
        self.arrow = () if start else (word,)
        if start and start[0] != word:
            arrows, arrow = self.game.arrows, (start[0], word)
            others = [other for other in arrows if other != arrow]
            self.game.arrows = others if arrow in arrows else [*others, arrow]

    def _choose_outcome(self, recast: Recast, move: str) -> None:
        verdict = judge(self.game.engine.rules, recast.so_far, move)
        if isinstance(verdict, Refusal):
            self._refuse("Not that.", verdict)
            return
        outcomes = [*(outcome for _, outcome in recast.so_far.outcomes), verdict.words[1]]
        so_far = luck.up_to_next(self.game.engine.record, recast.played, outcomes, self.viewer)
        if isinstance(so_far.decision, Chance):
            self.recast = recast._replace(so_far=so_far)
        else:
            self.game.engine.branch(so_far)
            self.tell_of_luck()

    def tell_of_luck(self) -> None:
        move = self.game.engine.node.move_seen_by(self.moment.table.view.seat)
        self.notice = Notice(
            "Other luck.", f"Move {self.game.ply} ({move}) is played again.", "passing"
        )

    # Undo, and whose side is shown

    def undo_to(self) -> int | None:
        """The ply of the last choice that a person made."""
        line, bots = self.game.engine.record.history.line, self.seats.bots
        for ply in range(self.game.ply - 1, -1, -1):
            by_person = line[ply + 1].seat not in bots or isinstance(line[ply].decision, Chance)
            if by_person and not self.seats.foregone(line[ply]):
                return ply
        return None

    def undo(self) -> None:
        ply = self.undo_to()
        if ply is None:
            return
        undone = self.game.engine.record.history.line[ply + 1 : self.game.ply + 1]
        self.game.goto(ply)
        self.notice = None
        if any(node.outcomes for node in undone):
            text = "That went back past a die or a draw. The same move will meet the same luck."
            self.notice = Notice("Undone.", text)

    def sit(self, seat: Seat) -> None:
        """Show this seat's side, secrets and all."""
        self.viewer, self.curtain, self.unclaimed = seat, False, False

    def follow(self) -> None:
        """Turn the table to the person who is to move."""
        game, people = self.game, self.seats.people
        self.recast = None
        if game.engine.node is not self._followed or game.engine.draft:
            self._followed, self.arrow = game.engine.node, None
        # Nobody knows who is looking when a game comes to the table.
        arrived = game.engine.record.history is not self._history
        if arrived and self._history:
            self.trusting = self.unclaimed = False
            self.last_click = None
        self._history = game.engine.record.history
        if game.engine.draft and not arrived:
            return  # whoever edits keeps the side that they chose
        seat = self.viewer
        if game.to_move in people and not self.seats.foregone(game.engine.node):
            seat = game.to_move
        elif seat not in (people or game.engine.node.state.seats):
            seat = next(iter(people), 0)
        guarded = self.seats.curtained = self.shared and not self.trusting
        if guarded and (arrived or seat != self.viewer):
            self.curtain, self.notice, self.note = True, None, ""
            self.unclaimed &= arrived
        self.viewer, self.curtain = seat, self.curtain and guarded

    @property
    def shared(self) -> bool:
        """Whether people at this screen have secrets from each other."""
        # Whoever made up a fight plays both sides of it.
        rivals = len(self.seats.people) > 1 and not is_staged(self.game.engine.record.options)
        return rivals and bool(registry.part(self.game.name, "table").secrets)

    def ask_to_trust(self) -> None:
        commands = [
            Command("Show every hand", self.trust),
            Command("Keep it", partial(setattr, self, "notice", None), primary=True),
        ]
        text = "Hands will show unasked."
        self.notice = Notice("Do without the curtain?", text, "passing", commands=commands)

    def trust(self, trusting: bool = True) -> None:
        """Do without the curtain, or let it down again."""
        self.trusting, self.curtain, self.notice = trusting, not trusting, None
        self.unclaimed, self.seats.curtained = False, not trusting
        if trusting and not self.game.variations:
            self.seats.start()

    def mute(self, card: str) -> None:
        self.seats.muted.add((self.viewer, card))
        self.seats.start()

    def unmute(self) -> None:
        self.seats.muted -= {pair for pair in self.seats.muted if pair[0] == self.viewer}

    @property
    def can_hint(self) -> bool:
        return self.moment.choosing and not self.moment.chance

    def hint(self) -> None:
        """Open the hint, or close it."""
        moment = self.moment
        if self.can_hint:
            moment.picker.picked, self.notice = (), None
            moment.named = () if moment.named is None else None

    def score(self, move: str) -> None:
        """Have the hint weigh this move beside its own."""
        if not self.can_hint:
            return
        verdict = judge(self.game.engine.rules, self.moment.node, move)
        if isinstance(verdict, Refusal):
            self.notice = Notice("Not that move.", verdict.reason, "wrong", verdict.rule)
        else:
            self.moment.named, self.notice = (verdict,), None

    def fail(self, error: Exception) -> None:
        if isinstance(error, CivError):
            self.notice = Notice("That did not work.", str(error), "error")
        else:
            self.notice = Notice(
                "Something went wrong.", f"{type(error).__name__}: {error}", "error"
            )


def _elsewhere(moment: Moment, cell: str) -> str | None:
    """Where all the clickable moves differ only in their cell: the same move on this one."""
    on_map = (move for move, path in moment.paths.items() if path == move.words[-1:])
    starts = {move.words[:-1] for move in on_map if move.words[-1] in moment.cells}
    only = len(starts) == 1 and cell in moment.cells and not moment.picker.picked
    return " ".join((*starts.pop(), cell)) if only else None

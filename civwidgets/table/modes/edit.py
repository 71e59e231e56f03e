"""Setting a position up by hand. A screen is in this mode whenever its game has a draft."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.history.draft import Draft, latest_of
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import count
from civwidgets.draw.marks import Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, Notice, intent
from civwidgets.table.editor import Edit, Field, editor_of
from civwidgets.table.hosting.status import Status

from .mode import Mode, Prompt
from .palette import Palette

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen


class EditMode(Mode):
    name = "edit"
    inspects = False

    def __init__(self, screen: Screen, draft: Draft) -> None:
        super().__init__(screen)
        self.draft, self.palette = draft, Palette(self.game.name)

    @property
    def node(self) -> Node:
        return latest_of(self.draft)

    @property
    def aim(self) -> object:
        return self.draft  # so that quick clicks with one tool all count

    @property
    def _position(self) -> Any:
        return self.screen.choices.view.state

    @property
    def _fields(self) -> Sequence[Field]:
        return self.palette.fields(self._position, self.screen.choices.view.seat)

    def marks(self, choices: Choices, status: Status, notice: Notice | None) -> Marks:
        problems = status.draft.problems if status.draft else ()
        faulty = {cell for problem in problems for cell in getattr(problem, "cells", ())}
        refused = notice.words[0] if notice and notice.words else None
        return Marks(refused=refused, faulty=sorted(faulty))

    def prompt(self, choices: Choices, status: Status) -> Prompt:
        tool = self.palette.tool(choices.view.state)
        if tool is None:
            return Prompt(None, "Pick a tool", "Or set dials and cards on the sheets.")
        what = f"{tool.face.title}: click a {choices.table.cell_word}."
        if not tool.tile:
            return Prompt(None, what)
        turns = [
            Button("↺", intent("turn_tile", by=-1), "Turn left"),
            Button("↻", intent("turn_tile", by=1), "Turn right"),
        ]
        return Prompt(None, what, tool.face.text, buttons=turns)

    def play(self, move: str, ply: int) -> None:
        self.screen.notice = Notice("Not yet.", "Apply or discard the draft first.")

    def click(self, word: str) -> None:
        if word not in self.screen.choices.cells:
            self.do_pick_tool(word)
        elif (tool := self.palette.tool(self._position)) and (use := tool.use):
            self._change(lambda whole: use(whole, word), word)
        else:
            self.screen.notice = Notice("No tool in hand.", "Pick one under the map first.")

    def _change(self, change: Edit, *where: str) -> None:
        """Make one step of the draft, or say why not."""
        try:
            with self.draft.edit() as position:
                change(position)
            self.screen.notice = None
        except CivError as error:
            self.screen.notice = Notice("Not so.", str(error), "wrong", words=where)

    def do_pick_tool(self, word: str) -> None:
        """Take up a tool, from whichever page has it."""
        self.screen.notice = None
        self.palette.pick(word, self._position)

    def do_open_palette_page(self, page: str) -> None:
        """Show another page of tools, with none in hand."""
        self.palette.page, self.palette.word = page, None

    def do_turn_tile(self, by: int) -> None:
        """Turn the tile in hand, clockwise for a positive number."""
        self.palette.turn = (self.palette.turn + by) % self.palette.editor.turns

    def do_run_command(self, command: int) -> None:
        """Make the change of one of the open page's buttons, counted from 0."""
        self._change([*self.palette.editor.commands(self.palette.page).values()][command])

    def do_open_sheet(self, seat: Seat | None) -> None:
        """Show a player's sheet, or with None the game's. It shows no more secrets than before."""
        self.palette.sheet = seat

    def do_set_field(self, row: int, choice: int) -> None:
        """Choose from the list in one row of the open sheet."""
        self._change([*self._fields[row].choices.values()][choice])

    def do_drop_from_field(self, row: int, card: int) -> None:
        """Take away one of the cards that a row of the open sheet holds."""
        _, drop = self._fields[row].held[card]
        self._change(drop)

    def do_undo_change(self) -> None:
        """Take back the draft's last step."""
        self.draft.undo()

    def do_apply_draft(self) -> None:
        """Play on from the draft. The bots start only if it changed something."""
        self.draft.apply()
        self.screen.notice = None
        if self.draft.changes:
            self.host.start()

    def do_ask_to_discard(self) -> None:
        """Close a draft with no changes at once. Otherwise ask first."""
        if not self.draft.changes:
            self.draft.discard()
            return
        buttons = [
            Button("Yes, discard", intent("discard_draft"), primary=True),
            Button("Keep editing", intent("dismiss")),
        ]
        text = f"Its {count(self.draft.changes, 'change')} will be lost."
        self.screen.notice = Notice("Discard the draft?", text, "question", buttons=buttons)

    def do_discard_draft(self) -> None:
        """Drop the draft, with no question."""
        self.draft.discard()

    def do_make_lesson(self) -> None:
        """Go to the form for a lesson, but first ask if that would give away a game's secrets."""
        if not self.host.is_contested:
            self.do_open_form(public=False)
            return
        buttons = [
            Button("Deal them afresh", intent("open_form", public=True), primary=True),
            Button("Keep them", intent("open_form", public=False)),
        ]
        text = "Whoever gets the lesson could read every seat's cards, and the draws to come."
        self.screen.notice = Notice("This game has secrets.", text, "question", buttons=buttons)

    def do_open_form(self, public: bool) -> None:
        """Apply the draft, and give the table's place to the form that makes a lesson."""
        self.draft.apply()
        self.screen.notice = None
        self.screen.display.step_aside("public author" if public else "author")


def begin_editing(screen: Screen) -> None:
    """Open a draft. Setup is skipped if the game cannot be edited before its end."""
    opening = editor_of(screen.game.name).opening(screen.game.state)
    draft = screen.game.draft()
    if opening:
        try:
            with draft.edit() as position:
                opening(position)
        except CivError:
            draft.discard()
            raise
        screen.notice = Notice("Setup is skipped.", "Place the pieces and set the dials here.")

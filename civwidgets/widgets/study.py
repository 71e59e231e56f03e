"""The study panel: the tree of variations, a comment, arrows, and other dice."""

from __future__ import annotations

from functools import partial
from typing import Any

from ipywidgets import Select

from civwidgets.core.engine.steps import Chance
from civwidgets.core.errors import CivError
from civwidgets.core.history import luck
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import count
from civwidgets.table.controls import Command
from civwidgets.table.sitting import Notice, Recast, Sitting
from civwidgets.table.tree import Row, rows

from .comment_box import CommentBox
from .kit import Kit, set_classes


class Study:
    def __init__(self, kit: Kit, sitting: Sitting) -> None:
        self._sitting, self._game = sitting, sitting.game
        self._rows: list[Row] = []
        self._quiet = False  # while the widgets are set from here
        self._tree = kit.named(Select(rows=8), "Moves and variations", "cw-tree")
        self._tree.observe(partial(self._heard, kit, self._go), "index")
        self._comment = CommentBox(kit, sitting.seats)

        def button(label: str, run: Any, tooltip: str) -> Any:
            return kit.button(label, run, tooltip=tooltip)

        self._promote = button("Promote", self._game.promote, "Make this line the main line")
        self._delete = button("Delete", self._ask_to_delete, "Delete this move and all after it")
        self._arrows = button("Arrows", sitting.toggle_arrows, "Draw or remove arrows on the map")
        self._dice = [
            button("Roll again", self._roll_again, "Other luck for the latest dice or draws"),
            button("Choose the dice", self._choose_dice, "Pick the latest dice or draws"),
        ]
        buttons = kit.box("cw-buttons", self._promote, self._delete, self._arrows, *self._dice)
        self.widget = kit.box("cw-study", self._tree, self._comment.widget, buttons)

    def _heard(self, kit: Kit, handler: Any, change: Any) -> None:
        if not self._quiet and change.new is not None:
            kit.guard(partial(handler, change.new))

    def _go(self, index: int) -> None:
        self._game.engine.go(self._rows[index].node)

    def _ask_to_delete(self) -> None:
        game, sitting = self._game, self._sitting
        moves = count(len(game.engine.record.history.nodes(game.engine.node)), "move")
        commands = [
            Command(f"Delete {moves}", game.delete_line, primary=True),
            Command("Keep", partial(setattr, sitting, "notice", None)),
        ]
        text = f"Move {game.ply} and all after it go for good."
        sitting.notice = Notice("Delete this line?", text, "wrong", commands=commands)

    def _lucky(self) -> Node | None:
        try:
            return luck.last_lucky(self._game.engine.record, self._game.engine.node)
        except CivError:
            return None

    def _roll_again(self) -> None:
        self._game.roll_again()
        self._sitting.tell_of_luck()

    def _choose_dice(self) -> None:
        game, sitting = self._game, self._sitting
        played = luck.last_lucky(game.engine.record, game.engine.node)
        assert played.parent is not None
        sitting.arrow = sitting.notice = None
        sitting.seats.stop()
        if isinstance(played.parent.decision, Chance):
            game.engine.go(played.parent)
            return
        so_far = luck.up_to_next(game.engine.record, played, (), sitting.moment.table.view.seat)
        if isinstance(so_far.decision, Chance):
            sitting.recast = Recast(played, so_far)
        else:
            text = "The latest draw is a rival's secret. Roll again draws it anew."
            sitting.notice = Notice("Not yours to choose.", text, "passing")

    def show(self) -> None:
        game, history = self._game, self._game.engine.record.history
        self._rows = rows(history, self._sitting.moment.table.view.seat)
        options = tuple((row.text, number) for number, row in enumerate(self._rows))
        self._quiet = True
        try:
            if options != self._tree.options:
                self._tree.options = options
            self._tree.index = [row.node for row in self._rows].index(game.engine.node)
        finally:
            self._quiet = False
        self._comment.show()
        self._promote.disabled = history.on_main_line()
        self._delete.disabled = not game.ply
        set_classes(self._arrows, "cw-primary" * (self._sitting.arrow is not None))
        luckless = self._lucky() is None
        for button in self._dice:
            button.disabled = luckless

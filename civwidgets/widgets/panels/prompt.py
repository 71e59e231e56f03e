"""The bar over the map: who is to do what, and the moves that need no pointing."""

from __future__ import annotations

from functools import partial
from itertools import accumulate
from typing import Any

from ipywidgets import Dropdown, Text

from civwidgets.core.text.names import join
from civwidgets.table.controls import Intent, intent
from civwidgets.table.markup import html
from civwidgets.table.panels.prompt import MoveButton, PromptPart
from civwidgets.widgets.controls.maker import WidgetMaker, set_classes, show
from civwidgets.widgets.controls.rows import Buttons, Send

from .panel import Panel

_ROOM = 95  # letters of buttons that fit in two rows; the other moves go in a list
_LIST = 20  # the room that the list itself takes


class PromptPanel(Panel):
    def __init__(self, maker: WidgetMaker, send: Send, send_aimed: Send) -> None:
        """`send_aimed` is for the buttons on which a late click must do nothing."""
        self._send = send
        self._text = maker.html("cw-grow")
        self._buttons = Buttons(maker, "cw-buttons cw-moves", send_aimed)
        # On the far side from the moves, so that no second click on one can lift the curtain.
        self._curtain = Buttons(maker, "cw-buttons cw-curtain", send_aimed)

        def button(label: str, asked: Intent, **traits: str) -> Any:
            return maker.button(label, partial(send, asked), **traits)

        tip = "Hide each player's secrets again"
        self._distrust = button("Curtain", intent("trust", trusting=False), tooltip=tip)
        tip = "Rank a few plans"
        self._hint = button("Hint", intent("toggle_hint"), icon="lightbulb", tooltip=tip)
        self._undo = button("Undo", intent("undo"), icon="undo", tooltip="Back to your last choice")
        self._unmute = button("Ask me again", intent("unmute"), icon="bell-slash")
        self._in_list: dict[str, MoveButton] = {}  # by move
        self._more = maker.named(Dropdown(), "More moves", "cw-more")
        self._more.observe(self._chosen, "value")
        # Not continuous, so that the text reaches the kernel ahead of the click that uses it.
        note = Text(placeholder="A promise, if you like", continuous_update=False)
        self._note = maker.named(note, "Promise", "cw-note")
        self._note.observe(lambda change: send(intent("write_note", text=change.new)), "value")
        tools = maker.box(
            "cw-buttons", self._more, self._unmute, self._distrust, self._hint, self._undo
        )
        parts = [self._curtain.widget, self._text, self._note, self._buttons.widget, tools]
        self.widget = maker.box("cw-prompt", *parts)

    def _chosen(self, change: Any) -> None:
        if change.new in self._in_list:
            self._send(self._in_list[change.new]["intent"])

    def show(self, part: PromptPart) -> None:
        fitting = _fitting([move for move in part["moves"] if not move["rare"]])
        self._buttons.show([*fitting, *part["buttons"]])
        self._curtain.show(part["curtain"])
        self._in_list = {it["intent"]["move"]: it for it in part["moves"] if it not in fitting}
        rest = [(it["label"], move) for move, it in self._in_list.items()]
        self._more.options = [("More…", ""), *rest] if rest else []
        self._more.value = "" if rest else None
        show(self._more, rest)
        set_classes(self.widget, "cw-prompt", over=part["game_over"])
        self.widget.layout.border_left = f"5px solid {part['colour']}"
        self._text.value = html("<b>{}</b> {}", part["who"], part["what"])
        self._note.value = part["note"]
        show(self._note, part["takes_note"])
        self._unmute.tooltip = f"You are not asked about {join(part['muted'])}"
        show(self._unmute, part["muted"])
        show(self._distrust, part["offers_curtain"])
        show(self._hint, part["offers_hint"])
        self._hint.disabled = not part["can_hint"]
        self._undo.disabled = not part["can_undo"]


def _fitting(moves: list[MoveButton]) -> list[MoveButton]:
    """The first moves, and the one that ends the step."""
    widths = [len(move["label"]) + 5 for move in moves]
    if sum(widths) <= _ROOM + _LIST:
        return moves
    fit = sum(total + widths[-1] <= _ROOM for total in accumulate(widths))
    return [*moves[:fit], *(move for move in moves[fit:] if move["ends_step"])]

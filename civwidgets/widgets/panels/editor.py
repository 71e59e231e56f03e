"""The panels of the edit mode."""

from __future__ import annotations

from functools import partial
from typing import Any

from ipywidgets import Dropdown

from civwidgets.table.controls import Intent, intent
from civwidgets.table.markup import html
from civwidgets.table.panels.editor import EditorPart, FieldPart
from civwidgets.widgets.controls.maker import WidgetMaker, set_classes, show
from civwidgets.widgets.controls.rows import Buttons, Cards, Send

from .panel import Panel

_ROOM = 12  # letters in a list beside a label of full width


class EditorPanel(Panel):
    """Its `widget` is the report of problems. The bar, palette and sheet are `beside_the_map`."""

    def __init__(self, maker: WidgetMaker, send: Send) -> None:
        self._maker, self._send = maker, send

        def button(label: str, do: str, classes: str = "", **traits: str) -> Any:
            return maker.button(label, partial(send, intent(do)), classes, **traits)

        self._text = maker.html("cw-grow")
        self._turns = Buttons(maker, "cw-buttons", send)
        self._undo = button("Undo", "undo_change", icon="undo", tooltip="Take back a change")
        discard = button("Discard", "ask_to_discard", tooltip="Leave the game as it was")
        self._apply = button("Apply", "apply_draft", "cw-primary", icon="check")
        tip = "Apply the changes, and give this position a goal"
        teach = button("Make a lesson", "make_lesson", tooltip=tip)
        ends = maker.box("cw-buttons", self._undo, discard, teach, self._apply)
        bar = maker.box("cw-prompt cw-edit-bar", self._text, self._turns.widget, ends)

        self._pages = Buttons(maker, "cw-tab-row", send)
        self._commands = Buttons(maker, "cw-buttons", send)
        self._tools = Cards(maker, "cw-strip cw-tray", send)
        top = maker.box("cw-palette-top", self._pages.widget, self._commands.widget)
        palette = maker.box("cw-palette", top, self._tools.widget)

        self._sheets = Buttons(maker, "cw-tab-row", send)
        self._reveal = Buttons(maker, "cw-buttons", send)
        self._rows: list[_Row] = []
        self._form = maker.box("cw-panel cw-form")
        sheet = maker.box("cw-side cw-sheet", self._sheets.widget, self._form, self._reveal.widget)

        self.widget = maker.html("cw-problems")
        self.beside_the_map = bar, palette, sheet

    def paint(self, part: EditorPart | None) -> None:
        super().paint(part)
        for widget in self.beside_the_map:
            show(widget, part)

    def show(self, part: EditorPart) -> None:
        self._text.value = html('<div role="status"><b>Editing</b> {}</div>', part["what"])
        self._turns.show(part["turns"])
        self._undo.disabled = not part["changes"]
        faulty = part["has_problems"]
        self._apply.disabled = faulty and part["changes"] > 0
        self._apply.tooltip = "Mend the problems first" if faulty else "Play on from here"
        self.widget.value = part["report"]
        self._pages.show(part["pages"])
        self._commands.show(part["commands"])
        self._tools.show(part["tools"])
        self._sheets.show(part["sheets"])
        self._reveal.show(part["reveal"])
        fields = part["fields"]
        self._rows += [_Row(self._maker, self._send) for _ in fields[len(self._rows) :]]
        for row, field in zip(self._rows, fields, strict=False):
            row.show(field)
        self._form.children = [row.widget for row in self._rows[: len(fields)]]

    def empty(self) -> None:
        self._form.children = []


class _Row:
    def __init__(self, maker: WidgetMaker, send: Send) -> None:
        self._send = send
        self._intents: list[Intent | None] = []  # for each line of the list
        self._label = maker.html("cw-muted cw-field-name")
        self._list = maker.named(Dropdown(), "")
        self._list.observe(self._chosen, "value")
        self._held = Buttons(maker, "cw-buttons cw-held", send)
        self.widget = maker.box("cw-field", self._label, self._list, self._held.widget)

    def _chosen(self, change: Any) -> None:
        if self._list.index is not None and (asked := self._intents[self._list.index]):
            self._send(asked)

    def show(self, field: FieldPart) -> None:
        """Become this field's row."""
        label, shown = field["label"], field["shown"]
        self._label.value = html("{}", label)
        options = tuple(choice["label"] for choice in field["choices"])
        self._intents = [choice["intent"] for choice in field["choices"]]
        if shown not in options:
            options, self._intents = (shown, *options), [None, *self._intents]
        if options != self._list.options:
            self._list.options = options
        self._list.value = shown
        self._list.description = self._list.tooltip = label
        self._list.disabled = not field["choices"]
        self._held.show(field["held"])
        set_classes(self.widget, "cw-field", wordy=len(shown) > _ROOM >= 2 * len(label))
        show(self._held.widget, field["held"])

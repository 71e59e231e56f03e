"""The panels of the edit mode. They are built when it is first opened."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ipywidgets import Dropdown
from markupsafe import Markup

from civwidgets.core.text.names import count
from civwidgets.table.controls import Command
from civwidgets.table.editing import Editing
from civwidgets.table.editor import Field, Tool
from civwidgets.table.markup import concat, html, svg_image
from civwidgets.table.sitting import Notice, Sitting

from .kit import Buttons, Cards, Kit, set_classes, show

_ROOM = 12  # letters in a list beside a label of full width


class EditPanels:
    def __init__(self, kit: Kit, sitting: Sitting) -> None:
        self._kit, self._sitting = kit, sitting
        self._text = kit.html("cw-grow")
        self._turns = Buttons(kit, "cw-buttons")
        self._undo = kit.button(
            "Undo", lambda: self._editing.draft.undo(), icon="undo", tooltip="Take back a change"
        )
        discard = kit.button("Discard", self._discard, tooltip="Leave the game as it was")
        self._apply = kit.button("Apply", self._apply_draft, "cw-primary", icon="check")
        tip = "Apply the changes, and give this position a goal"
        teach = kit.button("Make a lesson", sitting.make_lesson, tooltip=tip)
        ends = kit.box("cw-buttons", self._undo, discard, teach, self._apply)
        bar = kit.box("cw-prompt cw-edit-bar", self._text, self._turns.widget, ends)

        self._pages = Buttons(kit, "cw-tab-row")
        self._commands = Buttons(kit, "cw-buttons")
        self._tools = Cards(kit, "cw-strip cw-tray", lambda face: sitting.click(face.word))
        top = kit.box("cw-palette-top", self._pages.widget, self._commands.widget)
        palette = kit.box("cw-palette", top, self._tools.widget)

        self._sheets = Buttons(kit, "cw-tab-row")
        self._reveal = Buttons(kit, "cw-buttons")
        self._rows: list[_Row] = []
        self._form = kit.box("cw-panel cw-form")
        sheet = kit.box("cw-side cw-sheet", self._sheets.widget, self._form, self._reveal.widget)

        self.problems = kit.html("cw-problems")
        self.widgets = [bar, palette, sheet]

    @property
    def _editing(self) -> Editing:
        editing = self._sitting.editing
        assert editing is not None
        return editing

    def _apply_draft(self) -> None:
        if draft := self._sitting.game.engine.draft:
            draft.apply()
            self._sitting.notice = None
            if draft.changes:
                self._sitting.seats.start()

    def _discard(self) -> None:
        sitting, draft = self._sitting, self._sitting.game.engine.draft
        if draft and draft.changes:
            commands = [
                Command("Yes, discard", draft.discard, primary=True),
                Command("Keep editing", partial(setattr, sitting, "notice", None)),
            ]
            text = f"Its {count(draft.changes, 'change')} will be lost."
            sitting.notice = Notice("Discard the draft?", text, "wrong", commands=commands)
        elif draft:
            draft.discard()

    def show(self) -> None:
        editing, position = self._editing, self._sitting.moment.table.view.state
        tool = editing.tool(position)
        self._show_bar(editing, tool)
        self._show_problems(editing, tool)
        self._pages.show(
            [
                Command(page, partial(editing.open_page, page), primary=page == editing.page)
                for page in editing.editor.pages
            ]
        )
        commands = editing.editor.commands(editing.page).items()
        self._commands.show([Command(n, partial(self._sitting.change, c)) for n, c in commands])
        self._tools.show(
            [each.face for each in editing.tools(position)],
            lambda face: "cw-lit" * (face.word == editing.word),
        )
        self._show_sheet(editing, position)

    def _show_bar(self, editing: Editing, tool: Tool | None) -> None:
        cell, draft = self._sitting.moment.table.cell_word, editing.draft
        what = "Pick a tool under the map, or set dials and cards on the sheets."
        if tool:
            what = f"{tool.face.title}: click a {cell}. {tool.face.text if tool.tile else ''}"
        self._text.value = html('<div role="status"><b>Editing</b> {}</div>', what)
        turns = [("↺ Turn left", -1), ("↻ Turn right", 1)] if tool and tool.tile else []
        self._turns.show([Command(name, partial(editing.rotate, by)) for name, by in turns])
        self._undo.disabled = not draft.changes
        self._apply.disabled = bool(draft.changes and draft.problems)
        self._apply.tooltip = "Mend the problems first" if draft.problems else "Play on from here"

    def _show_problems(self, editing: Editing, tool: Tool | None) -> None:
        held = Markup()
        if tool and tool.tile:
            picture = svg_image(editing.editor.tile(tool.tile, editing.turn))
            held = html('<div class="cw-in-hand">{}</div>', picture)
        elif tool and tool.face.text:
            held = html("<p><b>{}.</b> {}</p>", tool.face.title, tool.face.text)
        found = editing.draft.problems
        verdict = Markup('<div class="cw-fine"><b>No problems.</b> Apply to play from here.</div>')
        if found:
            verdict = html(
                '<div class="cw-faults"><b>{} to mend</b>{}</div>',
                count(len(found), "problem"),
                concat(html("<div>{}</div>", editing.worded(problem)) for problem in found),
            )
        self.problems.value = held + verdict

    def _show_sheet(self, editing: Editing, position: Any) -> None:
        sitting, seat = self._sitting, editing.sheet
        names = {None: "Game", **{player.seat: player.name for player in position.players}}
        self._sheets.show(
            [
                Command(name, partial(setattr, editing, "sheet", key), primary=key == seat)
                for key, name in names.items()
            ]
        )
        table, reveal = sitting.moment.table, []
        if seat is None:
            fields = editing.editor.game_fields(position)
        else:
            fields = editing.editor.player_fields(position, seat)
            if table.secrets and seat != table.view.seat:
                reveal = [Command(f"Show {names[seat]}'s secrets", partial(sitting.sit, seat))]
        self._reveal.show(reveal)
        self._rows += [_Row(self._kit, sitting.change) for _ in fields[len(self._rows) :]]
        for row, field in zip(self._rows, fields, strict=False):
            row.show(field)
        self._form.children = [row.widget for row in self._rows[: len(fields)]]


class _Row:
    def __init__(self, kit: Kit, make: Callable[[Any], None]) -> None:
        self._make = make
        self._field: Field | None = None  # None while the list is set from here
        self._label = kit.html("cw-muted cw-field-name")
        self._list = kit.named(Dropdown(), "")
        self._list.observe(partial(self._chosen, kit), "value")
        self._held = Buttons(kit, "cw-buttons cw-held")
        self.widget = kit.box("cw-field", self._label, self._list, self._held.widget)

    def _chosen(self, kit: Kit, event: Any) -> None:
        if self._field and event.new in self._field.choices:
            kit.guard(partial(self._make, self._field.choices[event.new]))

    def show(self, field: Field) -> None:
        self._field = None
        self._label.value = html("{}", field.label)
        options: Sequence[str] = tuple(field.choices)
        if field.shown not in options:
            options = (field.shown, *options)
        if options != self._list.options:
            self._list.options = options
        self._list.value = field.shown
        self._list.description = self._list.tooltip = field.label
        self._list.disabled = not field.choices
        self._held.show(
            [Command(f"{n} ×", partial(self._make, drop), "Take it away") for n, drop in field.held]
        )
        wordy = len(field.shown) > _ROOM >= 2 * len(field.label)
        set_classes(self.widget, "cw-field" + " cw-wordy" * wordy)
        show(self._held.widget, field.held)
        self._field = field

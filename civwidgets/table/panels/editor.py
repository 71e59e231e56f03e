"""The parts of the edit mode: its bar, the palette, the sheets and the draft's problems."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from civwidgets.core.text.names import count
from civwidgets.table.controls import Button, intent
from civwidgets.table.editor import Field
from civwidgets.table.hosting.status import DraftStatus
from civwidgets.table.markup import (
    attributes,
    button,
    buttons,
    card,
    concat,
    dropdown,
    html,
    sends,
    svg_image,
)
from civwidgets.table.modes.palette import Palette

from .bar import bar
from .source import Source

PALETTE_HEIGHT = 150  # pixels


def editor_bar(source: Source, draft: DraftStatus) -> Markup:
    """Apply waits until the problems are mended."""
    ready = not (draft.problems and draft.changes)
    tooltip = "Play on from here" if ready else "Mend the problems first"
    main = [
        *source.prompt.buttons,
        Button("Discard", intent("ask_to_discard"), "Leave the game as it was"),
        Button("Apply", intent("apply_draft"), tooltip, primary=True, enabled=ready),
    ]
    undo = Button("Undo", intent("undo_change"), "Take back a change", enabled=draft.changes > 0)
    return bar(
        source, Markup("<b>Editing</b>"), main, button(undo, "cw-bare cw-repeats", "rotate-left")
    )


def editor_menu() -> Markup:
    """The little that the main menu has while a position is edited."""
    tooltip = "Apply the changes, and give this position a goal"
    teach = button(
        Button("Make a lesson", intent("make_lesson"), tooltip), "cw-item", "graduation-cap"
    )
    save = button(
        Button("Save", intent("save"), "Download the game, with its draft"), "cw-item", "download"
    )
    return dropdown("Menu", "bars", html('<div class="cw-group">{}{}</div>', teach, save))


def palette_part(source: Source, palette: Palette) -> Markup:
    """Only the open page's tools are worked out."""
    editor = palette.editor
    pages = (
        Button(label, intent("open_palette_page", page=id), primary=id == palette.page)
        for id, label in editor.pages_for(source.view.state).items()
    )
    commands = (
        Button(label, intent("run_command", command=number))
        for number, label in enumerate(editor.commands(palette.page))
    )
    tools = (
        card(tool.face._replace(active=tool.face.word == palette.word))
        for tool in palette.tools(source.view.state)
    )
    return html(
        '<div class="cw-palette"><div class="cw-spread">{}{}</div>'
        '<div class="cw-tray">{}</div></div>',
        *(buttons(pages, "cw-tabs"), buttons(commands), concat(tools)),
    )


def sheet_part(source: Source, palette: Palette, draft: DraftStatus) -> Markup:
    """The open sheet. The tool in hand and the problems come last, as their height changes."""
    position = source.view.state
    sheets = {None: "Game", **{player.seat: player.name for player in position.players}}
    tabs = (
        Button(name, intent("open_sheet", seat=seat), primary=seat == palette.sheet)
        for seat, name in sheets.items()
    )
    reveal = []
    if source.table.secrets and palette.sheet not in (None, source.view.seat):
        label = f"Show {sheets[palette.sheet]}'s secrets"
        reveal.append(Button(label, intent("sit", seat=palette.sheet)))
    rows = enumerate(palette.fields(position, source.view.seat))
    fields = (_field(row, field) for row, field in rows)
    return html(
        '{}<div class="cw-form">{}</div>{}<div class="cw-problems">{}{}</div>',
        *(buttons(tabs, "cw-tabs"), concat(fields), buttons(reveal)),
        *(_in_hand(palette, position), _verdict(draft.problems)),
    )


def _field(row: int, field: Field) -> Markup:
    options = [
        html("<option{}>{}</option>", attributes(value=n, selected=label == field.shown), label)
        for n, label in enumerate(field.choices)
    ]
    if field.shown not in field.choices:
        options.insert(0, html('<option value="" selected disabled>{}</option>', field.shown))
    held = (
        Button(f"{name} ×", intent("drop_from_field", row=row, card=number), "Take it away")
        for number, (name, _) in enumerate(field.held)
    )
    return html(
        '<div class="cw-field"><label><span class="cw-muted">{}</span>'
        '<select name="choice"{}{}>{}</select></label>{}{}</div>',
        field.label,
        attributes(disabled=not field.choices),
        sends("on-change", intent("set_field", row=row)),
        concat(options),
        buttons(held, "cw-held"),
        html('<p class="cw-muted">{}</p>', field.note) if field.note else "",
    )


def _in_hand(palette: Palette, position: Any) -> Markup:
    tool = palette.tool(position)
    if tool and tool.tile:
        picture = svg_image(palette.editor.tile(position, tool.tile, palette.turn))
        return html('<div class="cw-in-hand">{}</div>', picture)
    if tool and tool.face.text:
        return html("<p><b>{}.</b> {}</p>", tool.face.title, tool.face.text)
    return Markup()


def _verdict(problems: tuple[str, ...]) -> Markup:
    if not problems:
        return Markup('<div class="cw-fine"><b>No problems.</b> Apply to play from here.</div>')
    return html(
        '<div class="cw-faults" tabindex="0"><b>{} to mend</b>{}</div>',
        count(len(problems), "problem"),
        concat(html("<div>{}</div>", problem) for problem in problems),
    )

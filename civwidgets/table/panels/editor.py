"""The panels of the edit mode: its bar, the palette, the sheets and the draft's problems."""

from __future__ import annotations

from typing import Any, TypedDict

from markupsafe import Markup

from civwidgets.core.text.names import count
from civwidgets.table.controls import Button, Card, Face, button, card, intent
from civwidgets.table.editor import Field
from civwidgets.table.markup import concat, html, svg_image
from civwidgets.table.modes.palette import Palette

from .source import Source


class FieldPart(TypedDict):
    label: str
    shown: str  # the list's choice now, or a word of invitation
    choices: list[Button]
    held: list[Button]  # each takes its card away


class EditorPart(TypedDict):
    what: str
    turns: list[Button]
    changes: int
    has_problems: bool
    report: str  # on the tool in hand, and the problems
    pages: list[Button]
    commands: list[Button]
    tools: list[Card]
    sheets: list[Button]
    fields: list[FieldPart]
    reveal: list[Button]


def editor_part(source: Source, palette: Palette) -> EditorPart:
    """Only the open page and the open sheet are worked out."""
    draft, position, editor = source.status.draft, source.view.state, palette.editor
    assert draft is not None
    sheets = {None: "Game", **{player.seat: player.name for player in position.players}}
    reveal = []
    if source.table.secrets and palette.sheet not in (None, source.view.seat):
        label = f"Show {sheets[palette.sheet]}'s secrets"
        reveal.append(button(label, intent("sit", seat=palette.sheet)))
    return EditorPart(
        what=source.prompt.what,
        turns=list(source.prompt.buttons),
        changes=draft.changes,
        has_problems=bool(draft.problems),
        report=_in_hand(palette, position) + _verdict(palette, draft.problems),
        pages=[
            button(page, intent("open_palette_page", page=page), primary=page == palette.page)
            for page in editor.pages
        ],
        commands=[
            button(label, intent("run_command", command=number))
            for number, label in enumerate(editor.commands(palette.page))
        ],
        tools=[_tool(tool.face, palette) for tool in palette.tools(position)],
        sheets=[
            button(name, intent("open_sheet", seat=seat), primary=seat == palette.sheet)
            for seat, name in sheets.items()
        ],
        fields=[_field(row, field) for row, field in enumerate(palette.fields(position))],
        reveal=reveal,
    )


def _tool(face: Face, palette: Palette) -> Card:
    states = ["cw-lit"] if face.word == palette.word else []
    return card(face, intent("pick_tool", word=face.word), states)


def _field(row: int, field: Field) -> FieldPart:
    return FieldPart(
        label=field.label,
        shown=field.shown,
        choices=[
            button(label, intent("set_field", row=row, choice=number))
            for number, label in enumerate(field.choices)
        ],
        held=[
            button(f"{name} ×", intent("drop_from_field", row=row, card=number), "Take it away")
            for number, (name, _) in enumerate(field.held)
        ],
    )


def _in_hand(palette: Palette, position: Any) -> Markup:
    tool = palette.tool(position)
    if tool and tool.tile:
        picture = svg_image(palette.editor.tile(tool.tile, palette.turn))
        return html('<div class="cw-in-hand">{}</div>', picture)
    if tool and tool.face.text:
        return html("<p><b>{}.</b> {}</p>", tool.face.title, tool.face.text)
    return Markup()


def _verdict(palette: Palette, problems: tuple[str, ...]) -> Markup:
    if not problems:
        return Markup('<div class="cw-fine"><b>No problems.</b> Apply to play from here.</div>')
    return html(
        '<div class="cw-faults"><b>{} to mend</b>{}</div>',
        count(len(problems), "problem"),
        concat(html("<div>{}</div>", palette.worded(problem)) for problem in problems),
    )

"""The main menu, which has all that a newcomer can do without."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from civwidgets.core.text.names import join
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import button, concat, dropdown, html, icon
from civwidgets.table.modes.prompts import NO_CURTAIN, muted_name

from .source import Source

Item = tuple[Button, str]  # with its icon

# The page itself answers "save" and "open", as it holds the user's end of a file.
_TOOLS: list[Item] = [
    (
        Button("Study", intent("toggle_study"), "Variations, comments, arrows and other dice"),
        "code-branch",
    ),
    (Button("Edit", intent("edit"), "Set up or correct the position"), "pen"),
    (Button("Review", intent("open_review"), "Where it turned, and what was better"), "chart-line"),
    (
        Button("House rules", intent("toggle_page", page="house"), "Where your box is not ours"),
        "house",
    ),
    (Button("Save", intent("save"), "Download the game as a file"), "download"),
    (Button("Open", intent("open"), "Put a saved game on the table"), "folder-open"),
    (Button("Copy", intent("toggle_page", page="copy"), "This position as a line of text"), "copy"),
    (Button("Paste", intent("toggle_page", page="paste"), "Open a line that was copied"), "paste"),
    (
        Button("Shelf", intent("toggle_shelf"), "Every game that has been played here"),
        "box-archive",
    ),
]


def menu_part(
    source: Source,
    pages: Mapping[str, tuple[str, str]],
    rare: Sequence[Button],
    forecast: Sequence[Item],
    first: Sequence[Item] = (),
) -> Markup:
    """`pages` has each one's label and icon by its id, and `rare` the moves that do nothing.

    `forecast` has that panel's switches, and `first` what is to go above all else.
    """
    reading = [
        (Button(label, intent("toggle_page", page=id)), picture)
        for id, (label, picture) in pages.items()
    ]
    groups = [
        _group(first),
        _group(reading),
        _group(_TOOLS if "tools" in source.wanted else ()),
        _folded("Forecast", "binoculars", forecast if "tools" in source.wanted else ()),
        _group(_habits(source)),
        _folded("Moves with no effect", "ban", [(move, "") for move in rare]),
    ]
    return dropdown("Menu", "bars", concat(groups))


def _group(items: Iterable[Item]) -> Markup:
    body = concat(button(it, "cw-item", picture) for it, picture in items)
    return html('<div class="cw-group">{}</div>', body) if body else Markup()


def _folded(heading: str, picture: str, several: Sequence[Item]) -> Markup:
    if not several:
        return Markup()
    return html(
        '<details class="cw-group"><summary class="cw-button cw-item">{}{}…</summary>{}</details>',
        *(icon(picture), heading, concat(button(it, "cw-item", sign) for it, sign in several)),
    )


def _habits(source: Source) -> list[Item]:
    items = [(it, "bell-slash") for it in source.prompt.mutes]
    if muted := sorted(muted_name(source.choices, word) for word in source.status.muted):
        tooltip = f"You are not asked about {join(muted)}"
        items.append((Button("Ask me again", intent("unmute"), tooltip), "bell"))
    for phase, stops in source.status.stops.items():
        tooltip = "On: the table stops every turn" if stops else "Off: only if something is new"
        label = f"Stop to {source.table.flow.stops[phase]}: {'on' if stops else 'off'}"
        switch = Button(label, intent("toggle_stop", phase=phase), tooltip)
        items.append((switch, "toggle-on" if stops else "toggle-off"))
    if source.status.curtained and source.choices.decision:
        items.append((NO_CURTAIN, "eye"))
    if source.offers_curtain and source.choices.decision:
        tooltip = "Hide each player's secrets again"
        items.append((Button("Curtain", intent("trust", trusting=False), tooltip), "eye-slash"))
    return items

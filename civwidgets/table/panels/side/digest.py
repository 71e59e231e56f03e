"""What has happened since the viewer last moved, in a few lines."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from civwidgets.table.controls import Button, Headline, intent
from civwidgets.table.markup import attributes, button, concat, html, icon, section
from civwidgets.table.panels.news import absence
from civwidgets.table.panels.source import Source

_LINES = 4  # but all that hurt the viewer are shown
_OWN_LINES = 2


def digest_part(source: Source) -> Markup:
    """How to play, until the first move. Then what hurt the viewer, and the main other news."""
    past, welcome = source.view.engine.past, source.prompt.welcome
    if welcome and past.parent is None:
        if "hint" in source.wanted and not source.status.asks_for_dice:
            welcome += " If in doubt, press the light bulb."
        return section("How to play", html("<p>{}</p>", welcome))
    away = absence(source.view, source.choices.viewer)
    headlines = source.table.headlines(away.entries)
    log = button(Button("Full log", intent("toggle_page", page="log")), "cw-link")
    links = log
    if away.entries and source.mode != "watch":
        again = Button("Watch again", intent("watch_again"))
        links = html("{} · {}", button(again, "cw-link", "rotate-right"), log)
    lines = _lines(_chosen(headlines))
    return html(
        '<div class="cw-digest">{}{}<div class="cw-links">{}</div></div>',
        *(section("Since your last move", lines), _own_move(source), links),
    )


def _chosen(headlines: Sequence[Headline]) -> list[Headline]:
    hurting = [it for it in headlines if it.hurts]
    others = [it for it in headlines if not it.hurts]
    room = max(_LINES - len(hurting), 0)
    heaviest = sorted(others, key=lambda it: it.weight)[::-1][:room]  # of equals, the latest
    return [*hurting, *(it for it in others if it in heaviest)][: len(hurting) + room]


def _own_move(source: Source) -> Markup:
    past, seat = source.view.engine.past, source.choices.viewer
    own = [entry for entry in past.news if past.seat == entry.seat == seat]
    return section("Just now", _lines(source.table.headlines(own)[-_OWN_LINES:]))


def _lines(headlines: Sequence[Headline]) -> Markup:
    return concat(
        html(
            "<div{}>{}<span>{}</span></div>",
            attributes(
                class_="cw-headline cw-hurts" if it.hurts else "cw-headline",
                data_spaces=" ".join(it.spaces),
            ),
            icon(it.icon),
            it.text,
        )
        for it in headlines
    )


def code_part(source: Source) -> Markup:
    """The last move made here, as a line for a cell. A click copies it."""
    made = source.last_move
    if made is None:
        return Markup()
    note = f", note={made.note!r}" if made.note else ""
    line = f'{source.name_of_game()}.play("{made.move}"{note})'
    copy = Button("Copy your last move as code", intent("copy", text=line))
    template = '<div class="cw-code">{}<code>{}</code>{}</div>'
    return html(template, icon("code"), line, button(copy, "cw-bare cw-quiet", "copy"))

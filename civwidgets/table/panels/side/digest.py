"""What has happened since the viewer last moved, in a few lines."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from civwidgets.table.controls import Button, Headline, intent
from civwidgets.table.markup import attributes, button, concat, html, icon, section
from civwidgets.table.panels.news import absence, own_deeds
from civwidgets.table.panels.source import Source

_LINES = 6  # but all that hurt the viewer are shown
_OWN_LINES = 3


def digest_part(source: Source) -> Markup:
    """How to play, until the first move. Then what hurt the viewer, and the main other news."""
    past, welcome = source.view.engine.past, source.prompt.welcome
    if welcome and past.parent is None:
        if "hint" in source.wanted and not source.status.asks_for_dice:
            welcome += " If in doubt, press the light bulb."
        return section("How to play", html("<p>{}</p>", welcome))
    away = absence(source.view, source.choices.viewer)
    headlines = source.table.headlines(away.entries)
    shown = _chosen(headlines, _LINES)
    more = len(headlines) - len(shown)
    log = Button(
        f"{more} more in the log" if more else "Full log", intent("toggle_page", page="log")
    )
    links = button(log, "cw-link")
    if away.entries and source.mode != "watch":
        again = Button("Watch again", intent("watch_again"))
        links = html("{} · {}", button(again, "cw-link", "rotate-right"), links)
    own = source.table.headlines(own_deeds(source.view, source.choices.viewer))
    return html(
        '<div class="cw-digest">{}<div class="cw-links">{}</div>{}</div>',
        section("Since your last move", _lines(shown)),
        links,
        section("Your last move", _lines(_chosen(own, _OWN_LINES))),
    )


def _chosen(headlines: Sequence[Headline], most: int) -> list[Headline]:
    """All that hurt, then each seat's heaviest, and then the heaviest of the rest."""
    hurting = [it for it in headlines if it.hurts]
    others = [number for number, it in enumerate(headlines) if not it.hurts]
    # Of equals, the latest.
    heaviest = sorted(others, key=lambda number: (headlines[number].weight, number), reverse=True)
    best_of = {headlines[number].seat: number for number in reversed(heaviest)}
    heaviest.sort(key=lambda number: number not in best_of.values())
    kept = heaviest[: max(most - len(hurting), 0)]
    return [*hurting, *(headlines[number] for number in sorted(kept))]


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

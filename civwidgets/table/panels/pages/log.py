"""The whole log, with the rule behind each line."""

from __future__ import annotations

from markupsafe import Markup

from civwidgets.core import registry
from civwidgets.draw.theme import seat_colour
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.markup import concat, die, html, prose
from civwidgets.table.panels.news import absence

_LINES = 150
_GREY = "#888888"  # shows on both themes


def full_log(choices: Choices) -> Markup:
    """Newest first. Each line opens to show its rule, and the digest's news is marked."""
    view = choices.view
    entries, rules = view.log, registry.rules(view)
    away = absence(view, choices.viewer)
    news = {id(entry) for entry in away.entries}
    shown = list(zip(entries, choices.table.retold(entries), strict=True))[-_LINES:]
    lines = [
        html(
            '<details class="cw-line{}" style="--seat:{}" data-key="{}"><summary>{} {}</summary>'
            '<div class="cw-muted"><b>{}.</b> {}</div></details>',
            " cw-fresh" if id(logged) in news else "",
            seat_colour(entry.seat, _GREY),
            len(entries) - back,
            die(entry.die) if entry.die else "",
            entry.text,
            rules[entry.rule].title,
            prose(rules[entry.rule].text),
        )
        for back, (logged, entry) in enumerate(reversed(shown))
    ]
    if news:
        which = "the recent news" if away.played_on else "since your last move"
        lines.insert(0, html('<p class="cw-muted">Shaded lines are {}.</p>', which))
    if len(entries) > _LINES:
        lines.append(html('<p class="cw-muted">Earlier lines are in <code>game.log</code>.</p>'))
    return concat(lines)

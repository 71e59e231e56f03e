"""The whole log, with the rule behind each line."""

from __future__ import annotations

from markupsafe import Markup

from civwidgets.core import registry
from civwidgets.core.game import View
from civwidgets.draw.theme import seat_colour
from civwidgets.table.markup import concat, die, html, prose

_LINES = 150
_GREY = "#888888"  # shows on both themes


def full_log(view: View) -> Markup:
    """Newest first. Each line opens to show its rule."""
    entries, rules = view.log, registry.rules(view.name)
    lines = [
        html(
            '<details class="cw-line" style="--seat:{}" data-key="{}"><summary>{} {}</summary>'
            '<div class="cw-muted"><b>{}.</b> {}</div></details>',
            seat_colour(entry.seat, _GREY),
            len(entries) - back,
            die(entry.die) if entry.die else "",
            entry.text,
            rules[entry.rule].title,
            prose(rules[entry.rule].text),
        )
        for back, entry in enumerate(reversed(entries[-_LINES:]))
    ]
    if len(entries) > _LINES:
        lines.append(html('<p class="cw-muted">Earlier lines are in <code>game.log</code>.</p>'))
    return concat(lines)

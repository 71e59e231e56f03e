"""The log as the table tells it: what just happened, and all that has."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from markupsafe import Markup

from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.tree import Node
from civwidgets.core.text.log import Entry
from civwidgets.draw.theme import seat_colour

from .markup import DICE, concat, html, icon, prose

_FEED_LINES = 24
_NO_NEWS = Markup('<span class="cw-muted">Nothing yet.</span>')
_GREY = "#888888"  # shows on both themes


def recent(node: Node, viewer: Seat, most: int) -> tuple[list[Entry], list[Entry]]:
    """The entries from the viewer's last move on, and those just before. Both oldest first."""
    fresh: list[Entry] = []
    older: list[Entry] = []
    into, at = fresh, node
    rounds = 0
    while True:
        if at.parent is None or (into is older and len(fresh) + len(older) >= most):
            return fresh, older  # setup is left to the full log
        into[:0] = [entry.seen_by(viewer) for entry in at.news]
        rounds += at.parent.state.round != at.state.round
        if at.seat == viewer or rounds > 1:
            into = older
        at = at.parent


def _line(entry: Entry) -> Markup:
    die = html('<span class="cw-die">{}</span>', icon(DICE[entry.die - 1])) if entry.die else ""
    return html("{}{}", die, entry.text)


def feed(node: Node, viewer: Seat, quiet: Collection[str]) -> Markup:
    fresh, older = recent(node, viewer, _FEED_LINES)
    if node.parent is None:
        fresh = [entry.seen_by(viewer) for entry in node.news]
    lines = (
        html(
            '<div class="cw-line {}" style="--seat:{}">{}</div>',
            age,
            seat_colour(e.seat, _GREY),
            _line(e),
        )
        for age, entries in (("cw-muted", older), ("", fresh))
        for e in entries
        if e.rule not in quiet
    )
    return html("<div>{}</div>", concat(lines) or _NO_NEWS)


def full_log(entries: Sequence[Entry], rules: Mapping[str, Rule], most: int) -> Markup:
    """Newest first. Each line opens to show its rule."""
    lines = [
        html(
            '<details class="cw-line" style="--seat:{}"><summary>{}</summary>'
            '<div class="cw-muted"><b>{}.</b> {}</div></details>',
            seat_colour(entry.seat, _GREY),
            _line(entry),
            rules[entry.rule].title,
            prose(rules[entry.rule].text),
        )
        for entry in reversed(entries[-most:])
    ]
    if len(entries) > most:
        lines.append(html('<p class="cw-muted">Earlier lines are in <code>game.log</code>.</p>'))
    return concat(lines)

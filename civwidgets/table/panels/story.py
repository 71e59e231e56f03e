"""The log as the table tells it: what just happened, and all that has."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypedDict

from markupsafe import Markup, escape

from civwidgets.core.content.rules import Rule
from civwidgets.core.text.log import Entry
from civwidgets.draw.theme import seat_colour
from civwidgets.table.markup import DICE, concat, html, icon, prose

from .events import recent
from .source import Source

_FEED_LINES = 24
_NO_NEWS = Markup('<span class="cw-muted">Nothing yet.</span>')
_GREY = "#888888"  # shows on both themes


class StoryPart(TypedDict):
    heading: str
    feed: str
    code: str  # the last move made here, as a line for a cell


def story_part(source: Source) -> StoryPart:
    """How to play, until the first move. Then the latest lines of the log."""
    welcome = source.prompt.welcome
    if source.view.engine.past.parent or not welcome:
        return StoryPart(heading="What happened", feed=_feed(source), code=_as_code(source))
    if "hint" in source.wanted and not source.status.asks_for_dice:
        welcome += " If in doubt, press Hint."
    return StoryPart(heading="How to play", feed=escape(welcome), code=_as_code(source))


def _line(text: str, die: int | None) -> Markup:
    face = html('<span class="cw-die">{}</span>', icon(DICE[die - 1])) if die else ""
    return html("{}{}", face, text)


@lru_cache(maxsize=512)  # nearly all of a feed's lines were in the one before
def _feed_line(text: str, die: int | None, seat: int | None, classes: str) -> Markup:
    colour = seat_colour(seat, _GREY)
    return html(
        '<div class="cw-line {}" style="--seat:{}">{}</div>', classes, colour, _line(text, die)
    )


def _feed(source: Source) -> Markup:
    past = source.view.engine.past
    fresh, older = recent(source.view, _FEED_LINES) if past.parent else (past.news, ())
    lines = (
        _feed_line(entry.text, entry.die, entry.seat, classes)
        for classes, entries in (("cw-muted", older), ("", fresh))
        for entry in entries
        if entry.rule not in source.table.quiet_rules
    )
    return html("<div>{}</div>", concat(lines) or _NO_NEWS)


def _as_code(source: Source) -> str:
    made = source.last_move
    if made is None:
        return ""
    note = f", note={made.note!r}" if made.note else ""
    code = html('<code>{}.play(<wbr>"{}"{})</code>', source.name_of_game(), made.move, note)
    return html('<span class="cw-muted">Your last move, as code:</span><br>{}', code)


def full_log(entries: Sequence[Entry], rules: Mapping[str, Rule], most: int) -> Markup:
    """Newest first. Each line opens to show its rule."""
    lines = [
        html(
            '<details class="cw-line" style="--seat:{}"><summary>{}</summary>'
            '<div class="cw-muted"><b>{}.</b> {}</div></details>',
            seat_colour(entry.seat, _GREY),
            _line(entry.text, entry.die),
            rules[entry.rule].title,
            prose(rules[entry.rule].text),
        )
        for entry in reversed(entries[-most:])
    ]
    if len(entries) > most:
        lines.append(html('<p class="cw-muted">Earlier lines are in <code>game.log</code>.</p>'))
    return concat(lines)

"""The small pieces of HTML that panels are made of. Every value is escaped."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable
from functools import cache

from markupsafe import Markup

from .controls import Face

DICE = ("dice-one", "dice-two", "dice-three", "dice-four", "dice-five", "dice-six")


def html(template: str, *values: object) -> Markup:
    """Fill in the template's `{}`. A value is escaped unless it is `Markup` already."""
    return Markup(template).format(*values)


def concat(parts: Iterable[object]) -> Markup:
    """Join the parts, escaping any that is plain text."""
    return Markup().join(parts)  # type: ignore[arg-type]


def prose(text: str) -> Markup:
    """A rule's text, in which a move stands between backticks."""
    parts = enumerate(text.split("`"))
    return concat(html("<code>{}</code>", part) if n % 2 else part for n, part in parts)


@cache
def icon(name: str, colour: str = "") -> Markup:
    """One of the icons that `page_style` was given."""
    style = html(' style="color:{}"', colour) if colour else ""
    return html('<i class="cw-icon cw-icon-{}"{}></i>', name, style)


def tally(picture: Markup, name: str, number: object) -> Markup:
    """An icon and a number. A screen reader says `name` for the icon."""
    return html('<span><span role="img" aria-label="{}">{}</span> {}</span>', name, picture, number)


def svg_image(picture: str) -> Markup:
    """An SVG as an image with no text of its own, so its caption must say what it shows."""
    data = b64encode(picture.encode()).decode()
    return html('<img alt="" src="data:image/svg+xml;base64,{}">', data)


@cache
def tile_face(word: str, title: str, caption: str, picture: str, text: str = "") -> Face:
    """A square card that shows a map tile. `picture` is SVG."""
    body = html('<div class="cw-tile">{}{}</div>', svg_image(picture), caption)
    return Face(word, title, body, text, style="cw-square")


def bar(have: int, needed: int, colour: str) -> Markup:
    """A progress bar, which stops at full."""
    width = round(100 * min(have / needed, 1))
    return html(
        '<div class="cw-bar"><div style="width:{}%;background:{}"></div></div>', width, colour
    )


def entry(name: object, aside: object, text: object) -> Markup:
    """A card in a list."""
    return html(
        '<div class="cw-entry"><div class="cw-spread"><b>{}</b><span class="cw-nowrap">{}</span>'
        '</div><span class="cw-muted">{}</span></div>',
        *(name, aside, text),
    )


def facts(heading: str, lines: Iterable[tuple[str, str]]) -> Markup:
    """A heading, and a row for each label and its value."""
    rows = (html('<div><span class="cw-muted">{}</span> {}</div>', *line) for line in lines)
    return html("<b>{}</b>{}", heading, concat(rows))

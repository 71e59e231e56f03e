"""The small pieces of HTML that panels are made of. Every value is escaped."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from urllib.parse import quote

from markupsafe import Markup

from ..draw.icons import outline
from ..draw.marks import ODDS_ICON
from .kit import Face

_SHEETS = ("table.css", "analysis.css")
DICE = ("dice-one", "dice-two", "dice-three", "dice-four", "dice-five", "dice-six")


def html(template: str, *values: object) -> Markup:
    return Markup(template).format(*values)


def concat(parts: Iterable[object]) -> Markup:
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
    data = b64encode(picture.encode()).decode()
    return html('<img alt="" src="data:image/svg+xml;base64,{}">', data)


@cache
def tile_face(word: str, title: str, caption: str, picture: str, text: str = "") -> Face:
    body = html('<div class="cw-tile">{}{}</div>', svg_image(picture), caption)
    return Face(word, title, body, text, style="cw-square")


def bar(have: int, needed: int, colour: str) -> Markup:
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
    rows = (html('<div><span class="cw-muted">{}</span> {}</div>', *line) for line in lines)
    return html("<b>{}</b>{}", heading, concat(rows))


@cache
def page_style(icons: tuple[str, ...]) -> str:
    """The style sheet and script. Icons are masks defined once, to keep each panel short."""
    rules = [_read(name) for name in _SHEETS]
    for name in dict.fromkeys((*DICE, ODDS_ICON, *icons)):
        path, width, height = outline(name)
        image = (
            f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'>"
            f"<path d='{path}'/></svg>"
        )
        rules.append(
            f""".cw-icon-{name}{{--icon:url("data:image/svg+xml,{quote(image, " '/=:")}")}}"""
        )
    # A script element would not run in an HTML widget, but an image's handler does.
    script = html('<img hidden alt="" src="data:," onerror="{}">', _read("table.js"))
    return f"<style>{''.join(rules)}</style>{script}"


def _read(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")

"""The small pieces of HTML that panels are made of. Every value is escaped.

The page gives these attributes their meaning, so a new panel needs no JavaScript:

    data-do        A click sends this intent.
    data-word      A click is one on this card. The page rings it while it is a target.
    data-tip       HTML for a tooltip.
    data-spaces    Cells to light while the pointer is here.
    data-arrows    Arrows to show with those cells, such as "a1-b2 b2-c2".
    data-key       Which element this is from one frame to the next. It slides if it moves.
    data-on-input, data-on-change, data-on-enter, data-on-focus, data-on-blur
                   An input sends this intent, with its value under its own `name`.
"""

from __future__ import annotations

import json
import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache

from markupsafe import Markup, escape

from civwidgets.core.content.cards import Card
from civwidgets.core.engine.state import BaseState, Seat
from civwidgets.core.engine.sums import Term
from civwidgets.core.text.names import capitalized
from civwidgets.draw.theme import SEATS, initials

from .controls import Button, Face, Intent, intent

_BOLD = re.compile(r"\*\*(?=\S)(.+?)(?<=\S)\*\*", re.DOTALL)
_DICE = ("dice-one", "dice-two", "dice-three", "dice-four", "dice-five", "dice-six")


def html(template: str, *values: object) -> Markup:
    """Fill in the template's `{}`. A value is escaped unless it is `Markup` already."""
    return Markup(template.format(*map(escape, values)))


def concat(parts: Iterable[object]) -> Markup:
    """Join the parts, escaping any that is plain text."""
    return Markup().join(parts)  # type: ignore[arg-type]


def attributes(**values: object) -> Markup:
    """``data_key="a"`` gives `` data-key="a"``. An empty or False value is left out."""
    pairs = (
        f' {name.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
        for name, value in values.items()
        if value is not None and value is not False and value != ""
    )
    return Markup("".join(pairs))


def sends(event: str, asked: Intent) -> Markup:
    """The attribute with which "do", "on-input" and the like send an intent."""
    return attributes(**{f"data-{event}": json.dumps(asked, separators=(",", ":"))})


def tip(content: object) -> Markup:
    """The attribute for a tooltip, of plain text or of `Markup`."""
    return attributes(data_tip=escape(content))


def prose(text: str) -> Markup:
    """A rule's or a lesson's words, with `a move` between backticks, and **bold** like this."""
    parts = enumerate(map(_with_code, _BOLD.split(text)))
    return concat(html("<b>{}</b>", part) if n % 2 else part for n, part in parts)


def _with_code(text: str) -> Markup:
    parts = enumerate(text.split("`"))
    return concat(html("<code>{}</code>", part) if n % 2 else part for n, part in parts)


def plain(text: str) -> str:
    """The same words where nothing can be bold, as in a tooltip or a cell's output."""
    return _BOLD.sub(r"\1", text)


def sentence(text: str) -> str:
    """With a capital letter, and a full stop unless it has its own ending."""
    text = capitalized(text)
    return text if text.endswith((".", "!", "?", "…")) or not text else f"{text}."


@cache
def icon(name: str, colour: str = "") -> Markup:
    """Any solid Font Awesome icon, as large as the text round it."""
    style = html(' style="color:{}"', colour) if colour else ""
    return html('<i class="cw-icon cw-icon-{}"{}></i>', name, style)


def die(face: int) -> Markup:
    """A die that shows this number."""
    return html(
        '<span class="cw-die" role="img" aria-label="{}">{}</span>', face, icon(_DICE[face - 1])
    )


def badge(state: BaseState, seat: Seat) -> Markup:
    """A seat's letter on a disc of its colour."""
    template = '<span class="cw-badge" style="background:{}" aria-hidden="true">{}</span>'
    return html(template, SEATS[seat], initials(state)[seat])


def tally(picture: Markup, name: str, number: object, explained: object = "") -> Markup:
    """An icon and a number. A screen reader says `name` for the icon, and so does its tooltip."""
    return html(
        '<span class="cw-tally"{}><span role="img" aria-label="{}">{}</span> {}</span>',
        *(tip(explained or name.capitalize()), name, picture, number),
    )


def terms(parts: Iterable[Term]) -> Markup:
    """What a sum is made of, a row for each term."""
    return rows((label, f"{value:+}".replace("-", "−")) for label, value in parts)


def rows(lines: Iterable[tuple[object, object]]) -> Markup:
    """Labels on the left, and their values on the right."""
    template = '<div class="cw-spread"><span class="cw-muted">{}</span> <span>{}</span></div>'
    return concat(html(template, *line) for line in lines)


def section(heading: object, body: object) -> Markup:
    """A small heading over its body, or nothing if there is no body."""
    template = '<div class="cw-section" role="heading" aria-level="2">{}</div>{}'
    return html(template, heading, body) if body else Markup()


def button(it: Button, classes: str = "", picture: str = "") -> Markup:
    """`picture` is an icon's name. The class "cw-bare" leaves the label to the tooltip."""
    bare = "cw-bare" in classes.split()
    return html(
        "<button{}{}{}>{}{}</button>",
        attributes(
            class_=f"cw-button {classes} {'cw-primary' if it.primary else ''}".strip(),
            aria_label=bare and it.label,
            disabled=not it.enabled,
        ),
        sends("do", it.intent),
        tip(it.tooltip or (it.label if bare else "")),
        icon(picture) if picture else "",
        "" if bare else it.label,
    )


def buttons(several: Iterable[Button], classes: str = "") -> Markup:
    """A row of buttons, or nothing if there are none."""
    row = concat(map(button, several))
    return html('<div class="cw-buttons {}">{}</div>', classes, row) if row else Markup()


def dropdown(label: str, picture: str, body: object) -> Markup:
    """A button with an icon, which opens a list in the page."""
    return html(
        '<details class="cw-dropdown" data-key="{}"><summary class="cw-button cw-bare" '
        'aria-label="{}"{}>{}</summary><div class="cw-list">{}</div></details>',
        *(picture, label, tip(label), icon(picture), body),
    )


def card(face: Face) -> Markup:
    """A face as a button or, if it has no word, as a label."""
    classes = f"cw-card {face.style} {'cw-active' if face.active else ''}".strip()
    shared = attributes(class_=classes, data_key=face.key) + tip(face.text)
    if not face.word:
        return html("<div{}>{}</div>", shared, face.html)
    own = attributes(data_word=face.word, aria_label=face.title)
    return html("<button{}{}>{}</button>", shared, own, face.html)


def is_different(it: Card | None, in_words: bool = False) -> Markup:
    """The button that opens a card's values, or nothing if it has none."""
    if it is None or not it.correctable():
        return Markup()
    asked = Button("My card is different", intent("correct_card", card=it.id))
    if in_words:
        return button(asked, "cw-link", "pen")
    named = asked._replace(label=f"{asked.label}: {it.name}", tooltip=asked.label)
    return button(named, "cw-bare cw-quiet cw-pen", "pen")


def with_pen(face: Face) -> Face:
    """A face for a page, where it is only read."""
    return face._replace(word="", key="", html=face.html + is_different(face.about))


def card_body(colour: str, heading: object, text: object, foot: object = "") -> Markup:
    """The inside of a card: a band of its kind's colour, its text, and a line at the foot."""
    return html(
        '<div class="cw-card-head" style="background:{}">{}</div>'
        '<div class="cw-card-text">{}</div>{}',
        *(colour, heading, text, foot and html('<div class="cw-card-foot">{}</div>', foot)),
    )


def svg_url(picture: str) -> str:
    """An SVG as an address that holds it."""
    return f"data:image/svg+xml;base64,{b64encode(picture.encode()).decode()}"


def svg_image(picture: str) -> Markup:
    """An SVG as an image with no text of its own, so its caption must say what it shows."""
    return html('<img alt="" src="{}">', svg_url(picture))


@cache
def tile_face(word: str, title: str, caption: str, picture: str, text: str = "") -> Face:
    """A square card that shows a map tile. `picture` is SVG."""
    body = html("{}<span>{}</span>", svg_image(picture), caption)
    return Face(word, title, body, text, style="cw-tile")


def bar(have: int, needed: int, colour: str) -> Markup:
    """A progress bar, which stops at full."""
    width = round(100 * min(have / needed, 1))
    return html(
        '<div class="cw-progress"><div style="width:{}%;background:{}"></div></div>', width, colour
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
    listed = (html('<div><span class="cw-muted">{}</span> {}</div>', *line) for line in lines)
    return html("<b>{}</b>{}", heading, concat(listed))

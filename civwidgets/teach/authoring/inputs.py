"""The inputs that the author's column is made of. Each sends its intent when it is changed."""

from __future__ import annotations

from collections.abc import Iterable

from markupsafe import Markup

from civwidgets.table.controls import Intent
from civwidgets.table.markup import attributes, concat, html, sends


def line(name: str, value: object, asked: Intent, placeholder: str = "", mode: str = "") -> Markup:
    """One line of text. `name` is for a screen reader, and `mode` picks a phone's keyboard."""
    own = attributes(aria_label=name, value=value, placeholder=placeholder, inputmode=mode)
    return html('<input name="text" autocomplete="off"{}{}>', own, sends("on-change", asked))


def paragraph(name: str, value: str, asked: Intent, placeholder: str = "") -> Markup:
    """Several lines of text."""
    own = attributes(aria_label=name, placeholder=placeholder) + sends("on-change", asked)
    return html('<textarea name="text" rows="2"{}>{}</textarea>', own, value)


def choice(name: str, options: Iterable[str], chosen: int, asked: Intent) -> Markup:
    """A list, which sends the number of the option that is chosen."""
    listed = concat(
        html("<option{}>{}</option>", attributes(value=at, selected=at == chosen), words)
        for at, words in enumerate(options)
    )
    own = attributes(aria_label=name) + sends("on-change", asked)
    return html('<select name="choice"{}>{}</select>', own, listed)


def labelled(label: str, control: Markup) -> Markup:
    """An input with its label beside it."""
    template = '<label class="cw-author-field" data-key="{}"><span>{}</span>{}</label>'
    return html(template, label, label, control)

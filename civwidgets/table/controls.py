"""Buttons and cards, as data."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

Handler = Callable[[], object]


class Command(NamedTuple):
    """What a button says and does."""

    label: str
    run: Handler
    tooltip: str = ""
    primary: bool = False


class Face(NamedTuple):
    """A clickable card. `word` is what a move calls it, and `title` what a screen reader does."""

    word: str
    title: str
    html: Markup
    text: str = ""  # in full, for its tooltip and the inspector
    active: bool = False
    style: str = ""  # CSS classes. With no `word`, it is only a label.

"""Intents, buttons, cards and notices, as data."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from markupsafe import Markup

from civwidgets.core.content.cards import Card
from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.state import Seat

Handler = Callable[[], object]
Intent = dict[str, Any]


def intent(do: str, **details: Any) -> Intent:
    """What a person asks for, as JSON data. ``intent("sit", seat=1)`` calls ``do_sit(seat=1)``."""
    return {"do": do, **details}


def carry_out(asked: Intent, listeners: Iterable[object]) -> bool:
    """Give an intent to the first listener with a method for it. Returns whether one had."""
    details = {name: value for name, value in asked.items() if name != "do"}
    for listener in listeners:
        if method := getattr(listener, f"do_{asked['do']}", None):
            method(**details)
            return True
    return False


class Button(NamedTuple):
    """What a button says, and the intent that it sends. A `primary` one stands out."""

    label: str
    intent: Intent
    tooltip: str = ""
    primary: bool = False
    enabled: bool = True
    picture: str = ""  # an icon's name, for where it is one of a list


class Face(NamedTuple):
    """A card to click. `word` is what a move calls it, and `title` what a screen reader does."""

    word: str
    title: str
    html: Markup
    text: str = ""  # in full, for its tooltip
    active: bool = False
    style: str = ""  # CSS classes. With no `word`, it is only a label.
    place: Literal["strip", "menu", "stage"] = "strip"
    key: str = ""  # a card slides when the one with its key changes place
    about: Card | None = None  # which a page lets its owner correct


class Notice(NamedTuple):
    """A message over the map, beside the first of its `words`. It soon goes, unless it asks."""

    title: str
    text: str
    tone: str = "info"  # or "passing", which goes with the position; "wrong"; "question"; "error"
    rule: str | None = None
    buttons: Sequence[Button] = ()
    words: Sequence[str] = ()  # the cells and cards that it is about


class NotYet(NamedTuple):
    """The answer to a click that breaks no rule, but that another must come before."""

    advice: str


# What a stray click meant: a move to refuse, or else its answer.
Meant = str | Refusal | NotYet


class Preview(NamedTuple):
    """What a click on a target would do. The page shows it while the pointer is there."""

    title: str
    body: str = ""  # HTML. With none, the target's usual tooltip follows the title.
    route: Sequence[str] = ()  # cells, from the first to the last
    area: Mapping[str, str] = {}  # cells to tint, with their colours
    tag: str = ""  # a few letters that show on the target all the time


class Headline(NamedTuple):
    """A piece of news. The digest joins each seat's into one line, but for those that hurt."""

    text: str
    icon: str
    weight: int = 1
    hurts: bool = False
    spaces: Sequence[str] = ()
    seat: Seat | None = None
    deed: str = ""  # the text without its first words, if those are the seat's name
    cards: Mapping[str, str] = {}  # what each card that it names does, by that name
    befell: bool = False  # whether it merely happened to the seat


class Prize(NamedTuple):
    """What was won on a cell. It shows there for a moment."""

    space: str
    icon: str
    name: str


class Report(NamedTuple):
    """How a fight went. It stays until it is dismissed, or the table has no more such report."""

    key: object  # the same for as long as it is the same fight
    html: Markup
    on_stage: bool = False  # whether it covers the map. The bots then wait for it to be dismissed.

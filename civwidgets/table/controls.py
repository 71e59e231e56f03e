"""Intents, buttons, cards and notices, as data."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypedDict

from markupsafe import Markup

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


class Button(TypedDict):
    """What a button says, and the intent that it sends."""

    label: str
    intent: Intent
    tooltip: str
    primary: bool


def button(label: str, sends: Intent, tooltip: str = "", primary: bool = False) -> Button:
    """A `primary` button stands out from those beside it."""
    return Button(label=label, intent=sends, tooltip=tooltip, primary=primary)


class Face(NamedTuple):
    """A clickable card. `word` is what a move calls it, and `title` what a screen reader does."""

    word: str
    title: str
    html: Markup
    text: str = ""  # in full, for its tooltip and the inspector
    active: bool = False
    style: str = ""  # CSS classes. With no `word`, it is only a label.


class Card(TypedDict):
    """A face in a frame. With no `intent`, it is only a label."""

    title: str
    html: str
    tooltip: str
    classes: list[str]
    intent: Intent | None


def card(face: Face, sends: Intent, states: Iterable[str] = ()) -> Card:
    """`states` are more CSS classes, such as that of a target. A label gets none of them."""
    classes = face.style.split()
    if face.active:
        classes.append("cw-active")
    if face.word:
        classes += states
    return Card(
        title=face.title,
        html=face.html,
        tooltip=face.text or face.title,
        classes=classes,
        intent=sends if face.word else None,
    )


class Notice(NamedTuple):
    """A message beside the map. One with buttons is a question."""

    title: str
    text: str
    tone: str = "info"  # or "passing", which goes with the position; "wrong"; "error"
    rule: str | None = None
    buttons: Sequence[Button] = ()
    words: Sequence[str] = ()  # the cells and cards that it is about

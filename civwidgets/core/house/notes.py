"""A card's note says which packs touched it, so that its `source` vouches for nothing new."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from civwidgets.core.content.cards import Card
from civwidgets.core.text.names import join, quote

C = TypeVar("C", bound=Card)


def as_added(card: C, packs: Iterable[str]) -> C:
    """A card of the packs' own."""
    return replace(card, source="house rule", note=f"It is from the pack {_named(packs)}.")


def as_corrected(card: C, printed: Card, packs: Iterable[str]) -> C:
    """With the printed values that it no longer has, if there are any."""
    was = [
        f"{name} is {_shown(old)}"
        for name, old in printed.values.items()
        if card.values.get(name) != old
    ]
    if card.wording != printed.wording:
        was.append(f"the text is “{printed.text}”")
    if not was:
        return card
    note = f"Corrected by the pack {_named(packs)}. As printed, {join(was)}. {card.note}"
    return replace(card, note=note.strip())


def _named(packs: Iterable[str]) -> str:
    return join(map(quote, dict.fromkeys(packs)))


def _shown(value: object) -> str:
    return f"[{', '.join(map(_shown, value))}]" if isinstance(value, tuple) else str(value).lower()

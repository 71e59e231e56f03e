"""What differs between two boxes, in words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from markupsafe import Markup

from civwidgets.core.content.cards import Card
from civwidgets.core.house.pack import HousePack
from civwidgets.core.house.values import Value
from civwidgets.core.text.names import capitalized, join
from civwidgets.table.markup import concat, entry, html, section

from .boxes import Contents


def shown(value: object) -> str:
    """A card's value as a reader would say it."""
    if isinstance(value, tuple | list):
        return ", ".join(map(shown, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value.replace("-", " ")
    return "none" if value is None else str(value)


def _changes(before: Iterable[tuple[Value, Any]], after: Iterable[tuple[Value, Any]]) -> Markup:
    printed = {value.name: now for value, now in before}
    template = '<div>{}: <span class="cw-muted">{} →</span> <b>{}</b></div>'
    return concat(
        html(template, capitalized(value.label), shown(printed.get(value.name)), shown(now))
        for value, now in after
        if printed.get(value.name) != now
    )


def _values(card: Card) -> list[tuple[Value, Any]]:
    return [(value, value.of(card)) for value in card.correctable()]


def corrected(printed: Mapping[str, Card], now: Mapping[str, Card]) -> dict[str, Markup]:
    """By id, each card with other values or words: what has changed, and how it reads."""
    found = {}
    for id, card in now.items():
        before = printed.get(id)
        if before is not None and before is not card:
            changes = _changes(_values(before), _values(card))
            if changes or before.text != card.text:
                found[id] = html('{}<div class="cw-muted">{}</div>', changes, card.text)
    return found


def row(card: Card, changes: Markup, aside: object) -> Markup:
    """One of `corrected`, in a list."""
    return html(
        '<div class="cw-entry"><div class="cw-spread"><b>{}</b><span>{}</span></div>{}</div>',
        *(card.name, aside, changes),
    )


def _tiles(packs: Iterable[HousePack]) -> Iterator[Markup]:
    for pack in packs:
        for tile, squares in pack.tiles.items():
            yield entry(tile, "", "; ".join(f"{at} is {word}" for at, word in squares.items()))


def listed(printed: Contents, now: Contents, packs: Iterable[HousePack]) -> Markup:
    """All that differs, a section for each kind of difference."""
    changed = corrected(printed.cards, now.cards)
    added = (it for id, it in now.cards.items() if id not in printed.cards)
    gone = [it.name for id, it in printed.cards.items() if id not in now.cards]
    cards = (row(now.cards[id], changes, now.cards[id].kind) for id, changes in changed.items())
    return concat(
        [
            section("Numbers", _changes(printed.numbers, now.numbers)),
            section("Changed cards", concat(cards)),
            section("Added", concat(entry(it.name, "", _in_full(it)) for it in added)),
            section("Taken out", html("<p>{}</p>", join(gone)) if gone else ""),
            section("Changed tiles", concat(_tiles(packs))),
        ]
    )


def _in_full(card: Card) -> str:
    return f"{capitalized(card.facts)}. {card.text}"

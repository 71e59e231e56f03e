"""Finds each game's parts by dotted name, so that the core imports none of them."""

from __future__ import annotations

from functools import cache
from pkgutil import resolve_name
from typing import Any

from .content.cards import Card
from .content.reference import Catalog
from .content.rules import SHARED_RULES, Rule
from .content.ruleset import Ruleset
from .parts import Parts
from .text.names import find

GAMES = {"dawn": "civwidgets.games.dawn:PARTS", "classic": "civwidgets.games.classic:PARTS"}


def parts(game: str) -> Parts:
    """A game's parts, by its name as a user may write it."""
    return _imported(find(game, GAMES, "game"))


@cache
def _imported(name: str) -> Parts:
    found: Parts = resolve_name(name)
    return found


def ruleset(game: str) -> Ruleset[Any]:
    """A game's rules."""
    return parts(game).rules


def rules(name: str = "dawn") -> Catalog[Rule]:
    """A game's rules in our words, for every option, as a mapping from an id.

    A rule has `id`, `title` and `text`. A title works as a key too, and ``search(text)`` gives the
    entries that hold every word.

    >>> import civwidgets as cw
    >>> cw.rules("dawn")["culture.terrain"].title
    'Terrain for control tokens'
    >>> "barbarians.move" in cw.rules("dawn").search("barbarian water")
    True
    """
    found = ruleset(name)
    book = {**found.rules, **{rule.id: rule for rule in SHARED_RULES}}
    columns = {"title": lambda rule: rule.title, "text": lambda rule: rule.text}
    return Catalog("rule", book, columns, found.synonyms)


def cards(name: str = "dawn") -> Catalog[Card]:
    """A game's cards in our words, as a mapping like that of `cw.rules`.

    A card has `id`, `name`, `kind`, `text`, `facts` (its printed numbers, in words), `source`
    ("rulebook", "two sources", "one source" or "recalled") and `note` (our rulings, and doubts).

    >>> import civwidgets as cw
    >>> cw.cards("dawn")["Hanging Gardens"].kind
    'wonder'
    """
    found = ruleset(name)
    columns = {
        "name": lambda card: card.name,
        "kind": lambda card: card.facts,
        "text": lambda card: card.text,
        "source": lambda card: card.source,
    }
    return Catalog("card", found.cards, columns, found.synonyms)

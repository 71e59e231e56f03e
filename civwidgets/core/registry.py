"""Finds each game's parts by dotted name, so that the core imports none of them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from pkgutil import resolve_name
from typing import Any, cast

from .content.cards import Card
from .content.reference import Catalog
from .content.rules import SHARED_RULES, Rule
from .content.ruleset import Ruleset
from .errors import CivError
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


def ruleset(game: str, packs: Sequence[Mapping[str, Any]] = ()) -> Ruleset[Any]:
    """A game's rules, with the `packs` of its checked options."""
    printed = parts(game).rules
    if not packs:
        return printed
    from .house.rulesets import with_packs  # here, as most games have no pack

    return with_packs(printed, packs)


def ruleset_for(game: str, options: Mapping[str, Any]) -> Ruleset[Any]:
    """The rules of a game with these checked options."""
    return ruleset(game, options.get("packs", ()))


def read_packs(game: str, given: object) -> list[dict[str, Any]]:
    """The `packs` option as JSON data."""
    if given is None:
        return []
    from .house import files

    return files.read_packs(given, parts(game).rules.named_packs)


def read_options(
    game: str, players: object, options: Mapping[str, object]
) -> tuple[Ruleset[Any], dict[str, Any]]:
    """A new game's rules, and `players` and every option, checked and as JSON data."""
    packs = read_packs(game, options.get("packs"))
    found = ruleset(game, packs)
    try:
        chosen = found.read_options(players, {k: v for k, v in options.items() if k != "packs"})
    except CivError:
        from .house.misplaced import refuse_as_options

        refuse_as_options(found, options)
        raise
    return found, {**chosen, "packs": packs} if packs else chosen


def _ruleset_asked(name: object, packs: object) -> Ruleset[Any]:
    """For a game's name, or a game, a view or a board."""
    engine = getattr(getattr(name, "game", name), "engine", None)
    if engine is None:
        return ruleset(cast(str, name), read_packs(cast(str, name), packs))
    if packs is not None:
        raise CivError("A game has its own packs. Give packs= only with a game's name.")
    found: Ruleset[Any] = engine.rules
    return found


def rules(name: object = "dawn", packs: object = None) -> Catalog[Rule]:
    """A game's rules in our words, for every option, as a mapping from an id.

    A rule has `id`, `title` and `text`. A title works as a key too, and ``search(text)`` gives the
    entries that hold every word.

    >>> import civwidgets as cw
    >>> cw.rules("dawn")["culture.terrain"].title
    'Terrain for control tokens'
    >>> "barbarians.move" in cw.rules("dawn").search("barbarian water")
    True
    """
    return rules_of(_ruleset_asked(name, packs))


def rules_of(found: Ruleset[Any]) -> Catalog[Rule]:
    """The same, for a ruleset."""
    book = {**found.rules, **{rule.id: rule for rule in SHARED_RULES}}
    columns = {"title": lambda rule: rule.title, "text": lambda rule: rule.text}
    return Catalog("rule", book, columns, found.synonyms)


def cards(name: object = "dawn", packs: object = None) -> Catalog[Card]:
    """A game's cards in our words, as a mapping like that of `cw.rules`.

    A card has `id`, `name`, `kind`, `text`, `facts` (its printed numbers, in words), `source`
    ("rulebook", "two sources", "one source" or "recalled") and `note` (our rulings, and doubts).
    Its `values` are what a pack can correct. Given a game, or a name and `packs`, the cards are as
    those packs leave them. The map tiles come last, with the `kind` "tile", and a cell shows their
    pictures: ``cw.cards("classic").search("tile wheat village")``.

    >>> import civwidgets as cw
    >>> cw.cards("dawn")["Hanging Gardens"].kind
    'wonder'
    """
    return cards_of(_ruleset_asked(name, packs))


def cards_of(found: Ruleset[Any]) -> Catalog[Card]:
    """The same, for a ruleset."""
    columns = {
        "name": lambda card: card.name,
        "kind": lambda card: card.facts,
        "text": lambda card: card.text,
        "source": lambda card: card.source,
    }
    tiles = {tile.id: tile for tile in parts(found.name).tiles(found)}
    return Catalog("card", {**found.cards, **tiles}, columns, found.synonyms, found.vocabulary)

"""A leader or a wonder of a user's own."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.house.allowed import Allowed
from civwidgets.core.house.names import read_name
from civwidgets.core.house.notes import as_added
from civwidgets.core.house.pack import at, table, text
from civwidgets.core.house.wording import literal
from civwidgets.core.text.names import find, join, one_of, several
from civwidgets.dawn.model.components import TYPES
from civwidgets.dawn.model.kinds import DawnCard, Leader, Wonder

from .effects import EFFECTS
from .values import BY_KIND, of_effect

MAX_EFFECTS = 4
KINDS = {"leader": Leader, "civilization": Leader, "wonder": Wonder}


def _keyed(given: Mapping[str, Any], known: list[str]) -> dict[str, Any]:
    """With each key in its usual spelling."""
    found = {}
    for key, value in given.items():
        with at(key):
            if (name := one_of(key, known, "value")) in found:
                raise CivError(f"{name} is given twice.")
            found[name] = value
    return found


def _kind_of(given: Mapping[str, Any], key: str, kinds: Mapping[str, Any]) -> Any:
    """What the `key` of a table names, as that decides which other keys it may have."""
    for typed, name in given.items():
        if typed.strip().casefold() == key:
            with at(typed):
                return find(name, kinds, key)
    raise CivError(f"It needs {key!r}, which is {join(kinds, 'or')}.")


def _require(given: Mapping[str, Any], needed: list[str]) -> None:
    if missing := [name for name in needed if name not in given]:
        raise CivError(f"It also needs {join(map(repr, missing))}.")


def _read(given: Mapping[str, Any], allowed: Mapping[str, Allowed]) -> dict[str, Any]:
    found = {}
    for name in filter(given.__contains__, allowed):
        with at(name):
            found[name] = allowed[name].read(given[name], {})
    return found


def _name(given: Mapping[str, Any], key: str) -> str:
    with at(key):
        return read_name(given[key])


def added_card(entry: Mapping[str, Any], pack: str) -> DawnCard:
    """The card that one of a pack's `add` describes."""
    kind = _kind_of(entry, "kind", KINDS)
    allowed = {value.name: value.allowed for value in BY_KIND[kind.kind]}
    own = ["leader"] if kind is Leader else []
    given = _keyed(entry, ["kind", "name", *own, *allowed, "effects", "text"])
    _require(given, ["name"] if kind is Leader else ["name", *allowed])
    name, fields = _name(given, "name"), _read(given, allowed)
    if kind is Leader:
        fields = {
            "row": TYPES,
            **fields,
            "leader": _name(given, "leader" if "leader" in given else "name"),
        }
    card: DawnCard = as_added(kind(name, "", **fields), [pack])
    with at("effects"):
        effects = given.get("effects", [])
        effects = [effects] if isinstance(effects, Mapping | str) else several(effects, "It")
        if len(effects) > MAX_EFFECTS:
            raise CivError(f"A card can have at most {MAX_EFFECTS} effects.")
        for number, effect in enumerate(effects):
            with at(number):
                card = _with(card, {"effect": effect} if isinstance(effect, str) else table(effect))
    with at("text"):
        wording = literal(text(given["text"])) if "text" in given else card.wording
    return replace(card, wording=wording or "It has no ability.")


def _with(card: DawnCard, entry: Mapping[str, Any]) -> DawnCard:
    """The card with one more effect, and a sentence for it."""
    effect = _kind_of(entry, "effect", EFFECTS)
    given = _keyed(entry, ["effect", *effect.needs, *effect.may])
    _require(given, [*effect.needs])
    bindings, wording = effect.make(card.id, **_read(given, {**effect.needs, **effect.may}))
    first, card = len(card.hooks), replace(card, hooks=(*card.hooks, *bindings))
    # The card numbers a value whose name an earlier effect has taken.
    names = {value.path: value.name for value in card.correctable()}
    for value in of_effect(card.hooks, first):
        wording = re.sub(rf"{{{value.name}\b", "{" + names[value.path], wording)
    return replace(card, wording=f"{card.wording} {wording}".strip())

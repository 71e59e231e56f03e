"""Reads a pack's `add`: a card's kind, its name and its look. Its values are then corrections."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any

from civwidgets.classic.model.components import Icons
from civwidgets.core.errors import CivError
from civwidgets.core.house.names import check_name, read_name
from civwidgets.core.house.pack import at
from civwidgets.core.text.names import find, join, one_of, slug

from .effects import EFFECTS
from .made import Made, MadeBuilding, MadeCivilization, MadeTech, MadeWonder

# How each kind begins, and the values that a pack must give it.
_KINDS: Mapping[str, tuple[Callable[..., Made], tuple[str, ...]]] = {
    "civilization": (partial(MadeCivilization, leader="", tech=""), ("tech",)),
    "wonder": (partial(MadeWonder, era="ancient", cost=1, icons=Icons(culture=1)), ("cost",)),
    "tech": (partial(MadeTech, level=1), ("level",)),
    "building": (partial(MadeBuilding, cost=1, supply=6), ("cost",)),
}
_KIND_SPELLINGS = {"civilisation": "civilization", "technology": "tech"}
# Words of the editor, the log and the files that no move has.
_RESERVED = "metropolis barbarian barbarians victory none unknown wall walled"


def blank(given: Mapping[str, Any], taken: Mapping[str, str]) -> tuple[Made, dict[str, Any]]:
    """The card before it has its values, and the rest of what is given for it.

    `taken` has each spelling that is in use, with its word.
    """
    parts = {slug(key): key for key in given}
    if missing := [part for part in ("kind", "name") if part not in parts]:
        raise CivError(f"An added card needs its {join(missing)}.")
    with at(parts["kind"]):
        make, _ = find(given[parts["kind"]], _KINDS, "kind of card to add", _KIND_SPELLINGS)
    with at(parts["name"]):
        card = make(read_name(given[parts["name"]]), "")
        for spelling in (card.name, card.name.replace("'", "")):  # its id has no apostrophe
            check_free(spelling, taken)
    return card, {key: given[key] for part, key in parts.items() if part not in ("kind", "name")}


def check_complete(card: Made, given: Mapping[str, Any]) -> None:
    """Raise if a value is missing that its kind has no default for."""
    if missing := [name for name in _KINDS[card.kind][1] if name not in map(slug, given)]:
        raise CivError(f"A {card.kind} needs its {join(missing)}.")


def check_not_an_effect(key: str, values: Collection[str]) -> None:
    """A printed card has its effect's amount among its `values`, so people write theirs there."""
    if (name := slug(key).replace("-", "_")) in EFFECTS and name not in values:
        raise CivError(f"That is an effect. Write effects = [{{effect = {name!r}, ...}}].")


def check_free(name: str, taken: Mapping[str, str]) -> None:
    """Raise unless every move would still be read as it is meant, with this among the words."""
    check_name(name, {**taken, **dict.fromkeys(_RESERVED.split(), "")})


def read_icon(given: object) -> str:
    """The name of a solid icon of Font Awesome Free."""
    import faicons  # here, as its list is slow to read and few packs name an icon

    icons = faicons.metadata()  # type: ignore[no-untyped-call]
    return one_of(given, (name for name in icons if "solid" in icons[name]["svg"]), "icon")

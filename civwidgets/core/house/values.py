"""The numbers and icons on a card that a pack can correct, and how a correction is made."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import is_dataclass, replace
from typing import Any, NamedTuple, TypeVar

from civwidgets.core.text.names import find

from .allowed import Allowed, Cards
from .pack import at

T = TypeVar("T")
Path = tuple[str | int, ...]  # fields, keys and indexes, from a card inwards


class Value(NamedTuple):
    """One thing that a pack can correct. Packs store its `name`, so that is promised for good."""

    name: str
    label: str  # beside its input on the table
    allowed: Allowed
    path: Path
    put: Callable[[Any, Any], Any] | None = None  # if more must change than the end of the path

    def of(self, holder: object) -> Any:
        """What it is now."""
        found: Any = holder
        for key in self.path:
            found = _part(found, key)
        return found


def _part(holder: Any, key: str | int) -> Any:
    return (
        getattr(holder, key)
        if isinstance(key, str) and not isinstance(holder, Mapping)
        else holder[key]
    )


def changed(holder: Any, path: Path, new: object) -> Any:
    """A copy of a card, or of any part of one, with something else at the end of a path."""
    if not path:
        return new
    key, part = path[0], changed(_part(holder, path[0]), path[1:], new)
    if isinstance(holder, Mapping):
        return {**holder, key: part}
    if isinstance(key, int):
        return (*holder[:key], part, *holder[key + 1 :])
    if is_dataclass(holder) and not isinstance(holder, type):
        return replace(holder, **{key: part})
    return holder._replace(**{key: part})


def corrected(holder: T, values: Iterable[Value], given: Mapping[str, object], cards: Cards) -> T:
    """A card, or a game's numbers, with a pack's corrections, made in the order of its `values`."""
    known = {value.name: value for value in values}
    wanted = [(find(name, known, "value"), name) for name in given]
    for value, name in sorted(wanted, key=lambda it: [*known].index(it[0].name)):
        with at(name):
            new = value.allowed.read(given[name], cards)
            holder = value.put(holder, new) if value.put else changed(holder, value.path, new)
    return holder

"""A short text that stands for a position, for a dict or a transposition table.

It is a digest of the fields that a save holds, written far more quickly than a save writes them.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache
from hashlib import blake2b
from json import JSONEncoder
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakKeyDictionary

from civwidgets.core.engine.grid import Grid
from civwidgets.core.engine.state import BaseState
from civwidgets.core.engine.steps import Step

if TYPE_CHECKING:
    from civwidgets.core.content.ruleset import Ruleset

G = TypeVar("G", bound=Grid)

# These never change and are long, so each is digested once.
_MAPS: WeakKeyDictionary[Grid, str] = WeakKeyDictionary()
_PACKS: WeakKeyDictionary[Ruleset[Any], str] = WeakKeyDictionary()


@cache
def _saved_fields(cls: Any) -> Callable[[Any], Any]:
    names = [field.name for field in fields(cls) if field.init]
    if issubclass(cls, Step):
        names.insert(0, "id")
    return attrgetter(*names)


def _plain(record: object) -> Any:
    kind: Any = type(record)
    return _saved_fields(kind)(record)


_ENCODER = JSONEncoder(check_circular=False, sort_keys=True, separators=(",", ":"), default=_plain)


def digest(data: object) -> str:
    """128 bits, the same in every process, of JSON data that may hold dataclasses."""
    return blake2b(_ENCODER.encode(data).encode(), digest_size=16).hexdigest()


def state_key(state: BaseState, grid: G, write_rows: Callable[[G], list[str]]) -> str:
    """Equal for two states just when `store` gives equal data for them."""
    printed = _MAPS.get(grid)
    if printed is None:
        printed = _MAPS[grid] = digest(write_rows(grid))
    return digest((printed, state, state.steps))


def with_packs(key: str, rules: Ruleset[Any], options: Mapping[str, Any]) -> str:
    """A state's key under a game's house rules, which are in none of the state's fields."""
    if "packs" not in options:
        return key
    if rules not in _PACKS:
        _PACKS[rules] = digest(options["packs"])
    return digest((key, _PACKS[rules]))

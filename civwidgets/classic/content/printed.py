"""A decorator for the small classes that hold the numbers printed on a card."""

from __future__ import annotations

from dataclasses import MISSING, FrozenInstanceError, dataclass, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False)
def printed(cls: type[T]) -> type[T]:
    """Make a frozen dataclass that goes by identity, and has only plain defaults.

    They all share their methods, as compiling four for each would slow every game's start.
    """
    for name, method in _SHARED.items():
        setattr(cls, name, method)
    return dataclass(init=False, eq=False, repr=False)(cls)


def _fill(self: Any, *values: object, **named: object) -> None:
    known = fields(self)
    given = dict(zip([it.name for it in known], values, strict=False), **named)
    filled = {it.name: given.get(it.name, it.default) for it in known}
    fits = len(given) == len(values) + len(named) and given.keys() <= filled.keys()
    if not fits or any(value is MISSING for value in filled.values()):
        raise TypeError(f"{type(self).__name__}() takes {', '.join(filled)}")
    vars(self).update(filled)


def _show(self: Any) -> str:
    values = ", ".join(f"{it.name}={getattr(self, it.name)!r}" for it in fields(self))
    return f"{type(self).__name__}({values})"


def _refuse(self: Any, name: str, value: object = None) -> None:
    raise FrozenInstanceError(f"cannot change the field {name!r}")


_SHARED = {"__init__": _fill, "__repr__": _show, "__setattr__": _refuse, "__delattr__": _refuse}

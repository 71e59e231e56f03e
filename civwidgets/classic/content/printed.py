"""A decorator for the small classes that hold the numbers printed on a card."""

from __future__ import annotations

from dataclasses import FrozenInstanceError, dataclass, fields
from typing import Any, TypeVar, dataclass_transform

from civwidgets.core.engine.making import add_init

from .numbered import named

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(named,))
def printed(cls: type[T]) -> type[T]:
    """Make a frozen dataclass that goes by identity, and has only plain defaults.

    They share all methods but `__init__`, as compiling those would slow every game's start.
    """
    for name, method in _SHARED.items():
        setattr(cls, name, method)
    kind = dataclass(init=False, eq=False, repr=False)(cls)
    add_init(kind, frozen=True)
    return kind


def _show(self: Any) -> str:
    values = ", ".join(f"{it.name}={getattr(self, it.name)!r}" for it in fields(self))
    return f"{type(self).__name__}({values})"


def _refuse(self: Any, name: str, value: object = None) -> None:
    raise FrozenInstanceError(f"cannot change the field {name!r}")


_SHARED = {"__repr__": _show, "__setattr__": _refuse, "__delattr__": _refuse}

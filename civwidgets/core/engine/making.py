"""The `__init__` of a step or an event, of which a game has over a hundred kinds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import MISSING, fields
from typing import Any


def add_init(cls: Any, frozen: bool) -> None:
    """Give a dataclass an `__init__` that is written when first called, to keep the import quick.

    Its fields may have plain defaults, but no factories.
    """

    def first_call(self: object, *values: object, **named: object) -> None:
        cls.__init__ = _written(cls, frozen)
        cls.__init__(self, *values, **named)

    if hasattr(cls, "__post_init__"):
        raise TypeError(f"{cls.__name__} is plain data, so it cannot have a __post_init__")
    for field in fields(cls):
        if not field.init or field.default_factory is not MISSING:
            raise TypeError(f"{cls.__name__}.{field.name} needs a plain default, or none")
    cls.__init__ = first_call


def _written(cls: Any, frozen: bool) -> Callable[..., None]:
    """A function with one assignment for each field, built as `dataclass` would build it."""
    in_order, by_name, lines = ["self"], list[str](), list[str]()
    names: dict[str, Any] = {}
    for field in fields(cls):
        name = field.name
        names[name] = field.default
        parameters = by_name if field.kw_only else in_order
        parameters.append(name if field.default is MISSING else f"{name}={name}")
        lines.append(f"self.__dict__[{name!r}] = {name}" if frozen else f"self.{name} = {name}")
    signature = ", ".join([*in_order, "*", *by_name] if by_name else in_order)
    exec(f"def __init__({signature}): {'; '.join(lines) or 'pass'}", names)
    init: Callable[..., None] = names["__init__"]
    init.__qualname__ = f"{cls.__qualname__}.__init__"
    return init

"""A quick shallow copy of a dataclass, which every move makes several of."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any


@cache
def copier(cls: Any) -> Callable[[Any], Any]:
    """A function with one assignment for each field, built as `dataclass` builds `__init__`.

    Copying `__dict__` is simpler, but it makes every later read of a field slower.
    """
    lines = [f"    twin.{field.name} = source.{field.name}" for field in fields(cls)]
    text = "\n".join(["def copy(source):", "    twin = new(cls)", *lines, "    return twin"])
    names: dict[str, Any] = {"new": object.__new__, "cls": cls}
    exec(text, names)
    copy: Callable[[Any], Any] = names["copy"]
    return copy


@cache
def comparer(cls: Any) -> Callable[[Any, Any], bool]:
    """A function that says whether a copy still holds the very values that its source does."""
    tests = " and ".join(f"twin.{field.name} is source.{field.name}" for field in fields(cls))
    unchanged: Callable[[Any, Any], bool] = eval(f"lambda twin, source: {tests}")
    return unchanged

"""A quick shallow copy of a dataclass, which every move makes several of."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any


def _slot(cls: Any, name: str) -> str:
    """A field that has been made read-only keeps its value under another name."""
    return f"_{name}" if isinstance(getattr(cls, name, None), property) else name


@cache
def copier(cls: Any) -> Callable[[Any], Any]:
    """A function with one assignment for each field, built as `dataclass` builds `__init__`.

    Copying `__dict__` is simpler, but it makes every later read of a field slower.
    """
    slots = [_slot(cls, field.name) for field in fields(cls)]
    lines = [f"    twin.{slot} = source.{slot}" for slot in slots]
    text = "\n".join(["def copy(source):", "    twin = new(cls)", *lines, "    return twin"])
    names: dict[str, Any] = {"new": object.__new__, "cls": cls}
    exec(text, names)
    copy: Callable[[Any], Any] = names["copy"]
    return copy


@cache
def comparer(cls: Any) -> Callable[[Any, Any], bool]:
    """A function that says whether a copy still holds the very values that its source does."""
    slots = [_slot(cls, field.name) for field in fields(cls)]
    tests = " and ".join(f"twin.{slot} is source.{slot}" for slot in slots)
    unchanged: Callable[[Any, Any], bool] = eval(f"lambda twin, source: {tests}")
    return unchanged

"""An expansion adds its fields to the players and squares of every game."""

from __future__ import annotations

from functools import cache
from typing import TypeVar

from civwidgets.core.history.position import Part

from .state import State

P = TypeVar("P", bound=Part[State])

_ADDED: list[type] = []


def adds_fields(part: type[P]) -> type[P]:
    _ADDED.append(part)
    return part


@cache
def extended(part: type[P]) -> type[P]:
    """The part, with the fields of each subclass that `adds_fields`."""
    bases = [added for added in reversed(_ADDED) if issubclass(added, part)]
    return type(part.__name__, (*bases, part), {"__doc__": part.__doc__})

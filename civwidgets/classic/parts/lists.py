"""Fields that list names are tuples, to which an edit can also add a list or a lone name."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

from ...core.errors import CivError
from ...core.names import quote, several
from ...core.position import Part
from ..state import State


class _Names(tuple[Any, ...]):
    __slots__ = ()

    def __add__(self, more: object) -> _Names:
        added = [more] if isinstance(more, str) else several(more, "What you add")
        return _Names((*self, *added))

    def __sub__(self, fewer: object) -> _Names:
        raise CivError(f"{quote(fewer)} cannot be subtracted. Set the field to a list of the rest.")


def _addable(read: Callable[[Any], object]) -> Callable[[Any], object]:
    @wraps(read)
    def field(part: Part[State]) -> object:
        value = read(part)
        return _Names(value) if type(value) is tuple else value

    return field


class WithLists(Part[State]):
    """A part whose tuples take `+=`, so that it sets the field or says why it cannot be set."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, field in list(vars(cls).items()):
            if isinstance(field, property) and field.fget and not name.startswith("_"):
                setattr(cls, name, field.getter(_addable(field.fget)))

"""Fields that list names are tuples, to which an edit can also add a list or a lone name."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.text.names import quote, several


class _Names(tuple[Any, ...]):
    __slots__ = ()

    def __add__(self, more: object) -> _Names:
        added = [more] if isinstance(more, str) else several(more, "What you add")
        return _Names((*self, *added))

    def __sub__(self, fewer: object) -> _Names:
        raise CivError(f"{quote(fewer)} cannot be subtracted. Set the field to a list of the rest.")


def addable(read: Callable[[Any], object]) -> Callable[[Any], object]:
    """Wrap a field's getter, so that a tuple that it gives takes `+=` with a list or a name."""

    @wraps(read)
    def field(part: object) -> object:
        value = read(part)
        return _Names(value) if type(value) is tuple else value

    return field

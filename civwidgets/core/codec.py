"""Dataclasses to and from JSON data, strictly, with cells by name and steps by id."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

import cattrs
from cattrs.cols import namedtuple_dict_structure_factory, namedtuple_dict_unstructure_factory
from cattrs.v import format_exception

from .errors import CivError
from .grid import Area, Cell, Grid, area_of
from .names import quote
from .state import BaseState
from .steps import STEPS, S, Step

T = TypeVar("T")

_KINDS = {int: "a whole number", str: "a text", bool: "true or false"}
_grid: ContextVar[Grid] = ContextVar("grid")


def _exactly(value: object, kind: type) -> object:
    if type(value) is not kind:
        raise CivError(f"expected {_KINDS[kind]}, not {quote(value)}")
    return value


def _cell(name: object, _: object = None) -> Cell:
    if not isinstance(name, str) or name not in _grid.get().index:
        raise CivError(f"there is no space {quote(name)}")
    return _grid.get().index[name]


def _is_named_tuple(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, tuple) and hasattr(kind, "_fields")


converter = cattrs.Converter(forbid_extra_keys=True, unstruct_collection_overrides={tuple: list})
for _kind in _KINDS:
    converter.register_structure_hook(_kind, _exactly)
converter.register_structure_hook_func(lambda kind: kind is Cell, _cell)
converter.register_unstructure_hook_func(lambda kind: kind is Cell, lambda c: _grid.get().names[c])
converter.register_structure_hook_func(
    lambda kind: kind is Area, lambda names, _: area_of(map(_cell, names))
)
converter.register_unstructure_hook_func(
    lambda kind: kind is Area, lambda area: list(_grid.get().named(area))
)
converter.register_structure_hook_factory(_is_named_tuple, namedtuple_dict_structure_factory)
converter.register_unstructure_hook_factory(_is_named_tuple, namedtuple_dict_unstructure_factory)


def structure(data: object, kind: type[T]) -> T:
    """Typed objects from JSON data, or a CivError that says where it is wrong."""
    try:
        return converter.structure(data, kind)
    except (cattrs.BaseValidationError, cattrs.ForbiddenExtraKeysError) as error:
        found = cattrs.transform_error(error, format_exception=_word)
        raise CivError("; ".join(found[:3]).replace("@ $.", "at ").replace(" @ $", "")) from None


def _word(error: BaseException, kind: type | None) -> str:
    return str(error) if isinstance(error, CivError) else format_exception(error, kind)


@contextmanager
def _naming(grid: Grid) -> Iterator[None]:
    token = _grid.set(grid)
    try:
        yield
    finally:
        _grid.reset(token)


def state_to_data(state: BaseState, grid: Grid) -> dict[str, Any]:
    with _naming(grid):
        data: dict[str, Any] = converter.unstructure(state)
        data["steps"] = [{"step": s.id, **converter.unstructure(s)} for s in state.steps[::-1]]
    return data


def state_from_data(data: dict[str, Any], kind: type[S], grid: Grid) -> S:
    with _naming(grid):
        state = structure({key: value for key, value in data.items() if key != "steps"}, kind)
        state.push(*map(_step, structure(data.get("steps", []), list[dict[str, Any]])))
    return state


def _step(data: dict[str, Any]) -> Step[Any]:
    fields = dict(data)
    name = fields.pop("step", None)
    if not isinstance(name, str) or name not in STEPS:
        raise CivError(f"there is no step {quote(name)}")
    return structure(fields, STEPS[name])

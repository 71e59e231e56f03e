"""Dataclasses to and from JSON data, strictly, with cells by name and steps by id."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import is_dataclass
from inspect import get_annotations
from typing import Any, TypeVar, cast, get_args, get_origin

import cattrs
from cattrs.cols import (
    namedtuple_dict_structure_factory,
    namedtuple_dict_unstructure_factory,
)
from cattrs.gen import make_dict_structure_fn
from cattrs.v import format_exception

from civwidgets.core.engine.grid import Area, Cell, Grid, area_of
from civwidgets.core.engine.state import BaseState
from civwidgets.core.engine.steps import S, Step, steps_in
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import quote, shorten

T = TypeVar("T")

_KINDS = {int: "a whole number", str: "a text", bool: "true or false"}
_SHAPES = {list: "a list", dict: "an object"}
_LONGEST_FAULT = 240  # characters; a file's own keys are part of it
_grid: ContextVar[Grid] = ContextVar("grid")


def _exactly(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise CivError(f"expected {(_KINDS | _SHAPES)[kind]}, not {quote(value)}")
    return value


def _cell(name: object, _: object = None) -> Cell:
    if not isinstance(name, str) or name not in _grid.get().index:
        raise CivError(f"there is no space {quote(name)}")
    return _grid.get().index[name]


def _is_named_tuple(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, tuple) and hasattr(kind, "_fields")


def _is_container(kind: Any) -> bool:
    return get_origin(kind) in (list, tuple, dict) or is_dataclass(kind) or _is_named_tuple(kind)


def _container(kind: Any) -> Callable[[object, Any], Any]:
    """Left alone, cattrs would take a text or an object for a list, and iterate over it."""
    origin, args = get_origin(kind), get_args(kind)
    read: Callable[[Any, Any], Any]
    if origin is tuple and args[-1] is not ...:
        return lambda value, _: _fixed(_exactly(value, list), args)
    if origin in (list, tuple):
        read = converter.get_structure_hook(args[0])
        return lambda value, _: origin(_items(_exactly(value, list), read, args[0]))
    if origin is dict:
        return lambda value, _: _mapping(_exactly(value, dict), *args)
    if is_dataclass(kind):
        read = make_dict_structure_fn(cast("type[Any]", kind), converter)
    else:
        read = namedtuple_dict_structure_factory(kind, converter)
    return lambda value, _: read(_exactly(value, dict), kind)


def _items(items: list[object], read: Callable[[Any, Any], Any], kind: Any) -> list[Any]:
    """Stops at the first wrong item. cattrs would report them all, which is slow in a long list."""
    found: list[Any] = []
    try:
        for item in items:
            found.append(read(item, kind))
    except (CivError, cattrs.BaseValidationError, cattrs.ForbiddenExtraKeysError) as error:
        error.add_note(cattrs.IterableValidationNote("", len(found), kind))
        raise cattrs.IterableValidationError("", [error], list) from None
    return found


def _mapping(data: dict[str, object], key_kind: Any, kind: Any) -> dict[Any, Any]:
    """Like `_items`, it stops at the first fault."""
    read_key, read = converter.get_structure_hook(key_kind), converter.get_structure_hook(kind)
    found = {}
    for key, value in data.items():
        try:
            found[read_key(key, key_kind)] = read(value, kind)
        except (CivError, cattrs.BaseValidationError, cattrs.ForbiddenExtraKeysError) as error:
            error.add_note(cattrs.IterableValidationNote("", key, kind))
            raise cattrs.IterableValidationError("", [error], dict) from None
    return found


def _fixed(items: list[object], kinds: tuple[Any, ...]) -> tuple[Any, ...]:
    if len(items) != len(kinds):
        raise CivError(f"expected {len(kinds)} items, not {quote(items)}")
    return tuple(map(converter.structure, items, kinds))


converter = cattrs.Converter(forbid_extra_keys=True, unstruct_collection_overrides={tuple: list})
for _kind in _KINDS:
    converter.register_structure_hook(_kind, _exactly)
converter.register_structure_hook_func(lambda kind: kind is Cell, _cell)
converter.register_unstructure_hook_func(lambda kind: kind is Cell, lambda c: _grid.get().names[c])
converter.register_structure_hook_func(
    lambda kind: kind is Area, lambda names, _: area_of(map(_cell, _exactly(names, list)))
)
converter.register_unstructure_hook_func(
    lambda kind: kind is Area, lambda area: list(_grid.get().named(area))
)
converter.register_structure_hook_factory(_is_container, _container)
converter.register_unstructure_hook_factory(_is_named_tuple, namedtuple_dict_unstructure_factory)


def structure(data: object, kind: type[T]) -> T:
    """Typed objects from JSON data, or a CivError that says where it is wrong."""
    try:
        return converter.structure(data, kind)
    except (cattrs.BaseValidationError, cattrs.ForbiddenExtraKeysError) as error:
        found = cattrs.transform_error(error, format_exception=_word)
        told = "; ".join(shorten(fault, _LONGEST_FAULT) for fault in found[:3])
        raise CivError(told.replace("@ $.", "at ").replace(" @ $", "")) from None


def _word(error: BaseException, kind: type | None) -> str:
    if isinstance(error, CivError):
        return str(error)
    return shorten(format_exception(error, kind), _LONGEST_FAULT // 2)


@contextmanager
def _naming(grid: Grid) -> Iterator[None]:
    token = _grid.set(grid)
    try:
        yield
    finally:
        _grid.reset(token)


def state_to_data(state: BaseState, grid: Grid) -> dict[str, Any]:
    """A state as JSON data, apart from its map. Steps come in the order in which they happen."""
    with _naming(grid):
        data: dict[str, Any] = converter.unstructure(state)
        data["steps"] = [{"step": s.id, **converter.unstructure(s)} for s in state.steps[::-1]]
    return data


def state_from_data(data: dict[str, Any], kind: type[S], grid: Grid) -> S:
    """The inverse of `state_to_data`. It checks types, but not that the position is possible."""
    with _naming(grid):
        state = structure({key: value for key, value in data.items() if key != "steps"}, kind)
        waiting = structure(data.get("steps", []), list[dict[str, Any]])
        state.push(*(_step(step, steps_in(kind.package)) for step in waiting))
    for seat in (seat for step in state.steps for seat in _seats(step)):
        if seat is not None and seat not in state.seats:
            raise CivError(f"a step names the seat {seat}, which is not at the table")
    return state


def _seats(value: object) -> Iterator[object]:
    """The value of each field, at any depth, that is annotated as a `Seat`."""
    for cls in type(value).__mro__:
        for name, kind in get_annotations(cls).items():
            field = getattr(value, name, None)
            if str(getattr(kind, "__forward_arg__", kind)) in ("Seat", "Seat | None"):
                yield field
            elif is_dataclass(field) or _is_named_tuple(type(field)):
                yield from _seats(field)


def _step(data: dict[str, Any], steps: Mapping[str, type[Step[Any]]]) -> Step[Any]:
    fields = dict(data)
    name = fields.pop("step", None)
    if not isinstance(name, str) or name not in steps:
        raise CivError(f"there is no step {quote(name)}")
    return structure(fields, steps[name])

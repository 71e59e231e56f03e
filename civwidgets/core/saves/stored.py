"""A state as plain JSON data, with its map as rows of text, and back."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from civwidgets.core.engine.grid import Grid
from civwidgets.core.engine.state import BaseState
from civwidgets.core.engine.steps import S

G = TypeVar("G", bound=Grid)

# The codec is imported where it is used: cattrs is slow to load, and most games never need it.


def store(state: BaseState, grid: G, write_rows: Callable[[G], list[str]]) -> dict[str, Any]:
    """A state as JSON data, with its map first."""
    from .codec import state_to_data

    return {"map": write_rows(grid), **state_to_data(state, grid)}


def restore(data: dict[str, Any], kind: type[S], read_rows: Callable[[list[str]], Grid]) -> S:
    """The inverse of `store`."""
    from .codec import state_from_data, structure

    rest = dict(data)
    grid = read_rows(structure(rest.pop("map", []), list[str]))
    state: Any = state_from_data(rest, kind, grid)
    state.map = grid
    restored: S = state
    return restored

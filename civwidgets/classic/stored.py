"""A state as plain JSON data, and back."""

from __future__ import annotations

from typing import Any

from ..core.errors import CivError
from ..core.stored import restore, store
from .pieces import refresh
from .problems import unknown_names
from .state import State
from .text_map import read_rows, write_rows


def to_data(state: State) -> dict[str, Any]:
    return store(state, state.map, write_rows)


def from_data(data: dict[str, Any]) -> State:
    state = restore(data, State, read_rows)
    if problem := next(unknown_names(state), None):
        raise CivError(problem)
    refresh(state)
    state.changed = 0
    return state

"""A state as plain JSON data, and back."""

from __future__ import annotations

from typing import Any

from ..core.errors import CivError
from .pieces import refresh
from .problems import unknown_names
from .state import State
from .text_map import read_rows, write_rows

# The codec is imported where it is used: cattrs is slow to load, and most games never need it.


def to_data(state: State) -> dict[str, Any]:
    from ..core.codec import state_to_data

    return {"map": write_rows(state.map), **state_to_data(state, state.map)}


def from_data(data: dict[str, Any]) -> State:
    from ..core.codec import state_from_data, structure

    rest = dict(data)
    board = read_rows(structure(rest.pop("map", []), list[str]))
    state = state_from_data(rest, State, board)
    state.map = board
    if problem := next(unknown_names(state), None):
        raise CivError(problem)
    refresh(state)
    state.changed = 0
    return state

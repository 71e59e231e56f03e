"""A state as plain JSON data, and back."""

from __future__ import annotations

from typing import Any

from civwidgets.classic.content.library import box_for
from civwidgets.classic.content.pack import Pack
from civwidgets.core.errors import CivError
from civwidgets.core.saves.stored import restore, store

from .changes import work_out
from .problems import unknown_names
from .state import State
from .text_map import read_rows, write_rows


def to_data(state: State) -> dict[str, Any]:
    """A game with no memory has no field for it, as in the saves of version 1."""
    data = store(state, state.map, write_rows)
    if state.memory is None:
        del data["memory"]
    return data


def from_data(data: dict[str, Any], house: tuple[Pack, ...]) -> State:
    """It raises `CivError` for a name that no pack has. Other problems are left to be found."""
    state = restore(data, State, read_rows)
    state.use_box(box_for(state.modules, house))
    if problem := next(unknown_names(state), None):
        raise CivError(problem)
    work_out(state)
    state.changed = 0
    return state

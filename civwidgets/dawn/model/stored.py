"""A state as plain JSON data, and back."""

from __future__ import annotations

from typing import Any

from civwidgets.core.saves.stored import restore, store

from .state import State
from .text_map import read_rows, write_rows


def to_data(state: State) -> dict[str, Any]:
    return store(state, state.map, write_rows)


def from_data(data: dict[str, Any]) -> State:
    return restore(data, State, read_rows)

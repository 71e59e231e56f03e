"""A state as plain JSON data, and back."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.history.keys import state_key
from civwidgets.core.saves.stored import restore, store
from civwidgets.core.text.names import quote

from .box import STANDARD, Box
from .hexmap import DIRECTIONS
from .state import State
from .text_map import read_rows, write_rows


def to_data(state: State) -> dict[str, Any]:
    """With spaces by name and the map as text. The box is left out, as the edition gives it."""
    data = store(state, state.map, write_rows)
    if state.barbarian_direction == DIRECTIONS[0]:  # only a token that has been turned is recorded
        del data["barbarian_direction"]
    return data


def key(state: State) -> str:
    """A short text that is equal just when `to_data` is."""
    return state_key(state, state.map, write_rows)


def from_data(boxes: Mapping[str, Box], data: dict[str, Any]) -> State:
    """The state that `to_data` wrote, with the box of its edition. Only its shape is checked."""
    edition = data.get("edition")
    if isinstance(edition, str) and edition not in boxes:
        raise CivError(f"There is no edition {quote(edition)}.")
    box = boxes[edition if isinstance(edition, str) else STANDARD]  # `restore` refuses the rest
    state = restore(data, State, partial(read_rows, box))
    state.box = box
    return state

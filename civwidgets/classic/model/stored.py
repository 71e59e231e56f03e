"""A state as plain JSON data, and back."""

from __future__ import annotations

import re
from typing import Any

from civwidgets.classic.content.library import box_for
from civwidgets.classic.content.pack import Pack
from civwidgets.core.errors import CivError
from civwidgets.core.history.keys import state_key
from civwidgets.core.saves.stored import restore, store
from civwidgets.core.text.names import slug

from .changes import work_out
from .problems import unknown_names
from .state import State
from .text_map import read_rows, write_rows

_OLD_PAYMENT = re.compile(r"( \((?P<split>[\w ]+)\))?(, rushing with (?P<rushed>\d{1,3}) trade)?")


def to_data(state: State) -> dict[str, Any]:
    """A game with no memory has no field for it, as in the saves of version 1."""
    data = store(state, state.map, write_rows)
    if state.memory is None:
        del data["memory"]
    return data


def key(state: State) -> str:
    """A short text that is equal just when `to_data` is."""
    return state_key(state, state.map, write_rows)


def _upgraded(step: Any) -> Any:
    """Older saves keep what paid for a figure that is still to be placed as words, in `how`."""
    if not (isinstance(step, dict) and step.get("step") == "classic.place-afar"):
        return step
    if not (found := _OLD_PAYMENT.fullmatch(str(step.get("how")))):
        return step
    rest = {name: value for name, value in step.items() if name != "how"}
    return {**rest, "rushed": int(found["rushed"] or 0), "split": slug(found["split"] or "")}


def from_data(data: dict[str, Any], house: tuple[Pack, ...]) -> State:
    """It raises `CivError` for a name that no pack has. Other problems are left to be found."""
    if isinstance(data.get("steps"), list):
        data = {**data, "steps": [*map(_upgraded, data["steps"])]}
    state = restore(data, State, read_rows)
    state.use_box(box_for(state.modules, house))
    if problem := next(unknown_names(state), None):
        raise CivError(problem)
    work_out(state)
    state.changed = 0
    return state
